"""What a claim in Territory has done: whether it is a poor one, and how it is cheered."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.games.territory.prospects import is_shut_in
from game.language.messages import msg
from game.play.moments import Size
from game.rules.core import Expects
from game.rules.grid import Square
from game.rules.territory import COINS, Territory
from game.sums.arrival import JOIN, Cheer


def is_poor(state: Territory, square: Square) -> bool:
    """With coins every claim gains, so a stray is poor only beside a joined square like it."""
    if state.options.scoring != COINS:
        return state.gain(square) <= 0
    board = state.options.board
    alike = (other for other in state.free if board[other] == board[square])
    gain = state.gain(square)
    return gain == state.options.worth(square) and any(state.gain(other) > gain for other in alike)


def cheer_for_claim(states: Sequence[Territory], square: Square) -> Cheer:
    """For the claim that led to the last of a game's positions."""
    before, after = states[-2:]
    has_overtaken = before.ahead != before.mover == after.ahead
    if before.groups_joined(square) > 1 and square in after.scores[before.mover - 1].territory:
        return Cheer(Size.LARGE, "join", msg("Super join!")) if has_overtaken else JOIN
    rivals = [seat for seat in before.options.seats if seat != before.mover]
    if any(is_shut_in(after, rival) and not is_shut_in(before, rival) for rival in rivals):
        return Cheer(Size.MIDDLE, "block", msg("Shut in!"))
    if has_overtaken and _was_trailing(states[:-1]):
        return Cheer(Size.MIDDLE, "lead", msg("In the lead!"))
    if any(replace(before, turn=rival).groups_joined(square) > 1 for rival in rivals):
        return Cheer(Size.MIDDLE, "block", msg("Blocked!"))
    return Cheer()


def _was_trailing(states: Sequence[Territory]) -> bool:
    """Even after their own last move: in a close game each claim passes the other's score."""
    mover = states[-1].mover
    own = [
        after for at, after in pairwise(states) if (at.turn, at.expects) == (mover, Expects.MOVE)
    ]
    return bool(own) and mover not in own[-1].leaders
