"""Drawings that wait, compressed, for their next showing.

Flat colours pack to a fortieth of their size, and unpack ten times as fast as they are rendered.
"""

import zlib
from collections import OrderedDict
from collections.abc import Iterator
from typing import Final

import pygame

from game.platform.desktop.svg import render_svg
from game.platform.strokes import Drawing

STRIP_PIXELS = 150_000  # so many are rendered in a few milliseconds
LAYOUT: Final = "BGRA"  # as most screens have it


class Packed:
    def __init__(self, room: int) -> None:
        """Beyond `room` bytes, those go that have been unwanted for longest."""
        self._strips: OrderedDict[Drawing, list[bytes]] = OrderedDict()
        self._room = room

    def __contains__(self, drawing: Drawing) -> bool:
        return len(self._strips.get(drawing, ())) == len(_strips_of(drawing))

    def pack(self, drawing: Drawing, image: pygame.Surface | None) -> Iterator[None]:
        """A strip at a time, and on from wherever it was left. With no image, it is rendered."""
        strips = self._strips.setdefault(drawing, [])
        self._strips.move_to_end(drawing)
        for place in _strips_of(drawing)[len(strips) :]:
            strip = image.subsurface(place) if image else _rendered(drawing, place)
            strips.append(zlib.compress(pygame.image.tobytes(strip, LAYOUT), zlib.Z_BEST_SPEED))
            self._room -= len(strips[-1])
            while self._room < 0 and len(self._strips) > 1:
                self._room += sum(map(len, self._strips.popitem(last=False)[1]))
            yield

    def unpack(self, drawing: Drawing) -> pygame.Surface:
        image = pygame.Surface(drawing.size, 0 if drawing.is_solid else pygame.SRCALPHA)
        for place, packed in zip(_strips_of(drawing), self._strips[drawing], strict=True):
            strip = pygame.image.frombuffer(zlib.decompress(packed), place.size, LAYOUT)
            strip.set_alpha(None)  # to be copied, and not blended
            image.blit(strip, place)
        return image


def _strips_of(drawing: Drawing) -> list[pygame.Rect]:
    width, height = drawing.size
    rows = max(1, STRIP_PIXELS // width)
    return [pygame.Rect(0, y, width, min(rows, height - y)) for y in range(0, height, rows)]


def _rendered(drawing: Drawing, strip: pygame.Rect) -> pygame.Surface:
    shapes, (left, top, wide, high), (_, height), _ = drawing
    view = (left, top + high * strip.y / height, wide, high * strip.height / height)
    return render_svg(shapes, view, strip.size)
