"""Smooth shapes, sprites and text, given in stage units and drawn at the window's real size."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from itertools import product
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias, TypeVar

from game.language.messages import ENGLISH, Message, Text
from game.language.scripts.letters import is_plain
from game.language.scripts.marking import marked
from game.platform.interface import Fonts
from game.platform.strokes import (
    ART_BOX,
    OPAQUE,
    Area,
    Corner,
    Drawing,
    Lettering,
    Shade,
    Stroke,
    Zoomed,
)
from game.ui.colours import BLACK, INK, PANEL, PAPER, WHITE, edge_of, mix
from game.ui.geometry import PANEL_RADIUS, STAGE, Box, Point, around
from game.ui.mirroring import AS_WRITTEN, Mirroring
from game.ui.seat_colours import GUESTS, Seats
from game.ui.text import LINE_HEIGHT, LONGEST_TEXT, Drawable, drawable, fit, gaps_in

Align: TypeAlias = Literal["left", "centre", "right"]
Made = TypeVar("Made")

CAPITAL_HEIGHT = 0.705  # of Nunito, as a share of the type size
FACE_SQUARE = Box(-0.1, -1, 1.2, 1.2)  # of a face that stands for a name, in ems from its gap
DIMMING, DIMMING_OF_A_LAND = Shade("#50506a"), Shade("#8888a4")
SHADOW_OPACITY = 46
WASH_SHRINKING = 2
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Wording(NamedTuple):
    """Text as a screen asks for it."""

    words: str
    line: str  # the words as they are drawn, with any marks of direction
    faces: tuple[str, ...]  # SVG shapes, for the gaps in the line
    box: Box
    size: float
    colour: str
    bold: bool
    align: Align
    wrap: bool


class Label(NamedTuple):
    """Text as it was drawn, so that tests can read a screen and check that all of it fits."""

    text: str
    colour: str
    strokes: list[Stroke]
    width: float
    is_cut: bool
    pixels: int  # the size of its type


class Canvas:
    """Collects the strokes of one frame. The stage is as large as fits, and centred."""

    has_thick_marks: ClassVar[bool] = False  # for the focus, and for what is lit

    def __init__(
        self, size: tuple[int, int], fonts: Fonts, previous: "Canvas | None" = None, foot: float = 0
    ) -> None:
        """`foot` is a height to keep free under the stage."""
        self.size, self.fonts, self.foot = size, fonts, foot
        self.strokes: list[Stroke] = []
        self.labels: list[Label] = []
        self.lines: list[Text] = []  # to be read aloud, the top line first
        self.mirroring = AS_WRITTEN
        self.is_unfinished = False  # the next frame will show more, though nothing has changed
        self.reduced_motion = False
        self.catalogue = ENGLISH
        self.seats = GUESTS  # each player's colours
        self.land = ""  # the one that is drawn, by the name of its rival, if there is one
        self.felt = ""  # the floor of the sheets there
        self.face_for: Callable[[str], str] = lambda _: ""  # a name that no font can draw
        self.scale = max(0.01, min(size[0] / STAGE.width, size[1] / (STAGE.height + foot)))
        self.origin = (
            round((size[0] - STAGE.width * self.scale) / 2),
            round((size[1] - (STAGE.height + foot) * self.scale) / 2),
        )
        if previous and (previous.size, previous.foot) != (size, foot):
            previous = None
        is_alike = type(previous) is type(self)
        self._made_before: dict[Hashable, Any] = previous._made if previous and is_alike else {}
        self._made: dict[Hashable, Any] = {}
        self._begin(previous)

    def _begin(self, previous: "Canvas | None") -> None:
        """For a kind of canvas that has more to set up."""

    @contextmanager
    def turned(self, mirroring: Mirroring) -> Iterator[None]:
        before, self.mirroring = self.mirroring, mirroring
        try:
            yield
        finally:
            self.mirroring = before

    @contextmanager
    def seated(self, seats: Seats, land: str) -> Iterator[None]:
        """For a picture of another game than the screen's own."""
        before, self.seats, self.land = (self.seats, self.land), seats, land
        try:
            yield
        finally:
            self.seats, self.land = before

    def in_order(self, box: Box) -> AbstractContextManager[None]:
        """For a board, dice or a sum. On a mirrored screen the box moves, but only as a whole."""
        return self.turned(self.mirroring.keeping(box))

    def still(self, draw: Callable[..., None], *given: Hashable) -> None:
        """Calls `draw(self, *given)`, unless the last frame did, and then takes its strokes again.

        For a large part that depends on nothing else, and has no target and nothing to say.
        """
        key = (draw, given, self.mirroring, self.catalogue, self.seats, self.land)
        if made := self._made_before.get(key):
            self.strokes += made[0]
            self.labels += made[1]
        else:
            strokes, labels = len(self.strokes), len(self.labels)
            draw(self, *given)
            made = self.strokes[strokes:], self.labels[labels:]
        if not self.is_unfinished:
            self._made[key] = made

    def dim(self) -> None:
        """Darken all that has been drawn, as behind a dialog."""
        shade = DIMMING_OF_A_LAND if self.felt else DIMMING
        self.strokes.append(((0, 0, *self.size), shade, OPAQUE))
        self.labels.clear()
        self.lines.clear()

    def dim_part(self, box: Box) -> None:
        """Text that it touches is no longer there to be read."""
        part = Box(*(area := self.area_of(box)))
        self.strokes.append((area, DIMMING, OPAQUE))
        self.labels = [
            label
            for label in self.labels
            if not any(part.overlaps(Box(*line)) for line, _, _ in label.strokes)
        ]

    def fill(self, box: Box, colour: str) -> None:
        self.strokes.append((self.area_of(box), colour, OPAQUE))

    def rounded(self, box: Box, colour: str, radius: float) -> None:
        self.strokes += self._reusing(Canvas._rounded, box, colour, radius)

    def outline(self, box: Box, colour: str, radius: float, thickness: float = 4) -> None:
        self.strokes += self._reusing(Canvas._outline, box, colour, radius, thickness)

    def slab(self, box: Box, colour: str, radius: float, depth: float = 5) -> None:
        """A piece with thickness, which shows below the box."""
        self.strokes += self._reusing(Canvas._slab, box, colour, radius, depth)

    def panel(self, box: Box) -> None:
        self.rounded(box, self.felt or PANEL, PANEL_RADIUS)

    def shadow(self, box: Box, radius: float, drop: float) -> None:
        """Of a piece that is drawn next, and hides all of it but the foot."""
        self.strokes += self._reusing(Canvas._shadow, box, radius, drop)

    def sprite(
        self, shapes: str, centre: Point, size: float, *, zoom: float = 1.0, opacity: float = 1.0
    ) -> None:
        """SVG shapes in ART_BOX. `zoom` is for motion: cheap, and a little soft."""
        side, image = _sprite(shapes, size, zoom, self.scale, self.mirroring)
        (across, down), (x, y) = self.mirroring.seen(centre), self.origin
        left, top = x + round(across * self.scale), y + round(down * self.scale)
        area = left - side // 2, top - side // 2, side, side
        self.strokes.append((area, image, round(OPAQUE * opacity)))

    def drawing(self, shapes: str, box: Box) -> None:
        """SVG shapes in stage units, clipped to a box. Boxes side by side join without a seam."""
        _, _, width, height = area = self.area_of(box)
        if width > 0 and height > 0:
            self.strokes.append(self._drawing(shapes, area, is_solid=False))

    def wash(self, shapes: str, box: Box) -> None:
        """A large drawing with no fine detail. It is made small and stretched, which is quicker."""
        area, sharp, opacity = self._drawing(shapes, self.area_of(box), is_solid=False)
        assert isinstance(sharp, Drawing)
        width, height = (max(1, side // WASH_SHRINKING) for side in sharp.size)
        small = sharp._replace(size=(width, height))
        self.strokes.append((area, Zoomed(small, sharp.size), opacity))

    def scenery(self, shapes: str) -> None:
        """A drawing that fills the window, and leaves no gap."""
        self.strokes.append(self._reusing(Canvas._drawing, shapes, (0, 0, *self.size), True))

    def words(self, text: Text) -> str:
        """The one place where what is drawn is put into the player's language."""
        return text.in_words(self.catalogue) if isinstance(text, Message) else text

    def text(
        self,
        text: Text,
        box: Box,
        size: float,
        colour: str = PAPER,
        *,
        bold: bool = True,
        align: Align = "centre",
        wrap: bool = False,
        aloud: bool = False,
    ) -> float:
        """Draw text that shrinks to fit its box. Returns the width of its widest line."""
        words = self.words(text)
        line, missing, _ = self._drawable(text, words)
        faces = tuple(map(self.face_for, missing))
        label = self._write(Wording(words, line, faces, box, size, colour, bold, align, wrap))
        if aloud:
            self.say(text)
        return label.width

    def say(self, *lines: Text) -> None:
        """Each is read aloud when it was not on the last frame, and when asked for again."""
        self.lines += filter(None, lines)

    def say_first(self, top_line: Text) -> None:
        """The heading, or what to do now."""
        self.lines[:0] = filter(None, [top_line])

    def heading(
        self, text: Text, box: Box, size: float, colour: str = PAPER, *, wrap: bool = False
    ) -> float:
        """Text that is also the first to be read aloud."""
        self.say_first(text)
        return self.text(text, box, size, colour, wrap=wrap)

    def raised_text(self, text: Text, box: Box, size: float, colour: str) -> None:
        """A headline with thickness, like the pieces."""
        self._underlay(text, box, size, mix(colour, BLACK, 0.68), [(0, 1)], size / 15)
        self.text(text, box, size, colour)

    def outlined_text(self, text: Text, box: Box, size: float, colour: str) -> None:
        """With a dark rim, so that it can be read over any picture."""
        self.still(Canvas._draw_outlined, text, box, size, colour)

    def _draw_outlined(self, text: Text, box: Box, size: float, colour: str) -> None:
        copies = max(12, round(size / 4))  # with too few, a large rim is lumpy
        turns = (math.tau * n / copies for n in range(copies))
        ways = [(math.cos(turn), math.sin(turn) + 0.4) for turn in turns]
        self._underlay(text, box, size, INK, ways, size / 11)
        self.text(text, box, size, colour)

    def pill(self, text: Text, centre: Point, size: float, colour: str, ink: str) -> None:
        """A few words on a rounded tag that is just wide enough."""
        box = around(centre, self.width_of(text, size) + size * 0.9, size * 1.45)
        self.rounded(box, colour, box.height / 2)
        self.text(text, box, size, ink)

    def width_of(self, text: Text, size: float) -> float:
        """Of one line in bold, if it is not shrunk."""
        line = self._drawable(text, self.words(text)).line
        return self.fonts.measure(line, self._pixels(size), True)[0] / self.scale

    def _underlay(
        self, text: Text, box: Box, size: float, colour: str, ways: Iterable[Point], reach: float
    ) -> None:
        """A side or a rim: the letters, moved each way. It is not read, and a face needs none."""
        begun, pixels = len(self.strokes), reach * self.scale
        self.text(text, box, size, colour)
        letters = [each for each in self.labels.pop().strokes if isinstance(each[1], Lettering)]
        self.strokes[begun:] = [
            ((x + round(across * pixels), y + round(down * pixels), width, height), line, opacity)
            for across, down in ways
            for (x, y, width, height), line, opacity in letters
        ]

    def _drawable(self, text: Text, words: str) -> Drawable:
        as_at_school = self.catalogue.with_school_signs
        if is_plain(words):
            return Drawable(as_at_school(words[:LONGEST_TEXT]))
        ready = drawable(self.fonts, as_at_school(marked(text, self.catalogue)))
        self.is_unfinished |= not ready.is_final
        return ready

    def _write(self, wording: Wording) -> Label:
        label = self._reusing(Canvas._label, wording)
        self.strokes += label.strokes
        self.labels.append(label)
        return label

    def _reusing(self, make: Callable[..., Made], *given: Hashable) -> Made:
        """Most of a frame is as it was in the last, so its strokes need not be worked out again."""
        key = (make, given, self.mirroring)
        made: Made = self._made_before.get(key) or make(self, *given)
        self._made[key] = made
        return made

    def _pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def area_of(self, box: Box) -> Area:
        if self.mirroring is not AS_WRITTEN:
            box = self.mirroring.seen_box(box)
        # Each edge is rounded alone, so that boxes which touch on the stage touch on the screen.
        (x, y, width, height), scale = box, self.scale
        left, top = round(x * scale), round(y * scale)
        right, bottom = round((x + width) * scale), round((y + height) * scale)
        return left + self.origin[0], top + self.origin[1], right - left, bottom - top

    def _corners(
        self, area: Area, radius: float, colour: str, line: int
    ) -> tuple[int, list[Stroke]]:
        """The size in pixels of a box's round corners, and their strokes."""
        x, y, width, height = area
        r = min(round(radius * self.scale), width // 2, height // 2)
        if r <= 0:
            return 0, []
        return r, [
            (
                (x + right * (width - r), y + low * (height - r), r, r),
                Corner(r, colour, line, right, low),
                OPAQUE,
            )
            for right, low in product((False, True), repeat=2)
        ]

    def _rounded(self, box: Box, colour: str, radius: float) -> list[Stroke]:
        x, y, width, height = area = self.area_of(box)
        r, corners = self._corners(area, radius, colour, 0)
        return [
            *corners,
            ((x + r, y, width - 2 * r, r), colour, OPAQUE),
            ((x, y + r, width, height - 2 * r), colour, OPAQUE),
            ((x + r, y + height - r, width - 2 * r, r), colour, OPAQUE),
        ]

    def _slab(self, box: Box, colour: str, radius: float, depth: float) -> list[Stroke]:
        x, y, width, height = box
        showing = min(height, 2 * radius + depth)  # the rest of its side lies under its face
        side = Box(x, y + height + depth - showing, width, showing)
        return self._rounded(side, edge_of(colour), radius) + self._rounded(box, colour, radius)

    def _shadow(self, box: Box, radius: float, drop: float) -> list[Stroke]:
        x, y, width, height = area = self.area_of(box.move(0, drop))
        r, corners = self._corners(area, radius, BLACK, 0)
        shade = Shade(mix(WHITE, BLACK, SHADOW_OPACITY / OPAQUE))
        feet: list[Stroke] = [(place, corner, SHADOW_OPACITY) for place, corner, _ in corners[1::2]]
        return [*feet, ((x + r, y + height - r, width - 2 * r, r), shade, OPAQUE)]

    def _outline(self, box: Box, colour: str, radius: float, thickness: float) -> list[Stroke]:
        x, y, width, height = area = self.area_of(box)
        line = self._pixels(thickness)
        r, corners = self._corners(area, radius, colour, line)
        return [
            *corners,
            ((x + r, y, width - 2 * r, line), colour, OPAQUE),
            ((x + r, y + height - line, width - 2 * r, line), colour, OPAQUE),
            ((x, y + r, line, height - 2 * r), colour, OPAQUE),
            ((x + width - line, y + r, line, height - 2 * r), colour, OPAQUE),
        ]

    def _drawing(self, shapes: str, area: Area, is_solid: bool) -> Stroke:
        x, y, width, height = area
        pixels = (x - self.origin[0], y - self.origin[1], width, height)
        view = tuple(length / self.scale for length in pixels)
        return area, Drawing(self.mirroring.seen_drawing(shapes), view, area[2:], is_solid), OPAQUE

    def _label(self, wording: Wording) -> Label:
        text, whole_line, faces, box, size, colour, bold, align, wrap = wording
        x, y, width, height = self.area_of(box)
        pixels, lines, is_cut = fit(
            self.fonts, whole_line, self._pixels(size), bold, (width, height), wrap
        )
        step = pixels * LINE_HEIGHT
        first_baseline = y + (height + pixels * CAPITAL_HEIGHT - step * (len(lines) - 1)) / 2
        strokes: list[Stroke] = []
        gaps: list[Area] = []
        for number, line in enumerate(lines):
            baseline = round(first_baseline + number * step)
            extent = self.fonts.measure(line, pixels, bold)
            left = x + round((width - extent[0]) * _ALIGNMENTS[self.mirroring.side(align)])
            area = (left, baseline - self.fonts.ascent(line, pixels, bold), *extent)
            strokes.append((area, Lettering(line, pixels, bold, colour), OPAQUE))
            for across in gaps_in(self.fonts, line, pixels, bold):
                dx, dy, side, _ = (round(ems * pixels) for ems in FACE_SQUARE)
                gaps.append((left + across + dx, baseline + dy, side, side))
        widest = max(area[2] for area, _, _ in strokes)
        for gap, face in zip(gaps, faces, strict=False):
            strokes.append((gap, Drawing(face, ART_BOX, gap[2:]), OPAQUE))
        return Label(text, colour, strokes, widest / self.scale, is_cut, pixels)


@lru_cache(maxsize=512)
def _sprite(
    shapes: str, size: float, zoom: float, scale: float, mirroring: Mirroring
) -> tuple[int, Drawing | Zoomed]:
    """Its side in pixels, and its picture. Neither changes when it moves."""
    whole, side = (max(1, round(units * scale)) for units in (size, size * zoom))
    sharp = Drawing(mirroring.seen_sprite(shapes), ART_BOX, (whole, whole))
    return side, sharp if side == whole else Zoomed(sharp, (side, side))
