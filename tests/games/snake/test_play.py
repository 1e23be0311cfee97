from itertools import pairwise

import pytest

from game.engine.setup import Seat, SumHelp
from game.games.snake.board import ways_out
from game.games.snake.body import head_art, spine
from game.play.ordinary_game import OrdinaryGame
from game.play.review.results import ResultsScene
from game.rules.grid import GRIDS, Edge, parse_square
from game.rules.snake import Block, SnakeOptions
from game.rules.sums import Sum
from game.rules.tables import TABLES
from game.scene.dialog import Dialog
from game.shell.hand import IDLE_SECONDS
from game.sums.notes import sum_on
from game.ui.colours import GOLD
from game.ui.geometry import Box
from tests.play.positions import COMPUTER, DAD, MIA, is_gold, open_game, played
from tests.play.watching import crowns
from tools.drive.screens.games import game_where, sensible_move

ROLL = "roll 6 4 2"
QUICK = Seat("Mia", sum_help=SumHelp.QUICK)
DICE_FOR = {"a3": "1 1 1", "b3": "6 5 1", "c3": "3 3 1", "d3": "6 5 5", "a1": "4 4 1"}
ONE_SHORT = "a3 b3 c3 d3"  # the 10 on e3 takes the snake across


def claims(names):
    return [e for name in names.split() for e in (f"roll {DICE_FOR[name]}", f"claim {name}")]


def blocks(names):
    return [event for name in names.split() for event in ("roll 1 1 1", f"block {name}")]


STUCK = (*blocks("b1 a3 c5"), "roll 1 1 1")  # the 1, the 2 and the 3 are gone


def square(name):
    return ("square", parse_square(name))


def snake(robot, *events, seats=(MIA,), real_dice=False, **options):
    return open_game(robot, SnakeOptions(players=len(seats), **options), events, seats, real_dice)


def test_a_claim_keeps_its_sum_and_passes_the_turn_on(robot):
    match = snake(robot, ROLL, seats=(MIA, DAD))
    robot.click(("die", 0), ("die", 1), square("e3"))
    assert sum_on(match.steps[-1]) == Sum((6, 4))
    assert "Dad, roll the dice" in robot.words
    assert "Blues | 0" in robot.words
    assert "1 | Greens" in robot.words


def test_a_block_takes_any_free_square_and_can_be_undone(robot):
    match = snake(robot, ROLL)
    robot.click("block")
    assert "Mia, pick a square to block" in robot.words
    robot.click(square("b2"))
    assert played(match)[-1] == "block b2"
    assert "Mia blocked the 18." in robot.words
    robot.click("undo", square("a1"))
    assert played(match) == [ROLL]


@pytest.mark.parametrize("key", ["b", "escape", "6"])
def test_blocking_can_be_called_off(robot, key):
    match = snake(robot, ROLL)
    robot.press("b", key)
    robot.click(square("b2"))
    assert played(match) == [ROLL]
    assert isinstance(robot.activity, OrdinaryGame)


def test_a_taken_square_cannot_be_blocked(robot):
    match = snake(robot, *claims("a3"), ROLL)
    robot.click("block", square("a3"))
    assert "That square is taken" in robot.words
    robot.click(square("e1"))
    assert played(match)[-1] == "block e1"


def test_block_is_the_next_thing_only_when_the_dice_make_nothing(robot):
    snake(robot, ROLL)
    assert not robot.target("block").primary
    match = snake(robot, *STUCK)
    assert robot.target("block").primary
    robot.click(square("e1"))
    assert "Press Block first" in robot.words
    assert played(match) == list(STUCK)


def test_a_roll_that_makes_only_strays_says_so_at_once(robot):
    snake(robot, *claims("a1"), "roll 5 5 5")
    assert "no square helps the snake" in robot.words
    robot.press("5")
    assert "pick two or three dice" in robot.words


def test_a_block_needs_only_the_keys_that_a_gamepad_has(robot):
    match = snake(robot, *STUCK)
    robot.press("enter", "down", "enter")
    assert played(match)[-1] == "block a2"


