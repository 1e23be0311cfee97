"""Expert's moves and verdicts.

Near the end of any game it is exact. Before that it searches with the network, at the published
games on which that was fitted, and at all others it tries each move in quick games.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from game.arithmetic.odds import PASS, Move
from game.arithmetic.trials import Trials
from game.engine.mind import Chances, Choice, Verdict, final_chances
from game.engine.tasks import Thinking
from game.games.territory.computer.casual import appeal, ranked_moves
from game.games.territory.computer.exact import Solver
from game.games.territory.computer.network import fitted_weights, is_fitted_for, wire
from game.games.territory.computer.playout import Playouts
from game.games.territory.computer.quick_rules import (
    QuickRules,
    by_seat,
    event_of,
    move_of,
    position_of,
    quick_rules_for,
)
from game.games.territory.computer.search import Search
from game.rules.core import Event
from game.rules.territory import Pass, Territory

Outlook: TypeAlias = dict[Move, Chances]  # everyone's chance after each move, the mover's first

EXACT_SQUARES = {2: 8, 3: 6, 4: 5}  # by players: with so many free, every line is followed
VISITS = 800
TRIAL_TURNS = 100_000  # of quick games, for one move
APPEAL_WORTH = 0.003  # in chance, for each point: common sense settles what luck would else
# See "The review" in docs/opponents.md.
SEARCH_NOISE = 0.08
TRIAL_NOISE = 0.25

# Moves this close to the best are as good, and common sense picks one that looks right.
_SEARCH_TIE = 0.001
_EXACT_TIE = 1e-12


def expert_choice(state: Territory, rng: Random) -> Thinking[Choice]:
    rules = yield from quick_rules_for(state)
    if _is_exact(state) or is_fitted_for(state.options):
        outlook = yield from _searched(state, rules, [(_allowed(state), VISITS)], rng)
        move = _best(state, rules, outlook)
        return Choice(event_of(state, move), outlook[move][0])
    appeals = {move: appeal(state, rules, move) for move in _allowed(state)}
    if appeals[PASS] == math.inf:
        return Choice(Pass(), 1.0)
    if not state.pass_ends_game and any(state.gain(square) > 0 for square in state.claimable):
        del appeals[PASS]  # it would hardly ever be better, and would always look like giving up
    trials = Trials(Playouts(rules, position_of(state)).play, rng)
    leaning = {move: APPEAL_WORTH * points for move, points in appeals.items()}
    move = yield from trials.winner(leaning, _trial_games(state))
    return Choice(event_of(state, move), trials.chances(move)[0])


def weigh(rolled: Territory, played: Sequence[Event], rng: Random) -> Thinking[Verdict]:
    rules = yield from quick_rules_for(rolled)
    odds, made = rules.odds[position_of(rolled)[-1]], [move_of(event) for event in played]
    obvious = ranked_moves(rolled, rules)[0]
    if _is_exact(rolled) or is_fitted_for(rolled.options):
        usual = [square for square in rolled.free if odds.to_make[square] > 1 / 4]
        plan = [
            ([*usual, PASS], VISITS // 8),
            ([obvious], VISITS // 16),
            (made, VISITS // 8),
            (_allowed(rolled), VISITS // 4),
        ]
        outlook = yield from _searched(rolled, rules, plan, rng)
    else:
        outlook = yield from _tried(rolled, rules, [obvious, *made], rng)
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
        noise=_noise(rolled),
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


def _tried(
    state: Territory, rules: QuickRules, wanted: Sequence[Move], rng: Random
) -> Thinking[Outlook]:
    """For the wanted moves, and for the best move of this roll and of nearly every other."""
    position, games = position_of(state), _trial_games(state)
    play, odds = Playouts(rules, position).play, rules.odds[position[-1]]
    moves = [PASS, *(square for square in state.free if odds.to_make[square])]
    rough, fresh = Trials(play, rng), Trials(play, rng)
    yield from rough.run(moves, 1 + games // 5 // len(moves))
    moves.sort(key=rough.merit, reverse=True)
    best = [move for move in moves if move in _allowed(state)][:1]
    usual = [move for move, rolls in odds.picks(moves) if rolls > odds.roll_count / 50]
    # The games that picked these moves flatter them, so they are played afresh.
    moves = list(dict.fromkeys([*wanted, *best, *usual, PASS]))
    yield from fresh.run(moves, 1 + games // 20)
    return {move: fresh.chances(move) for move in moves}


def _best(state: Territory, rules: QuickRules, outlook: Outlook) -> Move:
    chances = {move: outlook[move][0] for move in _allowed(state) if move in outlook}
    enough = max(chances.values()) - (_EXACT_TIE if _is_exact(state) else _SEARCH_TIE)
    good = [move for move, chance in chances.items() if chance >= enough]
    return max(good, key=lambda move: (appeal(state, rules, move), chances[move]))


def _noise(state: Territory) -> float:
    if _is_exact(state) and state.options.players == 2:
        return 0
    # Among more, even an exact chance rests on what a player with no hope left will do.
    return SEARCH_NOISE if is_fitted_for(state.options) else TRIAL_NOISE


def _trial_games(state: Territory) -> int:
    """Scoring a game costs about as much as four turns a player."""
    return TRIAL_TURNS // (len(state.free) + 4 * state.options.players)


def _allowed(state: Territory) -> list[Move]:
    return [*state.claimable, PASS]


def _is_exact(state: Territory) -> bool:
    return len(state.free) <= EXACT_SQUARES[state.options.players]
