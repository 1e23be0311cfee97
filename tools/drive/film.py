"""Make the README's animation: python -m tools.drive.film. It needs ImageMagick."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.app import start
from game.platform.desktop.parts import desktop
from game.platform.desktop.window import Window
from game.platform.storage import HOME_VARIABLE
from game.rules.core import Event
from tools.drive.robot import Robot
from tools.drive.screens.readme import a_double_capture, a_join, a_win

FILM = Path("docs/pictures/arcade.gif")
SIZE = (800, 450)
HUNDREDTHS_A_FRAME = 6


def until_still(robot: Robot, then: float) -> Iterator[float]:
    while robot.scene.motion.busy:
        yield HUNDREDTHS_A_FRAME / 100
    yield then


def making(robot: Robot, move: Event) -> Iterator[float]:
    for id in robot.steps_for(move):
        robot.tap(id)
        yield from until_still(robot, then=0.2)


def scenes(robot: Robot) -> Iterator[float]:
    """Does something, and then gives the seconds for which to film."""
    play = robot.app.services.play
    match, join = a_join()
    play(match.branch(len(match.steps) - 1))
    robot.settle()
    yield 0.6
    robot.tap("roll")
    yield from until_still(robot, then=0.3)
    yield from making(robot, join)
    match, capture = a_double_capture()
    play(match)
    robot.settle()
    yield 0.6
    yield from making(robot, capture)
    play(a_win())
    robot.wait(2)  # the count is long, and its second half shows enough
    yield from until_still(robot, then=0.6)


def change(before: pygame.Surface, after: pygame.Surface) -> tuple[pygame.Surface, pygame.Rect]:
    """What differs, clear elsewhere, and its place. Whole frames exhaust ImageMagick's memory."""
    differing = pygame.mask.from_threshold(after, (0, 0, 0), (1, 1, 1), before)
    differing.invert()
    patch = differing.to_surface(setsurface=after.convert_alpha(), unsetcolor=(0, 0, 0, 0))
    place = patch.get_bounding_rect() or pygame.Rect(0, 0, 1, 1)
    return patch.subsurface(place), place


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            {HOME_VARIABLE: folder, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        )
        window, frames = Window(SIZE), list[str]()
        robot, shown = Robot(start(desktop(window))), None
        for seconds in scenes(robot):
            for _ in range(round(100 * seconds / HUNDREDTHS_A_FRAME)):
                robot.frame(elapsed=HUNDREDTHS_A_FRAME / 100)
                now, file = window.surface.copy(), f"{folder}/{len(frames)}.png"
                patch, place = change(shown, now) if shown else (now, now.get_rect())
                pygame.image.save(patch, file)
                frames += ["-page", f"{SIZE[0]}x{SIZE[1]}+{place.x}+{place.y}", file]
                shown = now
        timing = ["-delay", str(HUNDREDTHS_A_FRAME), "-loop", "0", "-dispose", "none", "+dither"]
        subprocess.run(["convert", *timing, *frames, FILM], check=True)


if __name__ == "__main__":
    main()
