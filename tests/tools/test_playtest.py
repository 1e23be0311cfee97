"""The scripted game must fail when the build does. Small programs stand in for bad builds."""

import sys
from random import Random

import pygame
import pytest

from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.games import GAMES
from game.journey.plan import LANDS, WholeGame
from game.rules.tables import TABLES
from game.ui.colours import GOLD
from game.ui.geometry import STAGE
from tools.drive.playtest import build as watching
from tools.drive.playtest import visits
from tools.drive.playtest.build import Build, PlaytestError
from tools.drive.playtest.keys import keys_for
from tools.drive.playtest.playing import WAY_ON, shows

FROM_XDOTOOL = {"KP_Add": "+", "KP_Subtract": "-"}


@pytest.fixture
def python(tmp_path):
    build = Build([sys.executable, "-c"], tmp_path, display="")
    build.home.mkdir()
    return build


def test_a_build_runs_in_its_own_folder_and_gives_its_output(python):
    assert (
        python.answer("import os; print(os.listdir(os.environ['ROLL_AND_CLAIM_HOME']))") == "[]\n"
    )


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        ("raise SystemExit(3)", "status 3"),
        ("print('No font', file=open('home/errors.log', 'w'))", "logged an error:\nNo font"),
        ("import warnings; warnings.warn('no mask', RuntimeWarning)", "no mask"),
    ],
)
def test_a_bad_ending_fails(python, program, complaint):
    with pytest.raises(PlaytestError, match=complaint):
        python.answer(program)


def test_waiting_stops_when_the_build_ends(python):
    with pytest.raises(PlaytestError, match="ended before the menu"), python.running("pass"):
        python.wait_for("the menu", lambda: False)


def test_a_build_that_hangs_fails_and_is_stopped(python, monkeypatch):
    with (
        pytest.raises(PlaytestError, match="for the menu"),
        python.running("import time; time.sleep(60)"),
        monkeypatch.context() as patch,
    ):
        patch.setattr(watching, "PATIENCE", -1)
        python.wait_for("the menu", lambda: False)
    assert python.has_ended


def test_a_missed_key_is_pressed_again(python):
    presses = []
    python.wait_for("a move", lambda: len(presses) == 2, lambda: presses.append("p"), every=0)
    assert presses == ["p", "p"]


def test_a_colour_counts_only_as_a_patch_in_its_place():
    picture = pygame.Surface(STAGE.size, depth=24)
    picture.fill(GOLD, (0, 0, 200, 50))
    picture.fill(GOLD, (*WAY_ON.topleft, 20, 20))
    assert shows(picture, GOLD)
    assert not shows(picture, GOLD, WAY_ON)


@pytest.mark.parametrize("stop", [each for each in LANDS[0].stops if isinstance(each, WholeGame)])
def test_a_build_is_not_compared_with_a_shuffled_board(window, monkeypatch, tmp_path, stop):
    monkeypatch.setattr(visits, "_unseen_window", lambda: window)
    visits.prepare(tmp_path)
    for earlier in LANDS[0].stops[: LANDS[0].stops.index(stop)]:
        visits.journey_in(tmp_path).finish(earlier, 3)
    once, again = (visits.rehearse_stop(tmp_path, stop)[-1] for _ in range(2))
    assert once.tap
    assert once.picture.get_buffer().raw == again.picture.get_buffer().raw


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["snake", "territory"])
def test_the_scripted_keys_make_a_move_whatever_the_dice(robot, game, seed):
    """The Journey's games have dice of their own, and the game asks before some moves."""
    options = GAMES[game].kit.journey_goals.options(TABLES["classic"], True, Random(seed))
    match = Match(Setup(options, (Seat(),) * options.players), seed)
    robot.app.services.play(match)
    robot.settle()
    while not (before := match.state).outcome:
        robot.press(*(FROM_XDOTOOL.get(key, key.lower()) for key in keys_for(before)))
        assert match.state != before, robot.words
