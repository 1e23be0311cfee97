"""What a map's closed squares, bridges and treasure are in each land.

A closed square's things are drawn round its middle, on a square 100 across. Treasure is a sprite.
"""

from typing import NamedTuple

from game.art.lands import props as p
from game.art.shapes import at, block, blunt, disc, line, oval, patch
from game.engine.computer import Level
from game.language.messages import Text, msg
from game.ui.colours import BLACK, GOLD, INK, PAPER, WHITE, edge_of, mix

DECK = 46  # across a bridge
TREASURE_COLOUR = "#a445e8"


class Deck(NamedTuple):
    """A bridge, with what lies on its middle and on an arm that reaches to the right."""

    colour: str
    rail: str
    hub: str
    arm: str
    beside: str = ""  # in the corners of its square


def _planked(colour: str) -> Deck:
    rail = mix(colour, BLACK, 0.5)

    def gaps(*places: int) -> str:
        return line("".join(f"M{x} {-DECK / 2}v{DECK}" for x in places), edge_of(colour), 2)

    posts = "".join(disc(43, y, 7, rail) + disc(43, y, 4, colour) for y in (-26, 26))
    return Deck(colour, rail, gaps(-15, 0, 15), gaps(30, 45) + posts)


_CORALS = ((-38, -28, "#ffb13d"), (39, 48, "#c08cff"))
_WOODEN = _planked("#d9a05b")
_REEF = Deck(
    "#d9668c",
    "#9c3a6e",
    at(0, 14, p.starfish("#ffcf5a"), 1.15),
    disc(34, 9, 4, "#f09ab4") + disc(46, -8, 3, "#f09ab4") + disc(30, -12, 2, "#f09ab4"),
    "".join(at(x, y, p.coral(colour), 0.36) for x, y, colour in _CORALS),
)


class Terrain(NamedTuple):
    floor: str  # of the board
    name: Text  # of a closed square, for the ear
    refusal: Text  # to a player who picks one
    bank: str
    ground: str
    things: tuple[str, ...]  # one for each closed square, in turn
    between: str  # where two of them meet
    treasure: str
    deck: Deck = _WOODEN


def _edged(path: str, colour: str) -> str:
    return line(path, INK, 11, colour)


def _gem(colour: str) -> str:
    return (
        _edged("M-42-58h84l36 44L0 76l-78-90z", colour)
        + patch("M-39-52h78l31 38h-140z", p.light(colour))
        + patch("M26-14h44L0 67z", p.shade(colour))
        + patch("M0-52l26 38h-52z", mix(colour, WHITE, 0.7))
    )


def _ripple(x: int, y: int, colour: str = "#dff4ff") -> str:
    return line(f"M{x - 16} {y}q8-7 16 0t16 0", colour, 4)


def _copse(back: str, beside: str, front: str) -> str:
    return at(-21, 8, back, 0.56) + at(23, 14, beside, 0.56) + at(-2, 42, front, 0.66)


def _bush(blossom: str) -> str:
    lobes = ((-19, 12, 23), (19, 12, 23), (-14, -14, 23), (16, -13, 22))
    blooms = ((-22, -14), (4, -24), (24, -2), (-4, 4), (-24, 18), (14, 22))
    return (
        "".join(disc(x, y + 6, r, "#1f7a42") for x, y, r in lobes)
        + "".join(disc(x, y, r, "#45b85e") for x, y, r in lobes)
        + "".join(disc(x, y, 6.5, blossom) + disc(x, y, 2.5, GOLD) for x, y in blooms)
    )


def _crust(x: int, y: int, scale: float) -> str:
    rock = blunt("M-16 4l6-12 17-2 10 11-9 8h-17z", "#47203a")
    return at(x, y, oval(0, 2, 25, 16, "#ffb13d") + rock + line("M-8-6l13-2", "#8a5a7a", 3), scale)


