"""The bundled type, as the canvas measures it. Other scripts' fonts are fetched when first met."""

import math
from functools import lru_cache

from game.language.scripts.letters import GAP, is_plain
from game.language.scripts.runs import runs_of
from game.language.scripts.typefaces import TYPEFACES
from game.platform.browser import host

# Above and below the baseline, as shares of the type size.
NUNITO_REACH, TALL_REACH = (1.011, 0.353), (1.3, 0.6)
SAMPLE_PIXELS = 24
_FAMILIES = {
    False: ", ".join(typeface.regular for typeface in TYPEFACES),
    True: ", ".join(typeface.bold for typeface in TYPEFACES),
}


def css_font(pixels: int, bold: bool) -> str:
    return f"{pixels}px {_FAMILIES[bold]}, sans-serif"


def for_canvas(text: str) -> str:
    """A browser gives a GAP no width, whatever the font says."""
    return text.replace(GAP, "\N{EM SPACE}")


class Fonts:
    def __init__(self, fonts: host.Fonts) -> None:
        self._fonts = fonts
        self._width = lru_cache(maxsize=2048)(fonts.width)
        self._has_letter = lru_cache(maxsize=2048)(fonts.hasLetter)
        self._loaded: set[str] = set()

    def measure(self, text: str, pixels: int, bold: bool) -> tuple[int, int]:
        width = self._width if self.is_loaded(text) else self._fonts.width
        height = math.ceil(pixels * sum(_reach(text)))
        return width(for_canvas(text), css_font(pixels, bold)), height

    def ascent(self, text: str, pixels: int, bold: bool) -> int:
        return math.ceil(pixels * _reach(text)[0])

    def has_letter(self, letter: str) -> bool:
        return self._has_letter(letter[0], css_font(SAMPLE_PIXELS, bold=True))

    def is_loaded(self, text: str) -> bool:
        wanted = _files_for(text) - self._loaded
        self._loaded.update(filter(self._fonts.isLoaded, wanted))
        return wanted <= self._loaded


@lru_cache(maxsize=512)
def _files_for(text: str) -> frozenset[str]:
    runs = () if is_plain(text) else runs_of(text)
    return frozenset(name for run in runs for name in run.typeface or ())


def _reach(text: str) -> tuple[float, float]:
    return TALL_REACH if _files_for(text) else NUNITO_REACH