@pytest.mark.parametrize(
    ("events", "taps", "why", "ending"),
    [
        (claims(f"{ONE_SHORT} a1"), [square("e3")], "leave a green square behind", "left a green"),
        (
            [*claims(ONE_SHORT), *blocks("a1 b1 c1 d1 e1")],
            [square("e3")],
            "would cross with 5 green and 5 blue",
            "5 green is not more than 5 blue",
        ),
        (blocks("a1 b2 c3 d4"), ["block", square("e5")], "no way across", "no way across"),
    ],
)
def test_a_move_that_loses_asks_first_and_says_why(robot, events, taps, why, ending):
    match = snake(robot, *events, ROLL, seats=(QUICK,))
    robot.click(*taps)
    assert why in robot.words
    robot.press("enter")
    assert played(match)[-1] == ROLL
    robot.click(taps[-1], "end")
    assert isinstance(robot.scene, ResultsScene)
    assert match.state.outcome.winners == ()
    assert ending in robot.words
    assert not crowns(robot)


@pytest.mark.parametrize("seat", [MIA, QUICK])
def test_after_think_again_nothing_leads_back_to_the_losing_square(robot, seat):
    snake(robot, *claims(f"{ONE_SHORT} a1"), ROLL, seats=(seat,))
    robot.click(("die", 0), ("die", 1))
    assert "Loses" in robot.words
    assert not is_gold(robot, square("e3"))
    robot.choose_by_keys(square("e3"))
    robot.press("enter")
    assert robot.app.page.attention.focused != square("e3")
    assert "pick the 10" not in robot.words
    robot.wait(2 * IDLE_SECONDS)
    assert robot.app.page.pointed.id != square("e3")


def test_after_think_again_another_square_can_be_blocked(robot):
    match = snake(robot, *blocks("e5 d4 c3 b2"), ROLL)
    robot.click("block", square("a1"))
    robot.press("enter", "enter")
    assert played(match)[-1] == "block b1"


def test_block_is_the_next_thing_when_every_claim_would_lose(robot):
    gone = blocks("b1 c5 a5 b5 d5")  # so three ones make only the 2, which crosses too soon
    snake(robot, *claims("b3 c3 d3"), "roll 6 4 1", "claim e3", *gone, "roll 1 1 1", seats=(QUICK,))
    assert "those squares would lose, so press Block" in robot.words
    assert is_gold(robot, "block")


@pytest.mark.parametrize(
    ("blocked", "ways"), [("e1 e2", "e3 e4 e5"), ("d1 d2 d3 d4 d5", ""), ("d1 e2", "e3 e4 e5")]
)
def test_only_what_the_snake_can_reach_is_marked_as_its_way_out(robot, blocked, ways):
    match = snake(robot, *claims("a3 b3"), *blocks(blocked), ROLL)
    assert ways_out(match.state).get(Edge.RIGHT, []) == list(map(parse_square, ways.split()))
    right = robot.pixel_of((robot.target(square("e3")).box.right, 0))[0]
    finish = [
        a for a, paint, _ in robot.app.page.strokes if paint == GOLD and 0 < a[0] - right < 30
    ]
    assert bool(finish) == bool(ways)


def test_a_winning_move_asks_nothing(robot):
    snake(robot, *claims(ONE_SHORT), ROLL, seats=(QUICK, DAD))
    robot.tap(square("e3"))
    assert not isinstance(robot.scene, Dialog)
    robot.settle()
    assert "crossed in one piece, with 5 green to 0 blue" in robot.words
    assert crowns(robot) == 2


def test_a_stray_is_named_before_it_is_made_and_after(robot):
    snake(robot, *claims("a3 b3"), "roll 6 6 6", seats=(QUICK,))
    labels = [label.text for label in robot.app.page.labels]
    assert labels.count("stray") == 3  # both 12s and the 6 on d4; b2 and c3 touch the snake
    robot.click(square("c1"))
    assert "Join up the striped square before you cross." in robot.words


