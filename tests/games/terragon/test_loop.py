"""The two-space loop is named, is not cheered, and takes one tap."""

import math
from functools import reduce

import pytest

from game.games.terragon.draft import Draft
from game.games.terragon.flights import FLASH
from game.games.terragon.layout import ISLAND
from game.games.terragon.loop import Loop, loops_in, way_round
from game.games.terragon.tutorial import NEARLY_TWO
from game.games.terragon.views.rack import GLINT
from game.games.terragon.views.table import LOOP
from game.rules.terragon import Colour, Terragon
from tests.games.terragon.sights import places_of, space
from tests.play.positions import is_gold, played, terragon
from tests.rules.test_terragon import position

# A double capture leaves two spaces inside a ring of eight, and Mia holds 9 tiles to Dad's 9.
EMPTY_RING = (*NEARLY_TWO, "roll 2", "place yellow 1,-1")
IN_THE_LOOP = (*EMPTY_RING, "place red 0,0")
RING = """
     . G T B
      P C . #
       G T B"""


def test_a_ring_of_eight_with_one_tile_inside_is_a_loop_and_a_rock_may_be_part_of_it():
    assert len(loops_in(position(RING.replace("#", "P")))) == 1
    assert len(loops_in(position(RING))) == 1
    assert not loops_in(position(RING.replace("#", ".")))


@pytest.mark.parametrize("roll", [1, 2, 6])
def test_going_round_uses_the_whole_roll_and_changes_no_count(roll):
    state = position(RING, hand="R", roll=roll)
    moves = way_round(Draft(state, Colour.RED))
    after = reduce(Terragon.apply, moves, state)
    assert len(moves) == roll and after.turn == 2 and after.points == state.points


def test_there_is_no_way_round_for_colours_that_all_touch_the_gap():
    assert not way_round(Draft(position(RING, hand="B"), Colour.BLUE))


def test_it_is_named_and_marked_when_it_begins(robot):
    match = terragon(robot, *EMPTY_RING)
    assert "A loop!" not in robot.words and not robot.app.page.find("loop")
    robot.click(space(0, 0))
    assert loops_in(match.state) == (Loop((1, 0), (0, 0)),)
    assert "A loop!" in robot.words and places_of(robot.app.page, LOOP, ISLAND)


def test_with_no_refills_there_is_none(robot):
    terragon(robot, *EMPTY_RING, "place red 1,2", "roll 1", "place purple 0,0", refills=False)
    assert "A loop!" not in robot.words


def test_one_tap_plays_out_the_turn_quickly_and_with_no_cheer(robot):
    match = terragon(robot, *IN_THE_LOOP, "roll 6")
    assert is_gold(robot, "loop")
    buttons = {t.id for t in robot.app.page.targets if t.focusable and isinstance(t.id, str)}
    assert buttons == {"menu", "hint", "loop"}  # and Undo, which rests after a roll
    robot.tap("loop")
    for _ in range(50):
        robot.app.work(until=math.inf)
        robot.frame(elapsed=0.05)
        assert not places_of(robot.app.page, FLASH) and "capture" not in robot.words
    assert [event.split()[-1] for event in played(match)[-6:]] == ["1,0", "0,0"] * 3
    assert robot.app.page.find("roll") and not places_of(robot.app.page, GLINT)


def test_an_undo_stops_it(robot):
    match = terragon(robot, *IN_THE_LOOP, "roll 6")
    robot.tap("loop")
    robot.press("u")
    assert played(match)[-1] == "roll 6"


def test_it_is_not_gold_for_the_player_who_is_behind(robot):
    dads, mias = ("roll 1", "place green 3,-1"), ("roll 1", "place pink 1,0")
    terragon(robot, *IN_THE_LOOP, *dads, *mias, "roll 2")
    assert not is_gold(robot, "loop")
