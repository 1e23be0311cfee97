"""The tour of a child's own cards, in Practice, Dice Rush and the Duel."""

from collections.abc import Callable, Iterator
from unittest.mock import patch

from game.players.progress import Entry, Progress
from game.rules.cards import Cards, cards_from_text, cards_to_text
from game.solo.practice.fact_desk import FactDesk
from game.solo.practice.history import KIND, PRACTICE
from game.solo.practice.questions import Question
from game.solo.practice.screen import PracticeScene
from game.solo.practice.syllabus import TIMES_CARDS, facts_of
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import round_body
from game.sums.taps import taps_to_make
from tools.drive.robot import Robot
from tools.drive.screens.duel import pull, slip, wait_for_dice, warm_up
from tools.drive.screens.games import DATE
from tools.drive.screens.solo import finish_practice, square_for, start_rush, taps_to_find

CARDS = ("table", "cards")


def question_of(robot: Robot) -> Question:
    assert isinstance(robot.scene, PracticeScene) and isinstance(robot.scene.desk, FactDesk)
    return robot.scene.desk.fact


def answer_until(robot: Robot, is_wanted: Callable[[Question], bool]) -> None:
    while not is_wanted(question_of(robot)):
        robot.click(square_for(robot))


def master(robot: Robot, cards: Cards) -> None:
    """They become the cards of whoever is at the screen, with a past round of every fact right."""
    services, sums = robot.app.services, facts_of(cards) * 3
    body = round_body(CountedSum(made, made.total, False, True) for made in sums)
    entry = Entry(f"{len(cards):016}", PRACTICE, DATE, {KIND: cards_to_text(cards), **body})
    services.store.players.add_progress(services.player_id, Progress(entries={entry.id: entry}))
    services.store.visit.set_cards(cards)


def own_cards(robot: Robot) -> Iterator[str]:
    with (
        patch("game.solo.practice.screen.new_seed", lambda: 3),
        patch("game.solo.rush.screen.new_seed", lambda: 3),
        patch("game.solo.duel.screen.new_seed", lambda: 9),
    ):
        yield from _practice(robot)
        yield from _rush_and_duel(robot)
    yield from _set_by_a_grown_up(robot)


def _practice(robot: Robot) -> Iterator[str]:
    robot.open("practice", CARDS, ("card", "x7"), ("card", "x12"))
    yield "facts-pick"
    robot.click("done")
    answer_until(robot, lambda asked: asked.is_forwards)
    yield "facts-forwards"
    answer_until(robot, lambda asked: asked.has_gap)
    robot.click(square_for(robot, off_by=1))
    yield "facts-missing"
    robot.click("show me")
    yield "facts-coached"
    robot.tap(square_for(robot))
    robot.wait(1.25)
    yield "facts-found"
    robot.settle()
    robot.click("table")
    yield "facts-which-sums"
    robot.click("back", "menu")
    master(robot, cards_from_text("+8"))
    robot.open("practice")
    finish_practice(robot)
    yield "facts-next-cards"
    robot.click("home")
    master(robot, TIMES_CARDS)
    robot.open("practice")
    answer_until(robot, lambda asked: len(asked.sum.terms) > 2)
    yield "facts-chain"
    robot.click("answer", ("digit", 1))
    yield "facts-typing"
    robot.click("menu")


def _rush_and_duel(robot: Robot) -> Iterator[str]:
    robot.app.services.store.visit.set_cards(cards_from_text("x12"))
    robot.open("rush")
    yield "facts-rush-start"
    robot.click("back")
    scene = start_rush(robot)
    robot.click(*taps_to_find(scene, min(scene.rush.numbers)))
    robot.click(*taps_to_make(scene.desk.draft, max(scene.rush.numbers)))
    robot.click("hint")
    yield "facts-rush"
    robot.click("menu", "finish", "home")
    robot.open("duel", "friend's sums", CARDS, ("card", "x12"), ("kind", "−"), "all", "done")
    yield "facts-duel-start"
    robot.click("together")
    warm_up(robot)
    wait_for_dice(robot, 1, 2)
    slip(robot, 2)
    pull(robot, 1)
    robot.wait(0.3)
    yield "facts-duel"
    robot.click("menu", "leave", "back")


def _set_by_a_grown_up(robot: Robot) -> Iterator[str]:
    players = robot.app.services.store.players
    mia = players.add("Mia", cards=cards_from_text("x10 x11 x12"))
    players.add("Ben", cards=TIMES_CARDS)
    robot.click("grown-ups", "players")
    robot.pass_gate()
    robot.click(("tick", mia.id))
    yield "facts-grid"
    robot.click("sums")
    yield "facts-grid-sums"
    robot.click(("sums", "cards"), ("kind", "+"))
    yield "facts-grid-cards"
