"""Choosing a card, and what it does to the boards, the seats and the rounds."""

from random import Random

import pytest

from game.engine.setup import Setup
from game.games import GAMES
from game.links.following import with_child
from game.rules.cards import Card
from game.rules.sums import Sign, SumKind
from game.rules.tables import CARD_TABLE, table_of
from game.rules.territory import COINS
from game.sums.board_codes import board_for, new_code
from tools.drive.screens.cards import options_with

CARDS, SEVENS = ("table", "cards"), Card.parse("x7")


def seat(robot, **details):
    store = robot.app.services.store
    store.player = store.players.add("Mia", **details)


@pytest.mark.parametrize("game", ["territory", "snake"])
def test_a_card_is_chosen_among_the_tables_and_remembered(robot, game):
    robot.open((game, 1), CARDS, ("kind", Sign.MINUS), ("card", "20-"), "start")
    options = robot.match.setup.options
    assert (str(options.card), table_of(options.dice_board)) == ("20-", CARD_TABLE)
    assert getattr(options, "scoring", COINS) == COINS
    robot.app.services.stack.go_home()
    robot.settle()
    robot.open((game, 1))
    assert robot.scene.options.card == options.card


def test_the_card_holds_over_a_childs_own_sums_until_it_is_put_away(robot):
    seat(robot, sums=SumKind.ADD)
    robot.click(("territory", 1), CARDS, ("card", "x7"))
    board = robot.scene.options.dice_board
    assert robot.scene.options.sums == (SumKind.TWO, SumKind.TWO)
    assert str(SumKind.ADD.label) not in robot.words
    robot.click(("table", "up-to-12"))
    options = robot.scene.options
    assert (options.card, options.sums, options.board) == (None, (SumKind.ADD, SumKind.TWO), board)


def test_a_link_keeps_its_card_for_a_child_with_other_sums(robot):
    seat(robot, sums=SumKind.ADD)
    setup = Setup(options_with("+1"))
    assert with_child(setup, 1, robot.app.services.player, bool).options == setup.options


def test_the_chooser_opens_on_the_seated_childs_card(robot):
    seat(robot, cards=(Card.parse("+9"),))
    robot.click(("territory", 1), CARDS)
    robot.press("enter")
    assert str(robot.scene.options.card) == "+9"


def test_a_code_of_up_to_12_keeps_the_card_and_another_puts_it_away(robot):
    robot.click(("territory", 2), CARDS, ("card", "x7"))
    setup, own = robot.scene, new_code(Random(1), CARD_TABLE, 6)
    for code, card in ((own, SEVENS), ("4821-7322", None)):
        robot.click("more", "code")
        robot.press(*code.replace("-", ""), "enter")
        assert (setup.options.card, setup.options.dice_board) == (card, board_for(code))
        setup.options.check()


def test_a_typed_board_has_the_cards_numbers_and_goes_with_another_card(robot):
    robot.click(("territory", 2), CARDS, ("card", "x7"), "more", ("size", 4), "shuffle", "own")
    robot.press("6", "4", "space")
    assert 'holds "64", which the card does not make' in robot.words
    robot.click("clear", *[("number", 77)] * 16, "use")
    assert robot.scene.options.board == (77,) * 16
    robot.click(CARDS, ("card", "x12"))
    assert robot.scene.options.board == (132,) * 16
    assert robot.app.services.store.boards == {"My board": (11,) * 16}


def test_the_next_round_shuffles_the_cards_numbers():
    first = options_with("20-")
    second = GAMES["territory"].kit.round_options(Setup(first), 1, Random(1))
    assert second.board != first.board
    assert (second.card, sorted(second.board)) == (first.card, sorted(first.board))
