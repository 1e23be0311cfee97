"""The way into a game is short. The benchmark's own player counts the taps."""

import pytest

from game.games import GAMES
from game.play.tutorial.lesson import Lesson
from game.rules.terragon import Place
from tools.bench.taps import PERSON, RIVAL, SOLO, TOGETHER, TimedPlayer
from tools.drive.robot import LONG_FRAME


@pytest.mark.parametrize("lineup", [SOLO, TOGETHER], ids=lambda lineup: lineup.name)
@pytest.mark.parametrize("game", GAMES)
def test_a_new_guests_first_roll_is_the_third_tap(robot, game, lineup):
    player = TimedPlayer(robot, LONG_FRAME)
    player.play_to_first_roll(game, lineup)
    assert player.counts["first roll"]["taps"] == 3
    assert len(robot.match.setup.people) == lineup.people


@pytest.mark.parametrize("game", ["territory", "terragon"])
@pytest.mark.parametrize(("seed", "starter"), [(0, 1), (1, 2)])
def test_it_is_so_whoever_wins_the_roll_off(robot, monkeypatch, game, seed, starter):
    monkeypatch.setattr("game.play.kit.new_seed", lambda: seed)
    player = TimedPlayer(robot, LONG_FRAME)
    player.play_to_first_roll(game, SOLO)
    assert (robot.match.state.starter, player.counts["first roll"]["taps"]) == (starter, 3)


def test_a_terragon_turn_is_a_tap_for_the_roll_and_one_for_each_tile(robot):
    player = TimedPlayer(robot, LONG_FRAME)
    player.play_to_first_roll("terragon", TOGETHER)
    while len(robot.match.rolls_of(1) + robot.match.rolls_of(2)) < 2:
        player.act()
    tiles = sum(isinstance(event, Place) for event in robot.match.events)
    assert tiles > 0 and player.counts[PERSON]["taps"] == 2 + tiles


def test_a_rivals_turns_take_time_and_no_tap(robot):
    player = TimedPlayer(robot, LONG_FRAME)
    player.play_to_first_roll("territory", SOLO)
    while len(robot.match.rolls_of(2)) < 2:
        player.act()
    assert player.counts[RIVAL]["ms"] > 0 and player.counts[RIVAL]["taps"] == 0


def test_the_menu_has_one_way_into_a_tutorial_and_a_setup_one_more_for_a_newcomer(robot):
    for way in (["tutorials", "territory"], [("territory", 2), "tutorial"]):
        robot.click(*way)
        assert isinstance(robot.activity, Lesson)
        robot.click("skip", "back")
    robot.click(("territory", 2))
    assert robot.words.count("How to play") == 1 and "Learn" not in robot.words
