"""Territory's yardsticks. They break ties at random, and share no judgement with the levels."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from itertools import product
from random import Random
from typing import TypeVar

from game.engine.tasks import finish
from game.games.territory.computer.bits import EVERY_SQUARE, Mask, mask_of, spread
from game.games.territory.computer.quick_rules import QuickRules, quick_rules_for
from game.rules.core import FACES, Event, State
from game.rules.grid import SQUARES, Board
from game.rules.sums import reachable
from game.rules.territory import Claim, Pass, Territory

Rating = TypeVar("Rating", int, tuple[float, int])

SAMPLER_SIZES = (3, 10, 30, 100, 300, 1000)


def random_claim(state: State, rng: Random) -> Event:
    assert isinstance(state, Territory)
    return Claim(rng.choice(state.claimable)) if state.claimable else Pass()


def greedy(state: State, rng: Random) -> Event:
    """The move, a pass included, that leaves its own score highest now."""
    assert isinstance(state, Territory)
    gains: dict[Event, int] = {Claim(square): state.gain(square) for square in state.claimable}
    return _best(gains | {Pass(): 0}, rng)


def sampler(games: int, state: State, rng: Random) -> Event:
    """The move that wins most of so many quick games, then the one with the best summed lead."""
    assert isinstance(state, Territory)
    sign = 1 if state.mover == 1 else -1
    rules, ratings = finish(quick_rules_for(state)), {}
    for move in state.legal_moves():
        leads = [sign * lead for lead in _final_leads(state.apply(move), rules, games, rng)]
        ratings[move] = (sum((lead > 0) + (lead == 0) / 2 for lead in leads), sum(leads))
    return _best(ratings, rng)


def _best(ratings: Mapping[Event, Rating], rng: Random) -> Event:
    top = max(ratings.values())
    return rng.choice([move for move, rating in ratings.items() if rating == top])


def _final_leads(state: Territory, rules: QuickRules, games: int, rng: Random) -> list[int]:
    """Player 1's leads, after each side claims at random beside its own squares, else passes."""
    if state.outcome:
        return [state.scores[0].total - state.scores[1].total] * games
    rolls = [_squares_by_roll(state.options.board, count) for count in state.options.dice]
    start, first_seat = [mask_of(squares) for squares in state.held], state.mover - 1
    leads = []
    for _ in range(games):
        held, seat, pass_ends_game = start.copy(), first_seat, state.pass_ends_game
        while free := EVERY_SQUARE ^ held[0] ^ held[1]:
            makeable = rolls[seat][int(rng.random() * len(rolls[seat]))]
            if wanted := makeable & free & (spread(held[seat]) or free):
                for _ in range(int(rng.random() * wanted.bit_count())):
                    wanted &= wanted - 1
                held[seat] |= wanted & -wanted
            elif pass_ends_game:
                break
            pass_ends_game = not wanted and seat + 1 == state.starter
            seat = 1 - seat
        leads.append(rules.holding(held[0])[0] - rules.holding(held[1])[0])
    return leads


@lru_cache(maxsize=8)
def _squares_by_roll(board: Board, dice_count: int) -> list[Mask]:
    return [
        mask_of(square for square in SQUARES if board[square] in numbers)
        for numbers in map(reachable, product(FACES, repeat=dice_count))
    ]


YARDSTICKS: dict[str, Callable[[State, Random], Event]] = {
    "random": random_claim,
    "greedy": greedy,
    **{f"sampler-{games}": partial(sampler, games) for games in SAMPLER_SIZES},
}
