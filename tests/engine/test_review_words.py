from dataclasses import replace

import pytest

from game.engine import review_words
from game.engine.review import Review, Turn
from game.games.territory.computer import MIND
from game.rules.sums import Sum
from game.rules.territory import Pass, TerritoryOptions
from tests.engine.test_review import record

NAMES = ("Mia", "Sam")
PASS = ("roll 1 1 1 1", "pass")
MIA_WINS = ("roll 2 3 5 6", "claim c3", *PASS, *PASS, *PASS)
SAM_WINS = (*PASS, "roll 2 3 5 6", "claim c3", *PASS, *PASS)
DRAW = (*PASS, *PASS)
PLAIN = Turn(
    1, 0, 2, (0.5, 0.5), 0, 0, (Pass(),), is_mistake=False, is_good_find=False, survivable=False
)


def told(texts, *figures):
    """A review with the given luck and loss for its first turns, from an even start."""
    review, chance = Review(*record(TerritoryOptions(first=1), *texts), MIND), 0.5
    for number, (luck, loss) in enumerate(figures):
        chance += (luck - loss) * (-1) ** number
        turn = replace(
            PLAIN, player=1 + number % 2, chances=(chance, 1 - chance), luck=luck, loss=loss
        )
        span = {"roll_index": 2 * number, "end_index": 2 * number + 2}
        review.turns.append(replace(turn, is_mistake=loss > 0.08, **span))
    return review


@pytest.mark.parametrize(
    ("texts", "figures", "clause"),
    [
        (MIA_WINS, [(0.2, 0), (0.4, 0)], "gave Mia a roomy start"),
        (MIA_WINS, [(0.1, 0), (-0.3, 0)], "Sam’s roll of 1, 1, 1, 1 was unlucky"),
        (MIA_WINS, [(0.1, 0), (-0.1, 0.2)], "Sam missed a stronger move"),
        (SAM_WINS, [(0.4, 0), (0.2, 0)], "gave Sam a roomy start"),
        (DRAW, [(0.1, 0), (0.2, 0)], "Sam passed, and it was a draw"),
        ((), [], "none yet"),
    ],
)
def test_the_turning_point_is_the_biggest_step_towards_the_winner(texts, figures, clause):
    line = str(review_words.turning_point_line(told(texts, *figures), NAMES))
    assert line.startswith("Turning point: ")
    assert line.endswith(f"{clause}.")


def test_the_turning_point_shows_the_players_own_sum():
    sums = [None, Sum((5, 3, -2)), *[None] * 6]
    line = str(review_words.turning_point_line(told(MIA_WINS, (0.2, 0)), NAMES, sums))
    assert line == "Turning point: 5 + 3 − 2 = 6 gave Mia a roomy start."


@pytest.mark.parametrize(
    ("luck", "line"),
    [
        (0.3, "A very lucky roll for Mia!"),
        (0.05, "A lucky roll for Mia!"),
        (-0.01, "An ordinary roll for Mia."),
        (-0.05, "An unlucky roll for Mia."),
        (-0.3, "A very unlucky roll for Mia."),
    ],
)
def test_luck_in_words(luck, line):
    assert str(review_words.luck_line(replace(PLAIN, luck=luck), "Mia")) == line


@pytest.mark.parametrize(
    ("figures", "line"),
    [
        ({}, "Mia made the most of that roll."),
        ({"loss": 0.07}, "A fair move by Mia."),
        ({"loss": 0.2, "is_mistake": True}, "Mia had a stronger move here."),
        ({"is_good_find": True}, "Well spotted, Mia! That was a clever move."),
        ({"survivable": True}, "Mia had a way to stay in the game."),
        ({"end_index": 1}, "Mia has not moved yet."),
        ({"end_index": 1, "better": ()}, "Mia had no move to make."),
        ({"loss": 0.3}, ""),
    ],
)
def test_a_move_in_words(figures, line):
    assert str(review_words.move_line(replace(PLAIN, **figures), "Mia")) == line
