"""Simple players and whole games, for tests of what must hold in every position."""

from random import Random

from game.rules.core import FACES, Expects, Roll, Rolloff
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.hexes import neighbours
from game.rules.maps import Map
from game.rules.snake import Block, Snake, SnakeOptions
from game.rules.tables import TABLES
from game.rules.terragon import Start, Terragon, TerragonOptions
from game.rules.territory import Claim, TerritoryOptions

VARIANTS = {
    "territory": TerritoryOptions(),
    "territory, method 2": TerritoryOptions(board=PUBLISHED_BOARDS[1], scoring=2, dice=(4, 3)),
    "territory, small numbers": TerritoryOptions(board=(1, 2, 3, 4, 5) * 5, first=2),
    "terragon": TerragonOptions(),
    "terragon, no refills": TerragonOptions(refills=False, first=2),
}
TRIANGLE = Start(((0, 0), (1, 0), (0, 1)))
BEND = Start(((0, 0), (1, 0), (1, 1)))
LINE = Start(((0, 0), (1, 0), (2, 0)))
CANAL = Map(("..#..", "..=..", ".*#*.", "..=..", "..#.."))
FAR_TOO_LONG = 2000  # events


def shuffled(table, side=None, seed=0):
    numbers = TABLES[table].numbers(side)
    return tuple(Random(seed).sample(numbers, len(numbers)))


NEWER_VARIANTS = {
    "territory, three with coins": TerritoryOptions(
        players=3, board=shuffled("first-sums"), scoring=3, sums=("add-two", "add", "two")
    ),
    "territory, four on 6x6": TerritoryOptions(
        players=4,
        board=shuffled("times", 6),
        dice=(3, 4, 5, 4),
        sums=("times", "three", "subtract", "published"),
        first=3,
    ),
    "territory, on a map": TerritoryOptions(map=CANAL),
    "terragon, head start": TerragonOptions(tiles=(8, 11)),
    "terragon, rocks": TerragonOptions(rocks=((2, -1), (-1, 2), (-1, -1))),
    "terragon, six rocks and no refills": TerragonOptions(
        refills=False, rocks=((1, -1), (-1, 0), (-1, 2), (3, -1), (2, 1), (0, -2))
    ),
    "snake, alone": SnakeOptions(players=1),
    "snake, three on 4x4": SnakeOptions(players=3, board=shuffled("up-to-12", 4), first=2),
}


def careless(state, rng):
    return rng.choice(state.legal_moves())


def eager(state, rng):
    """Takes the most points, or the most captures and else the snuggest space."""
    moves = list(state.legal_moves())
    rng.shuffle(moves)
    if isinstance(state, Snake):
        return max(moves, key=lambda move: snake_sense(state, move))
    if isinstance(state, Terragon):
        return max(moves, key=lambda move: (len(state.captures(move.space)), -gaps(state, move)))
    return max(moves, key=lambda move: state.gain(move.square) if isinstance(move, Claim) else -20)


def snake_sense(state, move):
    """Never loses if it can help it, grows the snake, and else blocks far from it."""
    grid, now = state.options.grid, state.apply(move)
    row, column = grid.place(move.square)
    near = [grid.place(square) for square in state.snake] or [(grid.side // 2,) * 2]
    distance = min(abs(row - r) + abs(column - c) for r, c in near)
    if now.outcome:
        return (3 if now.outcome.winners else -1, 0)
    if isinstance(move, Block):
        return (1, distance)
    return (0 if now.strays else 2, now.points[0])


def gaps(state, move):
    return sum(near not in state.filled for near in neighbours(move.space))


def next_event(state, player, rng):
    match state.expects:
        case Expects.ROLLOFF:
            return Rolloff(tuple(rng.choices(FACES, k=state.options.players)))
        case Expects.ROLL:
            return Roll(tuple(rng.choices(FACES, k=state.dice_to_roll)))
        case Expects.START:
            has_rocks = state.options.rocks
            return rng.choice(state.options.starts if has_rocks else [TRIANGLE, BEND, LINE])
    return player(state, rng)


def whole_game(options, player, seed):
    """The events, and the positions before and after each."""
    rng, events, states = Random(seed), [], [options.opening()]
    while states[-1].expects:
        assert len(events) < FAR_TOO_LONG
        events.append(next_event(states[-1], player, rng))
        states.append(states[-1].apply(events[-1]))
    return events, states


def after(state, *events):
    """The position after events written as in a record."""
    for text in events:
        state = state.apply(state.options.parse_event(text))
    return state
