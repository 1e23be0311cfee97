"""What counts as a sum: the one rule behind the results, the reports and practice."""

from typing import NamedTuple

from game.engine.match import Match
from game.rules.core import Player
from game.rules.sums import Sign, Skill, Sum
from game.sums.working import Attempt, Shown, Working, is_solved, working_on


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
    if any(sign.scales for sign in signs):
        return Skill.TIMES
    if len(signs) == 1:
        return Skill.SUBTRACT if Sign.MINUS in signs else Skill.ADD
    return Skill.MIXED if Sign.MINUS in signs else Skill.ADD_THREE


def counted_in(turn: Working) -> list[CountedSum]:
    counted: dict[Sum, CountedSum] = {}
    shown: list[Shown] = []
    for entry in turn:
        match entry:
            case Shown():
                shown.append(entry)
            case Attempt(made, answer) if made.total > 0 and made not in counted:
                is_helped = any(each.helps_with(made) for each in shown)
                counted[made] = CountedSum(made, answer, is_helped, is_solved(turn, made))
    return list(counted.values())


def counted_sums(match: Match) -> dict[Player, list[CountedSum]]:
    """Each seat's sums, with those of turns that were undone."""
    counted: dict[Player, list[CountedSum]] = {seat: [] for seat in match.setup.options.seats}
    for roll in match.noted_rolls():
        counted[roll.player] += counted_in(working_on(roll.step))
    return counted
