"""The larger the event, the larger the moment, and nothing is cheered that gained nothing."""

import pytest

from game.engine.setup import SumHelp
from game.play.moments import Size
from game.rules.grid import parse_square
from game.rules.territory import Claim
from tests.play.positions import territory, turns_taking
from tools.drive.screens.puzzles import open_puzzle

SHOUTS = {"Joined!", "Super join!", "Blocked!", "In the lead!", "Three sixes!", "A rare 17!"}


def watch(robot):
    """Every word that shows until the move has come to rest."""
    seen = set()
    while robot.scene.motion.busy:
        seen.update(robot.words.split(" | "))
        robot.wait(0.05)
    return seen


def claim_last(robot, names):
    *events, last = turns_taking(names)
    territory(robot, *events, help=SumHelp.QUICK)
    robot.tap(("square", parse_square(last.split()[1])))


@pytest.mark.parametrize(
    ("names", "size", "shout"),
    [
        ("a1 e5 a2", Size.SMALL, None),
        ("c1 e5 c2 e4 c3", Size.SMALL, None),
        ("c1 - c3 - c2", Size.MIDDLE, "Joined!"),
        ("a1 e5 a3 e4 a2", Size.LARGE, "Super join!"),
        ("a2 b1 - b3 - e5 b2", Size.LARGE, "Three sixes!"),
        ("c2 c3 c1 e3 d1 - d2", Size.MIDDLE, "A rare 17!"),
        ("a3 d2 a2 d3 a1 - b1", Size.MIDDLE, "In the lead!"),
        ("c2 b3 c1 d3 c3", Size.MIDDLE, "Blocked!"),
    ],
)
def test_a_claim_is_cheered_in_proportion(robot, names, size, shout):
    claim_last(robot, names)
    assert robot.scene.area.moments.shown.size is size
    assert watch(robot) & SHOUTS == {shout} - {None}


def test_passing_the_other_score_in_every_turn_is_no_change_of_lead(robot):
    claim_last(robot, "a1 c1 a2 c2 a3")
    assert robot.match.state.ahead == 1
    assert not watch(robot) & SHOUTS


def test_three_sixes_that_make_a_stray_get_no_cheer(robot, sounded):
    claim_last(robot, "d3 a5 d4 b5 b2")
    robot.tap("note")
    assert not watch(robot) & SHOUTS
    assert robot.match.state.owner(parse_square("b2")) == 1
    assert sounded[-1] == "place"
    assert not [name for name in sounded if name.startswith(("note", "claim", "shout"))]


def test_the_score_waits_for_the_tile_and_then_counts_up(robot):
    claim_last(robot, "d3 - d2")
    assert "33" not in robot.words.split(" | ")
    assert "+17" in watch(robot)
    assert "33" in robot.words.split(" | ")


def test_a_claim_that_gains_but_misses_a_puzzles_goal_is_not_yet(robot, sounded):
    puzzle = open_puzzle(robot, "territory", 1, "joining")
    state = puzzle.rolled
    near = next(s for s in state.claimable if state.gain(s) > 0 and Claim(s) != puzzle.moves[0])
    *building, last = robot.steps_for(state.options.claim(near))
    robot.click(*building)
    sounded.clear()
    robot.tap(last)
    assert f"+{state.gain(near)}" not in watch(robot)
    assert sorted(sounded) == ["not-yet", "place"]
    assert "Have another go!" in robot.words
