"""The images that strokes are made of, rendered for one size of window and kept for reuse."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from io import BytesIO

import pygame

from game.platform.desktop.fonts import font, render
from game.platform.strokes import Corner, Drawing, Lettering, Picture, Stroke, Zoomed

LEAST_PIXELS = 1_600_000
STRIP_PIXELS = 150_000  # so many are rendered in a few milliseconds


def render_svg(
    shapes: str, view: tuple[float, ...], size: tuple[int, int], is_solid: bool = False
) -> pygame.Surface:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{" ".join(map(str, view))}">{shapes}</svg>'
    )
    image = pygame.image.load(BytesIO(document.encode()), "svg")
    return image.convert() if is_solid else image.convert_alpha()


class Images:
    """Beside those on show or made ahead, it keeps a windowful of pieces, the latest used."""

    def __init__(self, window_size: tuple[int, int]) -> None:
        self._images: OrderedDict[Picture, pygame.Surface] = OrderedDict()
        self._room = max(LEAST_PIXELS, window_size[0] * window_size[1])
        self._shown: list[Stroke] = []
        self._is_trimmed = True
        self._ahead: Sequence[Drawing] = ()
        font.cache_clear()  # those were for another size

    def prepare_for(self, strokes: list[Stroke]) -> None:
        """Old images go before the first new one is made, so two screenfuls are never held."""
        self._shown, self._is_trimmed = strokes, False

    def of(self, picture: Picture) -> pygame.Surface:
        image = self._images.get(picture)
        if image is None:
            self._trim()
            image = self._images[picture] = self._rendered(picture)
        self._images.move_to_end(picture)
        return image

    def make_ahead(self, drawings: Sequence[Drawing]) -> Iterator[None]:
        """Each a strip at a time."""
        self._ahead, self._is_trimmed = drawings, False
        self._trim()
        for drawing in drawings:
            if drawing in self._images:
                continue
            shapes, (left, top, wide, high), (width, height), is_solid = drawing
            image = pygame.Surface(drawing.size, 0 if is_solid else pygame.SRCALPHA)
            rows = min(height, max(1, STRIP_PIXELS // width))
            for y in range(0, height, rows):
                view = (left, top + high * y / height, wide, high * rows / height)
                image.blit(render_svg(shapes, view, (width, rows)), (0, y))
                yield
            self._images[drawing] = image

    def _trim(self) -> None:
        if self._is_trimmed:
            return
        kept = {source for _, source, _ in self._shown}.union(self._ahead)
        self._is_trimmed, room = True, self._room
        for picture, image in list(reversed(self._images.items())):
            if picture in kept:
                continue
            # A land, or each size that a motion shows once, would crowd out all that comes again.
            pixels = image.width * image.height
            is_passing = isinstance(picture, Zoomed) or 2 * pixels > self._room
            if is_passing or (room := room - pixels) < 0:
                del self._images[picture]

    def _rendered(self, picture: Picture) -> pygame.Surface:
        match picture:
            case Drawing():
                return render_svg(*picture)
            case Zoomed(drawing, size):
                return pygame.transform.smoothscale(self.of(drawing), size)
            case Corner(radius, colour, line, is_right, is_low):
                stroked = f'fill="none" stroke="{colour}" stroke-width="{line}"'
                paint = stroked if line else f'fill="{colour}"'
                circle, side = f'<circle r="{radius - line / 2}" {paint}/>', 2 * radius
                whole = self.of(Drawing(circle, (-radius, -radius, side, side), (side, side)))
                return whole.subsurface(is_right * radius, is_low * radius, radius, radius)
            case Lettering(text, pixels, bold, colour):
                return render(text, pixels, bold, colour)
