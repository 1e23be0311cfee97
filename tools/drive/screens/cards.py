"""A walk round the cards: choosing one, a turn with each kind, the rules and the end."""

from collections.abc import Iterator
from random import Random

from game.engine.computer import Level
from game.engine.setup import Seat, SumHelp
from game.games.territory.computer.casual import easy_move
from game.play.review import open_game
from game.rules.cards import Card
from game.rules.core import FACES, Roll
from game.rules.sums import Sign
from game.rules.tables import CARD_TABLE
from game.rules.territory import Territory, TerritoryOptions
from game.sums.board_codes import board_for, new_code
from tools.drive.robot import Robot
from tools.drive.screens.games import game_of

SEATS = (Seat("Mia", sum_help=SumHelp.WORK_IT_OUT), Seat(level=Level.CAT))
FOUR = (Seat("Mia", sum_help=SumHelp.QUICK), Seat("Dad"), Seat("Zoë"), Seat(level=Level.OWL))


def options_with(card: str, side: int = 5, scoring: int = CARD_TABLE.scoring) -> TerritoryOptions:
    options = TerritoryOptions(first=1, scoring=scoring, card=Card.parse(card))
    return options.with_board(board_for(new_code(Random(3), CARD_TABLE, side)))


def cards(robot: Robot) -> Iterator[str]:
    def play(options: TerritoryOptions, *events: str) -> None:
        services.play(game_of(options, events, SEATS))
        robot.settle()

    services = robot.app.services
    mia = services.store.players.add("Mia")
    services.store.players.change(mia.id, cards=(Card.parse("x12"), Card.parse("x8")))
    services.store.player = mia
    robot.set_up("territory", 1)
    robot.click(("table", "cards"))
    yield "card-chooser"
    robot.click(("card", "x12"))
    yield "card-setup"
    robot.click("more", "own", ("number", 144), ("number", 108))
    robot.press("1", "3", "0", "space")
    yield "card-editor"
    robot.click("back", "confirm", ("table", "cards"), ("kind", Sign.MINUS))
    yield "card-chooser-taking"
    robot.click("back", "back")
    robot.open("grown-ups", "print", ("kind", "shuffled"), ("table", "next"), ("table", "next"))
    yield "card-printing"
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
    services.play(game_of(options_with("x12").with_players(4), ["roll 6 6 2 5"], FOUR))
    robot.settle()
    robot.hover(("square", options_with("x12").board.index(132)))
    yield "card-quick"
    robot.press("f1")
    yield "card-rules"
    services.stack.go_home()
    match = game_of(options_with("x12", side=6, scoring=2), (), SEATS)
    rng = Random(1)
    while not (state := match.state).outcome:
        if isinstance(state, Territory) and state.dice:
            match.play(easy_move(state, rng))
        else:
            match.play(Roll(tuple(rng.choices(FACES, k=state.dice_to_roll))))
    open_game(services, match)
    robot.wait_for_review()
    yield "card-results"
    robot.click("look back")
    yield "card-replay"
