"""Make the README's animation: python -m tools.drive.film. It needs ImageMagick."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.app import start
from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, SumHelp
from game.platform.desktop.parts import desktop
from game.platform.desktop.window import Window
from game.platform.storage import HOME_VARIABLE
from game.rules.core import Event
from game.rules.terragon import Terragon, TerragonOptions
from game.rules.territory import Territory, TerritoryOptions
from tools.drive.robot import Robot
from tools.drive.screens.games import game_where
from tools.drive.traveller import open_journey, skip_to

FILM = Path("docs/pictures/arcade.gif")
SIZE = (800, 450)
HUNDREDTHS_A_FRAME = 8
MIA = Seat("Mia", sum_help=SumHelp.SHOW_TOTAL)


def joins(state: Territory) -> list[int]:
    return [square for square in state.claimable if state.groups_joined(square) > 1]


def doubles(state: Terragon) -> list[Event]:
    return [move for move in state.legal_moves() if len(state.captures(move.space)) > 1]


def scenes(robot: Robot) -> Iterator[float]:
    """Does something, and then gives the seconds for which to film."""
    services = robot.app.services
    skip_to(robot, "pond-4")
    robot.settle()
    yield 1.6
    open_journey(robot, "classic")
    yield 1.8
    seats = (MIA, Seat(level=Level.FROG))
    match = game_where(lambda s: s.turn == 1 and joins(s), TerritoryOptions(), seats)
    assert isinstance(match.state, Territory)
    plays: list[tuple[Match, Event]] = [(match, match.state.options.claim(joins(match.state)[0]))]
    seats = (MIA, Seat(level=Level.FOX))
    match = game_where(
        lambda s: s.turn == 1 and s.to_place > 1 and doubles(s), TerragonOptions(), seats
    )
    assert isinstance(match.state, Terragon)
    for played, move in [*plays, (match, doubles(match.state)[0])]:
        services.play(played)
        robot.settle()
        for id in robot.steps_for(move):
            yield 0.6
            robot.tap(id)
        yield 1.6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            {HOME_VARIABLE: folder, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        )
        window, frames = Window(SIZE), list[Path]()
        robot = Robot(start(desktop(window)))
        for seconds in scenes(robot):
            for _ in range(round(100 * seconds / HUNDREDTHS_A_FRAME)):
                robot.frame(elapsed=HUNDREDTHS_A_FRAME / 100)
                frames.append(Path(folder, f"{len(frames)}.png"))
                pygame.image.save(window.surface, frames[-1])
        timing = ["-delay", str(HUNDREDTHS_A_FRAME), "-loop", "0", "+dither"]
        subprocess.run(["convert", *timing, *frames, "-layers", "optimize", FILM], check=True)


if __name__ == "__main__":
    main()
