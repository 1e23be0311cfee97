import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game import __version__
from game.cli import commands, main
from tests.saves.games import FIXTURES, ROOT, put, record

GOOD = str(FIXTURES / "territory.json")


@pytest.fixture
def app(monkeypatch):
    """Stands in for the window, and notes what it was asked to open."""
    app = SimpleNamespace(opened=[])
    app.run = lambda record, board, language: app.opened.append((record, board)) or 0
    monkeypatch.setattr("game.app.run", lambda **files: app.run(**files))
    return app


@pytest.mark.parametrize(
    ("words", "opened"),
    [
        ([], (None, None)),
        (["a game.json"], (Path("a game.json"), None)),
        (["--", "check"], (Path("check"), None)),
        (["--board", "b.csv"], (None, Path("b.csv"))),
    ],
)
def test_words_that_open_the_window(app, words, opened):
    assert main(words) == 0
    assert app.opened == [opened]


@pytest.mark.parametrize(
    "words",
    ["chekc a.json", "a.json --board b", "--nope", "check", "print", "suggest --level god a"],
)
def test_words_that_make_no_sense_get_the_usage(app, capsys, words):
    assert main(words.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, app.opened) == ("", [])
    assert "usage:" in printed.err


def test_help_and_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"roll-and-claim {__version__}\n"
    assert main(["--help"]) == 0
    assert {"check", "suggest", "review", "board", "print"} < set(capsys.readouterr().out.split())


def test_an_error_that_escapes_the_window_is_logged(app, data_folder):
    app.run = lambda **_: 1 / 0
    assert main([]) == 1
    assert "ZeroDivisionError" in (data_folder / "errors.log").read_text("utf-8")


@pytest.mark.parametrize("driver", ["no such driver", ""])
def test_with_no_desktop_the_game_says_so_and_ends(monkeypatch, capsys, data_folder, driver):
    pygame.display.init()
    if driver:
        pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    assert main([]) == 1
    assert capsys.readouterr().err.startswith("roll-and-claim: The window cannot open")
    assert not data_folder.exists()


@pytest.mark.parametrize(
    ("words", "status"),
    [(["--help"], 0), (["print", "-h"], 0), (["--nope"], 2), (["check", GOOD], 0)],
)
def test_no_console_is_needed(monkeypatch, data_folder, words, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(words) == status
    assert not data_folder.exists()


def test_a_console_that_knows_only_ascii_loses_nothing(tmp_path, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["check", str(put(tmp_path, "Zoë.json", record(events=["李"])))]) == 1
    assert main(["print", "--out", str(tmp_path / "Zoë.pdf")]) == 0
    line, report = console.buffer.getvalue().splitlines()
    assert "李" in json.loads(line)["error"]
    assert report.endswith(rb"Zo\xeb.pdf")


def test_output_that_cannot_be_written_is_reported(monkeypatch, capsys):
    class FullDisk(io.StringIO):
        def write(self, text):
            raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(sys, "stdout", FullDisk())
    assert main(["check", GOOD, GOOD]) == 1
    assert capsys.readouterr().err.count("No space left") == 1


def test_a_files_name_may_begin_with_a_dash(lines_of):
    assert lines_of("check", "--", "-x.json")[1][0]["file"] == "-x.json"


def test_on_windows_a_pattern_names_its_files(monkeypatch, lines_of):
    monkeypatch.setattr(commands, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.chdir(FIXTURES)
    _, lines = lines_of("check", "territory*.json", "none*")
    assert [line["file"] for line in lines] == [
        "territory-finished.json",
        "territory.json",
        "none*",
    ]


def test_a_command_needs_no_pygame_and_prints_only_its_line(tmp_path):
    command = [sys.executable, "-X", "importtime", str(ROOT / "main.py"), "check", GOOD]
    done = subprocess.run(command, cwd=tmp_path, input=b"", capture_output=True)
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (0, True)
    assert b"pygame" not in done.stderr


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, str(ROOT / "main.py"), "check", GOOD, GOOD]
    done = subprocess.run(command, input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")
