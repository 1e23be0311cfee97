from dataclasses import replace

import pygame
import pytest

from game.art.bodies import Die
from game.art.faces import HAT_ART
from game.engine.setup import Seat, SumHelp
from game.games import GAMES
from game.grown_ups.players.screen import PlayersScene
from game.people.gate import GateScene
from game.platform.desktop.storage import DiskStorage
from game.players.looks import Look
from game.rules.sums import SumKind
from game.saves.store import Store
from tools.drive.screens.players import enrol_a_school

START = ("more", ("first", 1), "done", "start")


@pytest.fixture
def store(robot):
    return robot.app.services.store


def face(profile):
    return ("player", profile.id)


def named(store, name):
    return next(each for each in store.players.roster.profiles if each.name == name)


def digits(text):
    return [("digit", digit) for digit in text]


def manage_players(robot):
    robot.click("grown-ups", "players")
    robot.pass_gate()


def test_a_guest_makes_a_player_and_keeps_their_stars(robot, store, launch):
    store.players.raise_figure(None, "stars/a", 7)
    robot.click("player", "new player", "done")
    assert "What is your name?" in robot.words
    robot.write("Mia")
    robot.click(("colour", "teal"), ("hat", "ears"), ("hat", "crown"))
    assert "win 153 more stars" in robot.words
    robot.click("done", "mine")
    services = launch().app.services
    assert (services.player.name, services.player.look) == ("Mia", Look("teal", "ears"))
    assert (services.progress.stars, services.store.players.progress(None).stars) == (7, 0)


def test_a_name_can_be_spelled_with_no_keyboard(robot, store):
    robot.click("player", "new player", "letters", *[("letter", each) for each in "jox"], "erase")
    robot.click("space", ("letter", "b"), "done", "done")
    assert store.player.name == "Jo B"


def test_a_second_player_of_one_name_is_made_only_on_purpose(robot, store):
    store.players.add("Mia")
    robot.click("player", "new player")
    robot.write("mia")
    robot.click("done", "keep")
    assert len(store.players.roster.profiles) == 1
    robot.click("done", "confirm")
    assert len(store.players.roster.profiles) == 2


def test_one_of_200_is_two_taps_away_or_found_by_keys(robot, store):
    enrol_a_school(store.players)
    zoe, emile = (named(store, name) for name in ("Zoë W", "Émile B"))
    robot.click("player", ("letter", "z"), face(zoe))
    assert store.player == zoe
    robot.choose_by_keys("player", ("group", "Badgers"), face(emile))
    assert store.player == emile


def test_more_groups_than_fit_in_a_row_are_stepped_through(robot, store):
    first, *_, last = (store.players.add("Mia", group=group) for group in "ABCDEFGHIJKL")
    robot.click("player", ("group", "previous"))
    assert robot.app.page.find(face(last))
    assert not robot.app.page.find(face(first))


def test_a_tutorial_uses_the_current_players_own_sums(robot, store):
    store.player = store.players.add("Mia", sums=SumKind.ADD_TWO)
    robot.click("tutorials", "territory")
    assert robot.match.setup.options.sums[0] is SumKind.ADD_TWO


def test_a_player_brings_their_sums_and_help_and_changes_are_kept(robot, store, launch):
    mia = store.players.add("Mia", sums=SumKind.ADD_TWO, sum_help=SumHelp.QUICK)
    robot.click(("territory", 1), ("face", 1), face(mia), *START)
    setup = robot.match.setup
    assert setup.seat(1) == mia.seat
    assert (setup.options.sums[0], setup.options.grid.side) == (SumKind.ADD_TWO, 4)
    robot.click("menu", "sum help", (("sum help", 1), SumHelp.SHOW_TOTAL), "done", "home")
    robot.open(("snake", 1), ("seat", 1), ("sums", "next"))
    kept = launch().app.services.player
    assert (kept.sums, kept.sum_help) == (SumKind.ADD, SumHelp.SHOW_TOTAL)


@pytest.mark.parametrize("game", ["territory", "terragon", "snake"])
def test_a_players_own_die_stands_at_the_table(robot, store, game):
    store.player = mia = store.players.add("Mia", Look("purple", "bow"))
    robot.set_up(game, 2)
    robot.click(*START)
    assert robot.scene.area.character(1).who == Die.of(mia.look)
    assert HAT_ART["bow"] in repr(robot.app.page.strokes)


def test_a_player_cannot_sit_in_two_seats(robot, store):
    store.player = mia = store.players.add("Mia")
    robot.click(("terragon", 2), ("seat", 2), "choose", face(mia), "done", "start")
    assert robot.match.setup.seats == (Seat(), mia.seat)


def test_a_shared_computer_asks_each_time_and_greets_nobody(robot, store, data_folder):
    mia = store.players.add("Mia", sums=SumKind.TIMES)
    store.settings = replace(store.settings, shared=True)
    robot.click(("territory", 2))
    assert "Who is player 1?" in robot.words
    robot.click(face(mia), "guest", ("seat", 2), "name")
    robot.write("Visitor")
    robot.click("done", *START)
    assert robot.match.setup.names == ("Mia", "Visitor")
    robot.click("menu", "home")
    assert store.player is None
    robot.click("continue", face(mia))
    assert store.player.id == mia.id
    robot.click("menu", "home", ("territory", 2), "back", *START)
    assert robot.match.setup.seats == (Seat(), Seat())
    assert b"Visitor" not in (data_folder / "setups.json").read_bytes()


