"""A half-made opening is part of the saved game."""

import json

import pytest

from game.games import GAMES
from game.saves.records import OWN_KEY, parse_record, record_bytes
from game.saves.text_files import FileError
from tests.games.terragon.sights import space
from tests.play.positions import TRIANGLE, played, terragon


def record(laid, events=()):
    own = {"game": "terragon", "options": {"first": 1}, "events": [*events]}
    return json.dumps({"format": 3, **own, OWN_KEY: {"laid": laid}}).encode()


def test_two_clear_tiles_are_still_there_after_a_reload(launch):
    robot = launch()
    terragon(robot)
    robot.click(space(0, 0), space(-1, 0))
    robot = launch()
    robot.click("continue")
    assert "Mia, lay 1 more clear tile" in robot.words
    robot.click(space(-2, 0))
    assert played(robot.match) == ["start 0,0 -1,0 -2,0"]
    assert b"laid" not in record_bytes(robot.match, GAMES)


def test_one_that_was_taken_back_stays_away(launch):
    robot = launch()
    terragon(robot)
    robot.click(space(0, 0), "undo")
    robot = launch()
    robot.click("continue")
    assert "Mia, lay 3 clear tiles" in robot.words


@pytest.mark.parametrize(
    ("laid", "cause"),
    [
        ("0,0", "must be a list"),
        ([7], "must be text"),
        (["here"], "A space is two whole numbers"),
        (["0,0", "0,0"], "two that touch"),
        (["0,0", "2,0"], "two that touch"),
        (["0,0", "1,0", "0,1"], "one space, or two"),
    ],
)
def test_tiles_that_could_not_have_been_laid_are_refused_with_the_cause(laid, cause):
    with pytest.raises(FileError, match=cause):
        parse_record(record(laid), GAMES)


def test_they_count_for_nothing_once_the_start_is_made():
    assert parse_record(record(["5,5"], [TRIANGLE]), GAMES).half_move is None
