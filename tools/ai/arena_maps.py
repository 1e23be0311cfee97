"""Territory on maps, with a table's numbers shuffled.

Name one player to see how games go on each land's map. Name two to see the first one's share of
wins when every game has a new map, scattered at random.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple, cast

from game.engine.computer import RIVALS, Level
from game.games.territory.lands import in_land
from game.rules.grid import GRIDS, SIDE
from game.rules.maps import FEWEST_SQUARES, Ground, Map
from game.rules.tables import TABLES
from game.rules.territory import Territory, TerritoryOptions
from tools.ai.arena import Result, interval, report, result_of
from tools.ai.bouts import Series, positive
from tools.ai.yardsticks import yardsticks

# How far a land may go beyond the plain board.
MORE_IDLE = 0.10
MORE_FOR_THE_STARTER = 0.05

_HOW_COMMON = {Ground.LAND: 17, Ground.WATER: 4, Ground.BRIDGE: 2, Ground.TREASURE: 2}


class Course(NamedTuple):
    """How one game went, or the mean of many."""

    turns: float
    idle_turns: float  # on which no claim would have raised the mover's score
    starters_share: float

    @property
    def idle_share(self) -> float:
        return self.idle_turns / self.turns

    def faults(self, plain: "Course") -> list[str]:
        found = {
            "too idle": self.idle_share > plain.idle_share + MORE_IDLE,
            "unfair": self.starters_share > plain.starters_share + MORE_FOR_THE_STARTER,
        }
        return [fault for fault, is_so in found.items() if is_so]


def scattered_map(rng: Random, side: int = SIDE) -> Map:
    """About a third of its squares are not plain land, and some may be cut off."""
    while True:
        marks = (rng.choices([*_HOW_COMMON], [*_HOW_COMMON.values()], k=side) for _ in range(side))
        drawn = Map(tuple(map("".join, marks)))
        if 0 < len(drawn.closed) <= side * side - FEWEST_SQUARES:
            return drawn


def course_of(series: Series, number: int) -> Course:
    bout = series.play(number)
    rolled = [state for state in cast(Sequence[Territory], bout.match.states) if state.dice]
    idle = sum(all(state.gain(square) <= 0 for square in state.claimable) for state in rolled)
    return Course(len(rolled), idle, bout.points(rolled[0].mover))


def survey(series: Series, options: TerritoryOptions) -> Iterator[str]:
    """The Farm comes first, and is the plain board."""
    yield "| Land | Turns | No useful claim | The starter wins | Verdict |\n|---|---|---|---|---|"
    plain = None
    for land in RIVALS:
        there = replace(series, options=in_land(options, land))
        mean = Course(*map(fmean, zip(*there.each(partial(course_of, there)), strict=True)))
        plain = plain or mean
        low, high = interval(mean.starters_share, series.games)
        yield (
            f"| {land} | {mean.turns:.1f} | {mean.idle_share:.1%} "
            f"| {mean.starters_share:.1%} ({100 * low:.0f} to {100 * high:.0f}) "
            f"| {', '.join(mean.faults(plain)) or 'fine'} |"
        )


def scattered_result(series: Series, options: TerritoryOptions, number: int) -> Result:
    drawn = scattered_map(Random(f"{series.seed} map {number}"), options.grid.side)
    return result_of(replace(series, options=replace(options, map=drawn)), number)


def main(words: Sequence[str] | None = None) -> None:
    parser, names = argparse.ArgumentParser(description=__doc__), [*Level, *yardsticks("territory")]
    parser.add_argument("player", choices=list(map(str, names)))
    parser.add_argument("other", choices=list(map(str, names)), nargs="?")
    parser.add_argument("--table", choices=TABLES, default="classic")
    parser.add_argument("--side", type=int, choices=GRIDS, help="the size of the table's board")
    parser.add_argument("--games", type=positive, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=1)
    given = parser.parse_args(words)
    table, entrants = TABLES[given.table], (given.player, given.other or given.player)
    board = table.numbers(given.side)
    options = TerritoryOptions(board=board, sums=(table.sums,), scoring=table.scoring)
    series = Series(options, entrants, given.games, given.seed, given.jobs, boards="shuffled")
    if given.other:
        print(report(series, list(series.each(partial(scattered_result, series, options)))))
        return
    for line in survey(series, options):
        print(line, flush=True)


if __name__ == "__main__":
    main()
