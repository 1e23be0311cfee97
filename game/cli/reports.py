"""The commands that print one line of JSON for each file."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import TypeAlias

from game.boards.typed import read_board
from game.cli.console import say
from game.engine.computer import Level
from game.engine.review import Review
from game.engine.tasks import finish
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.rules.cards import Card
from game.rules.core import Expects, Outcome
from game.rules.grid import board_rows
from game.rules.sums import SumKind
from game.saves.people.class_lists import read_class_list
from game.saves.records import read_record
from game.saves.store import Store
from game.saves.text_files import FileError

Line: TypeAlias = dict[str, object]
Report: TypeAlias = Callable[[Path], Line]


def report_on(names: Iterable[str], report: Report) -> int:
    status = 0
    for name in names:
        line = _line(name, report)
        if not say(json.dumps(line)):
            return 1
        if not line["ok"]:
            status = 1
    return status


def _line(name: str, report: Report) -> Line:
    try:
        return {"file": name, "ok": True} | report(Path(name))
    except FileError as error:
        message, event = str(error), error.event
    except Exception as error:
        log_error(error)
        message, event = f"An unexpected {type(error).__name__} was written to the log.", None
    return {"file": name, "ok": False, "error": message, "event": event}


def log_error(error: Exception) -> None:
    Store(GAMES, DiskStorage()).log_error(error)


def check(path: Path) -> Line:
    state = read_record(path, GAMES).state
    return {
        "game": state.options.game,
        "expects": state.expects,
        "turn": state.turn,
        "legal": [str(move) for move in state.legal_moves()],
        "result": _result(state.outcome) if state.outcome else None,
    } | state.summary()


def _result(outcome: Outcome) -> Line:
    return {"winner": outcome.winner, "reason": outcome.reason, "winners": outcome.winners}


def suggest(path: Path, level: Level, seed: int) -> Line:
    state = read_record(path, GAMES).state
    if state.expects is None:
        raise FileError("The game is over, so there is no move to suggest.")
    if state.expects in (Expects.ROLLOFF, Expects.ROLL):
        raise FileError("The dice must be rolled next, so there is no move to suggest.")
    choice = finish(GAMES[state.options.game].kit.computer.choose(state, level, Random(seed)))
    line: Line = {"move": str(choice.move)}
    return line if choice.chance is None else line | {"chance": choice.chance}


def review(path: Path) -> Line:
    match = read_record(path, GAMES)
    reviewed = Review(match.states, match.events, GAMES[match.setup.options.game].kit.computer)
    finish(reviewed.run())
    return {
        "turns": [
            {"player": turn.player, "chance": turn.chance, "luck": turn.luck, "loss": turn.loss}
            for turn in reviewed.turns
        ]
    }


def board(path: Path, sums: SumKind, card: Card | None) -> Line:
    typed = read_board(path, [sums], card)
    return {"board": board_rows(typed.board), "title": typed.title}


def class_list(path: Path) -> Line:
    found, *others = read_class_list(path)
    names = [child.whole for child in found.children]
    return {"rows": found.rows, "names": names if names and not others else None}
