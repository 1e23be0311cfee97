"""Any colour, pushed far enough towards dark or light for text to stand out by 7 to 1."""

from collections.abc import Callable
from functools import lru_cache

from game.ui.theme import BLACK, BUTTON, INK, PANEL, PAPER, SOFT, TABLE, WHITE, mix

EDGE = "#9fa8ff"  # of buttons and panels
# By luminance. Dark text becomes black, and light text white unless it has a colour of its own.
MIDDLE = 0.18
DARK_SURFACE, LIGHT_SURFACE = 0.085, 0.34
LIGHT_INK = 0.55
STEPS = 50

_SURFACES = {TABLE: BLACK, INK: BLACK, PANEL: "#090a1c", BUTTON: "#1b2060", PAPER: WHITE}


def luminance(colour: str) -> float:
    """As WCAG defines it, from 0 to 1."""
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def is_dark(colour: str) -> bool:
    return luminance(colour) < MIDDLE


@lru_cache(maxsize=256)
def surface(colour: str) -> str:
    if colour in _SURFACES:
        return _SURFACES[colour]
    if luminance(colour) < luminance(BUTTON):  # between the theme's own, as a resting button is
        return mix(colour, BLACK, 0.6) if luminance(colour) > luminance(PANEL) else colour
    if is_dark(colour):
        return _pushed(colour, BLACK, lambda light: light <= DARK_SURFACE)
    return _pushed(colour, WHITE, lambda light: light >= LIGHT_SURFACE)


@lru_cache(maxsize=256)
def ink(colour: str) -> str:
    if is_dark(colour):
        return BLACK
    if colour in (PAPER, SOFT):
        return WHITE
    return _pushed(colour, WHITE, lambda light: light >= LIGHT_INK)


def line(colour: str) -> str:
    """The theme's quiet lines would be lost on black."""
    return EDGE if colour == BUTTON else _SURFACES.get(colour, colour)


def _pushed(colour: str, towards: str, is_enough: Callable[[float], bool]) -> str:
    shades = (mix(colour, towards, step / STEPS) for step in range(STEPS + 1))
    return next(shade for shade in shades if is_enough(luminance(shade)))
