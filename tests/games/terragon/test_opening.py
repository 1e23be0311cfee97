"""The clear tiles lie ready, so that a game begins with Roll."""

import pytest

from game.engine.match import Match, Step
from game.engine.setup import Setup
from game.games.terragon.opening import reshapings
from game.rules.rocks import room_for_three
from game.rules.terragon import TerragonOptions
from tests.games.terragon.sights import space
from tests.play.positions import DAD, MIA, TRIANGLE, is_gold, played, terragon


def test_roll_is_the_first_tap_and_the_first_turn_says_the_goal(robot):
    match = terragon(robot)
    assert played(match) == [TRIANGLE] and is_gold(robot, "roll")
    assert "The last player with tiles in hand wins." in robot.words
    assert not robot.app.page.find("undo")
    for _ in (MIA, DAD):
        robot.click("roll")
        assert "Don’t run out!" in robot.words
        while match.state.dice:
            robot.click(("space", match.state.legal_moves()[0].space))
    assert "in hand wins" not in robot.words


def test_a_tap_moves_a_clear_tile_until_the_roll_and_the_shape_is_saved(launch):
    robot = launch()
    terragon(robot)
    robot.click(space(2, 0))
    robot = launch()
    robot.click("continue")
    assert set(robot.match.state.table) == {(0, 0), (1, 0), (2, 0)}
    robot.click(space(1, 1), "roll", space(2, 0), "undo")
    assert set(robot.match.state.table) == {(0, 0), (1, 0), (1, 1)}
    assert len(robot.match.events) == 2 and not robot.app.page.find("undo")


@pytest.mark.parametrize("rocks", [(), ((1, 0), (-1, 0)), ((1, 0), (0, -1), (-1, 1))])
def test_taps_reach_every_shape_that_fits_and_no_other(rocks):
    options = TerragonOptions(first=1, rocks=rocks)
    reached, waiting = set(), [options.starts[0]]
    while waiting:
        if (start := waiting.pop()) not in reached:
            reached.add(start)
            waiting += reshapings(start, rocks).values()
    assert {tuple(sorted(start.spaces)) for start in reached} == set(room_for_three(rocks))


def test_a_game_that_was_saved_with_its_start_undone_keeps_its_line(robot):
    options = TerragonOptions(first=1)
    line = ["start 0,0 1,0 2,0", "roll 1", "place red 3,0"]
    match = Match(Setup(options, (MIA, DAD)))
    match.undone = [Step(options.parse_event(event)) for event in line]
    robot.app.services.play(match)
    robot.settle()
    robot.press("r")
    assert played(match) == line
