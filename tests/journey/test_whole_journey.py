"""From the first stop to the party, through real events."""

from dataclasses import replace
from itertools import count

import pytest

from game.engine.computer import Care
from game.engine.setup import SumHelp
from game.games import GAMES
from game.journey.ending import EndingScene
from game.journey.plan import STOPS, WholeGame
from game.journey.progress import JourneyProgress
from game.journey.sheets import IdeaScene, UnlockedScene
from game.play.tutorial.lesson import Lesson
from game.saves.settings import Speed
from tools.drive.traveller import open_journey, play_turns, quickly

IDEAS = {"growing", "joining", "blocking", "passing", "rarity", "reaching"}
IDEAS |= {"ring", "double", "chain", "surviving"}


@pytest.fixture
def hasty_rivals(monkeypatch):
    for game in GAMES.values():
        monkeypatch.setattr(game.kit.computer, "ladder", (Care.FIRST_SEEN,) * 8)


@pytest.mark.parametrize(
    ("table", "ideas"), [("first-sums", IDEAS), ("times", IDEAS | {"strays", "waiting"})]
)
def test_the_whole_journey(robot, hasty_rivals, monkeypatch, table, ideas):
    # A stop knows its game by the seed and the second of its start, so no two may share a seed.
    monkeypatch.setattr("game.engine.match.new_seed", count(3).__next__)
    store = robot.app.services.store
    store.player = store.players.add("Mia", sum_help=SumHelp.QUICK)
    store.settings = replace(store.settings, reduced_motion=True, speed=Speed.FAST)
    journey, met, taught, prizes = JourneyProgress(store), [], [], 0
    open_journey(robot, table)
    for stop in STOPS:
        if isinstance(robot.scene, UnlockedScene):
            prizes += 1
            robot.click("back")
        assert robot.scene.gold == stop
        robot.click(stop.id)
        if isinstance(robot.activity, Lesson):
            taught.append(robot.scene.game)
            quickly(robot, "skip")
        if isinstance(robot.scene, IdeaScene):
            met.append(robot.scene.key)
        if robot.app.page.find("go"):
            quickly(robot, "go")
        play_turns(robot)
        shown, least = (robot.scene, 1) if isinstance(stop, WholeGame) else (robot.award, 3)
        assert shown.stars == journey.stars_at(stop) >= least
        robot.click("go on")
    assert isinstance(robot.scene, EndingScene)
    assert taught == ["territory", "snake", "terragon"]
    assert sorted(met) == sorted(ideas)
    assert prizes >= 9
    assert robot.app.services.progress.stars == sum(map(journey.stars_at, STOPS))
