"""The colours and the stage. Screens are laid out on the stage, and drawn at the window's size."""

from functools import lru_cache
from typing import TypeAlias

import pygame

Box: TypeAlias = pygame.FRect
Point: TypeAlias = tuple[float, float]

STAGE = Box(0, 0, 1280, 720)

TABLE = "#171a3a"
TABLE_GLOW = "#22265e"
PANEL = "#252a56"
BUTTON = "#3b4180"
PAPER = "#fff6e5"
INK = "#1d1f3f"
SOFT = "#b4b9e6"
GOLD = "#ffd447"  # the next thing to do
WHITE = "#ffffff"
BLACK = "#000000"

PLAYER_COLOURS = {1: "#ff9248", 2: "#4cb5ff"}

PANEL_RADIUS = 24
BUTTON_RADIUS = 14


@lru_cache(maxsize=256)
def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved a share of the way to `other`."""
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def edge_of(colour: str) -> str:
    """The darker side that gives a piece its thickness."""
    return mix(colour, BLACK, 0.32)


def around(centre: Point, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(box: Box, count: int, gap: float) -> list[Box]:
    width = (box.width - gap * (count - 1)) / count
    return [Box(box.x + n * (width + gap), box.y, width, box.height) for n in range(count)]


def rows(box: Box, count: int, gap: float) -> list[Box]:
    height = (box.height - gap * (count - 1)) / count
    return [Box(box.x, box.y + n * (height + gap), box.width, height) for n in range(count)]


def grid(box: Box, across: int, down: int, gap: float) -> list[Box]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]
