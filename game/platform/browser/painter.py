"""Tells the page which strokes to paint: those that touch what has changed since the last frame."""

import json
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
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
    last_to_hide,
)

BRUSH_PIXELS = 2000  # what keeping a brush with no image is reckoned to cost
WINDOWFULS_KEPT = 5  # three of them may be lands
LEAST_PIXELS = 4_000_000
NOWHERE = (0, 0, 0, 0)


class _Table(NamedTuple):
    rim: str
    middle: str


_Source: TypeAlias = str | Shade | Picture | _Table


class Painter:
    """The page keeps a numbered brush for each source, so that SVG crosses over only once."""

    def __init__(self, page: host.Painter, fonts: Fonts) -> None:
        self._page, self._fonts = page, fonts
        self._brushes: OrderedDict[_Source, int] = OrderedDict()  # the longest unused first
        self._numbers = count()
        self._pixels_kept, self._room = 0, LEAST_PIXELS
        self._made: list[tuple[int, tuple[object, ...]]] = []
        self._shown: list[Stroke] | None = None
        self._drop = 0

    def forget_frame(self) -> None:
        """The canvas can no longer be trusted, so the next frame is painted whole."""
        self._shown = None

    def paint(self, size: tuple[int, int], strokes: list[Stroke], drop: int) -> None:
        shown, self._shown = self._shown, strokes
        has_glided, self._drop = drop or self._drop, drop
        self._room = max(LEAST_PIXELS, size[0] * size[1] * WINDOWFULS_KEPT)
        patch = whole = (0, 0, *size)
        if shown is not None and not has_glided:
            if strokes == shown:
                return
            patch = changed_area(strokes, shown)
            strokes = [stroke for stroke in strokes if _overlap(_reach(stroke), patch)]
        first = None if drop else last_to_hide(strokes, patch)
        table = [(whole, _Table(TABLE, TABLE_GLOW), OPAQUE)] if first is None else []
        self._send(patch, drop, [*table, *strokes[first:]])

    def paint_ahead(self, drawings: Sequence[Drawing]) -> Iterator[None]:
        for drawing in drawings:
            self._send(NOWHERE, 0, [(NOWHERE, drawing, OPAQUE)])
            yield

    def _send(self, patch: Area, drop: int, layers: list[tuple[Area, _Source, int]]) -> None:
        numbered = [(area, self._brush(source), opacity) for area, source, opacity in layers]
        made, self._made = self._made, []
        frame = {"made": made, "dropped": self._trim(), "patch": patch, "drop": drop}
        self._page.paint(json.dumps(frame | {"strokes": numbered}))

    def _brush(self, source: _Source) -> int:
        if isinstance(source, Zoomed):  # any image is stretched to its area
            source = source.drawing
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
        return "drawing", *source[:3]

    def _trim(self) -> list[int]:
        dropped = []
        while self._pixels_kept > self._room:
            source, number = self._brushes.popitem(last=False)
            self._pixels_kept -= _pixels_of(source)
            dropped.append(number)
        return dropped


def _pieces(line: str) -> list[tuple[str, str]]:
    """From the left, each with its direction: WebKit's canvas pays no heed to isolates."""
    if unmarked(line) == line:
        return [(for_canvas(line), "ltr")]
    runs = runs_of(line)
    return [(for_canvas(run.text), "rtl" if run.is_right_to_left else "ltr") for run in runs]


def changed_area(new: list[Stroke], old: list[Stroke]) -> Area:
    """One area around all that lies between the strokes with which both frames begin and end."""
    start = _alike(new, old)
    new, old = new[start:][::-1], old[start:][::-1]
    end = _alike(new, old)
    new, old = new[end:], old[end:]
    if len(new) == len(old):
        changed = [
            each for pair in zip(new, old, strict=True) if pair[0] != pair[1] for each in pair
        ]
    else:
        changed = new + old
    areas = [_reach(stroke) for stroke in changed]
    left, top = min(area[0] for area in areas), min(area[1] for area in areas)
    right = max(x + width for x, _, width, _ in areas)
    bottom = max(y + height for _, y, _, height in areas)
    return left, top, right - left, bottom - top


def _alike(new: list[Stroke], old: list[Stroke]) -> int:
    return sum(takewhile(bool, map(tuple.__eq__, new, old)))


def _reach(stroke: Stroke) -> Area:
    """A letter's tail or accent may stand outside its line."""
    (x, y, width, height), source, _ = stroke
    spill = source.pixels // 2 if isinstance(source, Lettering) else 0
    return x - spill, y - spill, width + 2 * spill, height + 2 * spill


def _overlap(a: Area, b: Area) -> bool:
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]


def _pixels_of(source: _Source) -> int:
    return BRUSH_PIXELS + (source.size[0] * source.size[1] if isinstance(source, Drawing) else 0)
