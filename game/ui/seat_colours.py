"""One colour for each player at a table. Whatever draws has them in `canvas.seats.of(player)`."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache
from typing import NamedTuple

from game.ui.colours import INK, WHITE, is_dark, luminance


class SeatColours(NamedTuple):
    name: str  # of the colour, as in a player's look
    land: str  # their squares, marks and lines. No two seats' are alike in grey, so one may be dark
    land_ink: str  # for text on `land`
    bright: str  # for a name or a mark on a dark panel
    plate: str  # their name plate and the banner
    plate_ink: str
    tray: str  # PAPER can be read on it
    well: str  # a hollow in the tray, on which GOLD can be read too


class Seats(tuple[SeatColours, ...]):
    """In the order of the seats, and looked up as `seats.of(player)`."""

    def of(self, player: int) -> SeatColours:
        return self[player - 1]


# A bright and a deep tone of each colour. Those that best bear being made dark come last.
_TONES = {
    "yellow": ("#ffc91f", "#ab6800"),
    "lime": ("#b5e53c", "#5a8200"),
    "snow": ("#c9c6e8", "#6a6f94"),
    "sky": ("#8fd4ff", "#0f78b4"),
    "green": ("#6fd65a", "#23822c"),
    "orange": ("#ff9248", "#c8500a"),
    "pink": ("#ff8fc8", "#cc2a80"),
    "teal": ("#27d3c3", "#00807a"),
    "cocoa": ("#d9a377", "#8f5a32"),
    "red": ("#ff8078", "#d02c28"),
    "purple": ("#c49aff", "#7d42d8"),
    "blue": ("#6fb0ff", "#2a63d4"),
}
_LIGHT = ("orange", "green", "pink", "teal", "yellow")  # for those with no wish
_DARK = ("blue", "purple", "red")
_NEAR = [
    {"red", "orange", "cocoa"},
    {"orange", "yellow"},
    {"yellow", "lime"},
    {"lime", "green"},
    {"teal", "sky"},
    {"sky", "blue"},
    {"sky", "snow"},
]
# The luminance of each seat's land, from the lightest, by the number of seats. Ink needs it
# to be under 0.18 or over 0.25.
_GREYS = {1: (0.42,), 2: (0.42, 0.14), 3: (0.62, 0.35, 0.13), 4: (0.64, 0.38, 0.17, 0.06)}
PLATE_GREY, TRAY_GREY, WELL_GREY = 0.175, 0.14, 0.055


@cache
def seat_colours(*wishes: str | None) -> Seats:
    """Each seat wishes for a colour, or for none. Of two that are near, the first is granted."""
    names: dict[int, str] = {}
    for seat, wish in enumerate(wishes):
        if wish and _is_free(wish, names):
            names[seat] = wish
    for seat in range(len(wishes)):
        if seat not in names:
            names[seat] = _free_one(names)
    lightest_first = sorted(names.values(), key=list(_TONES).index)
    greys = dict(zip(lightest_first, _GREYS[len(wishes)], strict=True))
    greys[lightest_first[0]] = max(*greys.values(), luminance(_TONES[lightest_first[0]][0]))
    return Seats(_colours(name, greys[name]) for _, name in sorted(names.items()))


def _free_one(taken: dict[int, str]) -> str:
    """A dark one beside light ones, and the reverse, so that their land is as their die is."""
    darks = sum(name in (*_DARK, "cocoa") for name in taken.values())
    order = _DARK + _LIGHT if 2 * darks < len(taken) else _LIGHT + _DARK
    return next(name for name in order if _is_free(name, taken))


def _is_free(name: str, taken: dict[int, str]) -> bool:
    alike = {name}.union(*(family for family in _NEAR if name in family))
    return alike.isdisjoint(taken.values())


def _colours(name: str, grey: float) -> SeatColours:
    bright, deep = _TONES[name]
    land = _with_luminance(bright if grey > PLATE_GREY else deep, grey)
    plate = deep if luminance(deep) < PLATE_GREY else _with_luminance(deep, PLATE_GREY)
    tray = _with_luminance(deep, min(TRAY_GREY, 0.8 * luminance(deep)))
    ink, well = WHITE if is_dark(land) else INK, _with_luminance(deep, WELL_GREY)
    return SeatColours(name, land, ink, bright, plate, WHITE, tray, well)


def _with_luminance(colour: str, wanted: float) -> str:
    """Lighter or darker, with the same hue and as vivid."""
    hue, _, saturation = rgb_to_hls(*(level / 255 for level in bytes.fromhex(colour[1:])))
    low, high = 0.0, 1.0
    for _ in range(9):
        lightness = (low + high) / 2
        levels = hls_to_rgb(hue, lightness, saturation)
        colour = "#" + bytes(round(255 * level) for level in levels).hex()
        low, high = (lightness, high) if luminance(colour) < wanted else (low, lightness)
    return colour


# For a picture of nobody's game, such as those of the rules.
GUESTS = Seats((*seat_colours(None, None), *seat_colours(None, None, None, None)[2:]))
