"""The desktop's voice against a real speech server. The usual test run leaves this file out.

    pytest tests/speech/with_a_server.py

PROGRAM names a build to listen to, in place of main.py.
"""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.platform.desktop.speech import Speech
from game.shell.narrator import NO_VOICE
from tests.play.positions import territory
from tests.speech.server import Server, wait_for
from tools.dev import ROOT

SENTENCES = {
    "en": ("Roll the dice", "English (Great Britain)"),
    "es": ("Tira los dados", "Spanish (Spain)"),
    "fr": ("Lance les dés", "French (France)"),
    "de": ("Würfle noch einmal", "German"),
    "uk": ("Кинь кубики", "Ukrainian"),
    "ar": ("ارمِ النرد", "Arabic"),
    "zh": ("掷骰子", "Chinese (Mandarin, latin as English)"),
}


@pytest.fixture
def stopped_server(monkeypatch):
    with TemporaryDirectory() as folder:  # pytest's own would be too long for a socket's name
        server = Server(Path(folder))
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
        server.kill()


@pytest.fixture
def server(stopped_server):
    stopped_server.start()
    return stopped_server


@pytest.fixture
def reading(robot, stopped_server):
    """The game with the desktop's real speech."""
    services = robot.app.services
    with closing(Speech()) as speech:
        services.platform = services.platform._replace(speech=speech)
        yield robot


def play_until(robot, is_so):
    wait_for(lambda: robot.wait(0.25) or is_so())


def has_said(server, words):
    return any(words in said for said, _ in server.said())


def test_each_language_is_said_by_a_voice_of_its_own(server):
    speech = Speech()
    wait_for(lambda: speech.has_voice("en"))
    assert speech.has_voice("tlh") is False
    for language, (sentence, voice) in SENTENCES.items():
        speech.say(sentence, language, interrupt=True)
        assert server.voice_that_says(sentence) == voice


def test_a_turn_is_read_aloud(server, reading):
    territory(reading, "roll 6 2 3 5")
    reading.press("f2")
    play_until(reading, lambda: has_said(server, "Mia, pick two or three dice"))
    reading.press("6", "-", "2")
    assert server.voice_that_says("6 minus 2 equals 4") == SENTENCES["en"][1]


def test_with_no_server_the_game_says_so_and_plays_on(reading):
    reading.press("f2")
    play_until(reading, lambda: str(NO_VOICE) in reading.words)
    reading.open("rules")
    assert "Roll, and make a number" in reading.words


def test_a_server_that_hangs_or_dies_does_not_stop_the_game(server, reading):
    reading.press("f2")
    play_until(reading, lambda: has_said(server, "I will read to you"))
    server.signal(signal.SIGSTOP)
    reading.open("rules", "back", "back", "settings")
    server.kill()
    play_until(reading, lambda: reading.strike("f3") or str(NO_VOICE) in reading.words)


def test_quitting_while_the_library_loads_is_no_crash(server):
    program = "from game.platform.desktop.speech import *; import time\n"
    program += "speech = Speech(); speech.has_voice('en'); time.sleep({}); speech.close()"
    for seconds in (0.05, 0.1, 0.2, 0.4):
        assert subprocess.call([sys.executable, "-c", program.format(seconds)], cwd=ROOT) == 0


def test_the_program_itself_speaks(server, data_folder):
    data_folder.mkdir()
    settings = {"format": 1, "settings": {"read_aloud": True}}
    (data_folder / "settings.json").write_text(json.dumps(settings))
    program = os.environ.get("PROGRAM")
    command = [program] if program else [sys.executable, ROOT / "main.py"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as game:
        try:
            assert server.voice_that_says("Claim") == SENTENCES["en"][1]
        finally:
            game.terminate()  # which SDL takes as closing the window
        assert (game.communicate(timeout=60)[1], game.returncode) == ("", 0)
