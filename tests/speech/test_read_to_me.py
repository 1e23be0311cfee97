"""What is said, and when. `robot.ears` stands in for the system's voice."""

from dataclasses import replace

import pytest

from game.engine.setup import SumHelp
from game.shell.narrator import NO_VOICE
from tests.play.positions import COMPUTER, played, territory

ROLL = "roll 6 2 3 5"


@pytest.fixture
def reading(robot):
    robot.press("f2")
    robot.ears.take()
    return robot


def said_after(robot, *keys):
    robot.ears.take()
    robot.press(*keys)
    return robot.ears.take()


def test_nothing_is_said_until_the_key_turns_reading_on(robot):
    robot.open("rules")
    assert not robot.ears.heard
    assert not robot.app.page.find("say again")
    robot.press("m", "f2")
    [utterance] = robot.ears.heard
    assert utterance.text.startswith("I will read to you.")
    assert "Roll, and make a number. On your turn" in utterance.text


def test_a_line_is_said_once_and_again_only_when_asked_for(reading):
    territory(reading, ROLL)
    reading.settle()
    assert reading.ears.take().count("Mia, pick two or three dice.") == 1
    reading.wait(10)
    assert reading.ears.take() == ""
    reading.click("say again")
    assert reading.ears.take().startswith("Mia, pick two or three dice.")
    assert said_after(reading, "f3").startswith("Mia, pick two or three dice.")


def test_a_voice_that_may_be_remote_gets_no_name_and_a_screen_reader_does(reading):
    reading.ears.is_local, reading.ears.has_screen_reader = False, True
    territory(reading, ROLL)
    reading.settle()
    said = reading.ears.take() + said_after(reading, "w")
    assert "pick two or three dice" in said
    assert "Mia" not in said
    assert "Mia" in said_after(reading, "m", "w")


def test_a_sheet_is_read_without_what_lies_behind_it(reading):
    territory(reading, ROLL)
    said = said_after(reading, "escape")
    assert said.startswith("Paused.")
    assert "pick" not in said


def test_the_sum_is_said_as_it_is_built_and_so_is_a_refusal(reading):
    territory(reading, ROLL)
    assert "6 plus." in said_after(reading, "6")
    assert "6 minus." in said_after(reading, "-")
    assert "6 minus 2 equals 4." in said_after(reading, "2")
    assert "There is no 1 on the dice." in said_after(reading, "1")


def test_a_hidden_total_is_not_said_and_the_coach_counts_one_at_a_time(reading):
    territory(reading, ROLL, help=SumHelp.WORK_IT_OUT)
    said = said_after(reading, "5", "3", "f3")
    assert "What is 5 plus 3?" in said
    assert "equals" not in said
    assert "Start at 5." in said_after(reading, "s")
    assert said_after(reading, "s") == "5 … 6 …"
    assert said_after(reading, "s") == "7."
    assert "8. How many in all?" in said_after(reading, "s")


def test_each_stage_of_a_quick_way_is_said(reading):
    territory(reading, ROLL, help=SumHelp.WORK_IT_OUT)
    reading.press("6", "5")
    assert "A double and one more. See the double: 5 plus 5." in said_after(reading, "s")
    assert said_after(reading, "s") == "5 plus 5 equals 10. Now add 1 more."
    assert "10 plus 1 equals 11." in said_after(reading, "s")


def test_the_voice_follows_the_players_language(reading):
    store = reading.app.services.store
    store.settings = replace(store.settings, language="de")
    reading.press("f1")
    assert reading.ears.heard[-1].language == "de"


def test_a_rival_is_heard(reading):
    territory(reading, rival=COMPUTER)
    assert str(reading.scene.area.faces.reactions.remark.words) in reading.ears.take()


def test_a_key_interrupts_and_the_computer_waits_for_the_voice(reading):
    match, ears = territory(reading, ROLL, rival=COMPUTER), reading.ears
    ears.is_speaking = True
    reading.press("6", "2")
    ears.take()
    reading.tap(("square", reading.scene.area.adviser.lit[0]))
    reading.wait(3)
    assert [utterance.interrupts for utterance in ears.heard] == [True]
    assert len(played(match)) == 2

    ears.is_speaking = None  # from here on, the game must guess
    ears.take()
    reading.wait_until(lambda: any("Mia, roll" in said.text for said in ears.heard))
    assert not any(utterance.interrupts for utterance in ears.heard)
    assert "rolled" in ears.heard[0].text


def test_a_voice_that_never_finishes_does_not_hold_the_game_for_ever(reading):
    reading.ears.is_speaking = True
    match = territory(reading, ROLL, "pass", rival=COMPUTER)
    reading.settle()
    assert match.state.turn == 1


def test_music_gives_way_for_about_as_long_as_the_words_take(reading, monkeypatch):
    volumes = []
    sounds = reading.app.services.platform.sounds
    monkeypatch.setattr(sounds, "play_music", lambda name, volume, is_tense: volumes.append(volume))
    reading.ears.is_speaking = None
    reading.strike("f3")
    reading.wait(5)
    assert 0 < min(volumes[:20]) < volumes[-1] / 3


@pytest.mark.parametrize("key", ["m", "f2"])
def test_mute_and_turning_it_off_silence_the_voice(reading, key):
    assert said_after(reading, key, "f1", "f3") == ""
    assert reading.ears.stops == 1


def test_with_no_voice_the_game_says_so_once(robot):
    robot.ears.lacks = {"en"}
    robot.press("f2")
    assert str(NO_VOICE) in robot.words
    assert not robot.app.page.find("say again")
    robot.click("notice")
    robot.open("rules")
    assert str(NO_VOICE) not in robot.words
    assert not robot.ears.heard


def test_what_comes_while_the_voice_starts_is_said_once_it_has(robot, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(robot.ears, "has_voice", lambda language: None)
        robot.press("f2", "f1")
        assert not robot.ears.heard
    robot.frame()
    assert "Roll, and make a number." in robot.ears.take()


def test_a_screen_reader_gets_the_lines_whenever_the_games_voice_does_not(robot):
    robot.ears.has_screen_reader = True
    for keys, is_by_reader in ((["f1"], True), (["f2"], False), (["m", "f3"], True)):
        robot.ears.take()
        robot.press(*keys)
        assert robot.ears.heard[-1].by_screen_reader == is_by_reader
