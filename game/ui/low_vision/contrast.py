"""A page in high contrast: black behind, every colour dark or light, and an edge on each piece."""

import re
from collections.abc import Callable
from functools import lru_cache

from game.language.messages import Text
from game.platform.strokes import OPAQUE, Shade
from game.ui.canvas import Canvas, Label, Wording
from game.ui.colours import (
    BLACK,
    BUTTON,
    GOLD,
    INK,
    PANEL,
    PAPER,
    SOFT,
    TABLE,
    WHITE,
    is_dark,
    luminance,
    mix,
)
from game.ui.geometry import Box, Point, around
from game.ui.page import Page

EDGE = "#9fa8ff"  # of buttons and panels
# By luminance. Dark text becomes black, and light text white unless it has a colour of its own.
DARK_SURFACE, LIGHT_SURFACE = 0.085, 0.34
LIGHT_INK = 0.55
STEPS = 50

_SURFACES = {TABLE: BLACK, INK: BLACK, PANEL: "#090a1c", BUTTON: "#1b2060", PAPER: WHITE}


QUIETING = Shade("#404040")
EDGE_WIDTH, WELL_EDGE_WIDTH = 3, 2
THINNEST_LINE = 3
_THEME_PAINT = re.compile(f'(fill|stroke)="({TABLE}|{PANEL}|{BUTTON})"')


@lru_cache(maxsize=256)
def surface(colour: str) -> str:
    if colour in _SURFACES:
        return _SURFACES[colour]
    if luminance(colour) < luminance(BUTTON):  # between the theme's own, as a resting button is
        return mix(colour, BLACK, 0.6) if luminance(colour) > luminance(PANEL) else colour
    if is_dark(colour):
        return _pushed(colour, BLACK, lambda light: light <= DARK_SURFACE)
    return _pushed(colour, WHITE, lambda light: light >= LIGHT_SURFACE)


@lru_cache(maxsize=256)
def ink(colour: str) -> str:
    if is_dark(colour):
        return BLACK
    if colour in (PAPER, SOFT):
        return WHITE
    return _pushed(colour, WHITE, lambda light: light >= LIGHT_INK)


def line(colour: str) -> str:
    """The theme's quiet lines would be lost on black."""
    return EDGE if colour == BUTTON else _SURFACES.get(colour, colour)


def _pushed(colour: str, towards: str, is_enough: Callable[[float], bool]) -> str:
    shades = (mix(colour, towards, step / STEPS) for step in range(STEPS + 1))
    return next(shade for shade in shades if is_enough(luminance(shade)))


@lru_cache(maxsize=256)
def _repainted(shapes: str) -> str:
    """Characters and tiles keep their own colours."""

    def repaint(found: re.Match[str]) -> str:
        part, colour = found.groups()
        return f'{part}="{surface(colour) if part == "fill" else line(colour)}"'

    return _THEME_PAINT.sub(repaint, shapes)


class ContrastPage(Page):
    has_thick_marks = True

    def _begin(self, previous: Canvas | None) -> None:
        super()._begin(previous)
        self.strokes.append(((0, 0, *self.size), BLACK, OPAQUE))

    def dim(self) -> None:
        super().dim()
        self._quieten()

    def fill(self, box: Box, colour: str) -> None:
        super().fill(box, surface(colour))

    def rounded(self, box: Box, colour: str, radius: float) -> None:
        super().rounded(box, surface(colour), radius)
        if colour in (TABLE, PANEL, BUTTON):  # these differ too little to show by themselves
            super().outline(box, EDGE, radius, WELL_EDGE_WIDTH)

    def outline(self, box: Box, colour: str, radius: float, thickness: float = 4) -> None:
        super().outline(box, line(colour), radius, max(thickness, THINNEST_LINE))

    def slab(self, box: Box, colour: str, radius: float, depth: float = 5) -> None:
        if is_dark(colour):
            super().rounded(box.move_to(height=box.height + depth), EDGE, radius)
            super().rounded(box, surface(colour), radius)
            super().outline(box, EDGE, radius, EDGE_WIDTH)
        else:
            if colour == GOLD:  # the next thing to do may lie on a bright picture
                super().rounded(box.inflate(8, 8 + depth).move(0, depth / 2), BLACK, radius + 4)
            super().slab(box, surface(colour), radius, depth)

    def sprite(
        self, shapes: str, centre: Point, size: float, *, zoom: float = 1.0, opacity: float = 1.0
    ) -> None:
        super().sprite(_repainted(shapes), centre, size, zoom=zoom, opacity=opacity)

    def scenery(self, shapes: str) -> None:
        super().scenery(shapes)
        self._quieten()

    def raised_text(self, text: Text, box: Box, size: float, colour: str) -> None:
        self.text(text, box, size, colour)

    def outlined_text(self, text: Text, box: Box, size: float, colour: str) -> None:
        """On a black plate, since a rim leaves the picture showing between the letters."""
        width = min(box.width, self.width_of(text, size)) + size * 0.6
        self.rounded(around(box.center, width, size * 1.3), BLACK, size / 3)
        self.text(text, box, size, colour)

    def _write(self, wording: Wording) -> Label:
        return super()._write(wording._replace(colour=ink(wording.colour)))

    def _quieten(self) -> None:
        self.strokes.append(((0, 0, *self.size), QUIETING, OPAQUE))
