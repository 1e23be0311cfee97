import time
from dataclasses import replace

import pytest

from game.grown_ups.players.screen import PlayersScene
from game.people.gate import GateScene

PIN = "2468"
HOUR, DAY = 3600, 24 * 3600
TO_THE_WAY_BACK = ("grown-ups", "players", "forgotten")


@pytest.fixture
def after(launch, monkeypatch):
    """Starts the game so many seconds after somebody has begun the wait."""
    began = time.time()

    def start(seconds):
        monkeypatch.setattr(time, "time", lambda: began + seconds)
        return launch()

    robot = start(0)
    store = robot.app.services.store
    store.settings = replace(store.settings, pin=PIN)
    robot.click(*TO_THE_WAY_BACK)
    assert PIN not in robot.words
    assert "settings.json" not in robot.words
    robot.click("wait")
    return start


def pin_of(robot):
    return robot.app.services.store.settings.pin


def test_after_a_day_a_long_sum_takes_the_pin_off(after):
    robot = after(DAY)
    robot.click(*TO_THE_WAY_BACK)
    robot.pass_gate()
    assert isinstance(robot.scene, PlayersScene)
    assert "The PIN is off" in robot.words
    assert pin_of(after(DAY)) == ""


def test_asking_again_neither_shortens_the_wait_nor_starts_it_afresh(after):
    for seconds, left in ((HOUR, "23 hours"), (DAY - 1, "1 hour,")):
        robot = after(seconds)
        robot.click(*TO_THE_WAY_BACK)
        assert f"Come back in {left}" in robot.words
        robot.click("ok")
        assert "Enter your PIN" in robot.words


def test_tapping_away_at_the_long_sum_leads_nowhere(after):
    robot = after(DAY)
    robot.click(*TO_THE_WAY_BACK, *[("digit", "9")] * 14)
    assert isinstance(robot.scene, GateScene)
    robot.click(("digit", "9"), "players")
    assert "Enter your PIN" in robot.words
    assert pin_of(robot) == PIN


def test_entering_the_pin_calls_the_wait_off_and_tells_of_it(after):
    robot = after(HOUR)
    robot.click("grown-ups", "players")
    robot.press(*PIN)
    assert "Somebody asked to take the PIN off" in robot.words
    robot = after(DAY)
    robot.click(*TO_THE_WAY_BACK)
    assert "Start the wait" in robot.words


@pytest.mark.parametrize("seconds", [8 * DAY, -400 * DAY], ids=["lapsed", "clock put back"])
def test_an_old_wait_or_one_from_the_future_must_be_begun_again(after, seconds):
    robot = after(seconds)
    robot.click(*TO_THE_WAY_BACK)
    assert "Start the wait" in robot.words
