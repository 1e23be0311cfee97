"""Setting work from the grid of players, and a child doing it."""

from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from game.engine.setup import SumHelp
from game.play.prize import Cheer
from game.players.assignments import Assignment, assignments_of
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.solo.practice.screen import PracticeScene
from game.ui.colours import GOLD
from tests.every_screen.text_checks import painted
from tests.paper.reading import words_of
from tests.saves.games import new_store
from tests.saves.test_transfer import exported
from tools.drive.screens.set_work import CLASS
from tools.drive.screens.solo import finish_practice, square_for

LEVELS = [table.sums for table in TABLES.values()]


@pytest.fixture
def store(robot):
    return robot.app.services.store


def open_grid(robot):
    robot.click("grown-ups", "players")
    robot.pass_gate()


def ticks(children):
    return [("tick", each.id) for each in children]


def told(robot, child):
    return str(robot.target(("tick", child.id)).description)


def gold_things(robot):
    page = robot.app.page
    screen = painted(page.size, page.strokes)
    edges = {each.id: robot.pixel_of((each.box.x + 8, each.box.centery)) for each in page.targets}
    return [id for id, pixel in edges.items() if screen.get_at(pixel) == pygame.Color(GOLD)]


def a_task(size=20, days=3):
    return Assignment("a", SumKind.SUBTRACT, size, date.today() + timedelta(days))


@pytest.mark.parametrize(("starts_with_all", "taps"), [(True, 35), (False, 41)])
def test_four_levels_for_28_children_take_at_most_45_taps(
    robot, store, launch, monkeypatch, starts_with_all, taps
):
    children, tapped, tap_at = store.players.add_all(CLASS, "Owls"), [], robot.tap_at
    monkeypatch.setattr(robot, "tap_at", lambda point: (tapped.append(point), tap_at(point)))
    open_grid(robot)
    for place, kind in enumerate(LEVELS):
        is_all = starts_with_all and place == 0
        robot.click(*(["every"] if is_all else ticks(children[place::4])), "sums", ("sums", kind))
    saved = launch().app.services.store.players.roster
    assert [saved.get(each.id).sums for each in children] == LEVELS * 7
    assert len(tapped) == taps <= 45


def test_ticks_stay_for_setting_more_and_the_next_tick_starts_afresh(robot, store):
    mia, ben, zoe = store.players.add_all(["Mia", "Ben", "Zoë"], sums=SumKind.TWO)
    open_grid(robot)
    robot.click(*ticks([mia]), "sums", "cancel", *ticks([ben]), "help", ("help", SumHelp.QUICK))
    robot.click("sums", ("sums", SumKind.TWO))  # which changes nothing
    robot.choose_by_keys(*ticks([zoe]), "sums", ("sums", SumKind.TIMES))
    assert [told(robot, each) for each in (mia, ben, zoe)] == [
        "Mia, Add or take away, two dice, Quick",
        "Ben, Add or take away, two dice, Quick",
        "Zoë, chosen, Times and divide too, Work it out",
    ]


def test_tick_all_takes_the_group_or_set_on_show_with_its_other_pages(robot, store):
    owls = store.players.add_all((f"Owl {number}" for number in range(40)), "Owls")
    wren = store.players.add("Wren", group="Wrens")
    store.players.put_in_set([owls[0].id, wren.id], "Owls")
    open_grid(robot)
    robot.click(*ticks(owls[:1]), ("group", "next"), "every", "sums", ("sums", SumKind.ADD))
    robot.click(("group", "next"), ("group", "next"), "every", "help", ("help", SumHelp.QUICK))
    assert "Owls (private)" in robot.words
    profiles = store.players.roster.profiles
    assert {each.id for each in profiles if each.sums} == {each.id for each in owls}
    assert {p.id for p in profiles if p.sum_help is SumHelp.QUICK} == {owls[0].id, wren.id}


def test_children_are_put_in_several_sets_and_taken_out(robot, store):
    mia, ben, _ = store.players.add_all(["Mia", "Ben", "Zoë"], "Owls")
    open_grid(robot)
    for child, name in ((mia, "Support"), (ben, " support"), (mia, "Club")):
        robot.click(*ticks([child]), "in sets", "name")
        robot.write(name)
        robot.click("done")
    assert store.players.roster.sets == {"Club": {mia.id}, "Support": {mia.id, ben.id}}
    robot.click(*ticks([mia, ben]), "in sets", ("named", "Support"), ("named", "Club"), "done")
    assert store.players.roster.sets == {"Club": {mia.id, ben.id}}
    assert store.players.roster.groups == ["Owls"]


def test_a_task_is_set_in_each_childs_own_sums_or_one_kind_and_taken_off(robot, store):
    mia, ben = store.players.add("Mia", sums=SumKind.TIMES), store.players.add("Ben")

    def tasks():
        roster = store.players.roster
        return [[task[1:] for task in assignments_of(roster, each.id)] for each in (mia, ben)]

    open_grid(robot)
    robot.click("every", "task", "confirm")
    due = date.today() + timedelta(7)
    assert tasks() == [[(SumKind.TIMES, 20, due)], [(SumKind.PUBLISHED, 20, due)]]
    robot.click("task", "sums", ("sums", SumKind.ADD), ("size", 30), ("due", "previous"))
    assert "2 of them have a task" in robot.words
    robot.click("confirm", ("player", ben.id), "task", "take off", "done")
    assert tasks() == [[(SumKind.ADD, 30, due - timedelta(1))], []]
    assert robot.words.count("0/30") == 1