def test_a_hint_to_block_gives_the_move_and_then_the_square(robot):
    match = snake(robot, *STUCK)
    robot.click("hint")
    assert "Press Block" in robot.words
    assert "This one" not in robot.words
    robot.press("h")
    assert "This one" in robot.words
    hinted = robot.scene.turns.hint.move
    robot.press("enter")
    assert match.events[-1] == hinted


def test_a_hint_to_claim_calls_blocking_off(robot):
    match = snake(robot, *claims(ONE_SHORT), ROLL)
    robot.click("block", "hint", "hint", "hint", square("e3"))
    assert match.state.outcome.winners == (1,)


def test_the_computer_shows_its_block_before_it_makes_it(robot):
    match = snake(robot, *STUCK, seats=(MIA, COMPUTER))
    robot.wait_until(lambda: "Computer will block a square." in robot.words)
    assert not robot.app.page.find("block")
    robot.wait_until(lambda: "Block" in robot.words.split(" | "))
    robot.wait(0.5)
    assert played(match) == list(STUCK)
    robot.settle()
    assert isinstance(match.events[-1], Block)
    assert "Computer blocked the" in robot.words


def test_real_dice_are_tapped_in(robot):
    match = snake(robot, real_dice=True)
    robot.click(("face", 6), ("face", 4), ("face", 2), "roll", "block", square("a1"))
    assert played(match) == [ROLL, "block a1"]


@pytest.mark.parametrize(("table", "side"), [("first-sums", 4), ("times", 6)])
def test_four_play_to_the_end_on_other_boards(robot, table, side):
    numbers, sums = TABLES[table].numbers(side), (TABLES[table].sums,)
    match = snake(robot, seats=(MIA, COMPUTER, DAD, COMPUTER), board=numbers, sums=sums)
    robot.play_on(sensible_move, robot.click)
    assert match.state.outcome
    assert isinstance(robot.scene, ResultsScene)


@pytest.mark.parametrize(
    ("names", "head"),
    [
        ("a3 b3 c3", "c3"),
        ("e3 d3 c3", "c3"),
        ("a1 a2 b1 b2", "b2"),
        ("c3", "c3"),
        ("a3 b3 c3 b2", "c3"),
    ],
)
def test_the_snake_covers_its_squares_and_heads_away_from_its_edge(names, head):
    squares, grid = frozenset(map(parse_square, names.split())), GRIDS[5]
    limbs = spine(grid, squares)
    assert limbs[0][0] == parse_square(head)
    assert {square for limb in limbs for square in limb} == squares
    assert all(b in grid.neighbours[a] for limb in limbs for a, b in pairwise(limb))


@pytest.mark.parametrize(
    ("names", "ahead"), [("a3 b3 c3 d3", "d3"), ("c3 d3 b3 a3", "d3"), ("a3 b3 d3 c3", "d3")]
)
def test_the_snake_goes_head_first_and_never_swaps_ends(robot, names, ahead):
    *events, _ = claims(names)
    snake(robot, *events, seats=(QUICK,))
    new = robot.target(square(ahead)).box
    robot.click(square(names[-2:]))
    heads = {head_art(lean) for lean in (-1, 0, 1)}
    strokes = robot.app.page.strokes
    (head,) = (Box(*area) for area, art, _ in strokes if getattr(art, "shapes", "") in heads)
    assert head.collidepoint(robot.pixel_of(new.center))


def test_when_every_move_loses_none_asks(robot):
    def is_doomed(state):
        return state.dice and all(map(state.loss_from, state.legal_moves()))

    def careless(match):
        moves, loses = match.state.legal_moves(), match.state.loss_from
        return next(move for move in moves if not loses(move))

    match = game_where(is_doomed, SnakeOptions(first=1), decide=careless)
    robot.app.services.play(match)
    robot.settle()
    robot.click("block", ("square", match.state.free[0]))
    assert isinstance(robot.scene, ResultsScene)
