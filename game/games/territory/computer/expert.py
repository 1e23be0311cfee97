"""Expert's moves and verdicts: a search in the middle of a game, and exact play near its end."""

from collections.abc import Sequence
from random import Random

from game.engine.mind import Choice, Verdict, between_two
from game.engine.tasks import Thinking
from game.games.territory.computer.casual import appeal
from game.games.territory.computer.exact import Solver
from game.games.territory.computer.network import fitted_weights, wire
from game.games.territory.computer.quick_rules import (
    PASS,
    Move,
    QuickRules,
    event_of,
    move_of,
    position_of,
    quick_rules_for,
)
from game.games.territory.computer.search import Search
from game.rules.core import Event, other
from game.rules.territory import Territory

EXACT_SQUARES = 8  # with this many free or fewer, every line is followed
VISITS = 800
NOISE = 0.08  # see "The review" in docs/opponents.md

# Moves this close to the best are as good, and common sense picks one that looks right.
_SEARCH_TIE = 0.001
_EXACT_TIE = 1e-12


def expert_choice(state: Territory, rng: Random) -> Thinking[Choice]:
    rules = yield from quick_rules_for(state)
    chances = yield from _chances(state, rules, [(_allowed(state), VISITS)], rng)
    move = _best(state, chances)
    return Choice(event_of(move), chances[move])


def weigh(rolled: Territory, played: Sequence[Event], rng: Random) -> Thinking[Verdict]:
    rules = yield from quick_rules_for(rolled)
    odds, allowed = rules.odds[position_of(rolled)[2]], _allowed(rolled)
    obvious = max(allowed, key=lambda move: appeal(rolled, event_of(move)))
    usual = [square for square in rolled.free if odds.to_make[square] > 1 / 4]
    plan = [
        ([*usual, PASS], VISITS // 8),
        ([obvious], VISITS // 16),
        ([move_of(event) for event in played], VISITS // 8),
        (allowed, VISITS // 4),
    ]
    chances = yield from _chances(rolled, rules, plan, rng)
    better = _best(rolled, chances)
    move = move_of(played[0]) if played else better
    if chances[move] >= chances[better] - _EXACT_TIE:
        better = move
    outcome = rolled.apply(event_of(move)).outcome
    return Verdict(
        before=odds.mean_of_best(chances),
        best=chances[better],
        played=between_two(rolled.mover, chances[move]),
        noise=0 if _is_exact(rolled) else NOISE,
        better=(event_of(better),),
        obvious=chances[obvious],
        survivable=bool(outcome and outcome.winner == other(rolled.mover) and better != move),
    )


def _chances(
    state: Territory, rules: QuickRules, plan: Sequence[tuple[list[Move], int]], rng: Random
) -> Thinking[dict[Move, float]]:
    """The chance after each move. The plan says which moves to study, and for how many visits."""
    position = position_of(state)
    if _is_exact(state):
        return (yield from Solver(rules).chances(position))
    network = yield from wire(rules, (yield from fitted_weights()))
    search = Search(rules, network, rng)
    for moves, visits in plan:
        yield from search.study(position, moves, visits)
    return search.chances(position)


def _best(state: Territory, chances: dict[Move, float]) -> Move:
    allowed = _allowed(state)
    enough = max(chances[move] for move in allowed)
    enough -= _EXACT_TIE if _is_exact(state) else _SEARCH_TIE
    good = [move for move in allowed if chances[move] >= enough]
    return max(good, key=lambda move: (appeal(state, event_of(move)), chances[move]))


def _allowed(state: Territory) -> list[Move]:
    return [*state.claimable, PASS]


def _is_exact(state: Territory) -> bool:
    return len(state.free) <= EXACT_SQUARES
