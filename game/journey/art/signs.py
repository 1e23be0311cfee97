"""Sprites that say what a stop is, and what an idea or a goal means, with no words."""

from functools import cache

from game.art.dice import die_art
from game.art.hexagons import PLUS, hexagon, tile
from game.art.lands.terrain import TREASURE_COLOUR
from game.art.pictograms import FLAG, PUZZLE
from game.art.shapes import at, block, blunt, disc, line
from game.journey.plan import DUEL, TERRITORY, Challenge, Riddle, Stop
from game.solo import TUG
from game.ui.colours import GOLD, INK, PAPER, TABLE, WHITE, edge_of
from game.ui.seat_colours import GUESTS

OWN, THEIRS, TEAL = GUESTS.of(1).land, GUESTS.of(2).land, "#27d3c3"
TILE_FILLS = ("#e8453c", "#ff9fcf", "#58c84d", "#3f7df6", "#ff9233", "#a468ef", TEAL)
_WRIGGLE = "M-66 46q22-56 48-22t46-14t22-44"
SNAKE = (
    line(_WRIGGLE, "#2f8f3a", 46)
    + line(_WRIGGLE, "#58c84d", 34)
    + line("M70-34l22 10", "#e8453c", 8)
    + disc(48, -42, 32, "#2f8f3a")
    + disc(48, -42, 26, "#58c84d")
    + disc(54, -50, 8, INK)
)

# A picture is rows of pieces. o: yours; x: theirs; .: free; *: the move; !: a move to avoid;
# 1 to 6: a die; -: nothing; t: a tile; g: a tile that is won; _: the room between tiles.
# #: water; =: a bridge; $: treasure; f: a flag of yours; r: a rock.
# Each idea has one picture for before and one for after, which if empty is the puzzle's goal.
PICTURES = {
    "growing": ("... o*. o..", "... oo. o.."),
    "joining": ("o.. o*o ..o", "o.. ooo ..o"),
    "strays": ("..! o.. o*.", "... o.. oo."),
    "blocking": ("x*x xox .o.", "xox xox .o."),
    "passing": ("ooo oox .xx", ""),
    "waiting": ("ox! oox x.x", "ox. oox x.x"),
    "reaching": ("o.* o.. o..", "o*o o.. o.."),
    "rarity": ("6-6 *o. ...", "3-4 oo* ..."),
    "ring": ("_t_t t_t_* _t_t", "_t_t t_g_t _t_t"),
    "double": ("_t_*_t t_t_t_t _t_t_t", "_t_t_t t_g_g_t _t_t_t"),
    "chain": ("_*_t_t t_t_t_* _t_t_t", "_t_t_t t_g_g_t _t_t_t"),
    "surviving": ("_t_t t_t_* _t_t", ""),
}
GOAL_PICTURES = {
    "join": "oo. .oo ..*",
    "line": "... oo* ...",
    "shore": ".o. o#* ...",
    "bank": "o.o === .*o",
    "carrots": "$.. ... ..$",
    "patch": "$o. .o* ...",
    "hoard": "o$. $#. ...",
    "round": "o*o f#f ...",
    "bridge": "f#. o=* .#f",
    "gap": ".#. f*f .#.",
    "pass": "fo. #*# .of",
    "capture": PICTURES["ring"][1],
    "rock": "_t_r t_g_r _t_t",
    "sweep": PICTURES["double"][1],
    "last": "_t_t t_g_* _t_t",
}


@cache
def sign_of(stop: Stop) -> str:
    emblem = emblem_of(stop.game)
    if isinstance(stop, Riddle):
        return at(-8, -8, PUZZLE, 0.8) + at(50, 48, emblem, 0.5)
    if isinstance(stop, Challenge):
        return at(-4, -6, FLAG, 1.04) + at(44, 46, emblem, 0.56)
    return emblem


def emblem_of(game: str) -> str:
    if game in ("snake", DUEL):
        return TUG if game == DUEL else SNAKE
    return die_art(5, -10, OWN) if game == TERRITORY else at(0, 0, tile(TEAL, PLUS), 0.92)


@cache
def picture_art(picture: str) -> str:
    lines = picture.split()
    middle = (max(map(len, lines)) - 1) / 2
    pieces = [(x - middle, y - 1, c) for y, row in enumerate(lines) for x, c in enumerate(row)]
    if "_" not in picture:
        return "".join(at(x * 64, y * 64, _square(piece)) for x, y, piece in pieces if piece != "-")
    step = 96 / (middle + 1)
    return "".join(
        at(x * step, y * step * 1.74, _tile(piece, int(x + middle + 3 * y)), step / 76)
        for x, y, piece in pieces
        if piece != "_"
    )


def _square(piece: str) -> str:
    if piece.isdigit():
        return at(0, 0, die_art(int(piece), -8), 0.33)
    fills = {"o": OWN, "f": OWN, "x": THEIRS, "*": GOLD, "#": "#2aa7e8", "=": "#b9835a"}
    fill = fills.get(piece, PAPER)
    marks = {
        "o": disc(0, 0, 9, INK),
        "x": blunt("M0-9l9 9-9 9-9-9z", PAPER, 3),
        "*": line("M-13 0h26M0-13v26", INK, 8),
        "f": at(0, 0, FLAG, 0.28),
        "#": line("M-16 2q8-10 16 0t16 0", WHITE, 6),
        "=": line("M-14-22v44M0-22v44M14-22v44", "#5b3717", 4),
        "$": blunt("M-18-6l8-11h20l8 11L0 18z", TREASURE_COLOUR, 4),
        "!": line("M-12-12l24 24M12-12l-24 24", "#e8453c", 8),
    }
    side = block(-29, -25, 58, 56, edge_of(fill), 11)
    return side + block(-29, -30, 58, 56, fill, 11) + at(0, -2, marks.get(piece, ""))


def _tile(piece: str, number: int) -> str:
    if piece == "*":
        return hexagon(TABLE, GOLD, 12) + PLUS.format(GOLD)
    if piece == "r":
        return blunt("M-58 44l-6-46 38-46 56 4 32 42-8 46z", "#9aa0b4", 12)
    if piece == "g":
        return tile(GOLD, line("M0 30V-30M-26-6L0-32 26-6", "{0}", 16), rim=WHITE)
    return tile(TILE_FILLS[number % len(TILE_FILLS)], "")
