"""What counts as a sum: the one rule behind the results, the reports and practice."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.match import Match
from game.rules.core import Player
from game.rules.sums import SUMS_REMEMBERED, Sign, Skill, Sum
from game.sums.order import in_working_order, steps_of
from game.sums.working import Attempt, Shown, Working, attempts_in, working_on


class CountedSum(NamedTuple):
    sum: Sum
    first_answer: int
    is_helped: bool  # before that answer
    is_solved: bool  # in the end

    @property
    def is_missed(self) -> bool:
        return self.first_answer != self.sum.total

    @property
    def is_right_first_time(self) -> bool:
        return not self.is_missed and not self.is_helped

    @property
    def skill(self) -> Skill:
        return skill_of(self.sum)


def skill_of(made: Sum) -> Skill:
    signs = made.signs
    if Sign.DIVIDE in signs:
        return Skill.DIVIDE
    if Sign.TIMES in signs:
        return Skill.TIMES
    if len(signs) == 1:
        return Skill.SUBTRACT if Sign.MINUS in signs else Skill.ADD
    return Skill.MIXED if Sign.MINUS in signs else Skill.ADD_THREE


@lru_cache(SUMS_REMEMBERED)
def in_any_order(made: Sum) -> object:
    """The same for 1 + 6 and 6 + 1, which are one sum."""
    return tuple(sorted(made.faces)), tuple(sorted(made.signs)), made.value


def counted_in(turn: Working) -> list[CountedSum]:
    counted: dict[object, CountedSum] = {}
    shown: list[Sum | None] = []
    solved = {in_any_order(each.sum) for each in attempts_in(turn) if each.is_right}
    for entry in turn:
        match entry:
            case Shown():
                shown.append(entry.sum)
            case Attempt(made, answer) if made.total > 0:
                if (key := in_any_order(made)) not in counted:
                    is_helped = any(_helps(seen, made) for seen in shown)
                    counted[key] = CountedSum(made, answer, is_helped, key in solved)
    return list(counted.values())


def _helps(seen: Sum | None, made: Sum) -> bool:
    """Counting 6 × 5 + 4 gives 6 × 5 away, and counting 6 × 5 does the hard part of 6 × 5 + 4."""
    if seen is None:
        return True
    shown = [seen, *steps_of(in_working_order(seen))]
    needed = [*steps_of(made), *steps_of(in_working_order(made))]  # the child may take either way
    return _is_among(made, shown) or _is_among(seen, needed)


def _is_among(made: Sum, sums: list[Sum]) -> bool:
    return in_any_order(made) in map(in_any_order, sums)


def counted_sums(match: Match) -> dict[Player, list[CountedSum]]:
    """Each seat's sums, with those of turns that were undone."""
    counted: dict[Player, list[CountedSum]] = {seat: [] for seat in match.setup.options.seats}
    for roll in match.noted_rolls():
        counted[roll.player] += counted_in(working_on(roll.step))
    return counted
