import threading
from pathlib import Path
from queue import SimpleQueue
from unittest.mock import Mock

import pytest

from game.language.languages import SOURCE
from game.language.messages import msg
from game.language.spoken import in_one_breath, plain, with_signs_in_words, without_names
from game.platform.desktop import parts
from game.platform.desktop.speech import Speech
from tests.speech.server import wait_for


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("So 6 + 5 − 2 = 9.", "So 6 plus 5 minus 2 equals 9."),
        ("(5 + 1) ÷ 3", "5 plus 1, divided by 3"),
        ("2 − 6 = −4", "2 minus 6 equals minus 4"),
        ("4 ×", "4 times"),
        ("? × 7 = 63", "what times 7 equals 63"),
        ("20 − ? = 13", "20 minus what equals 13"),
        ("All found! +30", "All found! plus 30"),
        ("The − means take away.", "The minus sign means take away."),
        ("Tap ? to type it.", "Tap question mark to type it."),
        ("A board is 4×4.", "A board is 4 by 4."),
        ("Combien ? Touche Ctrl+Z, a1 (3)", "Combien ? Touche Ctrl+Z, a1 (3)"),
        ("\u202a3 + 4\u202c؟", "3 plus 4؟"),
    ],
)
def test_signs_become_words(written, said):
    assert with_signs_in_words(plain(written), SOURCE) == said


def test_a_countrys_own_signs_become_words_too():
    language = SOURCE._replace(times="·", divide=":")
    assert with_signs_in_words("Mia: 6 : 2 · 3", language) == "Mia: 6 divided by 2 times 3"


def test_a_line_with_no_stop_gets_one():
    assert in_one_breath(["Paused", "Who starts?", "掷骰子。"]) == "Paused. Who starts? 掷骰子。"


def test_a_voice_that_may_be_remote_is_given_sums_and_squares_but_nothing_typed():
    claim = msg("{name} takes {square} with {sum}.", name="李", square="d5", sum="6 + 1")
    line = msg("{claim} {count} in {file}", claim=claim, count=3, file=Path("Mia.pdf"))
    assert plain(str(without_names(line))) == "Player takes d5 with 6 + 1. 3 in"
    assert without_names("Zoë 2") == without_names("🦊") == ""


def test_without_the_library_there_is_no_voice_and_no_error():
    def load(preferred):
        raise ImportError("No module named 'prism'")

    speech = Speech(load=load)
    wait_for(lambda: speech.has_voice("en") is False)
    speech.say("Hello", "en", interrupt=True)
    assert not speech.has_screen_reader


def test_quitting_serves_a_voice_that_needs_the_main_thread_as_on_macos(monkeypatch):
    calls, is_stopped = SimpleQueue(), threading.Event()

    def stop():
        calls.put(is_stopped.set)
        is_stopped.wait()

    def pump():
        while not calls.empty():
            calls.get()()

    def start(platform):
        wait_for(lambda: platform.speech.has_voice("en"))
        return Mock(running=False)

    voices = Mock(is_speaking=False, stop=stop)
    monkeypatch.setattr(parts, "Speech", lambda preferred: Speech(load=lambda _: voices))
    monkeypatch.setattr("pygame.event.pump", pump)
    monkeypatch.setattr("pygame.quit", Mock())  # which the other tests need
    parts.run_on_desktop(start)
    assert is_stopped.is_set()
