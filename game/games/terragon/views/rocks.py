"""Rocks, with a look for each land. None has a tile's six straight sides, or a tile's colours."""

from game.art.lands import props
from game.art.shapes import at, blunt, disc, line, oval, patch
from game.engine.computer import Level
from game.rules.hexes import MIDDLE, Space, border
from game.rules.terragon import Terragon
from game.ui.colours import BLACK, GOLD, PAPER, WHITE, mix

_CRAG = "M-72 24L-56-42L-8-74L50-50L74 14L50 66L-38 70z"
_PEBBLE = "M-74 18C-76-34-40-68 4-68C48-68 76-30 74 18C72 58 40 70 0 70C-40 70-72 58-74 18z"
_SHADOW = oval(6, 54, 78, 32, BLACK, 0.17)


def _stone(outline: str, colour: str) -> str:
    return _SHADOW + line(outline, mix(colour, BLACK, 0.4), 9, colour)


def _boulder(colour: str, top: str = "") -> str:
    return (
        _stone(_CRAG, colour)
        + patch("M36-2L70 14L47 62L10 64z", props.shade(colour))
        + blunt("M-50-38L-8-66L44-46L32-4L-30 8z", top or props.light(colour))
    )


def _pebble(colour: str) -> str:
    shine = at(-28, -34, oval(0, 0, 24, 12, props.light(colour)), turn=-28)
    underside = patch("M-69 26Q0 62 69 26C62 58 34 65 0 65S-62 58-69 26z", props.shade(colour))
    return _stone(_PEBBLE, colour) + underside + shine


_BOULDER = _boulder("#717694")
_ON_A_LILY_PAD = (
    oval(0, 18, 90, 70, props.WATER)
    + line("M0 18L-30 76A80 60 0 1 0-62 56z", "#23803c", 6, "#3fae57")
    + at(0, -20, _pebble("#7d8a94"), 0.76)
    + at(40, 62, props.LOTUS, 1.8)
)
_MOSSY = (
    _pebble("#8c8794")
    + blunt(
        "M-62-22C-46-70 46-76 64-22q-14 18-30 2q-16 22-34 2q-16 18-32 0q-16 12-30-4z", "#5a9e4a"
    )
    + at(-42, 72, props.flower(PAPER), 1.5)
    + at(48, 72, props.tuft("#3f9a4d"), 2)
)
_COBBLES = "".join(
    at(x, y, _pebble(colour), size)
    for x, y, colour, size in (
        (0, -34, "#8f86ad", 0.66),
        (-38, 30, "#746b94", 0.6),
        (38, 32, "#81789f", 0.58),
    )
)
_STUMP = (
    _stone("M-58-34L-60 30L-78 58L-40 56L-22 74L6 60L44 72L50 54L78 52L60 28L58-34z", "#8a5a2e")
    + line("M-34 10V40M4 18V44M36 8V36", "#5e3a1c", 6)
    + line("M-58-34a58 36 0 1 0 116 0a58 36 0 1 0-116 0", "#53361c", 8, "#e6bd80")
    + line("M-34-34a34 19 0 1 0 68 0a34 19 0 1 0-68 0M-9-34h18", "#b9874a", 6)
)
_REEF = (
    at(-22, -6, props.coral("#ff7a8f"), 1.25, -12)
    + at(34, -2, props.coral("#ffa45c"), 0.95, 16)
    + _stone("M-74 36Q-76-8-42-10Q-18-34 12-18Q52-28 62 4Q86 30 62 60Q0 80-56 64z", "#5f7896")
    + "".join(
        disc(x, y, size, "#465b78") for x, y, size in ((-42, 26, 10), (-14, 48, 7), (2, 8, 8))
    )
    + at(36, 34, props.starfish("#ffd9a0"), 1.1)
)
_LAVA_ROCK = (
    _boulder("#4a3450")
    + line("M-48 44L-26 14L4 22L20-10L8-40M4 22L16 54M20-10L54 2", props.LAVA, 11)
    + line("M-26 14L4 22L20-10", GOLD, 4)
)
_LOOKS: dict[str, str] = {
    Level.FROG: _ON_A_LILY_PAD,
    Level.RABBIT: _MOSSY,
    Level.CAT: _COBBLES,
    Level.FOX: _STUMP,
    Level.OCTOPUS: _REEF,
    Level.OWL: _boulder("#66709e", WHITE),
    Level.DRAGON: _LAVA_ROCK,
}
THICK_ROCK = _COBBLES  # in high contrast, where a boulder would look like a space


def rock_art(land: str) -> str:
    """Outside the lands that have their own, it is a grey boulder."""
    return _LOOKS.get(land, _BOULDER)


def rocks_near(state: Terragon) -> list[Space]:
    """Those worth making room for, which are three steps from a tile at most."""
    near = set(state.table or [MIDDLE])
    for _ in range(3 if state.options.rocks else 0):
        near.update(border(near))
    return [rock for rock in state.options.rocks if rock in near]
