"""Games to save, and ways to look at what was saved."""

import json
import os
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.tasks import finish
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.rules.core import Expects
from game.rules.games import GAMES as RULES
from game.rules.sums import Sum, simplest_sum
from game.rules.terragon import Start
from game.rules.territory import Claim
from game.saves.notes import Notes
from game.saves.records import read_record, record_bytes
from game.saves.store import Store
from game.sums.notes import attempts_on
from game.sums.working import Attempt

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures" / "format-1"
EVERY_GAME = {  # all that have rules, whether or not they have screens
    name: GAMES.get(name) or SimpleNamespace(options=options, notes=Notes())
    for name, options in RULES.items()
}
ENDINGS = {  # by winner
    1: ["roll 6 2 1 1", "claim a1", "roll 1 1 1 1", "pass", *["roll 1 1 1 1", "pass"] * 2],
    2: ["roll 1 1 1 1", "pass", "roll 6 2 1 1", "claim a1", *["roll 1 1 1 1", "pass"] * 2],
    None: ["roll 1 1 1 1", "pass"] * 2,
}


_RUNNING = []


def new_store(folder=None, games=GAMES):
    """A copy of the game, which saves in `next_frame` as a real one does in its loop."""
    store = Store(games, DiskStorage(folder))
    _RUNNING.append(store)
    return store


def next_frame(seconds=0.0):
    for store in _RUNNING:
        store.keep_up(seconds)


def stop_all():
    _RUNNING.clear()


def new_match(game="territory", one="Ann", two="Bo", seed=1):
    seats = tuple(seat if isinstance(seat, Seat) else Seat(seat) for seat in (one, two))
    return Match(Setup(GAMES[game].options(first=1), seats), seed)


def play(match, *events):
    for text in events:
        match.play(match.setup.options.parse_event(text))
        next_frame()
    return match


def finished(winner=1, one="Ann", two="Bo"):
    return play(new_match("territory", one, two), *ENDINGS[winner])


def rolling_off(match):
    """The same match, but opening with a roll-off."""
    options = replace(match.setup.options, first=None)
    return Match(replace(match.setup, options=options), match.seed)


def play_one(match, rng: Random):
    """One event: the game's dice, or a random move with a wrong try and a sum for a claim."""
    state = match.state
    if state.expects is Expects.START:
        match.play(Start(((0, 0), (1, 0), (0, 1))))
    elif state.expects is not Expects.MOVE:
        match.play(match.next_dice())
    elif isinstance(move := rng.choice(state.legal_moves()), Claim):
        number = state.options.board[move.square]
        if rng.random() < 0.3:
            match.annotate(
                (
                    *attempts_on(match.steps[-1]),
                    Attempt(Sum((state.dice[0], -state.dice[1])), number),
                )
            )
        match.play(move, simplest_sum(state.dice, number))
    else:
        match.play(move)
    next_frame()


def everything(match):
    return {name: value for name, value in vars(match).items() if name != "revision"}


def record(game="territory", events=(), **keys):
    return json.dumps({"format": 1, "game": game, "events": list(events)} | keys).encode()


def put(folder, name, content, played_at=None):
    """A file put there by hand. `played_at` is in seconds, and only its order matters."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / name
    path.write_bytes(record_bytes(content, GAMES) if isinstance(content, Match) else content)
    if played_at is not None:
        os.utime(path, (1_700_000_000 + played_at,) * 2)
    return path


def saved_files(folder):
    return sorted(folder.glob("terr*.json"))


def saved_lines(folder):
    return sorted(
        [str(event) for event in read_record(path, GAMES).events] for path in saved_files(folder)
    )


def told(store):
    return [str(notice) for notice in store.notices]


def scanned(store):
    past = store.past_games()
    finish(past.scan())
    return past
