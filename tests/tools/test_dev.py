"""The set-up script, with a stand-in for the programs that it starts."""

import subprocess

import pytest

from tools import dev

PROJECT = """
[project]
dependencies = ["dice"]
optional-dependencies = { test = ["checker==1"], build = ["packer==1"] }
"""


class Programs:
    def __init__(self):
        self.started = []
        self.failing = None

    def call(self, command, **options):
        words = list(map(str, command))
        self.started.append(words)
        self.options = options
        if self.failing in words:
            return 1
        if "venv" in words:
            dev.VENV.mkdir()
        return 0

    @property
    def installed(self):
        return [words[-1] for words in self.started if "install" in words]


@pytest.fixture
def programs(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    programs = Programs()
    monkeypatch.setattr(dev, "ROOT", tmp_path)
    monkeypatch.setattr(dev, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(dev, "venv_can_import", lambda module: dev.VENV.exists())
    monkeypatch.setattr(subprocess, "call", programs.call)
    return programs


def test_play_installs_only_the_game_and_passes_its_words_on(programs):
    assert dev.main(["play", "--board", "my board.csv"]) == 0
    assert programs.installed == ["dice"]
    assert programs.started[-1][1:] == [str(dev.ROOT / "main.py"), "--board", "my board.csv"]


def test_only_what_changed_is_installed_again(programs):
    dev.main(["test"])
    dev.main(["test"])
    (dev.ROOT / "pyproject.toml").write_text(PROJECT.replace("==1", "==2"))
    dev.main(["test"])
    assert programs.installed == ["dice", "checker==1", "checker==2"]


def test_tests_run_with_no_display_and_give_their_exit_status(programs, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    programs.failing = "pytest"
    assert dev.main(["test", "-q"]) == 1
    assert programs.options["env"]["SDL_VIDEODRIVER"] == "dummy"


@pytest.mark.parametrize(("failing", "advice"), [("venv", "python3-venv"), ("pip", "network")])
def test_a_failed_step_gives_advice_and_is_tried_again(programs, failing, advice):
    programs.failing = failing
    with pytest.raises(SystemExit, match=advice):
        dev.main(["play"])
    programs.failing, programs.started = None, []
    dev.main(["play"])
    assert programs.installed == ["dice"]


def test_the_game_starts_where_the_voice_cannot_be_installed(programs, capsys):
    (dev.ROOT / "pyproject.toml").write_text(PROJECT.replace('"dice"', '"dice", "prismatoid"'))
    programs.failing = "prismatoid"
    assert dev.main(["play"]) == 0
    assert programs.installed == ["dice", "prismatoid"]
    assert "will not read aloud" in capsys.readouterr().out


def test_an_old_python_is_turned_away_before_anything_is_made(programs, monkeypatch):
    monkeypatch.setattr(dev, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match="needs Python"):
        dev.main(["play"])
    assert programs.started == []


@pytest.mark.parametrize(
    ("words", "passed"),
    [(["web", "--port=81"], "--port=81"), (["release", "--web"], "--build-only")],
)
def test_the_browser_build_needs_no_build_tools(programs, words, passed):
    assert dev.main(words) == 0
    assert programs.installed == ["dice"]
    assert programs.started[-1][1:] == ["-m", "tools.web", passed]


def test_release_installs_the_build_tools_and_passes_its_words_on(programs):
    assert dev.main(["release", "--windows"]) == 0
    assert programs.installed == ["dice", "packer==1"]
    assert programs.started[-1][1:] == ["-m", "tools.release", "--windows"]
