"""Positions from pictures, where X is player 1's and O is player 2's. Board 1 is:

 8  3 12 15 11
 7 18  9 17  5
 2 11  6 16 10
14  8 12  6 10
13  9  1  7  4
"""

from dataclasses import replace
from itertools import pairwise
from random import Random

from game.rules.core import FACES, PLAYERS, Roll
from game.rules.grid import GRIDS, NUMBERS, PUBLISHED_BOARDS, SQUARES
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.rules.territory import SCORINGS, Pass, TerritoryOptions
from tools.ai.arena_maps import scattered_map

ODD_BOARDS = {"all ones": (1,) * 25, "all eighteens": (18,) * 25, "extremes": (1, 18) * 12 + (1,)}


def pictured(picture, roll, may_end=False, **options):
    """Player 1 is to move. With `may_end`, player 2 started and has just passed."""
    marks = "".join(picture.split())
    held = tuple(frozenset(i for i, mark in enumerate(marks) if mark == own) for own in "XO")
    opening = TerritoryOptions(first=2 if may_end else 1, **options).opening()
    return replace(opening, held=held, turn=1, dice=roll, pass_ends_game=may_end)


def scattered(free, seed):
    """A position just after a roll, with any options and so many squares free."""
    rng = Random(seed)
    options = TerritoryOptions(
        first=rng.choice(PLAYERS),
        board=rng.choice([*PUBLISHED_BOARDS, tuple(rng.choices(NUMBERS, k=25))]),
        scoring=rng.choice((1, 2)),
        dice=tuple(rng.choices((3, 4), k=2)),
    )
    # Leaning each player towards one side gives groups and close scores, as in real games.
    taken = sorted(rng.sample(SQUARES, 25 - free), key=lambda square: square + rng.gauss(0, 4))
    half, turn = len(taken) // 2, rng.choice(PLAYERS)
    return replace(
        options.opening(),
        held=(frozenset(taken[:half]), frozenset(taken[half:])),
        turn=turn,
        dice=tuple(rng.choices(FACES, k=options.dice[turn - 1])),
        pass_ends_game=turn != options.first and rng.random() < 0.5,
    )


def classic_on_a_map(free, seed):
    """A scattered position with a map laid over it, so that fewer squares may be free."""
    state, drawn = scattered(free, seed), scattered_map(Random(seed))
    held = tuple(squares - drawn.closed for squares in state.held)
    return replace(state, held=held, options=replace(state.options, map=drawn))


def on_any_map(free, seed, players=None):
    return at_any_table(free, seed, players, has_map=True)


def at_any_table(free, seed, players=None, has_map=False):
    """A position just after a roll, with any options at all and so many squares free."""
    rng = Random(seed)
    players, table = players or rng.randint(2, 4), rng.choice(list(TABLES.values()))
    numbers = table.numbers(rng.choice(list(GRIDS)))
    options = TerritoryOptions(
        players=players,
        first=rng.randint(1, players),
        board=tuple(rng.sample(numbers, len(numbers))),
        scoring=rng.choice(SCORINGS),
        dice=tuple(rng.choices((3, 4, 5), k=players)),
        sums=(table.sums, *rng.choices(list(SumKind), k=players - 1)),
    )
    if has_map:
        options = replace(options, map=scattered_map(rng, options.grid.side))
    taken = sorted(rng.sample(options.squares, max(0, len(options.squares) - free)))
    cuts = [len(taken) * seat // players for seat in range(players + 1)]
    state = replace(options.opening(), held=tuple(frozenset(taken[a:b]) for a, b in pairwise(cuts)))
    for _ in range(rng.randrange(players)):
        state = replace(state, dice=(1, 1, 1)).apply(Pass())
    if rng.random() < 0.5:
        state = replace(state, passing=False, pass_ends_game=False)
    return state.apply(Roll(tuple(rng.choices(FACES, k=state.dice_to_roll))))
