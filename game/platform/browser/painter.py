"""Tells the page how a frame's strokes differ from the last one's, which the page has kept."""

import json
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from itertools import count, filterfalse
from typing import NamedTuple, TypeAlias

from game.language.scripts.direction import unmarked
from game.language.scripts.runs import runs_of
from game.platform.browser import host
from game.platform.browser.fonts import css_font, for_canvas
from game.platform.interface import Fonts
from game.platform.strokes import (
    OPAQUE,
    TABLE,
    TABLE_GLOW,
    Area,
    Corner,
    Drawing,
    Lettering,
    Picture,
    Shade,
    Stroke,
    Zoomed,
)

BRUSH_PIXELS = 2000  # what keeping a brush with no image is reckoned to cost
LANDS_AHEAD = 3
WINDOWFULS_KEPT = LANDS_AHEAD + 2  # and the land on show, and the pieces
LEAST_PIXELS = 4_000_000
TRIMMED_SHARE = 0.9


class _Table(NamedTuple):
    rim: str
    middle: str


_Source: TypeAlias = str | Shade | Picture | _Table
_Layer: TypeAlias = tuple[Area, _Source, int]


class Painter:
    """The page keeps a numbered brush for each source, so that SVG crosses over only once."""

    def __init__(self, page: host.Painter, fonts: Fonts) -> None:
        self._page, self._fonts = page, fonts
        self._brushes: OrderedDict[_Source, int] = OrderedDict()  # the longest unused first
        self._numbers = count()
        self._pixels_kept, self._room = 0, LEAST_PIXELS
        self._made: list[tuple[int, tuple[object, ...]]] = []
        self._shown: list[_Layer] = []
        self._drop = 0

    def forget_frame(self) -> None:
        """The canvas can no longer be trusted, so the next frame is painted whole."""
        self._shown = []

    def paint(self, size: tuple[int, int], strokes: list[Stroke], drop: int) -> None:
        layers: list[_Layer] = [((0, 0, *size), _Table(TABLE, TABLE_GLOW), OPAQUE), *strokes]
        shown = self._shown if drop == self._drop == 0 else []
        self._shown, self._drop = layers, drop
        self._room = max(LEAST_PIXELS, size[0] * size[1] * WINDOWFULS_KEPT)
        if layers != shown:
            told: dict[_Layer, object] = dict(zip(shown, count()))  # an old one by its place
            for layer in filterfalse(told.__contains__, layers):
                area, source, opacity = layer
                told[layer] = *area, self._brush(source), opacity
            self._send({"strokes": list(map(told.get, layers)), "drop": drop})

    def paint_ahead(self, drawings: Sequence[Drawing]) -> Iterator[None]:
        for drawing in list(dict.fromkeys(drawings))[:LANDS_AHEAD]:
            self._brush(drawing)
            if self._made:
                self._send({})
                yield

    def _send(self, frame: dict[str, object]) -> None:
        made, self._made = self._made, []
        self._page.paint(json.dumps(frame | {"made": made, "dropped": self._trim()}))

    def _brush(self, source: _Source) -> int:
        source = _unzoomed(source)
        number = self._brushes.get(source)
        if number is None:
            number = self._brushes[source] = next(self._numbers)
            self._made.append((number, self._recipe(source)))
            self._pixels_kept += _pixels_of(source)
        self._brushes.move_to_end(source)
        return number

    def _recipe(self, source: _Source) -> tuple[object, ...]:
        """As `web/host/brushes.js` reads it."""
        match source:
            case str():
                return "colour", source
            case Shade():
                return "shade", *source
            case _Table():
                return "table", *source
            case Corner():
                return "corner", *source
            case Lettering(text, pixels, bold, colour):
                ascent = self._fonts.ascent(text, pixels, bold)
                return "lettering", _pieces(text), css_font(pixels, bold), colour, ascent
        return "drawing", *source

    def _trim(self) -> list[int]:
        """Drops the brushes longest unused, and enough of them that it is seldom needed."""
        if self._pixels_kept <= self._room:
            return []
        on_show, dropped = {_unzoomed(source) for _, source, _ in self._shown}, []
        for source in list(self._brushes):
            if self._pixels_kept <= self._room * TRIMMED_SHARE:
                break
            if source not in on_show:
                self._pixels_kept -= _pixels_of(source)
                dropped.append(self._brushes.pop(source))
        return dropped


def _pieces(line: str) -> list[tuple[str, str]]:
    """From the left, each with its direction: WebKit's canvas pays no heed to isolates."""
    if unmarked(line) == line:
        return [(for_canvas(line), "ltr")]
    runs = runs_of(line)
    return [(for_canvas(run.text), "rtl" if run.is_right_to_left else "ltr") for run in runs]


def _unzoomed(source: _Source) -> _Source:
    """The page stretches any image to its area."""
    return source.drawing if isinstance(source, Zoomed) else source


def _pixels_of(source: _Source) -> int:
    return BRUSH_PIXELS + (source.size[0] * source.size[1] if isinstance(source, Drawing) else 0)
