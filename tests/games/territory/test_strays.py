"""A claim that would cost is never gold, and is given its true reason."""

import pytest

from game.rules.grid import parse_square
from game.rules.territory import COINS, TerritoryOptions
from tests.play.positions import is_gold, open_game, played, turns_taking

JOINED_NINE, STRAY_NINE, SEVEN = (("square", parse_square(name)) for name in ("c2", "b5", "d5"))


def rolled(robot, taken, roll, scoring=1):
    options = TerritoryOptions(first=1, scoring=scoring)
    match = open_game(robot, options, [*turns_taking(taken), roll])
    robot.click(("die", 0), ("die", 1))
    return match


@pytest.mark.parametrize("scoring", [1, 2, COINS])
def test_of_two_squares_with_one_total_only_the_joined_one_is_gold(robot, scoring):
    rolled(robot, "b3 e5 b2 d5", "roll 6 3 1 1", scoring)
    assert is_gold(robot, JOINED_NINE)
    assert not is_gold(robot, STRAY_NINE)


def test_with_coins_a_stray_that_has_no_better_twin_is_gold(robot):
    rolled(robot, "e1 e5", "roll 6 3 1 1", COINS)
    assert is_gold(robot, STRAY_NINE)


def test_the_way_back_from_a_stray_is_gold_and_keeps_a_sum_that_has_a_better_square(robot):
    match = rolled(robot, "b3 e5 b2 d5", "roll 6 3 1 1")
    robot.click(STRAY_NINE)
    assert is_gold(robot, "think again")
    assert not is_gold(robot, "note") and not is_gold(robot, STRAY_NINE)
    robot.press("enter", "enter")
    assert played(match)[-1] == "claim c2"


def test_thinking_again_gives_back_dice_that_make_only_strays(robot):
    rolled(robot, "e1 e5", "roll 6 3 1 1")
    assert "Mia, pick the 9 or change your sum" in robot.words
    robot.click(STRAY_NINE, "think again")
    assert "Mia, pick two or three dice" in robot.words


@pytest.mark.parametrize(
    ("taken", "warning", "afterwards"),
    [
        ("b2 e1 c5 e2", "Your 18 would be a stray", "The 18 is now a stray"),
        (
            "b2 e1 a2 e2 c5 e3 b5 -",
            "Your old territory would be strays",
            "The old territory is now strays",
        ),
    ],
)
def test_a_claim_that_makes_a_new_territory_says_what_it_cuts_off(
    robot, taken, warning, afterwards
):
    rolled(robot, taken, "roll 6 1 3 4", scoring=2)
    robot.click(SEVEN)
    assert warning in robot.words
    assert "Not joined" not in robot.words
    robot.click("note")
    assert afterwards in robot.words
    assert "not joined" not in robot.words
