"""Every kind of sum, size of board and number of players, on the screen."""

from random import Random

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat
from game.games import GAMES
from game.play.review.results import ResultsScene
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.rules.territory import COINS, TerritoryOptions
from game.saves.records import read_record
from game.sums.board_codes import board_for, new_code
from game.sums.notes import sum_on
from tests.play.positions import open_game, played
from tools.drive.screens.games import sensible_move

PEOPLE = tuple(map(Seat, ("Mia", "Dad", "Zoë", "Bo")))


def at(key, side=None, **changes):
    table = TABLES[key]
    board = board_for(new_code(Random(1), table, side))
    usual = {"first": 1, "board": board, "sums": (table.sums,), "scoring": table.scoring}
    return TerritoryOptions(**usual | changes)


@pytest.mark.parametrize("kind", SumKind)
def test_each_kind_builds_its_own_sums(robot, kind):
    options = at("times" if kind is SumKind.TIMES else "classic", sums=(kind,), dice=(5,))
    match = open_game(robot, options, ["roll 6 2 3 5 4"])
    hardest = max(match.state.claimable, key=options.board.__getitem__)
    robot.click(*robot.steps_for(options.claim(hardest)))
    assert match.events[1] == options.claim(hardest)
    assert kind.refusal(sum_on(match.steps[1])) is None


def test_four_players_of_four_kinds_play_to_the_results_and_the_record_holds_their_sums(
    robot, data_folder
):
    options = at("times", 4, players=4, sums=("times", "add-two", "three", "subtract"))
    match = open_game(robot, options, [], (*PEOPLE[:3], Seat(level=Level.NORMAL)))
    robot.play_on(sensible_move, robot.click)
    assert isinstance(robot.scene, ResultsScene)
    [saved] = data_folder.glob("territory*.json")
    assert read_record(saved, GAMES).steps == match.steps
    assert '"format": 3' in saved.read_text()
    robot.tap("rematch")
    assert robot.match.state.turn == 2


@pytest.mark.parametrize("times", "*x")
def test_times_is_typed_and_drawn_with_brackets(robot, times):
    open_game(robot, at("times"), ["roll 2 4 5 1"])
    robot.press("2", "+", "4", times, "5")
    assert {"(", ")", "30"} <= set(robot.words.split(" | "))


def test_a_step_that_is_not_whole_is_offered_the_other_way_round(robot):
    open_game(robot, at("times"), ["roll 3 2 4 1"])
    robot.press("3", "/", "2", "*", "4")
    assert "Try 3 × 4 ÷ 2." in robot.words


def test_a_sum_of_another_kind_is_turned_down_in_words(robot):
    open_game(robot, at("first-sums"), ["roll 3 2 4 1"])
    robot.press("3", "-")
    assert "Your sums do not use −." in robot.words
    robot.press("2", "4")
    assert "Your sums have two dice." in robot.words


def test_with_coins_a_right_sum_always_scores(robot):
    options = TerritoryOptions(first=1, scoring=COINS)
    open_game(robot, options, ["roll 6 6 1 1", "claim c1", "roll 1 1 1 1", "pass", "roll 6 2 3 5"])
    robot.press("6", "3")
    assert {"+1", "+2"} <= set(robot.words.split(" | "))


def test_only_the_last_pass_of_a_round_of_three_asks(robot):
    match = open_game(robot, at("classic", players=3), [], PEOPLE[:3])
    robot.click("roll", "pass", "roll", "pass", "roll", "pass")
    assert played(match).count("pass") == 2
    robot.click("end")
    assert "It’s a draw!" in robot.words


def test_three_players_roll_off_with_real_dice_and_the_computers_own(robot):
    seats = (PEOPLE[0], Seat(level=Level.EASY), PEOPLE[1])
    match = open_game(robot, at("classic", players=3, first=None), [], seats, real_dice=True)
    robot.press("1", "6", "enter")
    assert match.events[0].dice[::2] == (1, 6)


def test_with_times_all_four_signs_are_on_show_and_each_is_one_tap_away(robot):
    options = TerritoryOptions(first=1, sums=(SumKind.TIMES,))
    open_game(robot, options, ["roll 6 2 3 5"])
    robot.click(("die", 0), ("die", 1))
    for sign, total in (("÷", 3), ("×", 12), ("−", 4), ("+", 8)):
        robot.click((("sign", 0), sign))
        assert f"Mia, pick the {total}" in robot.words
