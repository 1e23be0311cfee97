"""Render every screen in its telling states to PNG files, with no display."""

import argparse
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame

from game.app import App
from game.games import GAMES
from game.language.languages import LANGUAGES
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import Window
from game.platform.storage import HOME_VARIABLE
from game.platform.strokes import OPAQUE, Drawing, Lettering, Stroke
from game.saves.store import Store
from tools.drive.robot import Robot
from tools.drive.screens.readme import readme
from tools.drive.screens.tours import TOURS, every_tap

README_FOLDER = Path("docs/pictures")


def size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().split("x"))
    return width, height


def blurred(stroke: Stroke) -> Stroke:
    """As a child who cannot read sees it. Numbers and signs that stand alone stay sharp."""
    area, source, _ = stroke
    if not (isinstance(source, Lettering) and any(map(str.isalpha, source.text))):
        return stroke
    _, _, width, height = area
    smudge = (
        f'<rect y="{height / 4}" width="{width}" height="{height / 2}" rx="{height / 4}" '
        f'fill="{source.colour}"/>'
    )
    return area, Drawing(smudge, (0, 0, width, height), (width, height)), OPAQUE // 4


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.drive.screens", description=__doc__)
    parser.add_argument("--size", type=size, default=(1280, 720), metavar="WIDTHxHEIGHT")
    parser.add_argument("--out", type=Path, default=Path("screens"), metavar="FOLDER")
    parser.add_argument("--grey", action="store_true", help="in greyscale")
    parser.add_argument("--blur", action="store_true", help="with every word unreadable")
    parser.add_argument("--high-contrast", action="store_true", help="with that setting on")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--larger-text", action="store_true", help="with that setting on")
    parser.add_argument(
        "--readme", action="store_true", help=f"only the README's, to {README_FOLDER}"
    )
    tours = {tour.__name__: tour for tour in (*TOURS, every_tap, readme)}
    parser.add_argument("--tour", choices=tours, help="only this one")
    given = parser.parse_args()
    folder = README_FOLDER if given.readme else given.out
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window(given.size)
    only = readme if given.readme else tours.get(given.tour)
    for tour in [only] if only else TOURS:
        with tempfile.TemporaryDirectory() as data:
            os.environ[HOME_VARIABLE] = data  # so that what a tour exports goes there too
            app = App(desktop(window), Store(GAMES, DiskStorage(Path(data))))
            store = app.services.store
            store.settings = replace(
                store.settings,
                language=given.language,
                high_contrast=given.high_contrast,
                larger_text=given.larger_text,
            )
            for name in tour(Robot(app)):
                if given.blur:
                    window.paint(list(map(blurred, app.page.strokes)), app.page.drop)
                picture = window.surface
                picture = pygame.transform.grayscale(picture) if given.grey else picture
                pygame.image.save(picture, folder / f"{name}.png")
                print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
