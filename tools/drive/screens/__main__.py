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
from game.platform.storage import HOME_VARIABLE
from game.saves.store import Store
from game.ui.page import Page
from tools.drive.robot import Robot
from tools.drive.screens.tours import TOURS, every_tap

README_PICTURES = ("territory", "terragon", "results", "menu", "journey", "coach-adding")
README_FOLDER = Path("docs/pictures")


def size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().split("x"))
    return width, height


def blurred(picture: pygame.Surface, page: Page) -> pygame.Surface:
    """As a child who cannot read sees it. Numbers and signs that stand alone stay sharp."""
    picture = picture.copy()
    for label in page.labels:
        if any(letter.isalpha() for letter in label.text):
            for area, _, _ in label.strokes:
                part = picture.get_rect().clip(area)
                smear = pygame.transform.gaussian_blur(picture.subsurface(part), part.height // 2)
                picture.blit(smear, part)
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.drive.screens", description=__doc__)
    parser.add_argument("--size", type=size, default=(1280, 720), metavar="WIDTHxHEIGHT")
    parser.add_argument("--out", type=Path, default=Path("screens"), metavar="FOLDER")
    parser.add_argument("--grey", action="store_true", help="in greyscale")
    parser.add_argument("--blur", action="store_true", help="with every word unreadable")
    parser.add_argument(
        "--readme", action="store_true", help=f"only the README's, to {README_FOLDER}"
    )
    tours = {tour.__name__: tour for tour in (*TOURS, every_tap)}
    parser.add_argument("--tour", choices=tours, help="only this one")
    given = parser.parse_args()
    folder = README_FOLDER if given.readme else given.out
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window(given.size)
    for tour in [tours[given.tour]] if given.tour else TOURS:
        with tempfile.TemporaryDirectory() as data:
            os.environ[HOME_VARIABLE] = data  # so that what a tour exports goes there too
            app = App(desktop(window), Store(GAMES, DiskStorage(Path(data))))
            for name in tour(Robot(app)):
                if name in README_PICTURES or not given.readme:
                    picture = blurred(window.surface, app.page) if given.blur else window.surface
                    picture = pygame.transform.grayscale(picture) if given.grey else picture
                    pygame.image.save(picture, folder / f"{name}.png")
                    print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
