"""A card on the screen: its step is the sum that is asked, told, saved and counted."""

import json

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat, SumHelp
from game.games import GAMES
from game.play.review.results import ResultsScene
from game.rules.cards import Card
from game.rules.snake import SnakeOptions
from game.rules.sums import Sum
from game.saves.records import parse_record, record_bytes
from game.saves.text_files import FileError
from game.sums.marks.counting import counted_sums
from game.sums.marks.rounds import sums_to_text
from game.sums.notes import sum_on
from tests.play.positions import DAD, open_game
from tools.drive.screens.cards import options_with
from tools.drive.screens.games import sensible_move

SEVENS = options_with("x7")


def rolled(robot, help=SumHelp.WORK_IT_OUT, options=SEVENS, roll="roll 6 3 2 3"):
    return open_game(robot, options, [roll], (Seat("Mia", sum_help=help), DAD))


def square(number, options=SEVENS):
    return ("square", options.board.index(number))


@pytest.mark.parametrize(
    ("card", "step", "wrong", "right", "counted"),
    [
        ("x7", "9 × 7", 56, 63, "9*7=56"),
        ("+8", "9 + 8", 16, 17, "9+8=16"),
        ("20-", "20 − 9", 12, 11, "20-9=12"),
    ],
)
def test_the_child_answers_the_cards_step(robot, card, step, wrong, right, counted):
    options = options_with(card)
    match = rolled(robot, options=options)
    robot.click(("die", 0), ("die", 1))
    assert f"What is {step}?" in robot.words
    robot.click(square(wrong, options))
    assert f"Not {wrong}." in robot.words
    robot.click(square(right, options))
    assert f"Mia made {step} = {right}." in robot.words
    assert sum_on(match.steps[1]) == Sum((6, 3))
    saved = parse_record(record_bytes(match, GAMES), GAMES)
    assert saved.steps == match.steps
    assert sums_to_text(counted_sums(saved)[1]) == counted


def test_the_dices_own_number_is_not_blamed_on_a_die(robot):
    rolled(robot, roll="roll 4 3 1 1")
    robot.click(("die", 0), ("die", 1), square(7))
    assert "Not 7. Use both numbers on the card." in robot.words


def test_the_answer_can_be_typed(robot):
    match = rolled(robot, options=options_with("x12"), roll="roll 6 6 1 1")
    robot.press(*"6+6144", "enter")
    assert match.state.points == (2, 0)


def test_show_the_total_lights_the_cards_number(robot):
    match = rolled(robot, SumHelp.SHOW_TOTAL)
    robot.click(("die", 0), ("die", 1))
    assert "Mia, pick the 63" in robot.words
    robot.click(square(56))
    assert "9 × 7 makes 63, not 56." in robot.words
    robot.click(square(63))
    assert match.state.points == (2, 0)


def test_quick_claims_at_one_tap(robot):
    match = rolled(robot, SumHelp.QUICK)
    robot.click(square(84))
    assert "These dice and the card cannot make 84." in robot.words
    robot.click(square(28))
    assert sum_on(match.steps[1]) == Sum((6, -2))


@pytest.mark.parametrize(("keys", "told"), [("3-3", "needs 1 to 12"), ("2-6", "Try 6 − 2.")])
def test_the_card_takes_no_number_below_one(robot, keys, told):
    options = options_with("13-")
    match = rolled(robot, options=options)
    robot.press(*keys)
    assert told in robot.words
    robot.click(square(9, options), "show me")
    assert (len(match.steps), counted_sums(match)[1]) == (1, [])


def test_hints_lead_to_the_step_which_then_counts_as_helped(robot):
    match = rolled(robot)
    for _ in range(3):
        robot.click("hint")
    robot.click("note")
    [counted] = counted_sums(match)[1]
    assert counted.is_helped
    assert counted.sum.total == SEVENS.board[match.events[1].square]


def test_it_is_heard_as_two_sums(robot):
    rolled(robot)
    robot.click(("die", 0), ("die", 1))
    assert {"6 + 3 = 9", "9 × 7"} <= set(map(str, robot.app.page.lines))


def test_real_dice_are_tapped_in(robot):
    match = open_game(robot, SEVENS, [], real_dice=True)
    robot.press(*"6323", "enter")
    robot.click(("die", 0), ("die", 1), square(63))
    assert match.state.points == (2, 0)


@pytest.mark.parametrize(
    "options",
    [
        pytest.param(options_with("x12", side=4).with_players(4), marks=pytest.mark.slow),
        SnakeOptions(card=Card.parse("15-")).with_board(options_with("x2", side=4).dice_board),
    ],
)
def test_a_game_is_played_to_its_end(robot, options):
    people = [Seat("Mia", sum_help=help) for help in SumHelp][: options.players - 1]
    match = open_game(robot, options, [], (*people, Seat(level=Level.FROG)))
    robot.play_on(sensible_move, robot.click)
    assert isinstance(robot.scene, ResultsScene)
    assert {each.sum for each in counted_sums(match)[1]} < set(options.card.steps)
    assert counted_sums(match)[1]


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ({"sums": {"2": "9*7"}}, "not a sum of two or three dice"),
        ({"sums": {"2": "6+2"}}, "8 × 7 = 56 does not make the square's 63"),
        ({"attempts": {"1": [{"sum": "12*7", "answer": 1}]}}, 'no step of the card "x7"'),
        ({"attempts": {"1": [{"sum": "6+3", "answer": 1}]}}, 'no step of the card "x7"'),
    ],
)
def test_a_records_notes_must_fit_the_card(notes, cause):
    events = ["roll 6 3 2 3", str(SEVENS.claim(SEVENS.board.index(63)))]
    record = {"format": 3, "game": "territory", "options": SEVENS.to_json(), "events": events}
    with pytest.raises(FileError, match=cause):
        parse_record(json.dumps(record | {"roll_and_claim": notes}).encode(), GAMES)
