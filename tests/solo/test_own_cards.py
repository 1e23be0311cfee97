"""A child's own cards, through the screens."""

from dataclasses import replace

import pytest

from game.journey.plan import STOPS, Tug
from game.journey.tug import offer_duel
from game.players.assignments import assignments_of
from game.rules.cards import cards_from_text
from game.rules.sums import SumKind
from game.solo.duel.screen import HAS_LEARNED, DuelScene
from game.solo.practice.history import harder_to_offer
from game.solo.practice.screen import PracticeScene
from game.solo.practice.syllabus import AFTER_THE_DICE, TIMES_CARDS, facts_of
from game.solo.rush.rules import Way, best_key
from game.sums.marks.rounds import sums_of_round
from game.sums.taps import taps_to_make
from tests.grown_ups.test_grid import open_grid, ticks, told
from tests.solo.test_practice import kept
from tools.drive.screens.duel import duel_of, warm_up
from tools.drive.screens.facts import CARDS, answer_until, master, question_of
from tools.drive.screens.solo import finish_practice, sit_down, square_for, start_rush

SEVENS = cards_from_text("x7")
PICK_SEVENS = (("card", "x7"), "done")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    for mode in ("practice", "rush", "duel"):
        monkeypatch.setattr(f"game.solo.{mode}.screen.new_seed", lambda: 3)


@pytest.fixture
def services(robot):
    return robot.app.services


def test_a_guest_reaches_a_times_table_from_practice_and_keeps_their_level(robot, services, launch):
    robot.open("practice", ("table", "up-to-12"), "table", CARDS, *PICK_SEVENS)
    assert robot.scene.sum in facts_of(SEVENS)
    later = launch().app.services
    assert later.cards == SEVENS and later.table.key == "up-to-12"
    robot.click("table", ("table", "times"))
    assert robot.scene.tutor.topic is SumKind.TIMES and not services.cards


def test_a_missing_number_is_coached_and_counted_as_its_division(robot):
    robot.open("practice", CARDS, *PICK_SEVENS)
    answer_until(robot, lambda asked: asked.has_gap)
    made = question_of(robot).sum
    assert f"7 × ? = {7 * made.total}" in robot.words and "÷" not in robot.words
    robot.click(square_for(robot, off_by=1))
    assert f"Try {7 * made.total} ÷ 7." in robot.words
    robot.press(*str(made.total), "enter")
    assert kept(robot)[-1] == (made, made.total + 1, False, True)


def test_the_next_card_is_only_offered(robot, services):
    sit_down(robot, SumKind.TWO)
    master(robot, SEVENS)
    robot.open("practice")
    finish_practice(robot)
    assert services.cards == SEVENS and str(robot.target("move up").state) == "× 12"
    robot.click("move up")
    assert services.player.cards == robot.scene.tutor.topic == cards_from_text("x7 x12")
    assert services.player.sums is SumKind.TWO


def test_times_leads_on_to_the_cards(robot, services):
    id = sit_down(robot, SumKind.TIMES)
    body = {"kind": "times", "sums": "6*6=36 (6+5)*3=33 6/2*6=18 6*5-4=26 " * 20}
    services.store.players.add_entry(id, "practice", body)
    assert harder_to_offer(services.progress, PracticeScene(services).tutor) == AFTER_THE_DICE


def test_after_the_last_card_come_chains_and_no_offer(robot, services):
    master(robot, TIMES_CARDS)
    robot.open("practice")
    finish_practice(robot)
    sums = sums_of_round(services.progress.entries_of("practice")[-1].body)
    assert any(len(each.sum.terms) == 3 for each in sums) and not robot.app.page.find("move up")


def test_on_a_guarded_computer_a_child_cannot_change_the_cards_that_they_were_set(robot, services):
    store = services.store
    id = store.players.add("Mia", cards=SEVENS).id
    store.settings = replace(store.settings, shared=True)
    robot.open("practice", ("player", id), "table", ("table", "first-sums"))
    assert services.cards == SEVENS
    robot.pass_gate()
    assert services.cards == ()


