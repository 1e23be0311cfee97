"""A family's files and a school's, all made from one seed."""

import csv
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from game.engine.computer import Level
from game.engine.setup import Seat
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.rules.core import Expects, Options, Player, State
from game.rules.grid import board_rows
from game.rules.tables import TABLES
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.saves.records import record_bytes
from game.saves.store import Store
from game.sums.board_codes import board_for, new_code
from tools.bench.library import fill_school
from tools.drive.screens.games import game_where
from tools.drive.screens.players import FIRST_NAMES
from tools.drive.screens.report import LAST_NAMES
from tools.drive.workbooks import write_workbook


def write_small(folder: Path, rng: Random) -> None:
    _write_data(folder / "data", rng, players=4, games=20)
    _write_territory(folder, rng, "first-sums", side=4, players=2, dice=3)
    _write_games(folder, rng, TerragonOptions(tiles=(8, 8)))
    with (folder / "class.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(_class_list(rng, 28))


def write_large(folder: Path, rng: Random) -> None:
    _write_data(folder / "data", rng, players=200, games=1000)
    _write_territory(folder, rng, "times", side=6, players=4, dice=5)
    _write_games(folder, rng, TerragonOptions())
    write_workbook(folder / "class.xlsx", {"School": _class_list(rng, 200)})


def _write_data(folder: Path, rng: Random, players: int, games: int) -> None:
    fill_school(folder, games, rng, players)
    store = Store(GAMES, DiskStorage(folder))
    store.player = store.players.add("Mia", table_key="classic")
    store.save_all()


def _write_territory(
    folder: Path, rng: Random, table_key: str, side: int, players: int, dice: int
) -> None:
    table = TABLES[table_key]
    board = board_for(new_code(rng, table, side))
    options = TerritoryOptions(players=players, board=board, sums=(table.sums,), dice=(dice,))
    _write_games(folder, rng, options)
    rows = (" ".join(map(str, row)) for row in board_rows(board))
    (folder / "board.txt").write_text("\n".join(rows), encoding="utf-8")


def _write_games(folder: Path, rng: Random, options: Options) -> None:
    """A person to move, Dragon to move, and a game that is over."""
    seats = [Seat(f"Guest {number}") for number in range(options.players)]
    seats[1] = Seat(level=Level.DRAGON)
    wanted: dict[str, Callable[[State], bool]] = {
        "hint": partial(_has_choice, 1),
        "rival": partial(_has_choice, 2),
        "ended": _is_over,
    }
    for name, is_wanted in wanted.items():
        match = game_where(is_wanted, options, tuple(seats), first_seed=rng.randrange(10**6))
        (folder / f"{name}-{options.game}.json").write_bytes(record_bytes(match, GAMES))


def _has_choice(player: Player, state: State) -> bool:
    is_to_move = state.turn == player and state.expects is Expects.MOVE
    return is_to_move and len(state.legal_moves()) > 3


def _is_over(state: State) -> bool:
    return state.outcome is not None


def _class_list(rng: Random, children: int) -> list[list[object]]:
    names = FIRST_NAMES.split()
    rows: list[list[object]] = [
        [number, rng.choice(LAST_NAMES), rng.choice(names), f"{rng.randint(1, 6)}B"]
        for number in range(children)
    ]
    return [["No.", "Surname", "Forename", "Class"], *rows]
