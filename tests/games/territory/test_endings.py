"""Turns in which nothing helps, being shut in, and finishing a game that is decided."""

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat, SumHelp
from game.games import GAMES
from game.games.territory.journey_goals import TerritoryGoals
from game.play.review.results import ResultsScene
from game.rules.core import Reason, Roll
from game.rules.grid import parse_square
from game.rules.territory import Pass
from game.saves.records import read_record
from game.ui.colours import PAPER
from game.ui.icons import icon
from tests.play.positions import is_gold, played, territory, turns_taking
from tests.play.watching import pictures
from tools.drive.screens.games import SHUT_IN

ROLL, FIVES = "roll 6 2 3 5", "roll 5 5 5 5"
# The winner holds a cross, and none of the corners that it leaves is worth enough.
DAD_WINS = turns_taking("a1 c3 - c2 - b3 - c1 - a3 - d3 - e3 - c4 - c5")
MIA_WINS = turns_taking("c3 a1 c2 - b3 - c1 - a3 - d3 - e3 - c4 - c5 -")


def padlocks(robot):
    return pictures(robot).count(icon("lock", PAPER))


@pytest.mark.parametrize("help", SumHelp)
def test_when_nothing_helps_the_top_line_says_so_and_pass_is_gold(robot, help):
    match = territory(robot, *turns_taking("a1 a5 a2 -"), FIVES, help=help)
    assert "Mia, no square helps, so pass" in robot.words and is_gold(robot, "pass")
    robot.press("enter")
    assert played(match)[-1] == "pass"


def test_a_claim_is_still_possible_when_nothing_helps(robot):
    match = territory(robot, *turns_taking("a1 a5 a2 -"), FIVES)
    robot.press("5", "5")
    assert "so pass" not in robot.words
    robot.click(("square", parse_square("e3")), "note")
    assert played(match)[-1] == "claim e3"


def test_pass_is_not_gold_while_a_claim_gains(robot):
    territory(robot, *turns_taking("a1 a5"), ROLL)
    assert "pick two or three dice" in robot.words and not is_gold(robot, "pass")


def test_nobody_is_told_to_pass_their_chance_away(robot):
    match = territory(robot, *turns_taking("a1 a5"), FIVES)
    assert "Mia, no square adds points" in robot.words
    assert "If you pass, Dad can end the game and win." in robot.words
    robot.click("pass", "keep")
    assert played(match)[-1] == FIVES


def test_a_player_who_is_shut_in_is_told_the_way_back_into_the_game(robot):
    territory(robot, *turns_taking("b2 a1 b1 a2 b3 - a3"), ROLL)
    assert "Dad, you are shut in, and no square adds points" in robot.words
    assert "Pass, or start a bigger territory somewhere else." in robot.words


def test_being_shut_in_is_shown_and_said_until_it_is_undone(robot):
    territory(robot, *SHUT_IN[:-1])
    assert padlocks(robot) == 0
    robot.click(*robot.steps_for(robot.match.setup.options.parse_event(SHUT_IN[-1])))
    assert padlocks(robot) == 1 and "Mia is shut in." in robot.words
    robot.click("undo")
    assert padlocks(robot) == 0


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize(("events", "winner"), [(DAD_WINS, 2), (MIA_WINS, 1)])
def test_one_tap_finishes_a_decided_game_with_a_legal_record(
    robot, data_folder, events, winner, real_dice
):
    match = territory(robot, *events, real_dice=real_dice)
    points = match.state.points
    assert f"Nobody can catch {match.setup.name(winner)} now" in robot.words
    assert is_gold(robot, "finish")
    robot.click("finish")
    assert isinstance(robot.scene, ResultsScene)
    assert [type(event) for event in match.events[len(events) :]] == [Roll, Pass] * 2
    [saved] = data_folder.glob("territory-*.json")
    end = read_record(saved, GAMES).state
    assert (end.outcome.winner, end.outcome.reason, end.points) == (winner, Reason.PASSES, points)


def test_there_is_no_finish_while_anybody_has_a_chance(robot):
    territory(robot, *SHUT_IN)
    assert not robot.app.page.find("finish") and is_gold(robot, "roll")


def test_a_decided_game_may_be_played_on_and_then_no_pass_asks(robot):
    match = territory(robot, *DAD_WINS)
    robot.click("roll", "pass", "roll", "pass")
    assert match.state.outcome.winner == 2


def test_enter_after_tapping_in_real_dice_plays_on(robot):
    match = territory(robot, *DAD_WINS, real_dice=True)
    robot.press("6", "2", "3", "5", "enter")
    assert played(match)[-1] == ROLL


@pytest.mark.parametrize("events", [DAD_WINS, MIA_WINS])
def test_the_computer_passes_once_the_game_is_decided(robot, events):
    match = territory(robot, *events, ROLL, "pass", ROLL, rival=Seat(level=Level.CHICK))
    robot.settle()
    assert played(match)[-1] == "pass" and match.state.outcome


def test_the_passes_that_finish_a_game_cost_no_star(robot):
    rolled = territory(robot, *MIA_WINS, ROLL).state
    assert any(map(rolled.groups_joined, rolled.claimable))
    assert TerritoryGoals().shows_knack((rolled, (Pass(),), rolled.apply(Pass()))) is None
