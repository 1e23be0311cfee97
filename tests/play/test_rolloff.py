"""The roll-off plays itself at the table, unless there are real dice to tap in."""

from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.setup import Setup
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from tests.play.positions import COMPUTER, DAD, MIA, open_game, played
from tools.drive.switch import SwitchPlayer

TIED_SEED = 6
TIE_AND_THEN = ["rolloff 3 3", "rolloff 4 6"]


def begin(robot, options=None, **settings):
    store = robot.app.services.store
    store.settings = replace(store.settings, **settings)
    match = Match(Setup(options or TerritoryOptions(), (MIA, DAD)), TIED_SEED)
    robot.app.services.play(match)
    robot.frame()
    return match


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("options", [TerritoryOptions(), TerragonOptions()], ids=lambda o: o.game)
def test_it_plays_itself_through_a_tie_and_names_the_starter(robot, options, reduced_motion):
    match = begin(robot, options, reduced_motion=reduced_motion)
    assert "Who starts?" in robot.words and not robot.app.page.find("roll")
    robot.wait_until(lambda: "A tie!" in robot.words)
    robot.wait_until(lambda: "Dad starts!" in robot.words)
    robot.settle()
    assert played(match)[:2] == TIE_AND_THEN
    assert "starts" not in robot.words and match.state.turn == 2


def test_it_is_told_aloud(robot):
    begin(robot, read_aloud=True)
    robot.settle()
    heard = robot.ears.take()
    assert heard.index("Who starts?") < heard.index("A tie!") < heard.index("Dad starts!")
    assert heard.endswith("Dad, roll the dice.")


def test_a_key_hurries_it_and_rolls_for_nobody(robot):
    match = begin(robot)
    while not robot.app.page.find("roll"):
        robot.strike("space")
        robot.wait(0.35)
    assert played(match) == TIE_AND_THEN


def test_neither_a_pause_nor_leaving_changes_the_dice(launch):
    robot = launch()
    match = begin(robot)
    robot.wait(0.5)
    robot.press("escape")
    assert played(match) == []
    robot.strike("escape")
    robot.wait_until(lambda: match.steps)
    robot = launch()
    robot.click("continue")
    assert played(robot.match) == TIE_AND_THEN


def test_a_tie_with_real_dice_asks_for_them_again(robot):
    match = open_game(robot, TerritoryOptions(), [], real_dice=True)
    robot.press("3", "3", "enter")
    assert "A tie! Roll again" in robot.words and not robot.app.page.find("roll")
    robot.press("6", "1", "enter")
    assert played(match) == ["rolloff 3 3", "rolloff 6 1"]


def test_a_real_die_is_tapped_in_with_one_switch_and_the_rival_throws_its_own(robot):
    store = robot.app.services.store
    store.settings = replace(store.settings, one_switch=True)
    match = open_game(robot, TerragonOptions(), [], (MIA, COMPUTER), real_dice=True)
    own = match.next_dice().dice[1]
    SwitchPlayer(robot).choose(("face", 6), "roll")
    assert played(match)[0] == f"rolloff 6 {own}"
