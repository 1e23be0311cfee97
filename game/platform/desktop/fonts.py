"""The game's type, as SDL_ttf measures and draws it. Plain text needs only Nunito."""

from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game import assets_folder
from game.language.scripts.letters import is_plain

if TYPE_CHECKING:
    from game.platform.desktop.shaping import ShapedLine


@lru_cache(maxsize=40)
def font(pixels: int, bold: bool) -> pygame.Font:
    name = "Nunito-ExtraBold.ttf" if bold else "Nunito-SemiBold.ttf"
    return pygame.Font(assets_folder() / "fonts" / name, max(1, pixels))


@lru_cache(maxsize=512)
def measure(text: str, pixels: int, bold: bool) -> tuple[int, int]:
    return font(pixels, bold).size(text) if is_plain(text) else _shaped(text, pixels, bold).size


def ascent(text: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).get_ascent() if is_plain(text) else _shaped(text, pixels, bold).ascent


def has_letter(letter: str) -> bool | None:
    from game.platform.desktop.shaping import has_system_font

    return has_system_font(letter)


def is_loaded(text: str) -> bool:
    return True


def render(text: str, pixels: int, bold: bool, colour: str) -> pygame.Surface:
    if not is_plain(text):
        return _shaped(text, pixels, bold).render(colour)
    face = font(pixels, bold)
    # SDL_ttf refuses text of no width, as in a window of a few pixels.
    return face.render(text if face.size(text)[0] else "", True, colour)


def _shaped(text: str, pixels: int, bold: bool) -> "ShapedLine":
    """Loads the code for other scripts when the first such line is met."""
    from game.platform.desktop.shaping import ShapedLine

    return ShapedLine(text, pixels, bold)
