"""A walk through Snake: every size of board, one to four players, a win and a loss."""

from collections.abc import Iterator
from random import Random

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.grid import Board, parse_square
from game.rules.snake import Snake, SnakeOptions
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.sums.board_codes import board_for, new_code
from tools.drive.robot import Robot
from tools.drive.screens.games import DATE, PEOPLE, game_where

FOUR = (
    Seat("Mia", sum_help=SumHelp.QUICK),
    Seat("Wilhelmina Montgomery-Wolfeschlegel"),
    Seat("Grandad"),
    Seat(level=Level.NORMAL),
)
WITH_A_STRAY = (
    *("roll 3 4 6", "claim a2", "roll 6 4 5", "claim a3", "roll 4 4 3", "claim b3"),
    *("roll 1 1 1", "block a5", "roll 3 3 1", "claim c3", "roll 6 6 1", "claim c4"),
    *("roll 6 6 5", "claim d2", "roll 3 3 2", "claim d4", "roll 6 4 2"),
)


def _open(robot: Robot, match: Match) -> None:
    robot.app.services.play(match)
    robot.wait_for_review()


def _shuffled(table: str, side: int) -> Board:
    return board_for(new_code(Random(1), TABLES[table], side))


def _is_well_along(state: Snake) -> bool:
    return bool(state.turn == 1 and state.dice and state.blue and len(state.green) > 2)


def snake(robot: Robot) -> Iterator[str]:
    robot.open(("snake", 1), ("seat", 1), *[("sums", "next")] * 5, "done")
    yield "snake-setup"
    match = Match(Setup(SnakeOptions(), PEOPLE), 1, DATE)
    for event in WITH_A_STRAY:
        match.play(match.setup.options.parse_event(event))
    _open(robot, match)
    robot.click(("die", 0), ("die", 1))
    yield "snake"
    robot.click(("square", parse_square("e4")))
    yield "snake-question"
    robot.click("keep", "block")
    robot.hover(("square", 4))
    yield "snake-blocking"
    robot.click("block", ("die", 0), ("die", 1), ("square", parse_square("e4")), "end")
    robot.wait_for_review()
    yield "snake-lost"
    robot.click("look back")
    yield "snake-replay"
    alone = SnakeOptions(players=1, board=_shuffled("first-sums", 4), sums=(SumKind.ADD_TWO,))
    _open(
        robot,
        game_where(
            lambda s: _is_well_along(s) and not s.claimable, alone, PEOPLE[:1], first_seed=3
        ),
    )
    yield "snake-small-stuck"
    robot.press("tab", "h", "h")
    yield "snake-block-hint"
    team = SnakeOptions(players=4, board=_shuffled("classic", 6))
    _open(robot, game_where(_is_well_along, team, FOUR, first_seed=68))
    yield "snake-large"
    _open(robot, game_where(lambda s: s.outcome and s.outcome.winners, team, FOUR))
    yield "snake-won"
