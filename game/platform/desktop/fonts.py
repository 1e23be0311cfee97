"""The bundled type, as SDL_ttf measures it."""

from functools import lru_cache

import pygame

from game import assets_folder

_NO_LETTER = "\uffff"


@lru_cache(maxsize=40)
def font(pixels: int, bold: bool) -> pygame.Font:
    name = "Nunito-ExtraBold.ttf" if bold else "Nunito-SemiBold.ttf"
    return pygame.Font(assets_folder() / "fonts" / name, max(1, pixels))


@lru_cache(maxsize=512)
def measure(text: str, pixels: int, bold: bool) -> tuple[int, int]:
    return font(pixels, bold).size(text)


def ascent(pixels: int, bold: bool) -> int:
    return font(pixels, bold).get_ascent()


@lru_cache(maxsize=1024)
def has_letter(letter: str) -> bool:
    # A letter that the font lacks is measured as its "missing" box, or not at all.
    probe = font(96, True)
    return probe.metrics(letter) not in ([None], probe.metrics(_NO_LETTER))
