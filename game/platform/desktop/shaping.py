"""A line in several fonts or directions. SDL_ttf shapes one run at a time, and orders none."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from game.language.scripts.letters import clusters
from game.language.scripts.runs import Run, runs_of
from game.language.scripts.typefaces import NUNITO
from game.platform.desktop.system_fonts import SystemFonts
from game.platform.font_files import font_folders


class _Piece(NamedTuple):
    text: str
    run: Run
    path: Path
    pixels: int

    @property
    def font(self) -> pygame.Font:
        """Shared with other pieces, so it is set up again for each use."""
        font = _opened(self.path, self.pixels)
        font.set_script(self.run.script)
        is_turned = self.run.is_right_to_left
        font.set_direction(pygame.DIRECTION_RTL if is_turned else pygame.DIRECTION_LTR)
        return font


class ShapedLine:
    """Its runs side by side on one baseline, with room for the tallest."""

    def __init__(self, text: str, pixels: int, bold: bool) -> None:
        self._pieces = [
            _Piece(part, run, path, max(1, pixels))
            for run in runs_of(text)
            for part, path in _by_font(run, bold)
        ]

    @property
    def ascent(self) -> int:
        return max((piece.font.get_ascent() for piece in self._pieces), default=0)

    @property
    def size(self) -> tuple[int, int]:
        sizes = [(*_size_of(piece), piece.font.get_ascent()) for piece in self._pieces]
        descent = max((height - ascent for _, height, ascent in sizes), default=0)
        return sum(width for width, _, _ in sizes), self.ascent + descent

    def render(self, colour: str) -> pygame.Surface:
        image, baseline, left = pygame.Surface(self.size, pygame.SRCALPHA), self.ascent, 0
        for piece in self._pieces:
            if width := _size_of(piece)[0]:  # SDL_ttf refuses text of no width
                font = piece.font
                top = baseline - font.get_ascent()
                image.blit(font.render(piece.text, True, colour), (left, top))
                left += width
        return image


def has_system_font(letter: str) -> bool | None:
    """None while they are still being read."""
    return _system_font(letter) is not None if system_fonts().is_ready else None


@cache
def system_fonts() -> SystemFonts:
    return SystemFonts(font_folders())


def _by_font(run: Run, bold: bool) -> list[tuple[str, Path]]:
    """From left to right. Only a run that no bundled font has may need several."""
    if run.typeface:
        return [(run.text, run.typeface.path(bold))]
    if whole := _system_font(run.text):
        return [(run.text, whole)]
    groups = groupby(clusters(run.text), _system_font)
    parts = [("".join(letters), path or NUNITO.path(bold)) for path, letters in groups]
    return parts[::-1] if run.is_right_to_left else parts


def _system_font(text: str) -> Path | None:
    return _first_that_opens(system_fonts(), text) if system_fonts().is_ready else None


@lru_cache(maxsize=1024)
def _first_that_opens(fonts: SystemFonts, text: str) -> Path | None:
    for path in fonts.having(text):
        try:
            pygame.Font(path, 12).size(text)
        except (OSError, pygame.error):
            continue
        return path
    return None


@lru_cache(maxsize=1024)
def _size_of(piece: _Piece) -> tuple[int, int]:
    return piece.font.size(piece.text)


@lru_cache(maxsize=48)
def _opened(path: Path, pixels: int) -> pygame.Font:
    return pygame.Font(path, pixels)
