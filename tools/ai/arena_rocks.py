"""Terragon among rocks, with "No refills".

Name one player to see how games go on each land's rocks. Name two to see the first one's share of
wins when every game has new rocks, scattered at random.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple, cast

from game.engine.computer import RIVALS, Level
from game.games.terragon.lands import in_land
from game.rules.core import Reason, Roll
from game.rules.hexes import neighbours, steps_out
from game.rules.rocks import MOST_ROCKS, Rocks
from game.rules.terragon import Terragon, TerragonOptions
from tools.ai.arena import Result, interval, report, result_of
from tools.ai.bouts import Series, positive
from tools.ai.yardsticks import yardsticks

PLAIN = TerragonOptions(refills=False)
_NEAR = [(q, r) for q in range(-3, 4) for r in range(-3, 4) if 0 < steps_out((q, r)) <= 3]


class Course(NamedTuple):
    """How one game went."""

    turns: float
    captures: float
    standstill: float
    starters_share: float


def scattered_rocks(rng: Random) -> Rocks:
    """One to six, within three steps of the middle."""
    rocks: Rocks = ()
    for space in rng.sample(_NEAR, len(_NEAR)):
        if not set(neighbours(space)) & set(rocks):
            rocks += (space,)
    return rocks[: rng.randint(1, MOST_ROCKS)]


def course_of(series: Series, number: int) -> Course:
    bout = series.play(number)
    states = cast(Sequence[Terragon], bout.match.states)
    end = states[-1]
    assert end.outcome
    assert end.starter
    return Course(
        turns=sum(isinstance(event, Roll) for event in bout.match.events),
        captures=sum(len(before.tiles - after.tiles) for before, after in pairwise(states)),
        standstill=end.outcome.reason is Reason.STANDSTILL,
        starters_share=bout.points(end.starter),
    )


def survey(series: Series) -> Iterator[str]:
    yield "| Land | Turns | Captures | Standstills | The starter wins |\n|---|---|---|---|---|"
    for land in RIVALS:
        there = replace(series, options=in_land(PLAIN, land))
        mean = Course(*map(fmean, zip(*there.each(partial(course_of, there)), strict=True)))
        low, high = interval(mean.starters_share, series.games)
        yield (
            f"| {land} | {mean.turns:.1f} | {mean.captures:.1f} | {mean.standstill:.1%} "
            f"| {mean.starters_share:.1%} ({100 * low:.0f} to {100 * high:.0f}) |"
        )


def scattered_result(series: Series, number: int) -> Result:
    rocks = scattered_rocks(Random(f"{series.seed} rocks {number}"))
    return result_of(replace(series, options=replace(PLAIN, rocks=rocks)), number)


def main(words: Sequence[str] | None = None) -> None:
    parser, names = argparse.ArgumentParser(description=__doc__), [*Level, *yardsticks("terragon")]
    parser.add_argument("player", choices=list(map(str, names)))
    parser.add_argument("other", choices=list(map(str, names)), nargs="?")
    parser.add_argument("--games", type=positive, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=1)
    given = parser.parse_args(words)
    entrants = given.player, given.other or given.player
    series = Series(PLAIN, entrants, given.games, given.seed, given.jobs)
    if given.other:
        print(report(series, list(series.each(partial(scattered_result, series)))))
        return
    for line in survey(series):
        print(line, flush=True)


if __name__ == "__main__":
    main()
