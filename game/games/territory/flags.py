"""Two flags for a player to join, placed so that the map has a say in the way."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import TypeAlias

from game.rules.core import FACES, Event, Roll
from game.rules.grid import Grid, Square
from game.rules.territory import Pass, Territory, TerritoryOptions

Lie: TypeAlias = Callable[[TerritoryOptions, Sequence[Square]], int]  # rates a straight line
NONE = frozenset[Square]()
SAMPLES = 12  # along a straight line


def squares_between(
    options: TerritoryOptions,
    start: Square,
    end: Square,
    held: frozenset[Square] = NONE,
    barred: frozenset[Square] = NONE,
) -> int:
    """The fewest claims that would join two squares. With no way, the size of the board."""
    own, reached, edge, claims = held | {end}, {start}, {start}, 0
    while edge and end not in reached:
        beside = {near for square in reached for near in options.neighbours[square]}
        edge = beside - reached - barred
        claims += own.isdisjoint(edge)
        reached |= edge & own or edge
    return claims if end in reached else len(options.board)


def over_closed(options: TerritoryOptions, line: Sequence[Square]) -> int:
    return sum(square in options.map.closed for square in line)


def between_closed(options: TerritoryOptions, line: Sequence[Square]) -> int:
    beside = {near for square in line for near in options.grid.neighbours[square]}
    return 0 if over_closed(options, line) else len(beside & options.map.closed)


@lru_cache(maxsize=4)  # every frame asks
def flags_apart(
    options: TerritoryOptions, count: int, lie: Lie = over_closed
) -> tuple[Square, Square]:
    """Of the pairs that it takes so many squares to join, the one that lies best."""
    pairs = combinations(sorted(set(options.squares) - options.map.treasure), 2)
    return max(
        (pair for pair in pairs if squares_between(options, *pair) == count),
        key=lambda pair: lie(options, list(_straight(options.grid, *pair))),
    )


def _straight(grid: Grid, start: Square, end: Square) -> Iterator[Square]:
    (top, left), (bottom, right) = grid.place(start), grid.place(end)
    for share in ((step + 0.5) / SAMPLES for step in range(SAMPLES)):
        yield grid.square_at(
            round(top + (bottom - top) * share), round(left + (right - left) * share)
        )


def planting(options: TerritoryOptions, flags: Sequence[Square], rng: Random) -> list[Event]:
    """The turns in which the starter takes the flags' squares, while the other player passes."""

    def roll(state: Territory) -> Roll:
        return Roll(tuple(rng.choices(FACES, k=options.dice[state.mover - 1])))

    state, events = options.opening(), []
    for square in flags:
        while square not in state.apply(lucky := roll(state)).claimable:
            pass
        state = state.apply(lucky).apply(options.claim(square))
        events += [lucky, options.claim(square), reply := roll(state), Pass()]
        state = state.apply(reply).apply(Pass())
    return events
