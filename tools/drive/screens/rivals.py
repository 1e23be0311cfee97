"""A walk among the rivals: choosing one, and their faces and words in every game."""

from collections.abc import Iterator

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.games.terragon.tutorial import NEARLY_OUT
from game.play.scene import PlayScene
from game.rules.core import Options
from game.rules.snake import SnakeOptions
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from tools.drive.robot import Robot
from tools.drive.screens.games import DATE, game_of, game_where, hungry_move


def with_rivals(*rivals: Level) -> tuple[Seat, ...]:
    return Seat("Mia"), *(Seat(level=rival) for rival in rivals)


def _open(robot: Robot, match: Match) -> None:
    robot.app.services.play(match)
    robot.settle()


def _begin(robot: Robot, options: Options, *rivals: Level) -> None:
    _open(robot, Match(Setup(options, with_rivals(*rivals)), 1, DATE))


def rivals(robot: Robot) -> Iterator[str]:
    robot.click(("territory", 1))
    yield "rival-suggested"
    robot.click(("face", 2), ("rival", Level.OCTOPUS), ("seat", 2))
    yield "rival-seat"
    robot.click("choose")
    yield "rivals"
    _begin(robot, TerritoryOptions(first=1), Level.OCTOPUS)
    yield "rival-territory"
    _begin(robot, TerritoryOptions(players=4, first=1), Level.OWL, Level.CHICK, Level.DRAGON)
    yield "rivals-territory"
    _begin(robot, SnakeOptions(players=3), Level.RABBIT, Level.CAT)
    yield "rivals-snake"
    _open(
        robot, game_of(TerragonOptions(first=1), (*NEARLY_OUT, "roll 6"), with_rivals(Level.FROG))
    )
    while isinstance(robot.scene, PlayScene) and not robot.scene.area.character(2).words:
        robot.click(*robot.steps_for(hungry_move(robot.match)))
    yield "rival-terragon"
    won = game_where(
        lambda state: state.outcome and state.outcome.winner == 1,
        TerritoryOptions(),
        with_rivals(Level.FOX),
    )
    _open(robot, won)
    yield "rival-results"
