"""Invented children's games, with their answers, for the tours, the tests and the benchmark."""

from collections.abc import Callable, Sequence
from datetime import datetime
from random import Random

from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.claiming import Claim, ClaimingState
from game.rules.core import Expects, Player
from game.rules.sums import Sum, simplest_sum
from game.rules.territory import TerritoryOptions
from game.sums.working import Attempt, Shown


def answered_game(
    seats: Sequence[Seat], began: datetime, rng: Random, answer: Callable[[Player, Sum], int]
) -> Match:
    """Territory to its end. After a wrong first answer comes the right one."""
    match = Match(Setup(TerritoryOptions(), tuple(seats)), rng.randrange(10**9), began)
    while expects := (state := match.state).expects:
        assert isinstance(state, ClaimingState)
        if expects is not Expects.MOVE:
            match.play(match.next_dice())
        elif not state.claimable:
            match.play(rng.choice(state.legal_moves()))
        else:
            square, seat = rng.choice(state.claimable), match.setup.seat(state.mover)
            made = simplest_sum(state.dice, state.options.board[square])
            shown = () if seat.sum_help is SumHelp.WORK_IT_OUT else (Shown(made),)
            answers = dict.fromkeys((answer(state.mover, made), made.total))
            match.annotate((*shown, *(Attempt(made, each) for each in answers)))
            match.play(Claim(square), made)
    return match
