"""Render every screen in its telling states to PNG files, with no display."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from game.app import App
from game.games import GAMES
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import Window
from game.saves.store import Store
from tools.drive.robot import Robot
from tools.drive.screens.tours import TOURS

README_PICTURES = ("territory", "terragon", "results", "menu")
README_FOLDER = Path("docs/pictures")


def size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().split("x"))
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.drive.screens", description=__doc__)
    parser.add_argument("--size", type=size, default=(1280, 720), metavar="WIDTHxHEIGHT")
    parser.add_argument("--out", type=Path, default=Path("screens"), metavar="FOLDER")
    parser.add_argument("--grey", action="store_true", help="in greyscale")
    parser.add_argument(
        "--readme", action="store_true", help=f"only the README's, to {README_FOLDER}"
    )
    parser.add_argument("--tour", choices=[tour.__name__ for tour in TOURS], help="only this one")
    given = parser.parse_args()
    folder = README_FOLDER if given.readme else given.out
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window(given.size)
    for tour in TOURS:
        if given.tour not in (None, tour.__name__):
            continue
        with tempfile.TemporaryDirectory() as data:
            for name in tour(Robot(App(desktop(window), Store(GAMES, DiskStorage(Path(data)))))):
                if name in README_PICTURES or not given.readme:
                    picture = (
                        pygame.transform.grayscale(window.surface) if given.grey else window.surface
                    )
                    pygame.image.save(picture, folder / f"{name}.png")
                    print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
