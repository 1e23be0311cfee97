"""The weekly exchange through one folder, with real events."""

import errno
import os
import shutil
from datetime import date
from pathlib import Path

import pygame
import pytest

from game.engine.tasks import finish
from game.games import GAMES
from game.players.assignments import Assignment, assignments_of
from game.rules.sums import SumKind
from game.saves.transfer import shelf
from game.saves.transfer.bundles import EXPORT_ENDING, read_source
from tests.saves.games import new_store
from tests.saves.test_transfer import COMPUTER, exported, files, keep, matches

TASK = Assignment("a", SumKind.ADD_TWO, 20, date(2027, 1, 8))


@pytest.fixture
def stick(tmp_path):
    (folder := tmp_path / "stick").mkdir()
    return folder


@pytest.fixture
def start(launch, tmp_path, monkeypatch):
    """Starts the game on one of several computers."""

    def on(name):
        monkeypatch.setenv("ROLL_AND_CLAIM_HOME", str(tmp_path / name))
        return launch()

    return on


def store_of(robot):
    return robot.app.services.store


def names(robot):
    return [each.name for each in store_of(robot).players.roster.profiles]


def first_exchange(robot, stick):
    robot.click("grown-ups", "transfer")
    robot.pass_gate()
    robot.drop(stick)
    robot.click("exchange")
    return robot


def exchange(robot):
    """From the menu."""
    robot.click("grown-ups", "exchange")
    robot.pass_gate()
    return robot


def with_mia(robot, stick):
    keep(store_of(robot), store_of(robot).players.add("Mia").seat, COMPUTER)
    return first_exchange(robot, stick)


def export_of(tmp_path, file, *children):
    other = new_store(tmp_path / file.stem)
    other.players.add_all(children)
    return exported(other, file)


def remove(robot, name):
    """From Other computers."""
    [child] = [each for each in store_of(robot).players.roster.profiles if each.name == name]
    robot.click("back", "players", ("player", child.id), "remove", "confirm")


