"""Seeded games between named players, for the arena and the calibration."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from multiprocessing import get_context
from random import Random
from typing import Self, TypeVar

from game.engine.computer import Choice, Computer, Level, final_chances
from game.engine.match import Match
from game.engine.setup import Setup
from game.games import GAMES
from game.rules.claiming import ClaimingOptions
from game.rules.core import Expects, Options, Player, RuleError, State
from game.rules.grid import GRIDS, NUMBERS, PUBLISHED_BOARDS, Board, board_rows
from game.rules.tables import TABLES
from game.rules.territory import TerritoryOptions
from tools.ai.yardsticks import yardsticks

Result = TypeVar("Result")

BAR_WIDTH = 30
BOARD_KINDS = ("published", "shuffled", "any")


@dataclass(frozen=True)
class Decision:
    player: Player
    choice: Choice
    seconds: float  # of CPU time
    longest_gap: float  # between two yields


@dataclass
class Bout:
    """One game. Entrant 0 is the first one named and has one seat, and entrant 1 has the others."""

    match: Match
    seat: Player  # entrant 0's
    decisions: tuple[list[Decision], list[Decision]] = field(default_factory=lambda: ([], []))

    def points(self, seat: Player) -> float:
        return final_chances(self.match.state)[seat - 1]


@dataclass(frozen=True)
class Series:
    options: Options
    entrants: tuple[str, str]
    games: int
    seed: int = 1
    jobs: int = 1
    boards: str | None = "published"  # None keeps the board of `options`

    @classmethod
    def from_command_line(cls, parser: argparse.ArgumentParser, given: argparse.Namespace) -> Self:
        names = [*Level, *yardsticks(given.game)]
        entrants = given.player, given.others or given.player
        for name in entrants:
            if name not in names:
                parser.error(f"{given.game} has no player {name!r}: choose from {', '.join(names)}")
        chosen = dict(given.option)
        boards = None if "board" in chosen else given.boards
        if given.table or given.side:
            chosen, boards = _table_options(given) | chosen, boards and "shuffled"
        try:
            options = GAMES[given.game].options.from_json(chosen)
        except RuleError as error:
            parser.error(str(error))
        return cls(options, entrants, given.games, given.seed, given.jobs, boards)

    def play(self, number: int) -> Bout:
        """Entrant 0 takes each seat in turn. Then the start moves on, and then the board."""
        rng, count = Random(f"{self.seed} bout {number}"), self.options.players
        options = replace(self.options, first=self.options.first or 1 + number // count % count)
        if isinstance(options, ClaimingOptions) and self.boards:
            board = pick_board(self.boards, number // count**2, rng, options.board)
            options = replace(options, board=board)
        match = Match(Setup(options), seed=rng.getrandbits(48))
        bout = Bout(match, 1 + number % count)
        while not match.state.outcome:
            if match.state.expects is Expects.ROLL:
                match.play(match.next_dice())
                continue
            entrant = match.state.mover != bout.seat
            decision = decide(self.entrants[entrant], match.state, match.thinking_random())
            bout.decisions[entrant].append(decision)
            match.play(decision.choice.move)
        return bout

    def each(self, measure: Callable[[int], Result]) -> Iterator[Result]:
        """`measure` of every game's number, on all the jobs, behind a progress bar."""
        with ExitStack() as stack:
            results: Iterator[Result] = map(measure, range(self.games))
            if self.jobs > 1:
                # A forked worker would inherit SDL's handler for SIGTERM, and could not be ended.
                pool = stack.enter_context(get_context("spawn").Pool(self.jobs))
                results = pool.imap(measure, range(self.games))
            for done, result in enumerate(results, start=1):
                _show_progress(done, self.games)
                yield result


def _table_options(given: argparse.Namespace) -> dict[str, object]:
    table, game = TABLES[given.table or "classic"], GAMES[given.game].options
    players = dict(given.option).get("players", game().players)
    options: dict[str, object] = {
        "board": board_rows(table.numbers(given.side)),
        "sums": [table.sums.value] * (players if players in game.player_counts else 1),
    }
    return options | {"scoring": table.scoring} if game is TerritoryOptions else options


def pick_board(kind: str, number: int, rng: Random, numbers: Board = PUBLISHED_BOARDS[0]) -> Board:
    if kind == "published":
        return PUBLISHED_BOARDS[number % len(PUBLISHED_BOARDS)]
    if kind == "shuffled":
        return tuple(rng.sample(numbers, len(numbers)))
    low, high = sorted(rng.choices(NUMBERS, k=2))
    return tuple(rng.randint(low, high) for _ in numbers)


def mind_of(options: Options) -> Computer[State]:
    return GAMES[options.game].kit.computer


def decide(name: str, state: State, rng: Random) -> Decision:
    computer = mind_of(state.options)
    started = resumed = time.process_time()
    if name not in list(Level):
        move = yardsticks(state.options.game)[name](state, rng)
        return Decision(state.mover, Choice(move), time.process_time() - started, 0)
    thinking = computer.choose(state, Level(name), rng)
    choice, longest_gap = None, 0.0
    while choice is None:
        try:
            next(thinking)
        except StopIteration as done:
            choice = done.value
        paused = time.process_time()
        longest_gap, resumed = max(longest_gap, paused - resumed), paused
    return Decision(state.mover, choice, resumed - started, longest_gap)


def series_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("player", help="a level or a yardstick, for one seat")
    parser.add_argument("others", nargs="?", help="for all other seats (default: the same)")
    parser.add_argument("--table", choices=TABLES, help="its sums, scoring and shuffled numbers")
    parser.add_argument("--side", type=int, choices=GRIDS, help="the size of the table's board")
    parser.add_argument("--games", type=positive, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=JSON",
        help="an option as in a record, such as refills=false, players=3 or dice=[4,3]",
    )
    parser.add_argument(
        "--boards",
        choices=BOARD_KINDS,
        default="published",
        help="with no table: the published boards in turn, their numbers shuffled, or any numbers",
    )
    return parser


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def _option(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=JSON, such as scoring=2") from None


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = "#" * (BAR_WIDTH * done // total)
        end = "\n" if done == total else ""
        print(f"\r[{bar:<{BAR_WIDTH}}] {done}/{total}", end=end, file=sys.stderr, flush=True)
