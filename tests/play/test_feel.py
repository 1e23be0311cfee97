"""A good move lands, a bigger one lands harder, danger shows, and all of it comes to rest."""

import pytest

from game.ui.colours import DANGER
from tests.play.positions import TRIANGLE, terragon, territory

ROLL = "roll 6 2 3 5"
# A ring round two clear tiles with one gap, at 1,-1, and another gap round a pink tile, at -2,2.
NEARLY_OUT = (
    *(TRIANGLE, "roll 3", "place pink 0,-1", "place orange -1,0", "place yellow -1,1"),
    *("roll 3", "place green 1,1", "place teal 2,0", "place blue 2,-1"),
    *("roll 5", "place pink -2,1", "place yellow -2,0", "place orange -3,1"),
    *("place orange 3,-1", "place pink 3,0", "roll 1", "place purple -3,2"),
)


@pytest.fixture
def notes(sounded):
    return lambda: [name for name in sounded if name.startswith("note")]


def shows_danger(robot):
    return any(paint == DANGER for _, paint, _ in robot.app.page.strokes)


def words_in_motion(robot):
    seen = set()
    for _ in range(8):
        robot.wait(0.2)
        seen.update(robot.words.split(" | "))
    assert not robot.scene.motion.busy, "nothing lasts much over a second and a half"
    return seen


def test_the_points_fly_to_the_score_and_a_join_is_shouted(robot, notes):
    apart = ("roll 6 6 1 1", "claim c1", ROLL, "pass", "roll 3 3 1 1", "claim c3", ROLL, "pass")
    territory(robot, *apart, ROLL)
    robot.press("6", "3")
    robot.tap(("square", 7))
    assert {"+30", "Joined!"} <= words_in_motion(robot)
    assert not {"+30", "Joined!"} & set(robot.words.split(" | "))
    assert notes() == ["note3"]


def test_the_last_tile_and_a_pass_that_ends_the_game_show_as_danger(robot):
    placed = ("roll 3", "place red 4,0", "place yellow 5,0", "place red 6,0")
    terragon(robot, *NEARLY_OUT, *placed)
    assert "Last tile!" in robot.words and shows_danger(robot)
    territory(robot, ROLL)
    assert not shows_danger(robot)
    territory(robot, ROLL, "pass", ROLL)
    assert shows_danger(robot)
