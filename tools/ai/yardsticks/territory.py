"""Territory's yardsticks. They break ties at random, and share no judgement with the levels."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from game.engine.tasks import finish
from game.games.territory.computer.quick_rules import OVER, QuickRules, position_of, quick_rules_for
from game.rules.core import Event, Player, State
from game.rules.territory import Pass, Territory
from game.sums.computer.masks import mask_of

Rating = TypeVar("Rating", int, tuple[float, int])

SAMPLER_SIZES = (3, 10, 30, 100, 300, 1000)


def random_claim(state: State, rng: Random) -> Event:
    assert isinstance(state, Territory)
    return state.options.claim(rng.choice(state.claimable)) if state.claimable else Pass()


def greedy(state: State, rng: Random) -> Event:
    """The move, a pass included, that leaves its own score highest now."""
    assert isinstance(state, Territory)
    gains: dict[Event, int] = {
        state.options.claim(square): state.gain(square) for square in state.claimable
    }
    return _best(gains | {Pass(): 0}, rng)


def sampler(games: int, state: State, rng: Random) -> Event:
    """The move that wins most of so many quick games, then the one with the best summed lead."""
    assert isinstance(state, Territory)
    rules, ratings = finish(quick_rules_for(state)), {}
    for move in state.legal_moves():
        leads = [
            _lead(state.mover, scores)
            for scores in _final_scores(state.apply(move), rules, games, rng)
        ]
        ratings[move] = (sum((lead > 0) + (lead == 0) / 2 for lead in leads), sum(leads))
    return _best(ratings, rng)


def _best(ratings: Mapping[Event, Rating], rng: Random) -> Event:
    top = max(ratings.values())
    return rng.choice([move for move, rating in ratings.items() if rating == top])


def _lead(player: Player, scores: Sequence[int]) -> int:
    return scores[player - 1] - max([*scores[: player - 1], *scores[player:]])


def _final_scores(
    state: Territory, rules: QuickRules, games: int, rng: Random
) -> Iterator[Sequence[int]]:
    """After each player claims at random beside its own squares, and else passes."""
    if state.outcome:
        yield from [state.points] * games
        return
    start, first_phase = list(map(mask_of, state.held)), position_of(state)[-1]
    for _ in range(games):
        held, seat, phase = start.copy(), state.mover - 1, first_phase
        while phase != OVER and (free := rules.grid.every_square ^ sum(held)):
            rolls = rules.odds[phase].squares_by_roll
            makeable = rolls[int(rng.random() * len(rolls))]
            if wanted := makeable & free & (rules.grid.spread(held[seat]) or free):
                for _ in range(int(rng.random() * wanted.bit_count())):
                    wanted &= wanted - 1
                held[seat] |= wanted & -wanted
            phase = (rules.after_claim if wanted else rules.after_pass)[phase]
            seat = (seat + 1) % len(held)
        yield [rules.holding(squares)[0] for squares in held]


YARDSTICKS: dict[str, Callable[[State, Random], Event]] = {
    "random": random_claim,
    "greedy": greedy,
    **{f"sampler-{games}": partial(sampler, games) for games in SAMPLER_SIZES},
}
