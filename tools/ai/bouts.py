"""Seeded games between two named players, for the arena and the calibration."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from multiprocessing import Pool
from random import Random
from typing import Self, TypeVar

from game.engine.match import Match
from game.engine.mind import Choice, Level
from game.engine.setup import Setup
from game.games import GAMES
from game.rules.core import Expects, Options, Player, RuleError, State
from game.rules.grid import NUMBERS, PUBLISHED_BOARDS, SQUARES, Board
from game.rules.territory import TerritoryOptions
from tools.ai.yardsticks import yardsticks

Result = TypeVar("Result")

BAR_WIDTH = 30
BOARD_KINDS = ("published", "shuffled", "any")


@dataclass(frozen=True)
class Decision:
    choice: Choice
    seconds: float  # of CPU time
    longest_gap: float  # between two yields


@dataclass
class Bout:
    """One game. Entrant 0 is the first one named, whichever seat it has."""

    match: Match
    seats: tuple[Player, Player]
    decisions: tuple[list[Decision], list[Decision]] = field(default_factory=lambda: ([], []))

    def points(self, entrant: int) -> float:
        outcome = self.match.state.outcome
        if outcome is None or outcome.winner is None:
            return 0.5
        return float(outcome.winner == self.seats[entrant])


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
        for name in given.entrants:
            if name not in names:
                parser.error(f"{given.game} has no player {name!r}: choose from {', '.join(names)}")
        chosen = dict(given.option)
        try:
            options = GAMES[given.game].options.from_json(chosen)
        except RuleError as error:
            parser.error(str(error))
        boards = None if "board" in chosen else given.boards
        return cls(options, tuple(given.entrants), given.games, given.seed, given.jobs, boards)

    def play(self, number: int) -> Bout:
        """Seats swap every game, the start every two games, and the board every four."""
        rng = Random(f"{self.seed} bout {number}")
        options = replace(self.options, first=self.options.first or 1 + number // 2 % 2)
        if isinstance(options, TerritoryOptions) and self.boards:
            options = replace(options, board=pick_board(self.boards, number // 4, rng))
        match = Match(Setup(options), seed=rng.getrandbits(48))
        bout = Bout(match, (2, 1) if number % 2 else (1, 2))
        while not match.state.outcome:
            if match.state.expects is Expects.ROLL:
                match.play(match.next_dice())
                continue
            entrant = bout.seats.index(match.state.mover)
            decision = decide(self.entrants[entrant], match.state, match.thinking_random())
            bout.decisions[entrant].append(decision)
            match.play(decision.choice.move)
        return bout

    def each(self, measure: Callable[[int], Result]) -> Iterator[Result]:
        """`measure` of every game's number, on all the jobs, behind a progress bar."""
        with Pool(self.jobs) as pool:
            for done, result in enumerate(pool.imap(measure, range(self.games)), start=1):
                _show_progress(done, self.games)
                yield result


def pick_board(kind: str, number: int, rng: Random) -> Board:
    if kind == "published":
        return PUBLISHED_BOARDS[number % len(PUBLISHED_BOARDS)]
    if kind == "shuffled":
        return tuple(rng.sample(PUBLISHED_BOARDS[0], len(SQUARES)))
    low, high = sorted(rng.choices(NUMBERS, k=2))
    return tuple(rng.randint(low, high) for _ in SQUARES)


def decide(name: str, state: State, rng: Random) -> Decision:
    started = resumed = time.process_time()
    if name not in list(Level):
        move = yardsticks(state.options.game)[name](state, rng)
        return Decision(Choice(move), time.process_time() - started, 0)
    thinking = GAMES[state.options.game].kit.mind.choose(state, Level(name), rng)
    choice, longest_gap = None, 0.0
    while choice is None:
        try:
            next(thinking)
        except StopIteration as done:
            choice = done.value
        paused = time.process_time()
        longest_gap, resumed = max(longest_gap, paused - resumed), paused
    return Decision(choice, resumed - started, longest_gap)


def series_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("entrants", nargs=2, metavar="PLAYER", help="a level or a yardstick")
    parser.add_argument("--games", type=positive, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=JSON",
        help="an option as in a record, such as refills=false, scoring=2 or dice=[4,3]",
    )
    parser.add_argument(
        "--boards",
        choices=BOARD_KINDS,
        default="published",
        help="Territory: the four published boards in turn, their numbers shuffled, or any numbers",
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
