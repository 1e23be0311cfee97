"""A frame as plain data: a list of strokes, each an area of pixels and what fills it."""

from typing import NamedTuple, TypeAlias

ART_BOX = (-100.0, -100.0, 200.0, 200.0)  # every sprite's SVG is drawn in this square
OPAQUE = 255
TABLE, TABLE_GLOW = "#171a3a", "#22265e"  # under every frame: its rim and its middle


class Shade(NamedTuple):
    """Multiplies what lies under it."""

    colour: str


class Corner(NamedTuple):
    """A quarter of a circle: filled if `line` is 0, else an arc that many pixels thick."""

    radius: int
    colour: str
    line: int
    is_right: bool
    is_low: bool


class Drawing(NamedTuple):
    """The part of some SVG shapes that lies in `view`."""

    shapes: str
    view: tuple[float, ...]
    size: tuple[int, int]
    is_solid: bool = False  # nothing shows through it


class Zoomed(NamedTuple):
    """A drawing in motion, which may be stretched and need not be sharp."""

    drawing: Drawing
    size: tuple[int, int]


class Lettering(NamedTuple):
    """One line, read from the left. Any other direction is in Unicode's isolates within it.

    Its baseline lies `Fonts.ascent` below the top of its area.
    """

    text: str
    pixels: int
    bold: bool
    colour: str


Area: TypeAlias = tuple[int, int, int, int]  # left, top, width, height
Picture: TypeAlias = Corner | Drawing | Zoomed | Lettering
Stroke: TypeAlias = tuple[Area, str | Shade | Picture, int]  # a str is a colour; opacity is last
