"""Time saving progress, exporting, importing and removing, with 200 players."""

import argparse
import gc
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.engine.match import Match
from game.engine.tasks import Thinking
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.saves.data_folder import new_name
from game.saves.records import record_bytes
from game.saves.store import Store
from game.saves.transfer.bundles import export_bytes, read_source
from tools.bench.library import REPEATS, played_game, show, show_steps, timed

PLAYERS = 200
DIFFERENT_GAMES = 60
ROUNDS = 200  # of practice, for the busiest player
ROUND = {"sums": [["6+3", 9, True]] * 20}


def opened(folder: Path) -> Store:
    return Store(GAMES, DiskStorage(folder))


def fill(store: Store, folder: Path, count: int, rng: Random) -> None:
    profiles = store.players.add_all(f"Pupil {number}" for number in range(1, PLAYERS))
    for profile in profiles:
        store.players.add_entry(profile.id, "round", ROUND)
    games = [played_game(rng.choice(list(GAMES)), rng) for _ in range(DIFFERENT_GAMES)]
    for seed in range(count):
        match: Match = rng.choice(games)
        seats = tuple(profile.seat for profile in rng.sample(profiles, 2))
        match.setup, match.seed = replace(match.setup, seats=seats), seed
        (folder / new_name(match.setup.options.game)).write_bytes(record_bytes(match, GAMES))


def export(store: Store, file: Path) -> Thinking[None]:
    data = yield from export_bytes((yield from store.transfer.gather(None)))
    yield
    file.write_bytes(data)


def bring_in(store: Store, file: Path) -> Thinking[None]:
    bundle = yield from read_source(file, GAMES)
    yield from store.transfer.removed_among(bundle)
    yield from store.transfer.bring_in(bundle)


def measure(root: Path, count: int) -> None:
    rng, store, file = Random(1), opened(root / "school"), root / "all.rollplayers"
    store.player = first = store.players.add("Mia")
    fill(store, root / "school", count, rng)
    saves = [
        timed(lambda: store.players.add_entry(first.id, "round", ROUND)) for _ in range(ROUNDS)
    ]
    show(f"saving progress, after {ROUNDS} rounds", saves[-REPEATS:])
    show_steps("exporting everybody", export(store, file))
    show_steps("bringing that into an empty folder", bring_in(opened(root / "other"), file))
    show_steps("removing one player", store.remove_player(store.players.roster.profiles[-1].id))
    print(f"The export has {file.stat().st_size / 2**20:.1f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="default: 1000")
    count = parser.parse_args().games
    gc.freeze()  # as the game does once it has started
    print(f"{'milliseconds':<50}{'processor':>10}{'clock':>10}")
    with TemporaryDirectory() as folder:
        measure(Path(folder), count)


if __name__ == "__main__":
    main()
