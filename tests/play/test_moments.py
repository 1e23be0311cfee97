"""Throws and moments at a real table."""

from copy import copy
from dataclasses import replace
from itertools import pairwise

import pytest

from game.art.dice import BOUNCES
from game.platform.strokes import Lettering
from game.play.moments import Moment, Size
from tests.play.positions import territory
from tools.drive.screens.puzzles import make, open_puzzle, wrong_claim

SHOUT = "Hooray!"
LARGE = Moment(Size.LARGE, 1, (300, 400), "join", SHOUT)


def reduce_motion(robot):
    store = robot.app.services.store
    store.settings = replace(store.settings, reduced_motion=True)


def film(robot):
    """Each frame's page, until all is still."""
    robot.frame()
    pages = [copy(robot.app.page)]  # since the next frame may move its parts on
    while robot.scene.motion.busy:
        robot.frame()
        pages.append(copy(robot.app.page))
    return pages


def texts(page):
    return [label.text for label in page.labels]


def places_of(pages, text):
    strokes = (stroke for page in pages for stroke in page.strokes)
    return {area for area, what, _ in strokes if isinstance(what, Lettering) and what.text == text}


def test_each_bounce_knocks_unless_the_throw_is_cut_short(robot, heard):
    territory(robot)
    robot.click("roll")
    assert heard == ["roll", *["bounce"] * 4 * len(BOUNCES)]
    territory(robot)
    heard.clear()
    robot.tap("roll")
    robot.press("left")
    assert heard == ["roll"]


@pytest.mark.parametrize("size", Size)
def test_only_a_large_moment_freezes_and_shakes(robot, heard, size):
    territory(robot)
    robot.scene.area.moments.show(LARGE._replace(size=size))
    pages = film(robot)
    frozen = sum(a.strokes == b.strokes for a, b in pairwise(pages[:12]))
    has_shaken = len(places_of(pages, "18")) > 1
    assert (frozen > 4, has_shaken, "shout" in heard) == (size is Size.LARGE,) * 3
    assert SHOUT in texts(pages[5]) and SHOUT not in texts(pages[-1])


def test_a_move_that_gained_nothing_is_not_cheered(robot, heard):
    territory(robot)
    robot.scene.area.moments.show(LARGE._replace(has_gained=False))
    assert not any(SHOUT in texts(page) for page in film(robot))
    assert heard == ["place"]


def test_the_next_turn_is_announced_only_once_the_moment_is_over(robot):
    territory(robot, "roll 6 6 6 1")
    robot.click(("die", 0), ("die", 1), ("die", 2))
    robot.tap(("square", 6))
    pages, next_turn = film(robot), "Dad, roll the dice"
    shouting = [page for page in pages if "Three sixes!" in texts(page)]
    assert shouting and not any(next_turn in texts(page) for page in shouting)
    assert next_turn in texts(pages[-1])


def test_a_puzzle_is_cheered_only_once_its_goal_is_met(robot, heard):
    puzzle, cheers = open_puzzle(robot, "territory", 1, "joining"), {"claim", "join", "note1"}
    make(robot, wrong_claim(puzzle))
    assert "not-yet" in heard and not cheers & set(heard)
    robot.click("note")
    heard.clear()
    make(robot, *puzzle.moves)
    assert "not-yet" not in heard and "join" in heard


def test_with_reduced_motion_a_moment_is_only_heard(robot, heard):
    territory(robot)
    reduce_motion(robot)
    robot.scene.area.moments.show(LARGE, delay=0.3)
    assert not robot.scene.motion.busy and heard == ["join", "shout"]
