"""The rules of Dice Duel: pure and immutable. The seed gives the dice, and the caller the time."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple, Self

from game.engine.dice import throw
from game.players.topics import Topic, cards_in, dice_kind
from game.rules.cards import Card
from game.rules.core import Dice, Player
from game.rules.sums import Sign, Sum, lone_sums

PLAYERS = (1, 2)
DICE, STEPS = 4, 4
SECONDS = 60.0
TURNS = 6  # for each side, where they take turns
COUNT_IN_SECONDS = 3.0
NEW_DICE_SECONDS = 1.4  # in which a sum is shown, and the next dice are thrown
FREEZE_SECONDS = 3.0
HANDOVER_SECONDS = 1.6  # between turns
FEWEST_FACES = 3  # different ones in a roll, since guessing among fewer would pay
LARGEST_NUMBER = 60


class Deal(NamedTuple):
    dice: Dice
    answer: Sum  # no other choice of the dice makes its total
    card: Card | None = None

    @property
    def last_step(self) -> Sum:
        """The sum that gives the number."""
        return self.card.step(self.answer.total) if self.card else self.answer

    @property
    def number(self) -> int:
        return self.last_step.total

    def leads_on(self, picks: tuple[int, ...]) -> bool:
        """Whether the dice in these places are all part of the answer."""
        return Counter(self.dice[place] for place in picks) <= Counter(self.answer.faces)

    def still_to_pick(self, picks: tuple[int, ...]) -> list[int]:
        """The places that finish the answer, in the order of its sum."""
        places = list(picks)
        for face in (Counter(self.answer.faces) - Counter(self.dice[p] for p in picks)).elements():
            places.append(next(p for p in range(DICE) if self.dice[p] == face and p not in places))
        return places[len(picks) :]


@lru_cache(maxsize=16)
def deal(seed: int, player: Player, number: int, topic: Topic) -> Deal:
    """The sides' dice differ, so that neither can copy, but their sums are of one shape.

    Left to chance, nearly all would only add, since a small number can be made in many ways.
    """
    kind, shape = dice_kind(topic), Random(f"{seed} shape {number}")
    only_adds = shape.random() < 1 / len(kind.signs) and not kind.facts.must_subtract
    length = shape.randint(kind.fewest_dice, kind.most_dice)
    cards = cards_in(topic)
    smallest = 2 if cards else 1  # ? × 7 = 7 would tempt a child to make 7
    for attempt in count():
        dice = throw(seed, f"duel {player} {number}", attempt, DICE)
        sums = [
            made
            for total, made in lone_sums(dice, kind).items()
            if len(made.terms) == length and ({*made.signs} == {Sign.PLUS}) == only_adds
            # A number that a die shows would tempt a child to pick that die.
            if smallest <= total <= LARGEST_NUMBER and total not in dice
        ]
        if sums and len(set(dice)) >= FEWEST_FACES:
            break
    answer = Random(f"{seed} sum {player} {number}").choice(sums)
    return Deal(dice, answer, shape.choice(cards) if cards else None)


class Go(NamedTuple):
    """Picks that came to an end: the last either made the number, or could not lead to it."""

    time: float
    deal: Deal
    picks: tuple[int, ...]

    @property
    def is_right(self) -> bool:
        return self.deal.leads_on(self.picks)


@dataclass(frozen=True)
class Side:
    topic: Topic
    head_start: int = 0
    picks: tuple[int, ...] = ()  # the places of dice
    pulls: int = 0
    goes: int = 0
    last_go: Go | None = None

    @property
    def steps(self) -> int:
        return self.head_start + self.pulls


@dataclass(frozen=True)
class Duel:
    seed: int
    sides: tuple[Side, Side]
    takes_turns: bool = False
    seconds: float = SECONDS  # that a race lasts
    now: float = -COUNT_IN_SECONDS
    ended_at: float = math.inf

    def side(self, player: Player) -> Side:
        return self.sides[player - 1]

    def deal(self, player: Player) -> Deal:
        side = self.side(player)
        return deal(self.seed, player, side.pulls, side.topic)

    def eased(self) -> Self:
        """With the next seed whose first sums are as short as they can be, to learn on."""

        def is_easy(duel: Duel) -> bool:
            return all(
                len(duel.deal(p).answer.terms) == dice_kind(duel.side(p).topic).fewest_dice
                for p in PLAYERS
            )

        return next(filter(is_easy, (replace(self, seed=seed) for seed in count(self.seed))))

    def sums_of(self, player: Player) -> list[Sum]:
        """Those that they have made."""
        side = self.side(player)
        return [
            deal(self.seed, player, number, side.topic).last_step for number in range(side.pulls)
        ]

    def lead(self, player: Player) -> int:
        """The steps that the rope has come towards a player, or below zero gone away."""
        return self.side(player).steps - self.side(other(player)).steps

    @property
    def is_over(self) -> bool:
        return self.now >= self.ended_at

    @property
    def winner(self) -> Player | None:
        return next((player for player in PLAYERS if self.is_over and self.lead(player) > 0), None)

    @property
    def seconds_left(self) -> float:
        return max(0, self.seconds - max(0, min(self.now, self.ended_at)))

    @property
    def turn(self) -> Player | None:
        """None in a race."""
        return PLAYERS[sum(side.goes for side in self.sides) % 2] if self.takes_turns else None

    @property
    def turns_left(self) -> int:
        """For each side, with the present one."""
        return TURNS - self.sides[-1].goes

    def ready_at(self, player: Player) -> float:
        """When a side may next pick, as things stand."""
        if self.takes_turns:
            before = self.side(other(player)).last_go
            ready = before.time + HANDOVER_SECONDS if before else 0
            return ready if player == self.turn else math.inf
        go = self.side(player).last_go
        return go.time + (NEW_DICE_SECONDS if go.is_right else FREEZE_SECONDS) if go else 0

    def may_pick(self, player: Player) -> bool:
        return not self.is_over and self.now >= self.ready_at(player)

    def picking(self, player: Player, place: int) -> Self:
        """A die that is picked already goes back. A side that may not pick changes nothing."""
        if not self.may_pick(player):
            return self
        side, dealt = self.side(player), self.deal(player)
        picks = (*side.picks, place)
        if place in side.picks:
            side = replace(side, picks=tuple(each for each in side.picks if each != place))
        elif dealt.leads_on(picks) and dealt.still_to_pick(picks):
            side = replace(side, picks=picks)
        else:
            go = Go(self.now, dealt, picks)
            pulls = side.pulls + go.is_right
            side = replace(side, picks=(), pulls=pulls, goes=side.goes + 1, last_go=go)
        return replace(self, sides=(side, self.sides[1]) if player == 1 else (self.sides[0], side))

    def after(self, seconds: float) -> Self:
        """Only time ends a duel, so that two pulls in the same instant both count."""
        now = self.now + seconds
        is_spent = self.turns_left <= 0 if self.takes_turns else now >= self.seconds
        is_ending = (is_spent or abs(self.lead(1)) >= STEPS) and not self.is_over
        return replace(self, now=now, ended_at=now if is_ending else self.ended_at)


def other(player: Player) -> Player:
    return 3 - player
