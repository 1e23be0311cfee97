"""Runs inside the page, in Pyodide. It reads the frame on screen, and lets time pass quickly."""

import math
from enum import Enum
from itertools import count
from random import Random

import js

from game.engine import dice
from game.rules.core import Expects
from game.saves.error_log import LOG_FILE, LOG_LIMIT

LONG_FRAME = 0.25
FRAMES_AT_ONCE = 40  # then the browser has a turn, in case the game waits for a download
REVIEWING = ("ResultsScene", "ReplayScene")

app = js.rollAndClaim.loop.program
services = app.services


def fix_luck():
    seeds, seed = count(), Random.seed
    dice.SystemRandom = Random
    Random.seed = lambda rng, a=None: seed(rng, next(seeds) if a is None else a)


def plain(value):
    """As `literal_eval` can read it back."""
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(plain, value))
    return value.value if isinstance(value, Enum) else value


def scene():
    """The table goes by its activity, and a prize by its award."""
    top = app.stack.top
    shown = top.prize.award if hasattr(top, "prize") else getattr(top, "activity", top)
    return type(shown).__name__


def words():
    return " | ".join(label.text for label in app.page.labels)


def ids():
    return [target.id for target in app.page.targets]


def name_of(id):
    """As a screen reader is told."""
    return app.page.words(app.page.find(id).description)


def match():
    turns = getattr(app.stack.top, "turns", None)
    return turns.match if turns else services.last_played


def place_of(id):
    """The middle of a target, in CSS pixels."""
    page, target = app.page, app.page.find(id)
    if target is None:
        raise LookupError(f"There is no {id!r} on this screen: {words()} {ids()} {_errors()}")
    x, y = (at + way * page.scale for at, way in zip(page.origin, target.box.center, strict=True))
    return x / js.devicePixelRatio, (y + page.drop) / js.devicePixelRatio


def key_towards(id):
    """Tab, the shorter way round, until it has the focus."""
    order = [target.id for target in app.page.targets if target.focusable]
    attention = app.page.attention
    if attention.by_keys and attention.focused == id:
        return "Enter"
    here = order.index(attention.focused) if attention.focused in order else 0
    return "Shift+Tab" if (order.index(id) - here) % len(order) > len(order) / 2 else "Tab"


def next_steps():
    """What a simple player chooses next, in order."""
    state = match().state
    if state.expects is Expects.ROLL:
        return ["roll"]
    move = next(iter(state.legal_moves()))
    return list(app.stack.top.area.taps_for(move))


def has_settled():
    """Hurries towards a still screen that wants a person, and on which a tap is a new one."""
    for frame in range(FRAMES_AT_ONCE):
        if frame > 2 and not _is_busy():
            return True
        app.work(until=0 if scene() in REVIEWING else math.inf)
        app.frame(LONG_FRAME)
    return False


def _errors():
    storage = services.platform.storage
    return storage.read(LOG_FILE, LOG_LIMIT).decode() if storage.info(LOG_FILE) else ""


def _is_busy():
    top, page = app.stack.top, app.page
    is_moving = top.motion.busy or page.drop > 0 or page.is_unfinished
    return is_moving or (top.tasks.busy and scene() not in REVIEWING)
