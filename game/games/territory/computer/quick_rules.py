"""The rules of Territory again, on masks, in the form that a search needs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from game.engine.computer import Chances
from game.engine.tasks import Thinking
from game.games.territory.computer.map_masks import mask_grid
from game.rules.core import Event
from game.rules.maps import NO_MAP
from game.rules.territory import COINS, Claim, Pass, Territory, TerritoryOptions
from game.sums.computer.masks import Mask, mask_of, squares_in
from game.sums.computer.odds import PASS, Move, Odds, odds_by_seat

_LOW_HALF = (1 << 13) - 1


# Each player's squares, from the mover's on in the order of play, and then the phase.
Position: TypeAlias = tuple[int, ...]

# The phase says where the round stands. The starter opens it. Every later player has two phases:
# an odd one if somebody has claimed in this round, and the next if all have passed.
OPENS, REPLIES = 0, 1
OVER = -1


class Totals(dict[Mask, int]):
    """For any mask, the sum of one figure a square. It remembers the sums last asked for."""

    REMEMBERED = 400

    def __init__(self, figures: Iterable[int]) -> None:
        self._figures = tuple(figures)

    def __missing__(self, mask: Mask) -> int:
        if len(self) > self.REMEMBERED:
            self.clear()
        if mask & (mask - 1):
            # Splitting in halves makes the parts recur most often.
            part = mask & _LOW_HALF
            if part in (0, mask):
                part = mask & -mask
            total = self[part] + self[mask ^ part]
        else:
            total = mask and self._figures[mask.bit_length() - 1]
        self[mask] = total
        return total


def move_of(event: Event) -> Move:
    return event.square if isinstance(event, Claim) else PASS


def event_of(state: Territory, move: Move) -> Event:
    return Pass() if move == PASS else state.options.claim(move)


def allowed_moves(state: Territory) -> list[Move]:
    return [*state.claimable, PASS]


def position_of(state: Territory) -> Position:
    assert state.starter
    place = (state.mover - state.starter) % state.options.players
    has_claim = not (state.pass_offers_the_end or state.pass_ends_game)
    held = state.held[state.mover - 1 :] + state.held[: state.mover - 1]
    return *map(mask_of, held), 2 * place - has_claim


def by_seat(state: Territory, from_mover: Chances) -> Chances:
    first = -(state.mover - 1)
    return from_mover[first:] + from_mover[:first]


def shares_of(scores: Sequence[int]) -> Chances:
    top = max(scores)
    share = 1 / scores.count(top)
    return tuple([share if score == top else 0.0 for score in scores])


class QuickRules:
    """One game's board, map, scoring and dice. `odds` is indexed by phase."""

    def __init__(self, options: TerritoryOptions, odds_from_starter: Sequence[Odds]) -> None:
        self.options = options
        self.is_classic = replace(options, map=NO_MAP).is_published  # on any map, or none
        self.grid = mask_grid(options)
        self.treasure = mask_of(options.map.treasure)
        self.may_end = 2 * (options.players - 1)  # the phase in which a pass ends the game
        self.odds = [odds_from_starter[(phase + 1) // 2] for phase in range(self.may_end + 1)]
        self.after_claim = [phase + 1 + phase % 2 for phase in range(self.may_end - 1)]
        self.after_claim += [OPENS, OPENS]
        self.after_pass = [*range(2, self.may_end + 1), OPENS, OVER]
        self.worth = Totals(map(options.worth, options.grid.squares))
        self._holdings: dict[Mask, tuple[int, Mask, tuple[Mask, ...]]] = {0: (0, 0, ())}
        when_joined = 2 if options.scoring == COINS else 1
        self.usual_worth = when_joined * self.worth[self.grid.every_square] / len(options.squares)

    def successors(self, position: Position) -> dict[Move, Position]:
        """Where each move that some roll would allow leads, as the next player sees it."""
        mine, *others, phase = position
        free = squares_in(self.grid.every_square ^ mine ^ sum(others))
        after_claim = OVER if len(free) == 1 else self.after_claim[phase]
        following = {square: (*others, mine | (1 << square), after_claim) for square in free}
        following[PASS] = (*others, mine, self.after_pass[phase])
        return following

    def holding(self, held: Mask) -> tuple[int, Mask, tuple[Mask, ...]]:
        """The score of these squares, their territory, and their groups of strays."""
        if held not in self._holdings:
            *strays, territory = sorted(self.grid.groups_in(held), key=self._rank)
            if self.options.scoring == COINS:
                score = held.bit_count() + territory.bit_count()
                if rich := held & self.treasure:
                    score += rich.bit_count() + (rich & territory).bit_count()
            else:
                score = 2 * self.worth[territory] - self.worth[held]
            self._holdings[held] = score, territory, tuple(strays)
        return self._holdings[held]

    def certain_result(self, position: Position) -> Chances | None:
        """The shares, the mover's first, if the game is over or the mover can win it by passing."""
        if position[-1] not in (OVER, self.may_end):
            return None
        shares = shares_of([self.holding(held)[0] for held in position[:-1]])
        return shares if position[-1] == OVER or shares[0] == 1 else None

    def _rank(self, group: Mask) -> tuple[int, int]:
        if self.options.scoring == COINS:
            return group.bit_count(), (group & self.treasure).bit_count()
        return 0 if self.options.scoring == 1 else group.bit_count(), self.worth[group]


def quick_rules_for(state: Territory) -> Thinking[QuickRules]:
    assert state.starter
    odds, first = (yield from odds_by_seat(state.options)), state.starter - 1
    return QuickRules(state.options, odds[first:] + odds[:first])
