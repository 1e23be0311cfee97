"""The images that strokes are made of, rendered for one size of window and kept for reuse."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence

import pygame

from game.platform.desktop.fonts import font, render
from game.platform.desktop.packing import Packed
from game.platform.desktop.svg import render_svg
from game.platform.strokes import Corner, Drawing, Lettering, Picture, Stroke, Zoomed

LEAST_PIXELS = 1_600_000
PACKED_BYTES = 2  # for each pixel of the window: room for a dozen lands, and what stands in them


class Images:
    """Beside those on show, it keeps a windowful of pieces, the latest used."""

    def __init__(self, window_size: tuple[int, int]) -> None:
        self._images: OrderedDict[Picture, pygame.Surface] = OrderedDict()
        self._room = max(LEAST_PIXELS, window_size[0] * window_size[1])
        self._shown: list[Stroke] = []
        self._is_trimmed = True
        self._packed = Packed(self._room * PACKED_BYTES)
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
        """Packs them, after those on show, which the player may well come back to."""
        sources = (source for _, source, _ in self._shown)
        shown = [source for source in sources if isinstance(source, Drawing)]
        for drawing in (*shown, *drawings):
            yield from self._packed.pack(drawing, self._images.get(drawing))

    def _trim(self) -> None:
        if self._is_trimmed:
            return
        kept = {source for _, source, _ in self._shown}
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
            case Drawing() if picture in self._packed:
                return self._packed.unpack(picture)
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
