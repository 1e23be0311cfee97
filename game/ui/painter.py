"""Puts a frame's strokes on the window, and repaints only what differs from the last frame."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeAlias

import pygame

from game.ui.theme import TABLE, TABLE_GLOW, mix

Area: TypeAlias = tuple[int, int, int, int]
# An image with its opacity, or a flat colour with its blend mode.
Stroke: TypeAlias = tuple[Area, pygame.Surface | str, int]

LEAST_CACHE_PIXELS = 1_000_000
GLOW_SIZE = (64, 36)


class Painter:
    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._cached_pixels = 0
        self._table = pygame.Surface((0, 0))
        self._shown: list[Stroke] | None = None

    def image(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """A cached image. The cache holds about a windowful, and drops the least lately used."""
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self._cached_pixels += image.width * image.height
        limit = max(LEAST_CACHE_PIXELS, self._table.width * self._table.height * 3 // 4)
        while self._cached_pixels > limit:
            _, dropped = self._images.popitem(last=False)
            self._cached_pixels -= dropped.width * dropped.height
        return image

    def forget_frame(self) -> None:
        """The window's pixels can no longer be trusted, so the next frame is painted whole."""
        self._shown = None

    def paint(self, surface: pygame.Surface, strokes: list[Stroke]) -> bool:
        """Returns whether anything changed."""
        if self._table.size != surface.size:
            self._table = _table_for(surface)
            self._shown = None
        if strokes == self._shown:
            return False
        damage = self._damage(strokes).clip(surface.get_rect())
        self._shown = strokes
        surface.set_clip(damage)
        surface.blit(self._table, damage, damage)
        for area, source, mode in strokes:
            if not damage.colliderect(area):
                continue
            if isinstance(source, str):
                surface.fill(source, damage.clip(area), mode)
            else:
                source.set_alpha(mode)
                surface.blit(source, area)
        surface.set_clip(None)
        return True

    def _damage(self, strokes: list[Stroke]) -> pygame.Rect:
        changed = [] if self._shown is None else [s[0] for s in set(strokes) ^ set(self._shown)]
        return pygame.Rect(changed[0]).unionall(changed) if changed else self._table.get_rect()


def _table_for(surface: pygame.Surface) -> pygame.Surface:
    """The deep blue table, a little lighter in the middle."""
    glow = pygame.Surface(GLOW_SIZE, depth=32)
    glow.fill(TABLE)
    for ring in range(16):
        oval = glow.get_rect().scale_by(1 - ring / 16)
        pygame.draw.ellipse(glow, mix(TABLE, TABLE_GLOW, ring / 16), oval)
    table = pygame.transform.smoothscale(glow, surface.size)
    return table if table.get_masks() == surface.get_masks() else table.convert(surface)