def test_tapping_away_at_the_gate_leads_nowhere_and_printing_needs_none(robot):
    robot.click("grown-ups", "players", *digits("999" * 2))
    assert isinstance(robot.scene, GateScene)
    robot.click(*digits("999"), "print")
    assert robot.app.page.find("make")
    robot.click("back", "players")
    robot.pass_gate()
    robot.click("back", "players")
    assert isinstance(robot.scene, PlayersScene)
    robot.click("back", "back", "grown-ups", "players")
    assert isinstance(robot.scene, GateScene)


def test_a_pin_replaces_the_sum_and_can_be_looked_up(robot, data_folder):
    robot.click("grown-ups", "computer")
    robot.pass_gate()
    robot.click("pin", *digits("12341235"))
    assert "Those two differ" in robot.words
    robot.click(*digits("04200420"), "done", "back", "grown-ups", "players", *digits("1234"))
    assert isinstance(robot.scene, GateScene)
    assert '"pin": "0420"' in (data_folder / "settings.json").read_text()
    robot.press(*"0420")
    assert isinstance(robot.scene, PlayersScene)


def test_a_grown_up_renames_groups_and_merges(robot, store):
    mia, double, _ = store.players.add_all(["Mai", "Mia2", "Leo"])
    manage_players(robot)
    robot.click(face(mia), "name")
    robot.press("ctrl+a")
    robot.write("Mia")
    robot.click("merge", face(double), "confirm", "done", "every", "in group")
    robot.write("Owls")
    robot.click("done")
    roster = store.players.roster
    assert [(p.name, p.group) for p in roster.profiles] == [("Leo", "Owls"), ("Mia", "Owls")]
    assert roster.get(double.id).id == mia.id


def test_erasing_takes_the_players_and_their_progress(robot, store, data_folder, launch):
    store.player = mia = store.players.add("Mia")
    for id in (mia.id, None):
        store.players.raise_figure(id, "stars/a", 3)
    robot.click("grown-ups", "computer")
    robot.pass_gate()
    robot.click("erase", "confirm")
    robot.wait(3)
    assert "All games and players are erased." in robot.words
    assert not list(data_folder.glob("*.progress"))
    assert not any(b"Mia" in file.read_bytes() for file in data_folder.iterdir())
    assert launch().app.services.progress.stars == 0


def another_computer(folder, *names):
    players = Store(GAMES, DiskStorage(folder)).players
    for profile in players.add_all(names, "Owls"):
        players.count(profile.id, "games")
    return folder


def test_a_player_is_exported_removed_and_brought_back_only_when_asked(robot, store, data_folder):
    store.player = mia = store.players.add("../Mia?")
    robot.click(("terragon", 1), *START, "menu", "home")
    manage_players(robot)
    robot.click(face(mia), "export", "ok", "remove", "confirm", "keep", "ok", "back", "back")
    assert (store.player, store.latest_unfinished()) == (None, None)
    for answer, players in (("keep out", ()), ("bring back", (mia,))):
        robot.drop(data_folder / "Roll and Claim Mia.rollplayers")
        robot.pass_gate()
        robot.click("confirm", answer, "ok")
        assert store.players.roster.profiles == players
        assert len(list(data_folder.glob("terragon*"))) == len(players)


def test_folders_dropped_together_come_in_together_and_doubles_can_merge(robot, store, tmp_path):
    mia, *_ = store.players.add_all(["Mia", "Sam", "Sam"], "Owls")
    for name in "ab":
        folder = another_computer(tmp_path / name, "Mia", "Sam")
        robot.frame(pygame.Event(pygame.DROPFILE, file=str(folder)))
    robot.settle()
    robot.pass_gate()
    assert "It holds 4 players." in robot.words
    assert len(store.players.roster.profiles) == 3
    robot.click("confirm", "ok", "confirm")
    assert [each.name for each in store.players.roster.profiles] == ["Mia", *["Sam"] * 4]
    assert store.players.progress(mia.id).count("games") == 2


def test_a_typed_path_is_brought_in_or_refused_with_its_cause(robot, store, tmp_path):
    (tmp_path / "new.rollplayers").write_text('{"format": 7}\n')
    robot.click("grown-ups", "transfer")
    robot.pass_gate()
    causes = {
        "new.rollplayers": "is newer than",
        "gone": "no file with this name",
        "": "no players",
    }
    for name, cause in causes.items():
        robot.click("path")
        robot.press("ctrl+a")
        robot.write(str(tmp_path / name))
        robot.click("open")
        assert cause in robot.words
        robot.click("ok")
    robot.drop(another_computer(tmp_path / "a", "Leo"))
    robot.click("confirm", "ok")
    assert named(store, "Leo")


@pytest.mark.parametrize(("children", "is_a_class"), [(9, False), (10, True)])
def test_bringing_in_a_class_shares_the_computer_once(robot, store, tmp_path, children, is_a_class):
    folder = another_computer(tmp_path / "a", *"ABCDEFGHIJ"[:children])
    manage_players(robot)
    robot.drop(folder)
    robot.click("confirm")
    assert store.settings.shared is is_a_class
    assert ("now asks who is playing" in robot.words) is is_a_class
    robot.click("ok")
    store.settings = replace(store.settings, shared=False)
    robot.drop(folder)
    robot.click("confirm")
    assert "Nothing new came in." in robot.words and not store.settings.shared


def test_a_pair_after_a_three_is_asked_for_two_names_and_nobody_twice(robot, store):
    mia, leo, zoe = map(store.players.add, ("Mia", "Leo", "Zoë"))
    store.settings = replace(store.settings, shared=True)
    robot.click(("territory", 2), face(mia), face(leo), "add", face(zoe), *START, "menu", "home")
    robot.click(("territory", 2), face(zoe))
    assert not robot.app.page.find(face(zoe))
    robot.click(face(leo), *START)
    assert robot.match.setup.seats == (zoe.seat, leo.seat)
