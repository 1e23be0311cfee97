from random import Random

import pytest

from game.engine.neural import UNITS
from game.engine.tasks import finish
from game.games.terragon.computer.bits import Frame
from game.games.terragon.computer.board import Counts, board_of
from game.games.terragon.computer.features import FEATURES, count_features, shape_features
from game.games.terragon.computer.network import Network, network_for, pack
from tests.games.terragon.computer.positions import to_move
from tests.rules.test_terragon import ALMOST_RINGED, position
from tools.ai.train_terragon.selfplay import SelfPlay


def test_packed_lanes_give_the_same_score_as_plain_arithmetic():
    rng = Random(0)
    weights = [[rng.choices(range(-900, 900), k=UNITS) for _ in range(5)] for _ in range(FEATURES)]
    network = Network([pack(rows) for rows in weights])
    for board in map(board_of, to_move(False)[::10]):
        features = count_features(board.counts) + shape_features(
            board.tiles, board.rocks, board.barred
        )
        rows = [rows[min(value, 4)] for rows, value in zip(weights, features, strict=True)]
        units = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        expected = sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])
        assert network.score(board.tiles, board.rocks, board.barred, board.counts) == expected


@pytest.mark.parametrize("refills", [True, False])
def test_the_trained_network_likes_a_larger_hand(refills):
    network = finish(network_for(refills))
    hands = ["RO", "RROOY", "RRROOOYYY"]
    boards = [board_of(position(ALMOST_RINGED, hand, "KKKBBPP")) for hand in hands]
    small, middling, large = (
        network.score(board.tiles, board.rocks, 0, board.counts) for board in boards
    )
    assert small < middling < large


@pytest.mark.parametrize("refills", [True, False])
def test_self_play_teaches_that_one_side_wins_and_the_other_loses(refills):
    lessons = list(SelfPlay(finish(network_for(refills)), refills, 1, Random(1)).lessons())
    assert {len(lesson.features) for lesson in lessons} == {FEATURES}
    chances = [lesson.chance for lesson in lessons]
    assert 0 <= min(chances) < 0.3 < 0.7 < max(chances) <= 1


def test_the_inputs_are_those_that_the_weights_were_fitted_to():
    """After a change to the features, train again, and only then renew these figures."""
    rng, rows, scores = Random(0), [], [0, 0]
    for _ in range(300):
        spaces = [(q, r) for q in range(7) for r in range(7)]
        laid = [space for space in spaces if rng.random() < 0.7]
        frame = Frame(laid)
        tiles = frame.bits(laid)
        barred = frame.bits(rng.sample(spaces, 4)) & ~tiles
        counts = Counts(*(rng.randint(1, most) for most in (20, 15, 6, 4, 5)))
        rows.append(count_features(counts) + shape_features(tiles, 0, barred))
        for refills in (False, True):
            scores[refills] += finish(network_for(refills)).score(tiles, 0, barred, counts)
    totals = list(map(sum, zip(*rows, strict=True)))
    assert len({*totals}) == FEATURES  # so any swap shows
    assert " ".join(map(str, totals)) == (
        "3240 2409 1062 910 3843 2876 3678 2247 1485 "
        "620 1467 2395 2516 1753 148 266 367 363 267 638 1164 1290 1039 320 "
        "79 3503 1082 1559 195 113 212 309 447 689 771 2120 546 1490 1865"
    )
    assert scores == [1221227, 849028]
