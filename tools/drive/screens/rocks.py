"""A walk through Terragon among rocks: their lesson, every land's look, an ending and a replay."""

from collections.abc import Iterator

from game.engine.computer import RIVALS, Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.games.terragon.lands import in_land
from game.rules.terragon import Terragon, TerragonOptions
from tools.drive.robot import Robot
from tools.drive.screens.games import DATE, game_where


def _at(land: Level) -> tuple[TerragonOptions, tuple[Seat, ...]]:
    return in_land(TerragonOptions(first=1), land), (Seat("Mia"), Seat(level=land))


def _can_capture(state: Terragon) -> bool:
    is_well_on = state.turn == 1 and len(state.tiles) > 7
    return is_well_on and any(state.captures(move.space) for move in state.legal_moves())


def rocks(robot: Robot) -> Iterator[str]:
    play = robot.app.services.play
    play(Match(Setup(*_at(Level.OCTOPUS)), 1, DATE))
    robot.settle()
    robot.follow_hand()
    yield "rocks-lesson"
    robot.follow_hand()
    yield "rocks-start"
    for land in RIVALS[1:]:
        play(game_where(_can_capture, *_at(land)))
        robot.settle()
        yield f"rocks-{land}"
    play(game_where(lambda state: state.outcome, *_at(Level.FOX)))
    robot.wait_for_review()
    yield "rocks-results"
    robot.click("look back")
    yield "rocks-replay"
