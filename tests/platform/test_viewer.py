"""The viewer must start as if the game were not a bundle, and the game must stay one."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.platform.desktop.viewer import open_in_viewer

SYSTEMS = ["win32", "darwin", "linux"]


class Computer:
    """Stands in for a system, and keeps what a program started on it would inherit."""

    def __init__(self, system, monkeypatch):
        self.dll_folder = None
        self.has_viewer = True
        kernel = SimpleNamespace(SetDllDirectoryW=lambda to: setattr(self, "dll_folder", to))
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        monkeypatch.setattr(os, "startfile", self.start, raising=False)
        monkeypatch.setattr(subprocess, "Popen", self.start)
        monkeypatch.setattr(sys, "platform", system)

    def start(self, command, env=os.environ, cwd=None, **_):
        if not self.has_viewer:
            raise FileNotFoundError
        self.viewer = SimpleNamespace(
            command=command, environment=dict(env), cwd=cwd, dll_folder=self.dll_folder
        )


def search_path(*folders):
    return os.pathsep.join(map(str, folders))


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    folder = tmp_path / "_MEI1"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", str(folder), raising=False)
    monkeypatch.setenv("PATH", search_path("bin", folder / "pygame", f"{folder}2"))
    monkeypatch.setenv("LD_LIBRARY_PATH", search_path(folder, "mine"))
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "mine")
    monkeypatch.setenv("DYLD_LIBRARY_PATH", str(folder))
    return folder


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_viewer_searches_none_of_the_bundle(system, bundle, tmp_path, monkeypatch):
    computer = Computer(system, monkeypatch)
    assert open_in_viewer(tmp_path / "boards.pdf")
    inherited = computer.viewer.environment
    assert inherited["PATH"] == search_path("bin", f"{bundle}2")
    assert inherited["LD_LIBRARY_PATH"] == "mine"
    assert "DYLD_LIBRARY_PATH" not in inherited


@pytest.mark.parametrize("has_viewer", [True, False])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_game_keeps_its_own_search(system, has_viewer, bundle, tmp_path, monkeypatch):
    computer = Computer(system, monkeypatch)
    computer.dll_folder, computer.has_viewer = str(bundle), has_viewer
    before = dict(os.environ)
    assert open_in_viewer(tmp_path / "boards.pdf") == has_viewer
    assert (dict(os.environ), computer.dll_folder) == (before, str(bundle))


def test_on_windows_the_viewer_holds_none_of_the_games_folders(bundle, tmp_path, monkeypatch):
    computer = Computer("win32", monkeypatch)
    computer.dll_folder = str(bundle)
    open_in_viewer(tmp_path / "boards.pdf")
    assert (computer.viewer.dll_folder, computer.viewer.cwd) == (None, tmp_path.resolve())


@pytest.mark.parametrize(("system", "opener"), [("darwin", "open"), ("linux", "xdg-open")])
def test_a_name_cannot_be_taken_for_an_option(system, opener, tmp_path, monkeypatch):
    computer = Computer(system, monkeypatch)
    monkeypatch.chdir(tmp_path)
    open_in_viewer(Path("-a.pdf"))
    assert computer.viewer.command == [opener, tmp_path.resolve() / "-a.pdf"]


def test_from_source_nothing_is_changed(tmp_path, monkeypatch):
    computer = Computer("win32", monkeypatch)
    computer.dll_folder = "theirs"
    open_in_viewer(tmp_path / "boards.pdf")
    assert computer.viewer.environment == dict(os.environ)
    assert computer.viewer.dll_folder == computer.dll_folder == "theirs"
