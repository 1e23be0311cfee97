"""Each command, as a whole process."""

import os
import subprocess
import sys
from pathlib import Path

from tools.bench.features import Times
from tools.bench.features.visit import GAMES


def measure(folder: Path) -> Times:
    return {row: _milliseconds(words) for row, words in words_by_row(folder).items()}


def words_by_row(folder: Path) -> dict[str, list[object]]:
    is_large = folder.name == "large"
    commands: dict[str, list[object]] = {"Start": ["--help"]}
    for game, title in GAMES.items():
        commands[f"Open a game: {title}"] = ["check", folder / f"hint-{game}.json"]
        rival = folder / f"rival-{game}.json"
        commands[f"Dragon's turn: {title}"] = ["suggest", "--level", "dragon", rival]
        commands[f"A review: {title}"] = ["review", folder / f"ended-{game}.json"]
    pages = ["--puzzles", "1"] if is_large else []
    commands["Printing"] = ["print", *pages, "--out", folder / "printed.pdf", "--force"]
    commands["A class list"] = ["class-list", *folder.glob("class.*")]
    commands["The report"] = ["report"]
    commands["A typed board"] = ["board", "--sums", "times", folder / "board.txt"]
    return commands


def _milliseconds(words: list[object]) -> float:
    before = _spent()
    subprocess.run(
        [sys.executable, "main.py", *map(str, words)], check=True, stdout=subprocess.PIPE
    )
    return 1000 * (_spent() - before)


def _spent() -> float:
    times = os.times()
    return times.children_user + times.children_system
