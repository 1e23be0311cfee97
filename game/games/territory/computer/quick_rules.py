"""The rules of Territory again, on masks, in the form that a search needs."""

from collections.abc import Iterable
from itertools import product
from typing import TypeAlias

from game.engine.tasks import Thinking
from game.games.territory.computer.bits import (
    EVERY_SQUARE,
    Mask,
    Totals,
    groups_in,
    mask_of,
    squares_in,
)
from game.rules.core import FACES, Event, other
from game.rules.grid import NUMBERS, SQUARES
from game.rules.sums import reachable
from game.rules.territory import Claim, Pass, Territory

# Where the round stands: the starter is to play, or the other after a claim, or after a pass.
OPENS, REPLIES, MAY_END = PHASES = range(3)
OVER = 3

Position: TypeAlias = tuple[Mask, Mask, int]  # the mover's squares, the other's, and the phase
Rolls: TypeAlias = int  # a set of rolls, one bit for each way that the dice can fall
Move: TypeAlias = int  # a square, or PASS

PASS: Move = len(SQUARES)
_AFTER_PASS = {OPENS: MAY_END, REPLIES: OPENS, MAY_END: OVER}

_rolls_by_number: dict[int, dict[int, Rolls]] = {}


def move_of(event: Event) -> Move:
    return event.square if isinstance(event, Claim) else PASS


def event_of(move: Move) -> Event:
    return Pass() if move == PASS else Claim(move)


def position_of(state: Territory) -> Position:
    phase = OPENS if state.pass_offers_the_end else MAY_END if state.pass_ends_game else REPLIES
    return mask_of(state.held[state.mover - 1]), mask_of(state.held[other(state.mover) - 1]), phase


def successors(position: Position) -> dict[Move, Position]:
    """Where each move that some roll would allow leads, as the next player sees it."""
    mine, theirs, phase = position
    free = squares_in(EVERY_SQUARE ^ mine ^ theirs)
    after_claim = OVER if len(free) == 1 else REPLIES if phase == OPENS else OPENS
    following = {square: (theirs, mine | 1 << square, after_claim) for square in free}
    following[PASS] = (theirs, mine, _AFTER_PASS[phase])
    return following


class Odds:
    """Which rolls of one player's dice allow each move."""

    def __init__(self, dice_count: int, rolls_by_square: Iterable[Rolls]) -> None:
        self.dice_count = dice_count
        self.roll_count: int = len(FACES) ** dice_count
        self.allowing = (*rolls_by_square, (1 << self.roll_count) - 1)
        self.to_make = tuple(self.allowing[sq].bit_count() / self.roll_count for sq in SQUARES)

    def mean_of_best(self, chances: dict[Move, float]) -> float:
        """The mean, over all rolls, of the best chance among the moves that the roll allows."""
        left, total = self.allowing[PASS], 0.0
        for move in sorted(chances, key=chances.__getitem__, reverse=True):
            rolls = left & self.allowing[move]
            total += chances[move] * rolls.bit_count()
            left ^= rolls
            if not left:
                break
        return total / self.roll_count


class QuickRules:
    """One game's board, scoring and dice. `odds` is indexed by phase."""

    def __init__(self, state: Territory, starter_odds: Odds, other_odds: Odds) -> None:
        self.options = state.options
        self.odds = (starter_odds, other_odds, other_odds)
        self.worth = Totals(map(self.options.worth, SQUARES))
        self._holdings: dict[Mask, tuple[int, Mask, tuple[Mask, ...]]] = {0: (0, 0, ())}

    def holding(self, held: Mask) -> tuple[int, Mask, tuple[Mask, ...]]:
        """The score of these squares, their territory, and their groups of strays."""
        if held not in self._holdings:
            *strays, territory = sorted(groups_in(held), key=self._rank)
            score = 2 * self.worth[territory] - self.worth[held]
            self._holdings[held] = score, territory, tuple(strays)
        return self._holdings[held]

    def result(self, position: Position) -> float:
        """What the mover would get if the game ended here: 1, a half or 0."""
        lead = self.holding(position[0])[0] - self.holding(position[1])[0]
        return float(lead > 0) if lead else 0.5

    def certain_result(self, position: Position) -> float | None:
        """The result, if the game is over or the mover can win it by passing."""
        if position[2] < MAY_END:
            return None
        result = self.result(position)
        return result if position[2] == OVER or result == 1 else None

    def _rank(self, group: Mask) -> tuple[int, int]:
        return (group.bit_count() if self.options.scoring == 2 else 0, self.worth[group])


def quick_rules_for(state: Territory) -> Thinking[QuickRules]:
    assert state.starter
    odds = []
    for player in (state.starter, other(state.starter)):
        dice_count = state.options.dice[player - 1]
        making = yield from _rolls_making(dice_count)
        odds.append(Odds(dice_count, (making[number] for number in state.options.board)))
    return QuickRules(state, *odds)


def _rolls_making(dice_count: int) -> Thinking[dict[int, Rolls]]:
    if dice_count not in _rolls_by_number:
        making = dict.fromkeys(NUMBERS, 0)
        for index, dice in enumerate(product(FACES, repeat=dice_count)):
            for number in reachable(dice):
                making[number] |= 1 << index
            yield
        _rolls_by_number[dice_count] = making
    return _rolls_by_number[dice_count]
