"""The images that strokes are made of, rendered for one size of window and kept for reuse."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from io import BytesIO

import pygame

from game.ui.text import font

ART_BOX = (-100.0, -100.0, 200.0, 200.0)  # every sprite's SVG is drawn in this square
LEAST_PIXELS = 800_000


def render_svg(shapes: str, view: tuple[float, ...], size: tuple[int, int]) -> pygame.Surface:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{" ".join(map(str, view))}">{shapes}</svg>'
    )
    return pygame.image.load(BytesIO(document.encode()), "svg").convert_alpha()


class Images:
    """Holds half a windowful of pixels, and drops the image that was used least lately."""

    def __init__(self, window_size: tuple[int, int]) -> None:
        self.window_size = window_size
        self._images: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._room = max(LEAST_PIXELS, window_size[0] * window_size[1] // 2)
        font.cache_clear()  # those were for another size

    def drawing(
        self, shapes: str, view: tuple[float, ...], size: tuple[int, int]
    ) -> pygame.Surface:
        return self._kept((shapes, view, size), lambda: render_svg(shapes, view, size))

    def sprite(self, shapes: str, side: int, zoomed_side: int) -> pygame.Surface:
        sharp = self.drawing(shapes, ART_BOX, (side, side))
        if zoomed_side == side:
            return sharp
        size = (zoomed_side, zoomed_side)
        return self._kept((shapes, side, size), lambda: pygame.transform.smoothscale(sharp, size))

    def quarter(self, radius: int, colour: str, line: int, right: int, low: int) -> pygame.Surface:
        """A round corner: filled if `line` is 0, else an arc that many pixels thick."""

        def cut() -> pygame.Surface:
            stroked = f'fill="none" stroke="{colour}" stroke-width="{line}"'
            paint = stroked if line else f'fill="{colour}"'
            circle = f'<circle r="{radius - line / 2}" {paint}/>'
            side = 2 * radius
            whole = self.drawing(circle, (-radius, -radius, side, side), (side, side))
            return whole.subsurface(right * radius, low * radius, radius, radius)

        return self._kept((radius, colour, line, right, low), cut)

    def line(self, text: str, pixels: int, bold: bool, colour: str) -> pygame.Surface:
        def render() -> pygame.Surface:
            face = font(pixels, bold)
            # SDL_ttf refuses text of no width, as in a window of a few pixels.
            return face.render(text if face.size(text)[0] else "", True, colour)

        return self._kept((text, pixels, bold, colour), render)

    def _kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self._room -= image.width * image.height
        while self._room < 0:
            _, dropped = self._images.popitem(last=False)
            self._room += dropped.width * dropped.height
        return image
