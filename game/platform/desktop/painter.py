"""Puts a frame's strokes on the window, and repaints only what differs from the last frame."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import pygame

from game.platform.desktop.images import Images
from game.platform.strokes import TABLE, TABLE_GLOW, Drawing, Picture, Shade, Stroke

GLOW_RINGS = 36
MOST_PATCHES = 400  # with more changes than this, it is quicker to paint one patch over them all


class Painter:
    def __init__(self) -> None:
        self._table = pygame.Surface((0, 0))
        self._images = Images((0, 0))
        self._shown: list[Stroke] | None = None
        self._drop = 0

    def forget_frame(self) -> None:
        """The window's pixels can no longer be trusted, so the next frame is painted whole."""
        self._shown = None

    def paint(self, surface: pygame.Surface, strokes: list[Stroke], drop: int = 0) -> bool:
        """Paint the picture `drop` pixels lower than it belongs. Returns whether it changed."""
        if self._table.size != surface.size:
            self._table, self._shown = _table_of(surface.size), None
            self._images = Images(surface.size)
        risen, self._drop = self._drop - drop, drop
        if self._shown is None or risen < 0:
            surface.fill(TABLE, (0, 0, surface.width, drop))
            patches = [surface.get_rect()]
        else:
            patches = [] if strokes == self._shown else self._patches(strokes, self._shown)
            if risen:  # a glide moves the pixels that are there, and paints only the new edge
                surface.scroll(0, -risen)
                patches.append(pygame.Rect(0, surface.height - drop - risen, surface.width, risen))
        self._shown = strokes
        if patches and drop < surface.height:
            lowered = surface.subsurface(0, drop, surface.width, surface.height - drop)
            areas = [pygame.Rect(stroke[0]) for stroke in strokes]
            self._images.prepare_for(strokes)
            for patch in patches:
                self._repaint(lowered, patch, [strokes[n] for n in patch.collidelistall(areas)])
        return bool(patches)

    def paint_ahead(self, drawings: Sequence[Drawing]) -> Iterator[None]:
        return self._images.make_ahead(drawings)

    def _patches(self, strokes: list[Stroke], shown: list[Stroke]) -> list[pygame.Rect]:
        moved = [pair for pair in zip_longest(strokes, shown) if pair[0] != pair[1]]
        new, old = (Counter(filter(None, side)) for side in zip(*moved, strict=True))
        # Counted, because a soft edge that is drawn twice is darker than one drawn once.
        differing = new.items() ^ old.items()
        changed = [pygame.Rect(area) for (area, _, _), _ in differing]
        if not changed:  # the same strokes in another order
            return [self._table.get_rect()]
        if len(changed) > MOST_PATCHES:
            return [changed[0].unionall(changed)]
        patches: list[pygame.Rect] = []
        for patch in changed:
            while (touched := patch.inflate(8, 8).collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(touched))
            patches.append(patch)
        return patches

    def _repaint(self, surface: pygame.Surface, patch: pygame.Rect, strokes: list[Stroke]) -> None:
        patch = patch.clip(surface.get_rect())
        surface.set_clip(patch)
        first = _last_to_hide(strokes, patch)
        if first is None:
            surface.blit(self._table, patch, patch)
        for area, source, opacity in strokes[first:]:
            if isinstance(source, str):
                surface.fill(source, patch.clip(area))
            elif isinstance(source, Shade):
                surface.fill(source.colour, patch.clip(area), pygame.BLEND_RGB_MULT)
            else:
                image = self._images.of(source)
                if not _is_solid(source):  # with any alpha, a land takes fifty times as long
                    image.set_alpha(opacity)
                surface.blit(image, area)


def _last_to_hide(strokes: list[Stroke], patch: pygame.Rect) -> int | None:
    """The number of the last stroke that covers the whole patch. Painting may begin with it."""
    for number in reversed(range(len(strokes))):
        area, source, _ = strokes[number]
        if _is_solid(source) and pygame.Rect(area).contains(patch):
            return number
    return None


def _is_solid(source: str | Shade | Picture) -> bool:
    return isinstance(source, str) or (isinstance(source, Drawing) and source.is_solid)


def _table_of(size: tuple[int, int]) -> pygame.Surface:
    """The deep blue table, a little lighter in the middle. Its few shades need a byte a pixel."""
    table = pygame.Surface(size, depth=8)
    rim = pygame.Color(TABLE)
    table.set_palette([rim.lerp(TABLE_GLOW, ring / GLOW_RINGS) for ring in range(GLOW_RINGS)])
    for ring in range(1, GLOW_RINGS):
        pygame.draw.ellipse(table, ring, table.get_rect().scale_by(1 - ring / GLOW_RINGS))
    return table
