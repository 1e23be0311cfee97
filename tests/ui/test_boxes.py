"""Cutting boxes from boxes."""

import pytest

from game.ui.geometry import Box, columns, rows

BOX = Box(10, 20, 100, 60)


@pytest.mark.parametrize(
    ("cut", "piece", "rest"),
    [
        (Box.cut_top, (10, 20, 100, 15), (10, 40, 100, 40)),
        (Box.cut_bottom, (10, 65, 100, 15), (10, 20, 100, 40)),
        (Box.cut_left, (10, 20, 15, 60), (30, 20, 80, 60)),
        (Box.cut_right, (95, 20, 15, 60), (10, 20, 80, 60)),
    ],
)
def test_a_cut_gives_the_piece_and_what_is_left_beyond_the_gap(cut, piece, rest):
    assert cut(BOX, 15, gap=5) == (piece, rest)


def test_each_margin_is_taken_from_its_own_side():
    assert BOX.inset(left=1, top=2, right=4, bottom=8) == (11, 22, 95, 50)


def test_the_middle_part_keeps_the_measure_that_is_not_given():
    assert BOX.centred(width=40) == (40, 20, 40, 60)
    assert BOX.centred(height=10) == (10, 45, 100, 10)


def test_weights_share_what_the_gaps_leave():
    assert columns(BOX, (2, 1), 10) == [(10, 20, 60, 60), (80, 20, 30, 60)]
    assert rows(BOX, (1, 3, 1), 5) == [(10, 20, 100, 10), (10, 35, 100, 30), (10, 70, 100, 10)]


def test_a_count_shares_evenly():
    assert columns(BOX, 2, 10) == [(10, 20, 45, 60), (65, 20, 45, 60)]
