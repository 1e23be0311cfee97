"""The reason that the results give is true of the last board, or there is none."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from game.games.territory.reasons import tell_reason
from game.rules.core import Roll
from game.rules.territory import COINS, Pass, TerritoryOptions
from tests.play.positions import turns_taking
from tools.drive.screens.games import game_of

NAMES = ("Ann", "Bo", "Cy")


@pytest.mark.parametrize(
    ("turns", "reason"),
    [
        ("b2 d2 c1 - - -", "Strays cost Ann 12 points."),
        ("b2 d2 - -", ""),
        ("- -", ""),
        ("b2 d2 c2 - b3 - - -", "Ann joined the most: 3 squares."),
        ("b1 a1 b2 a2 b3 - a3 - c1 - c2 - c3 - d1 - - -", "Bo was shut in, with no room to grow."),
        ("b1 a1 b2 a2 b3 - c1 - c2 - c3 - d1 - a3 - - -", "Ann joined the most: 8 squares."),
    ],
)
def test_worked_cases(turns, reason):
    match = game_of(TerritoryOptions(first=1), turns_taking(turns))
    assert match.state.outcome and str(tell_reason(match.states, NAMES)) == reason


def greedy_game(options, seed, carelessness):
    """Now and then a player takes a stray."""
    rng, states = Random(seed), [options.opening()]
    while not (state := states[-1]).outcome:
        if not state.dice:
            event = Roll(tuple(rng.choices(range(1, 7), k=state.dice_to_roll)))
        else:
            best = max(state.claimable, key=state.gain, default=None)
            is_taken = best is not None and (state.gain(best) > 0 or rng.random() < carelessness)
            event = options.claim(best) if is_taken else Pass()
        states.append(state.apply(event))
    return states


def test_every_reason_in_seeded_games_can_be_seen_on_the_last_board():
    told = Counter()
    for seed, carelessness in product(range(45), (0.1, 0.4)):
        options = TerritoryOptions(first=1, scoring=(1, 2, COINS)[seed % 3])
        states = greedy_game(options.with_players(2 + seed % 2), seed, carelessness)
        end, reason = states[-1], str(tell_reason(states, NAMES))
        told[next((kind for kind in ("shut in", "joined", "Strays") if kind in reason), "")] += 1
        if not reason:
            continue
        named = next(seat for seat, name in enumerate(NAMES, start=1) if name in reason)
        own = end.scores[named - 1]
        assert end.ahead and (named == end.ahead) is ("joined" in reason)
        if "shut in" in reason:
            assert all(options.neighbours[square] <= end.taken for square in own.territory)
        elif "joined" in reason:
            *_, second, most = sorted(len(score.territory) for score in end.scores)
            assert most == len(own.territory) > second + 1 and f" {most} " in reason
        else:
            assert own.total + own.cost > max(end.points)
    assert len(told) == 4, told
