"""Moves and chances from quick games. They need no training, and so serve any options."""

import math
from collections.abc import Sequence
from random import Random

from game.engine.computer import Chances, Choice
from game.engine.tasks import Thinking
from game.games.territory.computer.casual import appeal
from game.games.territory.computer.playout import final_scores
from game.games.territory.computer.quick_rules import (
    QuickRules,
    allowed_moves,
    event_of,
    position_of,
    shares_of,
)
from game.rules.territory import Pass, Territory
from game.sums.computer.odds import PASS, Move
from game.sums.computer.trials import Luck, Result, Trials

# In chance to win.
LEAD_WORTH = 0.02  # for ending one usual square ahead
APPEAL_WORTH = 0.3  # for each point of appeal, divided by the root of the number of games
RARE = 0.02  # a move that is best for fewer of the rolls is left out of a review


def sampled_choice(
    state: Territory, rules: QuickRules, turns: int, rng: Random
) -> Thinking[Choice]:
    """The fewer turns it may play, the more it leans on common sense."""
    appeals = {move: appeal(state, rules, move) for move in allowed_moves(state)}
    if appeals[PASS] == math.inf:
        return Choice(Pass(), 1.0)
    could_draw = state.pass_ends_game and state.mover in state.leaders
    if not could_draw and any(state.gain(square) > 0 for square in state.claimable):
        del appeals[PASS]  # it is hardly ever better, and always looks like giving up
    trials, games = _trials(state, rules, rng), _games(state, turns)
    leaning = {move: points * APPEAL_WORTH / math.sqrt(games) for move, points in appeals.items()}
    move = yield from trials.winner(leaning, games)
    return Choice(event_of(state, move), trials.chances(move)[0])


def sampled_outlook(
    state: Territory, rules: QuickRules, wanted: Sequence[Move], turns: int, rng: Random
) -> Thinking[dict[Move, Chances]]:
    """For the wanted moves, and for the best move of this roll and of nearly every other."""
    odds, games = rules.odds[position_of(state)[-1]], _games(state, turns)
    moves = [PASS, *(square for square in state.free if odds.to_make[square])]
    rough, fresh = _trials(state, rules, rng), _trials(state, rules, rng)
    yield from rough.run(moves, 1 + games // 5 // len(moves))
    moves.sort(key=rough.merit, reverse=True)
    best = next(move for move in moves if move in allowed_moves(state))
    usual = [move for move, rolls in odds.picks(moves) if rolls > RARE * odds.roll_count]
    # The games that picked these moves flatter them, so they are played afresh.
    moves = [*wanted, best, *usual, PASS]
    yield from fresh.run(moves, 1 + games // 20)
    return {move: fresh.chances(move) for move in moves}


def _trials(state: Territory, rules: QuickRules, rng: Random) -> Trials[Move]:
    following = rules.successors(position_of(state))

    def play(move: Move, luck: Luck) -> Result:
        *others, own = final_scores(rules, following[move], luck)
        chances = shares_of([own, *others])
        return Result(chances[0] + LEAD_WORTH * (own - max(others)) / rules.usual_worth, chances)

    return Trials(play, rng)


def _games(state: Territory, turns: int) -> int:
    """Scoring a game costs about as much as four turns a player."""
    return turns // (len(state.free) + 4 * state.options.players)
