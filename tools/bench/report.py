"""Time the report on a school's games, each time in a new process, and an answer in Practice."""

import argparse
import os
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import cli
from game.app import App
from game.engine.tasks import Thinking
from game.grown_ups.report.screen import ReportScene
from game.platform.desktop.parts import desktop
from game.platform.desktop.window import Window
from game.platform.storage import HOME_VARIABLE
from game.saves.games.index import INDEX_FILE
from game.saves.store import Store
from tools.bench import answers
from tools.bench.library import fill_school
from tools.bench.players import opened, show_alone

FRAME = 1 / 60


def on_screen(store: Store) -> Thinking[None]:
    """From opening the window until the class is drawn. A step is a frame."""
    app = App(desktop(Window((1280, 720))), store)
    app.finish_starting()
    app.stack.push(scene := ReportScene(app.services))
    while scene.tasks.busy:
        app.frame(FRAME)
        app.work(until=time.perf_counter() + FRAME)
        yield
    app.frame(FRAME)
    assert app.page.find(("pupil", 0))


def as_command(store: Store) -> Thinking[None]:
    os.environ[HOME_VARIABLE] = str(store.folder)
    yield
    assert cli.main(["report", "--out", f"{store.folder}.csv", "--force"]) == 0


def measure_report(folder: Path, games: int) -> None:
    fill_school(folder, games, Random(1))
    ways = {"on screen": on_screen, "as a command": as_command}
    for way, work in ways.items():
        show_alone(f"the first report, {way}", work, folder)
    for way, work in ways.items():
        (folder / INDEX_FILE).unlink()
        show_alone(f"with no index, {way}", work, folder)
        show_alone("the next after that", work, folder)


def measure_answers(folder: Path) -> None:
    for history in answers.HISTORIES:
        taken = answers.milliseconds(opened(folder / str(history)).players, history)
        print(f"{f'an answer after {history:,} rounds':<50}{taken:>10.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="default: 20000")
    games = parser.parse_args().games
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(f"{'milliseconds':<50}{'processor':>10}{'clock':>10}")
    with TemporaryDirectory() as folder:
        measure_report(Path(folder, "school"), games)
        measure_answers(Path(folder))


if __name__ == "__main__":
    main()
