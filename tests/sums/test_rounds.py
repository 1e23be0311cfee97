import json

import pytest

from game.rules.sums import Sum, SumKind
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import round_body, sums_of_round

ROUND = [
    CountedSum(Sum.parse(text, SumKind.TIMES), *rest)
    for text, *rest in (
        ("6-2", 8, False, True),
        ("(3+4)*6", 42, True, True),
        ("6/2", 0, True, False),
    )
]


def test_a_round_is_read_as_it_was_written():
    assert round_body(ROUND) == {"sums": "6-2=8 (3+4)*6=42h 6/2=0hu"}
    assert sums_of_round(json.loads(json.dumps(round_body(ROUND)))) == ROUND


@pytest.mark.parametrize(
    "misfit", ["145+1=8", "2-5=3", "3/2=1", "1+1=1000", "1+1=2x", "=", "1+1=٢"]
)
def test_a_sum_that_does_not_fit_is_passed_over(misfit):
    assert sums_of_round({"sums": f"{misfit} 6-2=8"}) == ROUND[:1]


@pytest.mark.parametrize("body", [{}, {"sums": None}, {"sums": [1]}])
def test_a_body_with_no_sums_gives_none(body):
    assert sums_of_round(body) == []
