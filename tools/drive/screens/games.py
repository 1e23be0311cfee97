"""Games to show, played by the computer's own Normal level from fixed seeds."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import count
from random import Random
from typing import Any

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.tasks import finish
from game.games import GAMES
from game.games.terragon.tutorial import NEARLY_OUT
from game.rules.core import Event, Expects, Options
from game.rules.terragon import Terragon

DATE = datetime(2026, 3, 14, 15, 9, tzinfo=UTC)
PEOPLE = (Seat("Mia"), Seat("Dad"))
SOLO = (Seat("Mia"), Seat(level=Level.NORMAL))
# Mia's second move gains 10 points, where the middle square would cost 10 and be far stronger.
GREEDY_TERRITORY = (
    *("roll 6 2 3 5", "claim a1", "roll 6 6 6 6", "claim c1", "roll 6 2 3 5", "claim a2"),
    *("roll 6 2 3 5", "claim c3"),
)
# Dad shuts Mia into a corner. She can still start again elsewhere.
SHUT_IN = (
    *("roll 6 2 3 5", "claim a1", "roll 6 2 3 5", "claim b1", "roll 6 2 3 5", "claim a2"),
    *("roll 6 6 6 1", "claim b2", "roll 1 1 1 1", "pass", "roll 6 2 3 5", "claim b3"),
    *("roll 6 2 3 5", "claim a3", "roll 6 2 3 5", "claim b4", "roll 1 1 1 1", "pass"),
    *("roll 6 2 3 5", "claim a4"),
)
# Mia rolls 6, holds 4, and runs out beside two gaps that would have saved her.
CARELESS_TERRAGON = (
    *NEARLY_OUT,
    *("roll 6", "place red 1,2", "place red -4,1", "place red -4,3", "place yellow 3,-3"),
)


def game_of(options: Options, events: Sequence[str], seats: tuple[Seat, ...] = SOLO) -> Match:
    match = Match(Setup(options, seats), 1, DATE)
    for event in events:
        match.play(options.parse_event(event))
    return match


def sensible_move(match: Match) -> Event:
    return finish(
        GAMES[match.state.options.game].kit.computer.choose(
            match.state, Level.NORMAL, Random(len(match.steps))
        )
    ).move


def hungry_move(match: Match) -> Event:
    """In Terragon, always take a capture, which leads into the loop and a standstill."""
    state = match.state
    if not isinstance(state, Terragon) or state.expects is Expects.START:
        return sensible_move(match)
    best = max(state.legal_moves(), key=lambda move: len(state.captures(move.space)))
    return best if state.captures(best.space) else sensible_move(match)


def game_where(
    is_wanted: Callable[[Any], object],
    options: Options,
    seats: tuple[Seat, ...] = PEOPLE,
    decide: Callable[[Match], Event] = sensible_move,
    first_seed: int = 1,
) -> Match:
    """The first seeded game to reach a wanted position, stopped there."""
    for seed in count(first_seed):
        match = Match(Setup(options, seats), seed, DATE)
        while not is_wanted(match.state) and match.state.expects:
            is_dice = match.state.expects in (Expects.ROLLOFF, Expects.ROLL)
            match.play(match.next_dice() if is_dice else decide(match))
        if is_wanted(match.state):
            break
    return match
