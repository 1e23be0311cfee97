import json

from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.saves.store import Store

MONDAY = "2026-03-09T12:00:00+00:00"


def record(name="Mia", tries=("2+3=5",), started=MONDAY, seed=1, shown=(), **seat):
    """One turn with the dice 2 3 5 6, written as the first release wrote it."""
    attempts = [{"sum": made, "answer": int(n)} for made, n in (t.split("=") for t in tries)]
    seats = [{"name": name, "level": None, "sum_help": "work_it_out"} | seat, {"level": "easy"}]
    own = {"seats": seats, "seed": seed, "started": started, "attempts": {"1": attempts}}
    if shown:
        own["shown"] = {"1": [{"sum": made, "after": 0} for made in shown]}
    public = {"format": 1, "game": "territory", "options": {"first": 1}}
    return json.dumps(public | {"events": ["roll 2 3 5 6"], "roll_and_claim": own})


def write(folder, file="game.json", **details):
    folder.mkdir(exist_ok=True)
    (folder / file).write_text(record(**details))
    return folder / file


def players_in(folder):
    return Store(GAMES, DiskStorage(folder)).players
