"""Whose language the window speaks, and how it writes what is not a sentence."""

import errno
import os
from datetime import datetime
from functools import cache

import pytest

from game import assets_folder
from game.cli import main
from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Setup, default_name
from game.language import languages
from game.language.dates import date_and_time
from game.language.languages import LANGUAGES
from game.language.messages import Message
from game.language.scripts.breaks import pieces
from game.language.scripts.letters import is_plain
from game.platform.desktop.window import VARIABLES
from game.players.enrolment import Listed
from game.rules.territory import TerritoryOptions
from game.saves.people.class_lists import parse_class_list
from game.saves.text_files import cause_of


def code_of(robot):
    return robot.app.page.catalogue.code


def drawn(robot):
    return [line.text for label in robot.app.page.labels for _, line, _ in label.strokes]


@pytest.mark.parametrize(
    ("system", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "uk_UA.UTF-8"}, "uk"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "sv_SE.UTF-8"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_it_follows_the_system_at_first(launch, monkeypatch, system, code):
    for name in VARIABLES:
        monkeypatch.setenv(name, system.get(name, ""))
    assert code_of(launch()) == code


def test_the_globe_offers_each_by_its_own_name_and_the_choice_is_kept(robot, launch):
    assert all(map(is_plain, drawn(robot))), "the English menu needs no other font"
    robot.click("language")
    assert all(language.own_name in robot.words for language in LANGUAGES.values())
    robot.choose_by_keys(("language", "de"))
    assert "Die Reise" in robot.words
    assert code_of(launch()) == "de"


def test_a_new_player_keeps_the_language_in_use_and_can_change_it(robot):
    store = robot.app.services.store
    robot.click("language", ("language", "fr"), "player", "new player")
    robot.write("Zoë")
    robot.click("done")
    [zoe] = store.players.roster.profiles
    store.player = None
    robot.app.stack.go_home()
    robot.settle()
    robot.click("language", ("language", "en"))
    store.player = zoe
    robot.click("settings")
    assert code_of(robot) == "fr"
    robot.click("language", ("language", "es"))
    assert (code_of(robot), store.player.settings["language"]) == ("es", "es")
    store.player = None
    assert robot.app.services.language.code == "en"


def test_a_game_of_two_stays_in_the_language_of_whoever_was_at_the_screen(robot):
    services = robot.app.services
    ana = services.store.players.add("Ana", settings={"language": "es"})
    services.store.player = jan = services.store.players.add("Jan", settings={"language": "de"})
    services.play(Match(Setup(TerritoryOptions(first=1), (ana.seat, jan.seat))))
    robot.settle()
    assert code_of(robot) == "de"


def test_a_given_language_is_not_stored_and_gives_way_to_the_globe(robot, launch):
    robot.app.services.given_language = LANGUAGES["uk"]
    robot.click("language")
    assert code_of(robot) == "uk"
    assert code_of(launch()) == "en"
    robot.click(("language", "es"))
    assert code_of(robot) == "es"


def test_the_command_line_gives_it_or_names_the_codes(monkeypatch, capsys):
    given = []
    monkeypatch.setattr("game.app.run", lambda language, **_: given.append(language) or 0)
    assert (main(["--language", "zh_CN"]), main(["--language", "xx"])) == (0, 2)
    assert given == [LANGUAGES["zh"]]
    assert 'no language "xx"; choose from en (English), es' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "written"),
    [("de", "6 : 2 · 3"), ("uk", "6 : 2 · 3"), ("es", "6 : 2 × 3"), ("fr", "6 ÷ 2 × 3")],
)
def test_a_sum_has_the_signs_of_the_countrys_schools_and_a_size_keeps_its_own(code, written):
    assert LANGUAGES[code].with_school_signs("5×5, 6 ÷ 2 × 3") == f"5×5, {written}"


def test_the_screen_draws_the_schools_signs(robot):
    robot.click("language", ("language", "de"), "grown-ups", "players")
    [question] = [line for line in drawn(robot) if "=" in line]
    assert " · " in question and "×" not in question


def test_no_line_ends_inside_such_a_sum():
    assert pieces("Also (3 + 5) : 2 · 3 = 12 ja") == ["Also ", "(3 + 5) : 2 · 3 = 12 ", "ja"]


@pytest.mark.parametrize(
    ("stored", "level"),
    [("Player 2", None), ("Fox", Level.FOX), ("Fox 3", Level.FOX), ("Computer", Level.EXPERT)],
)
def test_a_default_name_in_a_tally_is_a_message_again(stored, level):
    name = default_name(stored, level)
    assert isinstance(name, Message) and str(name) == stored
    assert default_name("Fox") == default_name("Mia 2") == default_name("") == ""


def test_dates_and_the_systems_refusals_are_messages():
    told = date_and_time(datetime(2026, 3, 5, 9, 7))
    assert str(told) == "5 Mar 2026, 09:07"
    assert "Mar " not in told.in_words(LANGUAGES["de"])
    assert isinstance(cause_of(OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))), Message)
    assert cause_of(OSError(errno.EBUSY, "Held by the scanner")) == "Held by the scanner"


@pytest.mark.parametrize(
    "heading", ["Nombre y apellidos", "Nom et prénom", "Schüler/in", "Прізвище та ім'я", "学生姓名"]
)
def test_a_class_lists_heading_is_no_child(heading):
    assert parse_class_list(f"{heading}\nMia\nSam").children == [Listed("Mia"), Listed("Sam")]


@pytest.mark.parametrize("kept", [None, 0, 10, 3000, -100])
def test_a_missing_or_cut_catalogue_gives_english_and_is_named(robot, tmp_path, monkeypatch, kept):
    if kept is not None:
        whole = (assets_folder() / "languages" / "de.mo").read_bytes()
        (tmp_path / "languages").mkdir()
        (tmp_path / "languages" / "de.mo").write_bytes(whole[:kept])
    monkeypatch.setattr(languages, "assets_folder", lambda: tmp_path)
    monkeypatch.setattr(languages, "_catalogue", cache(languages._catalogue.__wrapped__))
    robot.app.services.set_language(LANGUAGES["de"])
    robot.click("settings")
    assert "Settings" in robot.words
    assert "The file de.mo could not be read." in robot.words
