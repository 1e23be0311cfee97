"""An export of everybody is a backup, so it holds the guest's work and the saved boards too."""

import json
from dataclasses import replace

import pytest

from game.engine.tasks import finish
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.players.progress import Progress
from game.rules.cards import Card
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.tables import TABLES
from game.saves.restoring import add_boards_and_guest
from game.saves.store import Store
from game.saves.transfer.bundles import EXPORT_ENDING, export_lines, read_source

ONE, OTHER, *_ = PUBLISHED_BOARDS
SEVENS = (Card.parse("x7"),)


@pytest.fixture
def store(robot):
    return robot.app.services.store


def furnish(store):
    store.visit.set_level(TABLES["first-sums"])
    store.visit.set_cards(SEVENS)
    store.players.raise_figure(None, "stars/one", 3)
    store.players.add_entry(None, "practice", {"sums": "1+1=2 2+2=4"})
    store.save_board("Ours", ONE)


@pytest.fixture
def home(tmp_path):
    furnish(home := Store(GAMES, DiskStorage(tmp_path / "home")))
    return home


@pytest.fixture
def backup(home, tmp_path):
    add_boards_and_guest(home, bundle := finish(home.transfer.gather(None)))
    (stick := tmp_path / "stick").mkdir()
    (path := stick / f"Backup{EXPORT_ENDING}").write_bytes(b"".join(export_lines(bundle)))
    return path


def open_transfer(robot):
    robot.click("grown-ups", "transfer")
    robot.pass_gate()


def test_a_guest_who_has_lost_everything_gets_it_back_once(robot, store, data_folder):
    furnish(store)
    before = store.players.progress(None)
    open_transfer(robot)
    robot.click("export")
    assert "It holds 3 stars, 2 practice sums and 1 board." in robot.words
    [path] = data_folder.glob(f"*{EXPORT_ENDING}")
    finish(store.erase_games_and_names())
    store.delete_board("Ours")
    assert store.players.progress(None) == Progress()

    robot.click("ok")
    robot.drop(path)
    robot.click("confirm", "same guest")
    assert "New here: 3 stars, 2 practice sums and 1 board." in robot.words
    robot.click("ok")
    robot.drop(path)
    robot.click("confirm")
    assert "Nothing new came in." in robot.words

    again = Store(GAMES, DiskStorage(data_folder))
    assert (again.players.progress(None), again.boards) == (before, {"Ours": ONE})
    assert (again.visit.table.key, again.visit.cards) == ("first-sums", SEVENS)


def test_what_was_chosen_here_stays_and_no_board_is_replaced(robot, store, backup):
    store.visit.set_level(TABLES["classic"])
    store.visit.set_cards(eights := (Card.parse("x8"),))
    store.players.raise_figure(None, "stars/other", 1)
    store.save_board("Ours", OTHER)
    open_transfer(robot)
    for answers in (["same guest"], []):
        robot.drop(backup)
        robot.click("confirm", *answers, "ok")
        assert store.boards == {"Ours": OTHER, "Ours 2": ONE}
    assert (store.visit.table.key, store.visit.cards) == ("classic", eights)
    assert store.players.progress(None).stars == 4


@pytest.mark.parametrize(("here", "after"), [(0, 3), (1, 1)])
def test_enter_never_mixes_two_guests(robot, store, backup, here, after):
    store.players.raise_figure(None, "stars/other", here)
    open_transfer(robot)
    robot.drop(backup)
    robot.press("enter", "enter")
    assert "Brought in" in robot.words and store.players.progress(None).stars == after


@pytest.mark.parametrize(("shared", "answers"), [(False, ["other guest"]), (True, [])])
def test_another_guest_gets_none_of_it(robot, store, backup, data_folder, shared, answers):
    open_transfer(robot)
    store.settings = replace(store.settings, shared=shared)
    robot.drop(backup)
    robot.click("confirm", *answers)
    assert "New here: 1 board." in robot.words
    assert not (store.visit.has_level or store.visit.cards or list(data_folder.glob("*.progress")))


def test_an_exchange_moves_neither(robot, store, backup):
    store.players.add("Mia")
    store.players.raise_figure(None, "stars/other", 1)
    store.save_board("Mine", OTHER)
    open_transfer(robot)
    robot.drop(backup.parent)
    robot.click("exchange")
    [sent] = set(backup.parent.iterdir()) - {backup}
    assert finish(read_source(sent, GAMES)).contents == (1, 0, 0, 0, 0)
    assert (store.players.progress(None).stars, list(store.boards)) == (1, ["Mine"])


def test_one_childs_export_holds_neither(robot, store, data_folder):
    furnish(store)
    store.players.add("Mia")
    robot.click("grown-ups", "players")
    robot.pass_gate()
    robot.click(("player", store.players.roster.profiles[0].id), "export")
    [path] = data_folder.glob(f"*{EXPORT_ENDING}")
    assert finish(read_source(path, GAMES)).contents == (1, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("damage", "cause"), [({"boards": {"Ours": [[1]]}}, "Board"), ({"guest_table": 3}, "text")]
)
def test_a_damaged_backup_is_refused_whole(robot, store, backup, damage, cause):
    head, rest = backup.read_bytes().split(b"\n", 1)
    backup.write_bytes(json.dumps(json.loads(head) | damage).encode() + b"\n" + rest)
    open_transfer(robot)
    robot.drop(backup)
    assert "Cannot bring in" in robot.words and cause in robot.words
    assert (store.players.progress(None), store.boards) == (Progress(), {})