def _bubble(x: int, y: int, radius: int) -> str:
    return (
        oval(x, y, radius * 1.7, radius * 0.8, "#ff9a2e")
        + patch(f"M{x - radius} {y}a{radius} {radius} 0 0 1 {2 * radius} 0z", "#ffe066")
        + disc(x - radius * 0.3, y - radius * 0.5, radius * 0.2, WHITE)
    )


def _range(left: int, right: int) -> str:
    def peak(x: int, y: int, high: int, colour: str) -> str:
        return at(x, y, p.peak(78, high, colour, p.SNOW), 0.44)

    return peak(-14, 16, left, "#9a9de6") + peak(8, 38, right, "#7275d0")


_DUCK = (
    oval(0, 11, 27, 7, "#dff4ff")
    + blunt("M-22-6q8 6 18 2h20q2 14-14 14h-10q-14-2-14-16z", WHITE, 4)
    + blunt("M20-16l10 3-10 3z", "#ff8a2b", 3)
    + disc(11, -14, 11, WHITE)
    + disc(14, -16, 2.2, INK)
)
_BOAT = (
    oval(0, 19, 33, 6, "#dff4ff")
    + line("M0 6v-36", p.DARK_WOOD, 3)
    + blunt("M5-28l21 27h-21zM-5-18v17h-14z", PAPER, 3)
    + blunt("M-27 7h54l-10 11h-34z", p.RED, 4)
)
_EGG = _edged("M0-76c34 0 58 54 58 92a58 58 0 0 1-116 0c0-38 24-92 58-92z", "#ffc91f") + line(
    "M-32 6q2-30 18-52", WHITE, 13
)
_LEAVES = "M0-30c-44-10-52-44-38-56q18 2 26 22q-2-30 12-30t12 30q8-20 26-22c14 12 6 46-38 56z"
_CARROT = at(
    0,
    0,
    _edged(_LEAVES, "#45c85e")
    + _edged("M-36-22q36-30 72 0q-6 62-36 116q-30-54-36-116z", "#ff8a2b")
    + line("M-28 2h22M24 24h-18M-14 48h12", "#b8500f", 7),
    turn=35,
)
_FISH = (
    _edged("M-36 0l-46-40v80z", "#ff9233")
    + _edged("M-50 0q26-52 72-52t62 52q-16 52-62 52t-72-52z", "#ffc91f")
    + line("M10-30q-16 30 0 60", "#d98a12", 9)
    + disc(46, -10, 10, INK)
)
_ACORN = (
    line("M0-56q0-18 14-26", INK, 14)
    + _edged("M-50-8h100q4 62-50 88q-54-26-50-88z", "#f2b04e")
    + _edged("M-64-4q-2-54 64-54t64 54z", "#9a5a2c")
    + line("M-28 16q2 20 14 34", PAPER, 11)
)
_PEARL = (
    _edged("M-26 62L-82-6q-4-34 30-34q8-36 52-30q44-6 52 30q34 0 30 34L26 62z", "#ff8fc0")
    + line("M-20 30l-30-66M0 20v-84M20 30l30-66", "#d9528f", 7)
    + _edged("M-36 30a36 36 0 1 0 0-.1z", WHITE)
)
_POND, _POND_REFUSAL = msg("pond"), msg("That is the pond. Nobody can claim it.")

