from dataclasses import replace

import pytest

from game.rules.sums import SumKind
from game.solo.practice.history import harder_to_offer
from game.solo.practice.screen import PracticeScene
from game.sums.marks.rounds import sums_of_round
from tools.drive.screens.solo import finish_practice, master_adding, sit_down, square_for

CLASSIC = ("table", "classic")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("game.solo.practice.screen.new_seed", lambda: 1)


def kept(robot):
    [entry] = robot.app.services.progress.entries_of("practice")
    return sums_of_round(entry.body)


def test_each_answer_of_a_guest_is_saved_at_once(robot, launch):
    robot.open("practice", CLASSIC)
    made = robot.scene.sum
    robot.click(square_for(robot, off_by=1))
    assert "Try again" in robot.words
    [missed] = kept(launch())
    assert missed.sum == made and missed.is_missed and not missed.is_solved
    robot.tap(square_for(robot))
    assert "You kept going" in robot.words
    assert kept(launch()) == [missed._replace(is_solved=True)]


def test_a_round_brings_a_miss_back_and_ends_with_it(robot):
    sit_down(robot, SumKind.TWO)
    robot.open("practice")
    made = robot.scene.sum
    robot.click(square_for(robot, off_by=1))
    finish_practice(robot)
    sums = kept(robot)
    assert len(sums) == 10 and made in [each.sum for each in sums[4:6]]
    assert "Now you know it" in robot.words and made.equation in robot.words
    assert not robot.app.page.find("move up")


def test_keys_answer_and_count_but_cannot_change_the_sum(robot):
    robot.open("practice", CLASSIC)
    made = robot.scene.sum
    robot.press("backspace", "-", "+")
    assert robot.scene.desk.sum == made and not robot.app.page.find(("term", 0))
    robot.press("s", *str(made.total), "enter")
    robot.choose_by_keys(square_for(robot))
    helped, alone = kept(robot)
    assert helped.is_helped and helped.is_solved and alone.is_right_first_time


def test_the_hand_leads_to_the_total_only_once_the_coach_has_counted_it(robot):
    robot.open("practice", CLASSIC)
    robot.wait(5)
    assert robot.app.page.pointed.id == "show me"
    robot.click(square_for(robot, off_by=1), square_for(robot, off_by=2))
    assert robot.app.page.pointed.id == "count"
    robot.click(square_for(robot, off_by=3))
    robot.follow_hand()
    assert robot.scene.solved == 1


def test_harder_sums_are_offered_once_and_accepting_changes_the_player(robot):
    id = sit_down(robot, SumKind.ADD_TWO)
    master_adding(robot, id)
    robot.open("practice")
    finish_practice(robot)
    services = robot.app.services
    assert harder_to_offer(services.progress, PracticeScene(services).tutor) is None
    assert services.player.sums is SumKind.ADD_TWO
    robot.choose_by_keys("move up")
    assert services.player.sums is robot.scene.tutor.topic is SumKind.TWO


def test_a_shared_computer_asks_who_is_practising(robot):
    sit_down(robot, None)
    store = robot.app.services.store
    store.settings = replace(store.settings, shared=True)
    robot.open("practice", "guest", CLASSIC)
    assert isinstance(robot.scene, PracticeScene) and store.player is None


def test_a_newcomer_is_asked_once_which_sums_to_practise(robot):
    store = robot.app.services.store
    face = ("player", store.players.add("Mia").id)
    store.settings = replace(store.settings, shared=True)
    robot.open("practice", face, "back")
    robot.click("practice", face, ("table", "first-sums"))
    assert robot.scene.tutor.topic is SumKind.ADD_TWO
    assert robot.app.services.player_id == face[1]
    robot.click("menu")
    robot.open("practice", face)
    assert robot.scene.tutor.topic is SumKind.ADD_TWO
    robot.click("menu", "journey", face)
    assert str(robot.target("table").state) == "First sums"


@pytest.mark.parametrize(("right", "is_offered"), [(15, False), (24, False), (25, True)])
def test_harder_sums_are_offered_at_25_right_of_the_last_30(robot, right, is_offered):
    id = sit_down(robot, SumKind.ADD_TWO)
    master_adding(robot, id)
    services = robot.app.services
    able = PracticeScene(services).tutor
    sums = "1+1=3 " * (30 - right) + "1+1=2 " * right
    services.store.players.add_entry(id, "practice", {"kind": "add-two", "sums": sums})
    assert (harder_to_offer(services.progress, able) is not None) is is_offered
