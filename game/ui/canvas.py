"""Smooth shapes, sprites and text, given in stage units and drawn at the window's real size."""

from io import BytesIO
from typing import Literal, NamedTuple, TypeAlias

import pygame

from game.ui.painter import Area, Painter, Stroke
from game.ui.text import LINE_HEIGHT, fit, font
from game.ui.theme import PANEL, PANEL_RADIUS, PAPER, STAGE, Box, Point, edge_of

Align: TypeAlias = Literal["left", "centre", "right"]

OPAQUE = 255
ART_BOX = (-100.0, -100.0, 200.0, 200.0)  # every sprite's SVG is drawn in this square
CAPITAL_HEIGHT = 0.705  # of Nunito, as a share of the type size
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Label(NamedTuple):
    """Text as it was drawn, so that tests can read a screen and check that all of it fits."""

    text: str
    colour: str
    strokes: list[Stroke]
    is_cut: bool


def render_svg(shapes: str, view: tuple[float, ...], size: tuple[int, int]) -> pygame.Surface:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{" ".join(map(str, view))}">{shapes}</svg>'
    )
    return pygame.image.load(BytesIO(document.encode()), "svg").convert_alpha()


class Canvas:
    """Collects the strokes of one frame. The stage is as large as fits, and centred."""

    def __init__(self, painter: Painter, size: tuple[int, int]) -> None:
        self.strokes: list[Stroke] = []
        self.labels: list[Label] = []
        self.scale = max(0.01, min(size[0] / STAGE.width, size[1] / STAGE.height))
        self._painter = painter
        self._size = size
        self._left = round((size[0] - STAGE.width * self.scale) / 2)
        self._top = round((size[1] - STAGE.height * self.scale) / 2)

    def shift_down(self, units: float) -> None:
        """Move all that is drawn from now on, and the pointer's geometry with it."""
        self._top += round(units * self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self._left, round(point[1] * self.scale) + self._top

    def dim(self) -> None:
        """Darken all that has been drawn, as behind a dialog."""
        self.strokes.append(((0, 0, *self._size), "#50506a", pygame.BLEND_RGB_MULT))
        self.labels.clear()

    def fill(self, box: Box, colour: str) -> None:
        self.strokes.append((self._area(box), colour, 0))

    def rounded(self, box: Box, colour: str, radius: float) -> None:
        x, y, width, height = area = self._area(box)
        r = self._corners(area, radius, colour, 0)
        self.strokes += [
            ((x + r, y, width - 2 * r, r), colour, 0),
            ((x, y + r, width, height - 2 * r), colour, 0),
            ((x + r, y + height - r, width - 2 * r, r), colour, 0),
        ]

    def outline(self, box: Box, colour: str, radius: float, thickness: float = 4) -> None:
        x, y, width, height = area = self._area(box)
        line = max(1, round(thickness * self.scale))
        r = self._corners(area, radius, colour, line)
        self.strokes += [
            ((x + r, y, width - 2 * r, line), colour, 0),
            ((x + r, y + height - line, width - 2 * r, line), colour, 0),
            ((x, y + r, line, height - 2 * r), colour, 0),
            ((x + width - line, y + r, line, height - 2 * r), colour, 0),
        ]

    def slab(self, box: Box, colour: str, radius: float, depth: float = 5) -> None:
        """A piece with thickness, which shows below the box."""
        self.rounded(box.move(0, depth), edge_of(colour), radius)
        self.rounded(box, colour, radius)

    def panel(self, box: Box) -> None:
        self.rounded(box, PANEL, PANEL_RADIUS)

    def sprite(
        self,
        shapes: str,
        centre: Point,
        size: float,
        *,
        zoom: float = 1.0,
        angle: float = 0.0,
        opacity: float = 1.0,
    ) -> None:
        """SVG shapes in ART_BOX. `zoom` and `angle` are for motion: cheap, and a little soft."""
        side = max(1, round(size * self.scale))
        image = still = self._painter.image(
            (shapes, side), lambda: render_svg(shapes, ART_BOX, (side, side))
        )
        zoomed, turn = max(1, round(side * zoom)), round(angle) % 360
        if turn or zoomed != side:
            image = self._painter.image(
                (shapes, side, zoomed, turn), lambda: _transformed(still, zoomed, turn)
            )
        x, y = self.to_pixel(centre)
        area = (x - image.width // 2, y - image.height // 2, *image.size)
        self.strokes.append((area, image, round(OPAQUE * opacity)))

    def drawing(self, shapes: str, box: Box) -> None:
        """SVG shapes in stage units, clipped to a box. Boxes side by side join without a seam."""
        x, y, width, height = area = self._area(box)
        if width > 0 and height > 0:
            view = (*self.to_stage((x, y)), width / self.scale, height / self.scale)
            image = self._painter.image(
                (shapes, view, width), lambda: render_svg(shapes, view, (width, height))
            )
            self.strokes.append((area, image, OPAQUE))

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = PAPER,
        *,
        bold: bool = True,
        align: Align = "centre",
        wrap: bool = False,
    ) -> float:
        """Draw text that shrinks to fit its box. Returns the width of its widest line."""
        x, y, width, height = self._area(box)
        fitted = fit(text, max(1, round(size * self.scale)), bold, (width, height), wrap)
        pixels, step = fitted.pixels, fitted.pixels * LINE_HEIGHT
        first_baseline = y + (height + pixels * CAPITAL_HEIGHT - step * (len(fitted.lines) - 1)) / 2
        top = first_baseline - font(pixels, bold).get_ascent()
        strokes: list[Stroke] = []
        for number, line in enumerate(fitted.lines):
            image = self._line(line, pixels, bold, colour)
            left = x + round((width - image.width) * _ALIGNMENTS[align])
            strokes.append(((left, round(top + number * step), *image.size), image, OPAQUE))
        self.strokes += strokes
        self.labels.append(Label(text, colour, strokes, fitted.is_cut))
        return max(area[2] for area, _, _ in strokes) / self.scale

    def raised_text(self, text: str, box: Box, size: float, colour: str) -> None:
        """A headline with thickness, like the pieces."""
        self.text(text, box.move(0, size / 15), size, edge_of(edge_of(colour)))
        self.labels.pop()  # its side is not something to read
        self.text(text, box, size, colour)

    def pill(self, text: str, centre: Point, size: float, colour: str, ink: str) -> None:
        """A few words on a rounded tag that is just wide enough."""
        width = font(max(1, round(size * self.scale)), True).size(text)[0] / self.scale
        box = Box(0, 0, width + size * 0.9, size * 1.45).move_to(center=centre)
        self.rounded(box, colour, box.height / 2)
        self.text(text, box, size, ink)

    def _line(self, line: str, pixels: int, bold: bool, colour: str) -> pygame.Surface:
        def render() -> pygame.Surface:
            face = font(pixels, bold)
            # SDL_ttf refuses text of no width, as in a window of a few pixels.
            return face.render(line if face.size(line)[0] else "", True, colour)

        return self._painter.image((line, pixels, bold, colour), render)

    def _area(self, box: Box) -> Area:
        # Each edge is rounded alone, so that boxes which touch on the stage touch on the screen.
        scale = self.scale
        left, top = round(box.left * scale), round(box.top * scale)
        width, height = round(box.right * scale) - left, round(box.bottom * scale) - top
        return left + self._left, top + self._top, width, height

    def _corners(self, area: Area, radius: float, colour: str, line: int) -> int:
        """Draw a box's four round corners, filled if `line` is 0. Returns their size in pixels."""
        x, y, width, height = area
        r = max(0, min(round(radius * self.scale), width // 2, height // 2))
        if r:
            for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
                corner = (x + right * (width - r), y + low * (height - r), r, r)
                self.strokes.append((corner, self._quarter(r, colour, line, right, low), OPAQUE))
        return r

    def _quarter(self, r: int, colour: str, line: int, right: int, low: int) -> pygame.Surface:
        def render() -> pygame.Surface:
            paint = f'fill="none" stroke="{colour}" stroke-width="{line}"'
            circle = f'<circle r="{r - line / 2}" {paint if line else f"fill={colour!r}"}/>'
            return render_svg(circle, ((right - 1) * r, (low - 1) * r, r, r), (r, r))

        return self._painter.image((r, colour, line, right, low), render)


def _transformed(image: pygame.Surface, side: int, angle: int) -> pygame.Surface:
    if angle:
        return pygame.transform.rotozoom(image, -angle, side / image.width)
    return pygame.transform.smoothscale(image, (side, side))
