"""A walk round the cards: choosing one, a turn with each kind, the rules and the end."""

from collections.abc import Iterator
from random import Random

from game.engine.computer import Level
from game.engine.setup import Seat, SumHelp
from game.rules.cards import Card
from game.rules.tables import CARD_TABLE
from game.rules.territory import TerritoryOptions
from game.sums.board_codes import board_for, new_code
from tools.drive.robot import Robot
from tools.drive.screens.games import game_of

SEATS = (Seat("Mia", sum_help=SumHelp.WORK_IT_OUT), Seat(level=Level.CAT))


def options_with(card: str, side: int = 5, scoring: int = CARD_TABLE.scoring) -> TerritoryOptions:
    options = TerritoryOptions(first=1, scoring=scoring, card=Card.parse(card))
    return options.with_board(board_for(new_code(Random(3), CARD_TABLE, side)))


def cards(robot: Robot) -> Iterator[str]:
    def play(options: TerritoryOptions, *events: str) -> None:
        robot.app.services.play(game_of(options, events, SEATS))
        robot.settle()

    play(sevens := options_with("x7"), "roll 6 3 2 5")
    yield "card-empty"
    robot.click(("square", sevens.board.index(63)))
    yield "card-aim"
    robot.click(("die", 0))
    robot.tap(("die", 1))
    robot.wait(0.4)
    yield "card-flying"
    robot.settle()
    robot.click(("square", sevens.board.index(56)))
    yield "card-miss"
    robot.click(("square", sevens.board.index(70)))
    yield "card-coach"
    play(options_with("20-"), "roll 3 3 2 5")
    robot.press("3", "-", "3")
    yield "card-zero"
    play(options_with("x12", side=6), "roll 6 6 2 5")
    robot.press("6", "+", "6", "1", "4", "4")
    yield "card-pad"
    robot.press("enter")
    yield "card-claimed"
