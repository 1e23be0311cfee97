"""The colours."""

from functools import lru_cache

from game.platform import strokes

TABLE = strokes.TABLE
PANEL = "#252a56"
BUTTON = "#3b4180"
PAPER = "#fff6e5"
INK = "#1d1f3f"
SOFT = "#b4b9e6"
GOLD = "#ffd447"  # the next thing to do
DANGER = "#ff7a72"
WHITE = "#ffffff"
BLACK = "#000000"
THICK_FOCUS = "#2bffff"  # in high contrast, where white and gold are everywhere


@lru_cache(maxsize=256)
def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved a share of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(int(own * (1 - share) + aim * share + 0.5) for own, aim in pairs).hex()


def edge_of(colour: str) -> str:
    """The darker side that gives a piece its thickness."""
    return mix(colour, BLACK, 0.32)


@lru_cache(maxsize=256)
def luminance(colour: str) -> float:
    """As WCAG defines it, from 0 to 1."""
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def is_dark(colour: str) -> bool:
    return luminance(colour) < 0.18
