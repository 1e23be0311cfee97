"""What a stop holds at a table: its puzzle, its challenge's dice, or its game's setup."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, NamedTuple, TypeAlias

from game.engine.computer import Level
from game.engine.journey_goals import Goal, JourneyGoals, turns_of
from game.engine.match import Match, Step
from game.engine.setup import Seat, Setup
from game.engine.tasks import Thinking
from game.journey.plan import LANDS, PLAIN_IDEA, STOPS, Challenge, Riddle, Stop, WholeGame, land_of
from game.journey.stars import TRAVELLER
from game.play.kit import Kit
from game.play.puzzle import Puzzle
from game.play.puzzle_book import PuzzleBook
from game.rules.core import Event, Expects, State
from game.rules.tables import Table

BEGINNER = Level.CHICK  # in a challenge, every rival plays so gently
OTHER_WAYS = 4
Chooser: TypeAlias = Callable[[Any, Random], Thinking[Event]]


def goals_of(kit: Kit[Any]) -> JourneyGoals[Any]:
    assert kit.journey_goals, "the plan names only games that have skills"
    return kit.journey_goals


def puzzle_at(stop: Riddle, book: PuzzleBook[Any], table: Table) -> Puzzle[Any]:
    """The nearest to its land's tier that no earlier stop has taken."""
    taken: list[Puzzle[Any]] = []
    for each in STOPS[: STOPS.index(stop) + 1]:
        if isinstance(each, Riddle) and each.game == stop.game:
            tier = LANDS.index(land_of(each)) + 1
            near = book.nearest(table, tier, each.idea) or book.nearest(table, tier, PLAIN_IDEA)
            taken.append(next((puzzle for puzzle in near if puzzle not in taken), near[0]))
    return taken[-1]


def goal_at(stop: Challenge, kit: Kit[Any]) -> Goal[Any]:
    return goals_of(kit).goals[stop.goal](stop.amount)


def setup_at(stop: Stop, kit: Kit[Any], table: Table, seat: Seat, rng: Random) -> Setup:
    """On the map or among the rocks of the stop's land."""
    land = land_of(stop)
    is_small = stop.is_small if isinstance(stop, WholeGame) else land is LANDS[0]
    options = kit.in_land(goals_of(kit).options(table, is_small, rng), land.rival)
    return Setup(options, (seat, Seat(level=land.rival))[: options.players])


class Trial(NamedTuple):
    """A challenge as it was dealt. The same moves always meet the same dice and replies."""

    stop: Challenge
    goal: Goal[Any]
    opening: Match

    def begin(self) -> Match:
        return self.opening.branch(len(self.opening.steps))

    def amount(self, match: Match) -> int:
        turns = list(turns_of(match, TRAVELLER, len(self.opening.steps)))
        return self.goal.measure(match.state, turns)

    def turns_taken(self, match: Match) -> int:
        turns = turns_of(match, TRAVELLER, len(self.opening.steps))
        return sum(turn.after.turn != TRAVELLER for turn in turns)

    def is_met(self, match: Match) -> bool:
        return self.amount(match) >= self.stop.amount

    def is_over(self, match: Match) -> bool:
        """Nobody is left to play on for a goal that is plainly out of reach."""
        left = self.stop.turns - self.turns_taken(match)
        is_spent = left < max(1, self.goal.turns_needed(match.state))
        return is_spent or match.state.outcome is not None or self.is_met(match)


def deal(stop: Challenge, kit: Kit[Any], table: Table, seat: Seat) -> Thinking[Trial]:
    """The first deal that the goal's guide meets and a beginner does not.

    So it can always be done, and it takes some thought. The guide must also meet it when it decides
    otherwise between equal moves, so that a good player does not need to guess the dice to come.
    """
    goal = goal_at(stop, kit)

    def careless(state: State, rng: Random) -> Thinking[Event]:
        return (yield from kit.computer.choose(state, BEGINNER, rng)).move

    def played(trial: Trial, player: Chooser) -> Thinking[Match]:
        match = trial.begin()
        while not trial.is_over(match):
            yield from _step(match, player if match.state.turn == TRAVELLER else careless)
        return match

    def is_good(trial: Trial) -> Thinking[bool]:
        if trial.is_met((yield from played(trial, careless))):
            return False
        guided = yield from played(trial, goal.guide)
        if not trial.is_met(guided) or trial.turns_taken(guided) < stop.turns - 1:
            return False
        for _ in range(OTHER_WAYS):
            if not trial.is_met((yield from played(trial, lambda at, _: goal.guide(at, rng)))):
                return False
        return True

    for attempt in count():
        rng = Random(f"{stop.id} {attempt}")
        opening = Match(setup_at(stop, kit, table, seat, rng), rng.getrandbits(32))
        opening.extend(map(Step, goal.opening(opening.setup.options, rng)))
        for mover in [*opening.setup.options.seats] * stop.after:
            while opening.state.turn == mover:
                yield from _step(opening, careless)
        if (yield from is_good(trial := Trial(stop, goal, opening))):
            break
    return trial


def _step(match: Match, choose: Chooser) -> Thinking[None]:
    if match.state.expects is Expects.ROLL:
        match.play(match.next_dice())
    else:
        match.play((yield from choose(match.state, match.thinking_random())))
    yield
