"""What a stop holds at a table: its puzzle, its challenge's dice, or its game's setup."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, NamedTuple, TypeAlias

from game.engine.computer import Level
from game.engine.journey_goals import Goal, JourneyGoals, turns_of
from game.engine.match import Match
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


def setup_at(stop: Stop, kit: Kit[Any], table: Table, seat: Seat) -> Setup:
    options = goals_of(kit).options(table, isinstance(stop, WholeGame) and stop.is_small, Random())
    return Setup(options, (seat, Seat(level=land_of(stop).rival))[: options.players])


class Trial(NamedTuple):
    """A challenge as it was dealt. The same moves always meet the same dice and replies."""

    stop: Challenge
    goal: Goal[Any]
    opening: Match

    def begin(self) -> Match:
        return self.opening.branch(len(self.opening.steps))

    def amount(self, match: Match) -> int:
        """The measure of the turns so far."""
        turns = list(turns_of(match, TRAVELLER, len(self.opening.steps)))
        return self.goal.measure(turns) if turns else 0

    def turns_taken(self, match: Match) -> int:
        turns = turns_of(match, TRAVELLER, len(self.opening.steps))
        return sum(turn.after.turn != TRAVELLER for turn in turns)

    def is_met(self, match: Match) -> bool:
        return self.amount(match) >= self.stop.amount

    def is_over(self, match: Match) -> bool:
        is_spent = self.turns_taken(match) == self.stop.turns
        return is_spent or match.state.outcome is not None or self.is_met(match)


def deal(stop: Challenge, kit: Kit[Any], table: Table, seat: Seat) -> Thinking[Trial]:
    """The first deal that the goal's guide meets and a beginner does not.

    So it can always be done, and it takes some thought.
    """
    journey_goals, seats = goals_of(kit), (seat, Seat(level=land_of(stop).rival))

    def careless(state: State, rng: Random) -> Thinking[Event]:
        return (yield from kit.computer.choose(state, BEGINNER, rng)).move

    def played(trial: Trial, player: Chooser) -> Thinking[Match]:
        match = trial.begin()
        while not trial.is_over(match):
            yield from _step(match, player if match.state.turn == TRAVELLER else careless)
        return match

    for attempt in count():
        rng = Random(f"{stop.id} {attempt}")
        opening = Match(Setup(journey_goals.options(table, True, rng), seats), rng.getrandbits(32))
        for mover in [*opening.setup.options.seats] * stop.after:
            while opening.state.turn == mover:
                yield from _step(opening, careless)
        trial = Trial(stop, journey_goals.goals[stop.goal], opening)
        if trial.is_met((yield from played(trial, careless))):
            continue
        guided = yield from played(trial, trial.goal.guide)
        if trial.is_met(guided) and trial.turns_taken(guided) >= stop.turns - 1:
            break
    return trial


def _step(match: Match, choose: Chooser) -> Thinking[None]:
    if match.state.expects is Expects.ROLL:
        match.play(match.next_dice())
    else:
        match.play((yield from choose(match.state, match.thinking_random())))
    yield
