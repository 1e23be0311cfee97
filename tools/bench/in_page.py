"""Runs inside the page, in Pyodide. It opens games, finds targets, and notes each moving frame."""

import json
import time
from itertools import pairwise

import js  # type: ignore[import-not-found]

from game.games import GAMES
from game.saves.records import parse_record

app = js.rollAndClaim.loop.program
moving_at: list[float] = []
_frame = app.frame


def _noted_frame(elapsed: float) -> None:
    began, was_moving = time.perf_counter(), is_moving()
    _frame(elapsed)
    if was_moving or is_moving():
        moving_at.append(began)


app.frame = _noted_frame


def is_moving() -> bool:
    return bool(app.stack.top.motion.busy)


def open_game(record: str) -> None:
    app.services.play(parse_record(record.encode(), GAMES))


def place_of(name: str) -> str:
    """The middle of the target whose id is written so."""
    box = next(target.box for target in app.page.targets if repr(target.id) == name)
    x, y, width, height = app.page.area_of(box)
    return json.dumps([x + width / 2, y + height / 2])


def gaps() -> str:
    """In seconds, from the start of each noted frame to the next."""
    return json.dumps([later - earlier for earlier, later in pairwise(moving_at)])
