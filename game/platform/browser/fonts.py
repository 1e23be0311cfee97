"""The bundled type, as the canvas measures it."""

import math
from functools import lru_cache

from game.platform.browser import host

ASCENT, DESCENT = 1.011, 0.353  # of Nunito, as shares of the type size


class Fonts:
    def __init__(self, fonts: host.Fonts) -> None:
        self._width = lru_cache(maxsize=2048)(fonts.width)

    def measure(self, text: str, pixels: int, bold: bool) -> tuple[int, int]:
        return self._width(text, pixels, bold), math.ceil(pixels * (ASCENT + DESCENT))

    def ascent(self, pixels: int, bold: bool) -> int:
        return math.ceil(pixels * ASCENT)

    def has_letter(self, letter: str) -> bool:
        return letter.isprintable()  # the browser falls back on the system's fonts