_TERRAINS = {
    Level.CHICK: Terrain(
        "#3f7d2c",
        _POND,
        _POND_REFUSAL,
        "#d9c27a",
        p.WATER,
        (at(0, 4, _DUCK), at(-14, 28, p.REEDS, 0.85) + _ripple(20, 8)),
        _ripple(0, 0),
        _EGG,
    ),
    Level.FROG: Terrain(
        "#2c7c42",
        _POND,
        _POND_REFUSAL,
        "#c9e08a",
        p.WATER,
        (
            at(4, -4, p.LOTUS, 1.35) + _ripple(-10, 24),
            at(-16, 26, p.REEDS, 0.85) + at(19, 16, p.LILY, 0.75),
            at(-10, -14, p.LILY) + at(8, 16, p.fish("#ff9233"), 0.72),
        ),
        _ripple(0, 0),
        _gem(TREASURE_COLOUR),
    ),
    Level.RABBIT: Terrain(
        "#7a5233",
        msg("hedge"),
        msg("That is a hedge. Nobody can claim it."),
        "#8fd47a",
        "#1a6236",
        (_bush("#ff9fcf"), _bush(WHITE)),
        disc(0, 5, 24, "#1f7a42") + disc(0, 0, 24, "#38a552"),
        _CARROT,
    ),
    Level.CAT: Terrain(
        "#5d4c8f",
        msg("canal"),
        msg("That is the canal. Nobody can claim it."),
        "#c9bfe6",
        "#45b0ec",
        (at(0, 4, _BOAT), _ripple(-10, -14) + _ripple(10, 16), at(0, 4, _DUCK, 0.9)),
        _ripple(0, 0),
        _FISH,
        _planked("#e6c9a0"),
    ),
    Level.FOX: Terrain(
        "#75652a",
        msg("trees"),
        msg("Those are trees. Nobody can claim them."),
        "#4f9a5c",
        "#1a4a38",
        (
            _copse(p.pine("#3fa070"), p.tree("#ffcf3f"), p.tree("#e8553c")),
            _copse(p.tree("#ff8a2b"), p.tree("#e8553c"), p.pine("#4fb87a")),
        ),
        at(0, 24, p.pine("#2f8a60"), 0.5),
        _ACORN,
    ),
    Level.OCTOPUS: Terrain(
        "#1a6f9e",
        msg("coral"),
        msg("That is coral. Nobody can claim it."),
        "#3fb0c4",
        "#123a63",
        (
            at(22, 26, p.seaweed("#3fdc9a"), 0.7) + at(-10, 32, p.coral("#ff7a9c"), 0.85),
            at(8, 26, p.coral("#ffb13d"), 0.85) + at(-22, 36, p.starfish("#ff8fc0"), 0.85),
            at(-8, 34, p.coral("#c08cff"), 0.8) + at(18, -24, p.fish("#ffe066"), 0.6),
        ),
        at(0, 12, p.rock("#3f7fa8"), 0.6) + at(4, -20, p.BUBBLE, 0.6),
        _PEARL,
        _REEF,
    ),
    Level.OWL: Terrain(
        "#4a55a0",
        msg("mountain"),
        msg("That is a mountain. Nobody can claim it."),
        "#c8d4fa",
        "#23265e",
        (_range(136, 150), _range(116, 176)),
        at(0, 20, p.pine("#2f8a90", p.SNOW), 0.42),
        _gem("#3fd0f0"),
    ),
    Level.DRAGON: Terrain(
        "#663455",
        msg("lava"),
        msg("That is hot lava! Nobody can claim it."),
        "#2f1836",
        "#e8401c",
        (
            _ripple(-6, -24, "#ffb13d") + _bubble(-13, 4, 14) + _crust(17, 24, 0.65),
            _crust(12, -16, 0.8) + _bubble(-10, 22, 12) + _ripple(-18, -4, "#ffb13d"),
        ),
        _ripple(0, 0, "#ffd447"),
        _gem("#2fd08a"),
        _planked("#b9b0c4"),
    ),
}
# Lettering would be lost in a small picture, and this is the same in every language.
TWICE = (
    block(-96, -66, 192, 132, WHITE, 62)
    + block(-86, -56, 172, 112, "#6a2bb8", 54)
    + line("M-58-18l40 40M-18-18l-40 40M12-16q4-18 22-18q36 6 8 38l-28 28h46", WHITE, 17)
)

A_MAP = (
    block(-92, -76, 184, 152, _TERRAINS[Level.FROG].floor, 30)
    + block(-72, -56, 108, 112, p.WATER, 44)
    + at(-20, 4, p.LOTUS, 1.7)
    + at(46, 30, _gem(TREASURE_COLOUR), 0.66)
)


def terrain_of(land: str) -> Terrain:
    """By `Canvas.land`. A picture that stands in no land has Frog's."""
    return _TERRAINS[Level(land or Level.FROG)]