def test_a_rush_with_a_card_counts_its_step_and_has_its_own_best(robot, services):
    services.store.visit.set_cards(SEVENS)
    scene = start_rush(robot)
    robot.click("hint")
    assert f"? × 7 = {min(scene.rush.numbers)}." in robot.words
    number = max(scene.rush.numbers)
    wrong = next(
        square for square, shown in enumerate(scene.board) if shown not in scene.rush.numbers
    )
    robot.click(*taps_to_make(scene.desk.draft, number), ("square", wrong))
    robot.click(("square", scene.board.index(number)))
    [counted] = scene.sheet.counted
    assert str(counted.sum) == f"{number // 7} × 7" and counted.is_missed
    assert services.progress.figure(best_key(SEVENS, Way.ROLLS)) == scene.rush.score > 0
    assert not services.progress.figure(best_key(SumKind.TWO, Way.ROLLS))


def test_each_side_of_a_duel_has_its_own_cards(robot, services):
    services.store.players.add("Ben", cards=SEVENS)
    sit_down(robot, SumKind.ADD_TWO)
    robot.open("duel", "together")
    assert [side.topic for side in duel_of(robot).sides] == [SumKind.ADD_TWO, SEVENS]


def test_cards_have_a_warm_up_of_their_own(robot, services):
    services.store.players.raise_figure(sit_down(robot, None), HAS_LEARNED, 1)
    services.store.visit.set_cards(SEVENS)
    robot.open("duel", "solo")
    assert robot.scene.is_warming_up and "go on the card" in robot.words
    warm_up(robot)
    assert not DuelScene(services, robot.scene.lineup).is_warming_up


def test_the_journey_has_no_cards_and_choosing_a_level_there_keeps_them(robot, services):
    services.store.visit.set_cards(SEVENS)
    robot.click("journey")
    assert not robot.app.page.find(CARDS)
    robot.click(("table", "up-to-12"))
    offer_duel(services, next(stop for stop in STOPS if isinstance(stop, Tug)), "")
    robot.settle()
    robot.press("enter")
    assert [side.topic for side in duel_of(robot).sides] == [SumKind.TWO] * 2
    assert services.cards == SEVENS


def test_a_grown_up_sets_cards_as_sums_and_takes_them_off(robot, services):
    players = services.store.players
    mia, ben = players.add_all(["Mia", "Ben"], sums=SumKind.TWO)
    open_grid(robot)
    robot.click(*ticks([mia, ben]), "sums", ("sums", "cards"), ("card", "x2"), *PICK_SEVENS)
    assert "× 2" in told(robot, mia) and "× 7" in told(robot, ben)
    assert players.roster.get(mia.id).sums is SumKind.TWO
    robot.click(*ticks([ben]), "sums", ("sums", SumKind.TWO))
    topics = [players.roster.get(each.id).topic for each in (mia, ben)]
    assert topics == [cards_from_text("x2 x7"), SumKind.TWO]


def test_a_task_of_cards_asks_their_facts_and_leaves_the_childs_sums(robot, services, launch):
    id = sit_down(robot, SumKind.TWO)
    open_grid(robot)
    robot.click(("tick", id), "task", "sums", ("sums", "cards"), *PICK_SEVENS, "confirm")
    robot = launch()
    services = robot.app.services
    [task] = assignments_of(services.store.players.roster, id)
    robot.click("task")
    finish_practice(robot)
    assert all(each.sum in facts_of(SEVENS) for each in kept(robot))
    assert task.done(services.progress) == 10 and services.topic is SumKind.TWO


def test_the_picture_for_a_missing_number_names_the_sum_that_it_shows(robot):
    sit_down(robot, SumKind.TIMES)
    robot.app.services.store.visit.set_cards(cards_from_text("x7"))
    robot.open("practice")
    answer_until(robot, lambda asked: asked.has_gap)
    whole = question_of(robot).sum.faces[0]
    robot.click("show me")
    assert f"Try {whole} ÷ 7. How many groups of 7 are in {whole}?" in robot.words
