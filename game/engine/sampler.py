"""A computer player for any game. It judges a move by games played on from it at random."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import product
from random import Random
from statistics import fmean

from game.engine.computer import Care, Chances, Choice, Computer, Hint, Verdict, final_chances
from game.engine.tasks import Thinking
from game.language.messages import Text, msg, series
from game.rules.core import FACES, Event, Expects, Roll, State

# Budgets count events, so that a long game thinks no longer than a short one.
EVENTS = dict(zip(Care, (1, 100, 2_000, 6_000, 20_000), strict=True))
REVIEW_EVENTS = 4_000
ROLLS_TRIED = 6  # to stand for all the rolls that might have come
LONGEST_GAME = 2_000  # random play need never end; nobody wins such a game
SURE = 3  # standard errors


class SamplingComputer(Computer[State]):
    def choose_with(self, state: State, care: Care, rng: Random) -> Thinking[Choice]:
        move, chance = yield from _best_move(state, EVENTS[care], rng)
        return Choice(move, chance if care is Care.UTMOST else None)

    def hint(self, state: State, rng: Random) -> Thinking[Hint]:
        move, _ = yield from _best_move(state, EVENTS[Care.UTMOST], rng)
        if _result_for(state, state.apply(move)) == 1:
            return Hint(move, msg("It wins the game."))
        if len(state.legal_moves()) == 1:
            return Hint(move, msg("It is the only move."))
        return Hint(move, msg("It is the best move that I can find."))

    def weigh(
        self, state: State, roll: Roll, played: Sequence[Event], rng: Random
    ) -> Thinking[Verdict]:
        seat, rolled = state.mover - 1, state.apply(roll)
        reached = reduce(State.apply, played, rolled)
        better, best_end = yield from _best_line(rolled, REVIEW_EVENTS // 4, rng)
        rest, end = better, best_end
        if played:
            rest, end = yield from _best_line(reached, REVIEW_EVENTS // 4, rng)
        # Fresh games, since the ones that picked the best line flatter it.
        (best, made), games = yield from _sample([best_end, end], REVIEW_EVENTS, rng)
        if made[seat] > best[seat]:
            best, better, best_end = made, (*played, *rest), end
        return Verdict(
            before=(yield from _chance_before_roll(state, rng)),
            best=best[seat],
            played=made,
            noise=0 if best_end.outcome and end.outcome else SURE * math.sqrt(0.5 / games),
            better=better,
            obvious=made[seat],
            survivable=_result_for(state, reached) == 0 != _result_for(state, best_end),
        )

    def describe(
        self, state: State, roll: Roll, played: Sequence[Event], name: Text, note: object
    ) -> Text:
        dice = series(*map(str, roll.dice))
        return msg("Turning point: {name} rolled {dice}.", name=name, dice=dice)


def _result_for(state: State, later: State) -> float | None:
    return final_chances(later)[state.mover - 1] if later.outcome else None


def _best_move(state: State, events: int, rng: Random) -> Thinking[tuple[Event, float]]:
    """Among moves that did equally well, a win now comes first and a loss now last."""
    moves = state.legal_moves()
    ends = [state.apply(move) for move in moves]
    sampled, _ = yield from _sample(ends, events, rng)

    def merit(index: int) -> tuple[float, float, float]:
        result = _result_for(state, ends[index])
        return sampled[index][state.mover - 1], 0.5 if result is None else result, rng.random()

    best = max(range(len(moves)), key=merit)
    return moves[best], sampled[best][state.mover - 1]


def _best_line(state: State, events: int, rng: Random) -> Thinking[tuple[tuple[Event, ...], State]]:
    """The moves up to the next roll, and where they lead."""
    line = []
    while state.expects is Expects.MOVE:
        move, _ = yield from _best_move(state, events, rng)
        line.append(move)
        state = state.apply(move)
    return tuple(line), state


def _chance_before_roll(state: State, rng: Random) -> Thinking[float]:
    ends = []
    for dice in rng.sample(list(product(FACES, repeat=state.dice_to_roll)), ROLLS_TRIED):
        _, end = yield from _best_line(state.apply(Roll(dice)), REVIEW_EVENTS // 16, rng)
        ends.append(end)
    sampled, _ = yield from _sample(ends, REVIEW_EVENTS // 2, rng)
    return fmean(chances[state.mover - 1] for chances in sampled)


def _sample(
    states: Sequence[State], events: int, rng: Random
) -> Thinking[tuple[list[Chances], int]]:
    """The chances in each position, and from how many games each. All meet the same luck."""
    results: dict[State, list[Chances]] = {state: [] for state in states}
    while events > 0:
        seed = rng.getrandbits(32)
        for state, so_far in results.items():
            end, length = yield from _play_on(state, Random(seed))
            so_far.append(final_chances(end))
            events -= length
    means = [tuple(map(fmean, zip(*results[state], strict=True))) for state in states]
    return means, len(results[states[0]])


def _play_on(state: State, rng: Random) -> Thinking[tuple[State, int]]:
    length = 1
    yield
    while not state.outcome and length < LONGEST_GAME:
        if state.expects is Expects.ROLL:
            state = state.apply(Roll(tuple(rng.choices(FACES, k=state.dice_to_roll))))
        else:
            state = state.apply(rng.choice(state.legal_moves()))
        length += 1
        if length % 4 == 0:
            yield
    return state, length
