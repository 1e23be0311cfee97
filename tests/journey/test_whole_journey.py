"""To the party, through real events."""

import shutil
from dataclasses import replace
from itertools import count

import pytest

from game.engine.computer import Care, Level
from game.engine.setup import SumHelp
from game.games import GAMES
from game.games.terragon.rock_lesson import RockLesson
from game.journey.ending import EndingScene
from game.journey.plan import LANDS, STOPS, WholeGame, land_of
from game.journey.progress import JourneyProgress
from game.journey.sheets import IdeaScene, UnlockedScene
from game.journey.whole_game import StopGame
from game.play.tutorial.lesson import Lesson
from game.players.looks import Look
from game.saves.settings import Speed
from tests.journey.test_progress import RELEASE_2
from tools.drive.traveller import open_journey, play_turns, quickly

IDEAS = {"growing", "joining", "blocking", "passing", "rarity", "reaching"}
IDEAS |= {"ring", "double", "chain", "surviving"}


@pytest.fixture(autouse=True)
def quick_games(monkeypatch):
    for game in GAMES.values():
        monkeypatch.setattr(game.kit.computer, "ladder", (Care.FIRST_SEEN,) * 8)
    # A stop knows its game by the seed and the second of its start, so no two may share a seed.
    monkeypatch.setattr("game.engine.match.new_seed", count(3).__next__)


def travel(robot, stops):
    """Returns what was shown on the way: lessons, ideas and prizes."""
    services, shown = robot.app.services, []
    journey = JourneyProgress(services.store)
    for stop in stops:
        if isinstance(robot.scene, UnlockedScene):
            shown.append("prize")
            robot.click("back")
        assert robot.scene.gold == stop
        robot.click(stop.id)
        if isinstance(robot.activity, Lesson):
            shown.append(robot.scene.game)
            quickly(robot, "skip")
        if isinstance(robot.scene, IdeaScene):
            shown.append(robot.scene.key)
        if robot.app.page.find("go"):
            quickly(robot, "go")
        if isinstance(robot.activity, RockLesson):
            shown.append("rocks")
            quickly(robot, "skip")
        assert services.land is land_of(stop).rival
        play_turns(robot)
        assert journey.stars_at(stop) >= (1 if isinstance(stop, WholeGame) else 3), stop
        robot.click("go on")
    assert isinstance(robot.scene, EndingScene)
    return shown


@pytest.mark.slow
def test_from_the_first_stop(robot):
    store = robot.app.services.store
    store.player = store.players.add("Mia", sum_help=SumHelp.QUICK)
    store.settings = replace(store.settings, reduced_motion=True, speed=Speed.FAST)
    open_journey(robot, "times")
    shown = travel(robot, STOPS)
    lessons = ["territory", "snake", "terragon", "rocks"]
    assert [each for each in shown if each in lessons] == lessons
    ideas = [each for each in shown if each not in (*lessons, "prize")]
    assert sorted(ideas) == sorted(IDEAS | {"strays", "waiting"})
    assert shown.count("prize") >= 9
    assert robot.app.services.progress.stars == sum(map(JourneyProgress(store).stars_at, STOPS))


@pytest.mark.slow
def test_from_a_match_that_release_2_saved_in_the_fourth_land(launch, data_folder):
    shutil.copytree(RELEASE_2, data_folder, dirs_exist_ok=True)
    robot = launch()
    robot.settle()
    services, journey = robot.app.services, JourneyProgress(robot.app.services.store)
    assert (services.progress.stars, services.player.look) == (108, Look("red", "horns"))
    assert journey.land.rival is Level.CAT
    robot.click("continue")
    assert isinstance(robot.activity, StopGame)
    assert (len(robot.match.events), robot.match.setup.options.rocks) == (12, ())
    play_turns(robot)
    robot.click("go on")
    ahead = STOPS[STOPS.index(LANDS[4].stops[0]) :]
    assert "rocks" in travel(robot, ahead)
    won = sum(map(journey.stars_at, (LANDS[3].stops[-1], *ahead)))
    assert services.progress.stars == 108 + won
