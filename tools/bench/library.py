"""Time saving, "Continue", Past games and the menu in a temporary folder of 10,000 games."""

import argparse
import gc
import time
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from inspect import GEN_CLOSED, getgeneratorstate
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.tasks import Thinking, finish
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.players.progress import Entry, Progress
from game.rules.core import Expects
from game.rules.sums import simplest_sum
from game.rules.terragon import Start
from game.rules.territory import Claim, Territory
from game.saves.data_folder import new_name
from game.saves.people.players import new_id
from game.saves.records import record_bytes
from game.saves.store import Store
from game.sums.marks.counting import counted_sums
from game.sums.marks.rounds import round_body
from tools.drive.school import answered_game

DIFFERENT_GAMES = 400
PUPILS = [f"Pupil {number}" for number in range(30)]
SCHOOL = 200
FIRST_DAY = datetime(2026, 1, 5, 9, tzinfo=UTC)
PAGE = 12
REPEATS = 21


class Time(NamedTuple):
    processor: float
    clock: float  # with waits for the disk and for other programs


def timed(action: Callable[[], object]) -> Time:
    processor, clock = time.process_time(), time.perf_counter()
    action()
    return Time(time.process_time() - processor, time.perf_counter() - clock)


def show(
    what: str, times: list[Time], summary: Callable[[Iterable[float]], float] = median
) -> None:
    processor, clock = (summary(column) * 1000 for column in zip(*times, strict=True))
    print(f"{what:<50}{processor:>10.1f}{clock:>10.1f}", flush=True)


def show_steps(what: str, thinking: Thinking[object]) -> None:
    times = []
    while getgeneratorstate(thinking) != GEN_CLOSED:
        times.append(timed(lambda: next(thinking, None)))
    show(what, times, sum)
    show("  its longest step", times, max)


def played_game(game: str, rng: Random) -> Match:
    """Random moves that pass only when they must, so that the board fills as in real play."""
    one, two = map(Seat, rng.sample(PUPILS, 2))
    match = Match(Setup(GAMES[game].options(), (one, two)), rng.randrange(10**9))
    while expects := (state := match.state).expects:
        if expects is Expects.START:
            match.play(Start(((0, 0), (1, 0), (0, 1))))
        elif expects is not Expects.MOVE:
            match.play(match.next_dice())
        elif isinstance(state, Territory) and state.claimable:
            square = rng.choice(state.claimable)
            match.play(Claim(square), simplest_sum(state.dice, state.options.board[square]))
        else:
            match.play(rng.choice(state.legal_moves()))
    return match


def fill(folder: Path, count: int, rng: Random) -> None:
    """All games in equal shares, and one in seven left unfinished."""
    records = []
    for number, game in zip(range(DIFFERENT_GAMES), cycle(GAMES)):
        match = played_game(game, rng)
        if number % 7 == 0:
            match.undo()
        records.append((game, record_bytes(match, GAMES)))
    for _, (game, data) in zip(range(count), cycle(records)):
        (folder / new_name(game)).write_bytes(data)


def open_menu(folder: Path) -> object:
    store = Store(GAMES, DiskStorage(folder))
    progress = store.players.progress(store.player.id if store.player else None)
    return store.settings, progress.stars, store.latest_unfinished()


def first_page(folder: Path) -> list[Match]:
    past = Store(GAMES, DiskStorage(folder)).past_games()
    for _ in past.scan():
        if past.listed:
            break
    return past.page(0, PAGE)


def measure(folder: Path, count: int) -> None:
    def show_menu(what: str, repeats: int) -> None:
        show(f"menu's data, {what}", [timed(lambda: open_menu(folder)) for _ in range(repeats)])

    rng, store = Random(1), Store(GAMES, DiskStorage(folder))
    whole = played_game("territory", rng)
    store.keep(whole.branch(len(whole.steps) // 2))
    show_menu("one game", REPEATS)
    fill(folder, count, rng)
    show_menu(f"once after {count:,} were copied in", 1)
    show_steps("looking among those for unfinished games", store.find_newcomers())
    show("first page of past games", [timed(lambda: first_page(folder)) for _ in range(5)])
    show_steps("tallies, the first time", store.past_games().scan())
    show_steps("tallies, later", store.past_games().scan())
    match = whole.branch(len(whole.steps) // 2)
    store.keep(match)
    show_menu(f"{count:,} games", REPEATS)
    rest = iter(whole.events[len(match.steps) :])

    def play_and_save() -> None:
        match.play(next(rest))
        store.keep_up(0)

    saves = [timed(play_and_save) for _ in whole.steps[len(match.steps) :]]
    show_menu("just after a game ends", 1)
    show("saving an event, median", saves)
    show("saving an event, longest", saves, max)
    show_steps("erasing everything", store.erase_games_and_names())


def fill_school(folder: Path, count: int, rng: Random, children: int = SCHOOL) -> None:
    """Each game is saved as in play, with one sum in four missed. Each child has practised."""
    store = Store(GAMES, DiskStorage(folder))
    players = store.players
    school = players.add_all(f"Pupil {number}" for number in range(children))
    seats = [each.seat for each in school]
    matches = [
        answered_game(seats[:2], FIRST_DAY, rng, lambda _, made: made.total + (rng.random() < 0.25))
        for _ in range(min(count, DIFFERENT_GAMES))
    ]
    for number, match in zip(range(count), map(copy, cycle(matches)), strict=False):
        match.setup = replace(match.setup, seats=tuple(rng.sample(seats, 2)))
        match.seed, match.started = number, FIRST_DAY + timedelta(rng.randrange(365))
        store.keep(match)
    store.put_away()
    for profile, match in zip(school, cycle(matches)):
        body = round_body(counted_sums(match)[1])
        ids = (new_id() for _ in range(count // children))
        rounds = {id: Entry(id, "practice", FIRST_DAY, body) for id in ids}
        players.add_progress(profile.id, Progress(entries=rounds))


def show_players_menu(what: str, folder: Path, is_shared: bool = False) -> None:
    """A shared computer opens as the guest, and any other as whoever played last."""
    store = Store(GAMES, DiskStorage(folder))
    store.settings = replace(store.settings, shared=is_shared)
    store.player = store.players.roster.profiles[0]
    finish(store.find_newcomers())  # as the menu did when the files were first copied in
    show(f"menu's data, {what}", [timed(lambda: open_menu(folder)) for _ in range(REPEATS)])


def measure_school(folder: Path, count: int) -> None:
    Store(GAMES, DiskStorage(folder / "one")).players.add("Pupil")
    show_players_menu("one player", folder / "one")
    fill_school(school := folder / "school", count, Random(1))
    show_players_menu(f"{SCHOOL} players, {count:,} games", school)
    show_players_menu("the same on a shared computer", school, is_shared=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="default: 10000")
    count = parser.parse_args().games
    gc.freeze()  # as the game does once it has started
    print(f"{'milliseconds':<50}{'processor':>10}{'clock':>10}")
    with TemporaryDirectory() as folder:
        measure(Path(folder), count)
    with TemporaryDirectory() as folder:
        measure_school(Path(folder), count)


if __name__ == "__main__":
    main()