def test_the_grid_tells_finished_from_under_way_and_late(robot, store):
    children = store.players.add_all(["Ann", "Ben", "Cy"])
    for child, task, done in zip(
        children, (a_task(2, -1), a_task(2), a_task(2, -1)), (2, 1, 1), strict=True
    ):
        store.players.assign({child.id: task})
        for _ in range(done):
            store.players.count(child.id, task.count_key)
    open_grid(robot)
    assert all(words in robot.words for words in ("Finished", "1/2, late"))
    assert ["late" in told(robot, each) for each in children] == [False, False, True]
    assert "1 of 2 done" in told(robot, children[1])


def test_a_task_is_the_one_gold_thing_until_it_is_done_and_cheered(robot, store, launch):
    store.player = mia = store.players.add("Mia", sums=SumKind.ADD_TWO)
    robot.click(("terragon", 1), "start", "menu", "home")
    store.players.assign({mia.id: a_task(13)})
    robot.press("escape")
    assert robot.app.page.find("continue")
    assert gold_things(robot) == ["task"]
    robot.press("enter")
    assert robot.scene.tutor.topic is SumKind.SUBTRACT
    robot.click(square_for(robot, off_by=1), square_for(robot))
    assert "1/13" in robot.words
    robot = launch()
    assert "1 of 13 done" in robot.words
    robot.click("task")
    finish_practice(robot)
    assert "3 of 13 done" in robot.words
    robot.click("again")
    finish_practice(robot)
    assert "Task done!" in robot.words and robot.scene.prize.cheer is Cheer.GREAT
    robot.click("home")
    assert "continue" in gold_things(robot) and not robot.app.page.find("task")
    assert robot.app.services.player.sums is SumKind.ADD_TWO


@pytest.mark.parametrize(
    "way", [("territory", 1), ("terragon", 2), "journey", "practice", "player"]
)
def test_on_a_shared_computer_a_tap_on_their_face_leads_to_the_task(robot, store, way):
    mia, _ = store.players.add_all(["Mia", "Ben"], sums=SumKind.TWO)
    store.players.assign({mia.id: (task := a_task())})
    store.settings = replace(store.settings, shared=True)
    robot.press("escape")
    assert not robot.app.page.find("task")
    robot.open(way, ("player", mia.id), "task")
    robot.click(square_for(robot), "menu")
    assert (store.player, task.done(store.players.progress(mia.id))) == (None, 1)


def test_a_task_that_is_sent_home_is_news_there(robot, store, tmp_path):
    school = new_store(tmp_path / "school")
    mia = school.players.add("Mia")
    store.players.take_in(school.players.roster)
    store.player = mia
    school.players.assign({mia.id: a_task()})
    robot.drop(exported(school, tmp_path / "mia.rollplayers", mia.id))
    robot.pass_gate()
    robot.click("confirm")
    assert "tasks are now up to date" in robot.words
    robot.click("ok")
    assert "0 of 20 done" in robot.words


def test_a_task_can_be_put_off_and_other_sums_do_not_count_for_it(robot, store):
    mia = store.players.add("Mia", sums=SumKind.TWO)
    store.players.assign({mia.id: (task := a_task())})
    store.settings = replace(store.settings, shared=True)
    robot.open("practice", ("player", mia.id), "later")
    assert isinstance(robot.scene, PracticeScene) and robot.scene.tutor.topic is SumKind.TWO
    robot.click(square_for(robot))
    assert task.done(store.players.progress(mia.id)) == 0


def test_a_sets_name_is_only_in_the_roster_and_on_a_grown_ups_screen(
    robot, store, data_folder, monkeypatch
):
    mia, ben = store.players.add_all(["Mia", "Ben"], "Owls", sums=SumKind.TWO)
    store.players.put_in_set([mia.id], "Support")
    store.players.assign({mia.id: a_task()})
    store.settings = replace(store.settings, shared=True)
    face = ("player", mia.id)
    for step in (
        "player",
        face,
        "task",
        "menu",
        ("territory", 1),
        face,
        "later",
        "start",
        "menu",
        "home",
    ):
        robot.click(step)
        said = [str(each.description) for each in robot.app.page.targets]
        assert "Support" not in " ".join([robot.words, *said])
    for child in (mia, ben):
        store.players.add_entry(child.id, "practice", {"sums": "1+1=2"})
    robot.click("grown-ups", "report")
    robot.pass_gate()
    robot.click(("group", "previous"))
    assert ["Support (private)" in robot.words, "Mia" in robot.words, "Ben" in robot.words] == [
        True,
        True,
        False,
    ]
    robot.click("print class", "ok", "print", "ok", "save", "ok")
    robot.click("back", "players", face, "export", "ok")
    files = [each for each in data_folder.iterdir() if each.is_file()]
    sheets = [each for each in files if each.suffix == ".pdf"]
    assert len(sheets) == 2
    assert not any("Support" in str([each.name, words_of(each.read_bytes())]) for each in sheets)
    assert [each.name for each in files if b"Support" in each.read_bytes()] == ["players.roster"]
