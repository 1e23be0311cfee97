import re
from dataclasses import replace

import pygame
import pytest

from game.cli import main
from game.rules.sums import SumKind
from game.saves.settings import Speed
from game.solo.rush.ending import RushScore
from game.solo.rush.rules import Way, best_key
from game.sums.marks.rounds import sums_of_round
from tools.drive.screens.solo import sit_down, start_rush, taps_to_find


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    monkeypatch.setattr("game.solo.rush.screen.throw", lambda *_: (2, 3, 5))
    monkeypatch.setattr("game.solo.rush.screen.new_seed", lambda: 1)


def kept(robot):
    [entry] = robot.app.services.progress.entries_of("rush")
    return sums_of_round(entry.body)


def test_ten_rolls_end_with_a_best_for_that_player_kind_and_way(robot, launch, monkeypatch, capsys):
    throws = [(1, 1, 1), (2, 3, 5)]  # the first makes nothing on this board
    monkeypatch.setattr("game.solo.rush.screen.throw", lambda _, __, n, ___: throws[n % 2])
    sit_down(robot, SumKind.ADD_TWO)
    robot.open("rush")
    robot.press("enter")
    scene = robot.scene
    assert scene.way is Way.ROLLS and scene.rush.dice == (2, 3, 5) and len(scene.board) == 16
    for number in (5, 7, 8):
        robot.click(*taps_to_find(scene, number))
    assert "You found them all!" in robot.words
    assert launch().app.services.progress.figures == {"rush/best/add-two/rolls": scene.rush.score}
    for _ in range(10):
        assert robot.scene is scene
        robot.strike("space")
        robot.frame(elapsed=0.25)
        robot.frame(elapsed=0.25)
    assert "New best!" in robot.words
    assert main(["report"]) == 0
    assert re.search(r"Mia,[-\d]+,add,3,3,0,", capsys.readouterr().out)
    robot.wait(2)
    robot.click("home", "more games")
    assert f"Best: {scene.rush.score}" in robot.words


def test_a_guest_plays_by_keys_and_a_sum_counts_once_a_roll(robot):
    scene = start_rush(robot)
    robot.press("2", "3", "5", "enter")
    score = scene.rush.score
    assert score == robot.app.services.progress.figure(best_key(SumKind.PUBLISHED, Way.ROLLS)) > 0
    robot.press("2", "3")
    robot.choose_by_keys(("square", scene.board.index(5)))
    assert "You have done 2 + 3 = 5" in robot.words
    robot.press("3", "2", "5", "enter")
    assert "found 5 already" in robot.words and scene.rush.score == score
    assert [str(each.sum) for each in kept(robot)] == ["2 + 3"]


def test_a_square_with_no_sum_or_one_below_zero_is_no_answer(robot):
    scene = start_rush(robot)
    robot.click(("square", 0))
    assert "Make a sum first" in robot.words
    robot.press("2", "-", "5")
    robot.click(("square", 1))
    assert "goes below zero" in robot.words and not robot.app.services.progress.entries
    robot.click("note", ("square", scene.board.index(3)))
    assert scene.rush.score == 10


def test_the_clock_runs_in_real_time_and_only_while_the_child_is_playing(robot):
    store = robot.app.services.store
    store.settings = replace(store.settings, speed=Speed.FAST)
    scene = start_rush(robot, Way.CLOCK)

    def lost():
        before = scene.seconds_left
        robot.wait(1)
        return round(before - scene.seconds_left, 1)

    assert (lost(), scene.music.theme) == (1, "rush")
    robot.press("2", "3", "s")
    assert (lost(), scene.music.is_sunk) == (0, True)
    robot.click("show me", "menu")
    assert lost() == 0
    robot.press("enter")
    robot.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    assert lost() == 0
    robot.frame(pygame.Event(pygame.WINDOWRESTORED))
    robot.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert lost() == 0
    robot.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    scene.seconds_left = 1.5
    assert lost() == 1 and "0:01" in robot.words
    robot.wait(1)
    assert isinstance(robot.award.figures, RushScore) and "New best" not in robot.words


def test_a_find_lands_with_rising_notes_and_any_input_ends_it(robot, monkeypatch):
    id, notes = sit_down(robot, SumKind.ADD_TWO), []
    robot.app.services.store.players.raise_figure(id, best_key(SumKind.ADD_TWO, Way.ROLLS), 10)
    monkeypatch.setattr(robot.app.services.audio, "play_note", notes.append)
    scene = start_rush(robot)
    robot.press("2", "5", "7")
    robot.strike("enter")
    robot.wait(0.5)
    assert "New best!" in robot.words and "+10" in robot.words
    robot.strike("left")
    assert not scene.motion.busy and f"| {scene.rush.score} |" in robot.words
    robot.settle()
    assert notes == [find.chain for find in scene.rush.finds]


def test_with_reduced_motion_nothing_moves(robot):
    store = robot.app.services.store
    store.settings = replace(store.settings, reduced_motion=True)
    scene = start_rush(robot)
    robot.press("2", "3", "5")
    robot.strike("enter")
    assert not scene.motion.busy and "| 10 |" in robot.words


def test_a_hint_costs_the_chain_but_the_sum_is_still_the_childs_own(robot):
    robot.open("rush", ("table", "first-sums"), Way.ROLLS)
    scene = robot.scene
    assert scene.rush.kind is SumKind.ADD_TWO
    robot.press("3", "5", "h")
    robot.click(("square", scene.board.index(5)))
    robot.press("delete")
    for number in (5, 7, 8):
        robot.press("h")
        assert f"Make {number}" in robot.words
        robot.click(*taps_to_find(scene, number))
    assert max(find.chain for find in scene.rush.finds) > 1
    assert {find.points for find in scene.rush.finds} == {10}
    assert all(each.is_right_first_time for each in kept(robot))


def test_a_round_that_is_left_early_keeps_its_best_but_is_not_celebrated(robot, heard):
    scene = start_rush(robot)
    for number in scene.rush.numbers:
        robot.click(*taps_to_find(scene, number))
    robot.click("menu")
    heard.clear()
    robot.click("finish")
    assert "Your score" in robot.words and f"Best: {scene.rush.score}" in robot.words
    assert "New best!" not in robot.words and not {"win", "lead", "crown"} & set(heard)


def test_a_first_round_that_is_only_tapped_through_is_not_celebrated(robot):
    scene = start_rush(robot)
    robot.press("2", "3", "5", "enter")
    robot.click(*["roll"] * 10)
    assert scene.rush.score and "Your score" in robot.words and "New best!" not in robot.words


def test_with_times_each_sign_is_one_tap_away(robot):
    sit_down(robot, SumKind.TIMES)
    robot.open("rush")
    robot.press("enter")
    robot.click(("die", 1), ("die", 2), (("sign", 0), "×"))
    assert str(robot.scene.desk.sum) == "3 × 5"
