"""Expert's moves and verdicts.

Near the end of any game it is exact. Before that it searches with the network, at the published
games on which that was fitted, with or without a map. At all others it tries each move in quick
games.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from game.engine.computer import Chances, Choice, Verdict, final_chances
from game.engine.tasks import Thinking
from game.games.territory.computer.casual import appeal
from game.games.territory.computer.exact import Solver
from game.games.territory.computer.network import fitted_weights, wire
from game.games.territory.computer.quick_rules import (
    QuickRules,
    allowed_moves,
    by_seat,
    event_of,
    move_of,
    position_of,
    quick_rules_for,
)
from game.games.territory.computer.sampled import sampled_choice, sampled_outlook
from game.games.territory.computer.search import Search
from game.games.territory.computer.words import Effect, effect_of
from game.rules.core import Event
from game.rules.territory import Claim, Territory
from game.sums.computer.odds import PASS, Move

Outlook: TypeAlias = dict[Move, Chances]  # everyone's chance after each move, the mover's first

EXACT_SQUARES = {2: 8, 3: 6, 4: 5}  # by players: with so many free, every line is followed
VISITS = 800
TRIAL_TURNS = 100_000  # of quick games, for one move
PLANNED_TURNS = 12_000
# See "The review" in docs/developers/opponents.md.
SEARCH_NOISE = 0.08
TRIAL_NOISE = 0.4

# Moves this close to the best are as good, and common sense picks one that looks right.
_SEARCH_TIE = 0.001
_EXACT_TIE = 1e-12


def expert_choice(state: Territory, rng: Random) -> Thinking[Choice]:
    rules = yield from quick_rules_for(state)
    if _is_exact(state) or rules.is_classic:
        outlook = yield from _searched(state, rules, [(allowed_moves(state), VISITS)], rng)
        move = _best(state, rules, outlook)
        return Choice(event_of(state, move), outlook[move][0])
    return (yield from sampled_choice(state, rules, TRIAL_TURNS, rng))


def hinted_move(state: Territory, rng: Random) -> Thinking[Event]:
    """Only an exact ending may prefer a mere stray to a joined square with the same number."""
    move = (yield from expert_choice(state, rng)).move
    if _is_exact(state) or not isinstance(move, Claim) or effect_of(state, move) != Effect.GAINS:
        return move
    board = state.options.board
    alike = (square for square in state.claimable if board[square] == board[move.square])
    return state.options.claim(max([move.square, *alike], key=state.gain))


def planned_move(state: Territory, rng: Random) -> Thinking[Event]:
    """Expert's first impression, with no search and no exact ending."""
    rules = yield from quick_rules_for(state)
    if not rules.is_classic:
        return (yield from sampled_choice(state, rules, PLANNED_TURNS, rng)).move
    network = yield from wire(rules, (yield from fitted_weights()))
    chances = Search(rules, network, rng).chances(position_of(state))
    return event_of(state, _best(state, rules, {move: (chances[move],) for move in chances}))


def weigh(rolled: Territory, played: Sequence[Event], rng: Random) -> Thinking[Verdict]:
    rules = yield from quick_rules_for(rolled)
    odds, made = rules.odds[position_of(rolled)[-1]], [move_of(event) for event in played]
    obvious = max(allowed_moves(rolled), key=partial(appeal, rolled, rules))
    if _is_exact(rolled) or rules.is_classic:
        usual = [square for square in rolled.free if odds.to_make[square] > 1 / 4]
        plan = [
            ([*usual, PASS], VISITS // 8),
            ([obvious], VISITS // 16),
            (made, VISITS // 8),
            (allowed_moves(rolled), VISITS // 4),
        ]
        outlook = yield from _searched(rolled, rules, plan, rng)
    else:
        outlook = yield from sampled_outlook(rolled, rules, [obvious, *made], TRIAL_TURNS, rng)
    chances = {move: after[0] for move, after in outlook.items()}
    better = _best(rolled, rules, outlook)
    move = made[0] if made else better
    if chances[move] >= chances[better] - _EXACT_TIE:
        better = move
    end = rolled.apply(event_of(rolled, move))
    has_lost = bool(end.outcome) and not final_chances(end)[rolled.mover - 1]
    return Verdict(
        before=odds.mean_of_best(chances),
        best=chances[better],
        played=by_seat(rolled, outlook[move]),
        noise=_noise(rolled, rules),
        better=(event_of(rolled, better),),
        obvious=chances[obvious],
        survivable=has_lost and better != move,
    )


def _searched(
    state: Territory, rules: QuickRules, plan: Sequence[tuple[list[Move], int]], rng: Random
) -> Thinking[Outlook]:
    """The plan says which moves to study, and for how many visits."""
    position = position_of(state)
    if _is_exact(state):
        return (yield from Solver(rules).chances(position))
    network = yield from wire(rules, (yield from fitted_weights()))
    search = Search(rules, network, rng)
    for moves, visits in plan:
        yield from search.study(position, moves, visits)
    return {move: (chance, 1 - chance) for move, chance in search.chances(position).items()}


def _best(state: Territory, rules: QuickRules, outlook: Outlook) -> Move:
    chances = {move: outlook[move][0] for move in allowed_moves(state) if move in outlook}
    enough = max(chances.values()) - (_EXACT_TIE if _is_exact(state) else _SEARCH_TIE)
    good = [move for move, chance in chances.items() if chance >= enough]
    return max(good, key=lambda move: (appeal(state, rules, move), chances[move]))


def _noise(state: Territory, rules: QuickRules) -> float:
    if _is_exact(state) and state.options.players == 2:
        return 0
    # Among more, even an exact chance rests on what a player with no hope left will do.
    return SEARCH_NOISE if rules.is_classic else TRIAL_NOISE


def _is_exact(state: Territory) -> bool:
    return len(state.free) <= EXACT_SQUARES[state.options.players]