def test_a_week_of_28_children_takes_five_taps_on_each_of_three_computers(
    start, stick, tmp_path, monkeypatch
):
    teacher = start("teacher")
    children = store_of(teacher).players.add_all([f"Child {n}" for n in range(28)], "Owls")
    first_exchange(teacher, stick)
    for name, half in (("one", children[:14]), ("two", children[14:])):
        store = store_of(first_exchange(start(name), stick))
        for child in half:
            keep(store, child.seat, COMPUTER, children.index(child))
            store.players.add_entry(child.id, "practice", {"sums": "1+1=2"})

    def taps_to_exchange(name):
        """Every press from the menu until the news is on screen, with the gate's three digits."""
        robot, events, post = start(name), [], pygame.event.post
        with monkeypatch.context() as patch:
            patch.setattr(pygame.event, "post", lambda e: (events.append(e.type), post(e)))
            exchange(robot)
        assert "Exchanged |" in robot.words and robot.app.page.find("back")
        assert set(events) == {pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
        return events.count(pygame.MOUSEBUTTONDOWN)

    assert [*map(taps_to_exchange, ("one", "two"))] == [5, 5]
    new_store(tmp_path / "teacher").players.assign({child.id: TASK for child in children})
    assert taps_to_exchange("teacher") == 5
    players = new_store(tmp_path / "teacher").players
    assert [players.progress(child.id).sums for child in children] == [1] * 28
    assert [*map(taps_to_exchange, ("one", "two"))] == [5, 5]  # the next week's
    for name in ("teacher", "one", "two"):
        roster = new_store(tmp_path / name).players.roster
        assert [assignments_of(roster, child.id) for child in children] == [[TASK]] * 28
        assert len(matches(tmp_path / name)) == 28
    assert [path.suffix for path in stick.iterdir()] == [EXPORT_ENDING] * 3


def test_a_copied_data_folder_never_replaces_what_the_first_has_left_since(start, stick, tmp_path):
    with_mia(start("one"), stick)
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    for name in ("two", "one", "two", "one"):
        robot = start(name)
        store_of(robot).players.add(f"At {name} {len(names(robot))}")
        exchange(robot)
    held = [finish(read_source(path, GAMES)).contents.players for path in stick.iterdir()]
    assert sorted(held) == [4, 5]


def test_what_is_not_ours_is_left_alone_and_a_bad_export_is_named(robot, stick, tmp_path):
    export_of(tmp_path, stick / "GOOD.ROLLPLAYERS", "Leo")
    whole = export_of(tmp_path, stick / "cut.rollplayers", "Zoë").read_bytes()
    (stick / "cut.rollplayers").write_bytes(whole[:-9])
    for name in ("being written.rollplayers.saving", "._GOOD.rollplayers", "notes.json"):
        (stick / name).write_bytes(whole)
    before = files(stick)
    with_mia(robot, stick).click("exchange")
    assert "not everything" in robot.words
    assert "1 file is left out, cut.rollplayers: The file is not whole." in robot.words
    assert names(robot) == ["Leo", "Mia"]
    assert before.items() < files(stick).items() and len(files(stick)) == len(before) + 1


def test_our_own_damaged_export_is_replaced_without_a_fuss(robot, stick):
    with_mia(robot, stick)
    next(stick.iterdir()).write_bytes(b"{")
    robot.click("exchange")
    assert "Exchanged |" in robot.words
    assert [finish(read_source(path, GAMES)).contents.games for path in stick.iterdir()] == [1]


def test_an_absent_stick_is_not_made_and_an_empty_one_is_asked_about(robot, launch, stick):
    with_mia(robot, stick)
    shutil.rmtree(stick)
    robot = exchange(launch())
    assert "Plug in the stick" in robot.words and not stick.exists()
    stick.mkdir()
    robot.click("ok", "exchange", "cancel")
    assert not files(stick)
    robot.click("exchange", "confirm")
    assert len(files(stick)) == 1


@pytest.mark.parametrize(
    ("action", "code"),
    [("open", errno.EROFS), ("fsync", errno.ENOSPC), ("rename", errno.EIO)],
)
def test_a_stick_that_refuses_keeps_the_earlier_export_and_says_why(
    robot, stick, tmp_path, monkeypatch, action, code
):
    with_mia(robot, stick)
    export_of(tmp_path, stick / "other.rollplayers", "Leo")
    before, owner = files(stick), os if action == "fsync" else Path
    real = getattr(owner, action)

    def refusing(first, *rest, **options):
        is_writing = rest == ("xb",) or any(stick.glob("*.saving"))
        if is_writing and (action != "open" or first.parent == stick):
            raise OSError(code, os.strerror(code))
        return real(first, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(owner, action, refusing)
        robot.click("exchange")
    assert os.strerror(code) in robot.words and "New here: 1 player." in robot.words
    assert files(stick) == before
    robot.click("ok")
    assert "Exchanged" not in robot.words
    robot.click("exchange")
    assert len(files(stick)) == 2 and files(stick) != before


def test_a_stick_that_is_pulled_out_is_tidied_next_time(robot, stick, tmp_path, monkeypatch):
    with_mia(robot, stick)
    before, away = files(stick), tmp_path / "in a pocket"
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: any(stick.glob("*.saving")) and stick.rename(away))
        robot.click("exchange")
    assert "Cannot export" in robot.words and before.items() < files(away).items()
    away.rename(stick)
    robot.click("ok", "exchange")
    assert [path.suffix for path in stick.iterdir()] == [EXPORT_ENDING]


def test_a_full_temporary_folder_changes_nothing_and_says_why(robot, stick, tmp_path, monkeypatch):
    export_of(tmp_path, stick / "other.rollplayers", "Leo")
    keep(other := new_store(tmp_path / "third"), "Ann", "Bo")
    exported(other, stick / "third.rollplayers")
    monkeypatch.setattr(shelf, "IN_MEMORY", 1)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    first_exchange(robot, stick)
    assert "refused to write in" in robot.words and "gone" in robot.words
    assert (names(robot), len(files(stick))) == ([], 2)


def test_doubles_are_offered_for_merging_once(robot, stick, tmp_path):
    export_of(tmp_path, stick / "other.rollplayers", "Mia")
    with_mia(robot, stick)
    assert "Are they the same children?" in robot.words
    robot.click("keep", "exchange")
    assert "Exchanged |" in robot.words and names(robot) == ["Mia", "Mia"]


def test_a_removed_player_stays_out_and_leaves_our_export(robot, stick):
    with_mia(robot, stick)
    remove(robot, "Mia")
    robot.click("keep", "ok", "back", "exchange")
    assert "kept out: Mia." in robot.words and names(robot) == []
    assert not any(b"Mia" in data for data in files(stick).values())


def test_removing_offers_to_erase_the_exports_in_the_folder_that_hold_the_child(
    robot, stick, tmp_path
):
    export_of(tmp_path, stick / "other.rollplayers", "Leo")
    with_mia(robot, stick)
    [own] = stick.glob("Roll*")
    shutil.copy(own, stick / "cut short.rollplayers.saving")
    remove(robot, "Mia")
    robot.click("confirm")
    assert list(files(stick)) == ["other.rollplayers"]


def test_removing_names_a_folder_that_it_cannot_reach(robot, stick):
    with_mia(robot, stick)
    shutil.rmtree(stick)
    remove(robot, "Mia")
    assert f"Exports in {stick} may hold names" in robot.words


def test_an_export_that_was_kept_when_erasing_everything_is_not_replaced(robot, stick):
    with_mia(robot, stick)
    before = files(stick)
    robot.click("back", "computer", "erase", "confirm", "keep", "ok", "done", "exchange")
    assert names(robot) == [] and before.items() < files(stick).items()


def test_the_folder_can_be_typed_and_forgotten(robot, stick):
    robot.click("grown-ups", "transfer")
    robot.pass_gate()
    robot.click("folder")
    robot.write(f'"{stick}"')
    robot.press("enter")
    assert store_of(robot).settings.exchange_folder == str(stick)
    robot.click("folder")
    robot.press("ctrl+a", "delete")
    robot.click("forget", "back")
    assert not robot.app.page.find("exchange")
