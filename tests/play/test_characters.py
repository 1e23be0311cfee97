"""The characters at the table."""

from dataclasses import replace

import pytest

from game.art.scoreboard import shares_of
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.engine.setup import Seat
from game.scene.base import FIRST_GAMES, GAMES_FINISHED
from tests.play.positions import terragon, territory
from tests.play.watching import BLUE, ORANGE, face_of, listen, mood_of
from tools.drive.screens.games import CARELESS_TERRAGON

ROLL, SIXES = "roll 6 2 3 5", "roll 6 6 6 5"
FROG = Seat(level=Level.FROG)


def test_they_are_pleased_ahead_and_worried_behind_even_once_they_have_rolled(robot):
    territory(robot, SIXES, "claim b2", ROLL, "pass", ROLL, "claim c2")
    assert (mood_of(robot, ORANGE), mood_of(robot, BLUE)) == (Mood.PLEASED, Mood.WORRIED)
    robot.click("roll")
    assert (mood_of(robot, ORANGE), mood_of(robot, BLUE)) == (Mood.PLEASED, Mood.WORRIED)


def test_a_player_who_is_level_thinks_once_they_have_rolled(robot):
    territory(robot, ROLL)
    assert (mood_of(robot, ORANGE), mood_of(robot, BLUE)) == (Mood.THINKING, Mood.CALM)


def test_a_join_gladdens_one_and_startles_the_other_who_is_heard(robot):
    events = (SIXES, "claim b2", ROLL, "pass", SIXES, "claim d2", ROLL, "pass", ROLL)
    match, heard = territory(robot, *events, rival=FROG), listen(robot)
    *taps, last = robot.steps_for(match.setup.options.parse_event("claim c2"))
    robot.click(*taps)
    robot.tap(last)
    robot.wait(1)
    assert (mood_of(robot, ORANGE), mood_of(robot, Level.FROG)) == (Mood.GLAD, Mood.STARTLED)
    assert "frog-startled" in heard


def test_nobody_smiles_on_their_last_tile(robot):
    terragon(robot, *CARELESS_TERRAGON[:-2])
    robot.click(*robot.steps_for(robot.match.setup.options.parse_event(CARELESS_TERRAGON[-2])))
    assert robot.match.state.points[0] == 1
    assert mood_of(robot, ORANGE) in (Mood.WORRIED, Mood.STARTLED)


def test_eyes_go_from_the_dice_to_the_square_that_is_pointed_at(robot):
    match = territory(robot, ROLL)
    across, down = face_of(robot, ORANGE)[1]
    assert across >= 0 and down > 0
    *dice, square = robot.steps_for(match.setup.options.parse_event("claim c2"))
    robot.click(*dice)
    robot.hover(square)
    assert face_of(robot, ORANGE)[1][0] < 0


@pytest.mark.parametrize("is_reduced", [False, True])
def test_they_blink_in_turn_without_waking_the_game_and_then_come_to_rest(robot, is_reduced):
    store = robot.app.services.store
    store.settings = replace(store.settings, reduced_motion=is_reduced)
    for _ in range(FIRST_GAMES):  # so that no hand comes
        store.players.count(None, GAMES_FINISHED)
    territory(robot, ROLL, rival=FROG)
    display, blinked = robot.app._display, set()
    still = display._drawn_at
    for _ in range(70):
        robot.frame(elapsed=0.1)
        blinked |= {who for who in (ORANGE, Level.FROG) if face_of(robot, who)[2]}
    assert blinked == (set() if is_reduced else {ORANGE, Level.FROG})
    assert display._drawn_at == still
    robot.wait(60)
    page = robot.app.page
    robot.wait(10)
    assert robot.app.page is page


@pytest.mark.parametrize("scores", [(51, 50), (0, -12), (8, 30, 9), (0, 200, -40, 199)])
def test_a_higher_score_has_more_of_the_bar_and_nobody_has_none(scores):
    shares = shares_of(scores)
    assert shares.index(max(shares)) == scores.index(max(scores))
    assert sum(shares) == pytest.approx(1) and min(shares) > 0.02
