"""Time exporting, importing, exchanging and removing, with 200 players."""

import argparse
import gc
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeAlias

from game.engine.match import Match
from game.engine.tasks import Thinking, finish
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.players.profile import Profile
from game.saves.data_folder import new_name
from game.saves.games.index import INDEX_FILE
from game.saves.records import record_bytes
from game.saves.store import Store
from game.saves.transfer.bundles import EXPORT_ENDING, export_lines
from game.saves.transfer.exchange_folder import ExchangeFolder
from game.saves.transfer.shelf import shelved
from tools.bench.library import fill_school, played_game, show_steps

PLAYERS = 200
DIFFERENT_GAMES = 60
CLASS, WEEK = 28, 300  # children, and the games that they play
STATUS = Path("/proc/self/status")  # on Linux
ROUND = {"sums": [["6+3", 9, True]] * 20}

Work: TypeAlias = Callable[..., Thinking[None]]


def opened(folder: Path) -> Store:
    return Store(GAMES, DiskStorage(folder))


def play(store: Store, seeds: range, profiles: Sequence[Profile], rng: Random) -> None:
    """A round of practice each, and a game for each seed, of which the index hears nothing."""
    folder = store.folder
    assert folder
    for profile in profiles:
        store.players.add_entry(profile.id, "round", ROUND)
    games = [played_game(rng.choice(list(GAMES)), rng) for _ in range(DIFFERENT_GAMES)]
    for seed in seeds:
        match: Match = rng.choice(games)
        seats = tuple(profile.seat for profile in rng.sample(profiles, 2))
        match.setup, match.seed = replace(match.setup, seats=seats), seed
        (folder / new_name(match.setup.options.game)).write_bytes(record_bytes(match, GAMES))


def export(store: Store, file: Path) -> Thinking[None]:
    lines = yield from shelved(export_lines((yield from store.transfer.gather(None))))
    with file.open("wb") as out:
        out.writelines(lines)


def bring_in(store: Store, *files: Path) -> Thinking[None]:
    intake = yield from store.transfer.intake()
    for file in files:
        yield from intake.read(file)
    assert not intake.bundle.faults
    yield from store.transfer.removed_among(intake.bundle)
    yield from store.transfer.bring_in(intake.bundle)


def exchange(store: Store, stick: Path) -> Thinking[None]:
    folder = ExchangeFolder(stick, ())
    yield from bring_in(store, *folder.exports)
    yield from folder.leave((yield from store.transfer.gather(None)))


def show_alone(what: str, work: Work, folder: Path, *paths: Path) -> None:
    """In a process of its own, so that the peak of memory is this work's."""
    process = get_context("spawn").Process(target=_show, args=(what, work, folder, *paths))
    process.start()
    process.join()


def _show(what: str, work: Work, folder: Path, *paths: Path) -> None:
    gc.freeze()  # as the game does once it has started
    show_steps(what, work(opened(folder), *paths))
    if peak := re.search(r"VmHWM:\s+(\d+)", STATUS.read_text() if STATUS.exists() else ""):
        print(f"{'  the most memory, in MB':<50}{int(peak[1]) * 1024 / 10**6:>10.0f}", flush=True)


def with_other_games(file: Path, digit: int) -> Path:
    """An export as large, none of whose games is in the first."""
    other = file.with_stem(f"other {digit}")
    other.write_bytes(file.read_bytes().replace(b'"seed": ', b'"seed": %d000000' % digit))
    return other


def measure_week(root: Path, file: Path, count: int, rng: Random) -> None:
    """The stick has three exports with every old game, and one of them has the week's too."""
    (stick := root / "stick").mkdir()
    for name in ("own", "idle"):
        shutil.copy(file, stick / (name + EXPORT_ENDING))
    other = opened(root / "other")
    play(other, range(count, count + WEEK), other.players.roster.profiles[:CLASS], rng)
    finish(export(other, stick / ("busy" + EXPORT_ENDING)))
    show_alone(f"an exchange with {WEEK} new games", exchange, root / "school", stick)


def measure(root: Path, count: int, is_answered: bool) -> None:
    rng, store, file = Random(1), opened(root / "school"), root / ("all" + EXPORT_ENDING)
    if is_answered:
        fill_school(root / "school", count, rng)
        (root / "school" / INDEX_FILE).unlink()
    else:
        play(store, range(count), store.players.add_all(f"Pupil {n}" for n in range(PLAYERS)), rng)
    show_alone("exporting everybody, with no index", export, root / "school", file)
    show_alone("exporting everybody", export, root / "school", file)
    show_alone("bringing that into an empty folder", bring_in, root / "other", file)
    three = (file, with_other_games(file, 1), with_other_games(file, 2))
    show_alone("the same for three, with no game in common", bring_in, root / "third", *three)
    measure_week(root, file, count, rng)
    show_steps("removing one player", store.remove_player(store.players.roster.profiles[-1].id))
    print(f"The export has {file.stat().st_size / 2**20:.1f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="default: 1000")
    parser.add_argument("--answered", action="store_true", help="Territory, with every sum")
    given = parser.parse_args()
    gc.freeze()  # as the game does once it has started
    print(f"{'milliseconds':<50}{'processor':>10}{'clock':>10}")
    with TemporaryDirectory() as folder:
        measure(Path(folder), given.games, given.answered)


if __name__ == "__main__":
    main()
