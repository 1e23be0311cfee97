"""What a game must give to have puzzles, and how they are looked up."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from game import assets_folder
from game.engine.computer import Hint, Position
from game.engine.tasks import Thinking
from game.language.messages import Text, msg, plural
from game.play.puzzle import Puzzle
from game.rules.core import Event, Options
from game.rules.tables import Table
from game.ui.geometry import Box

if TYPE_CHECKING:  # the menu prints nothing
    from game.paper.page import Page

GOAL_REACHED = msg("You did it!")


class Idea(NamedTuple):
    title: Text
    nudge: Text  # the first hint, which names no move
    moral: Text  # true of every line that solves it


class Nearness(NamedTuple):
    """How far a try has come towards a puzzle's goal."""

    reached: int
    wanted: int
    words: Text
    piece: str = ""  # a sprite for each one that is reached, where they are few enough to count

    @classmethod
    def counted(cls, reached: int, wanted: int, piece: str = "") -> "Nearness":
        to_go = plural("{count} to go", "{count} to go", wanted - reached)
        return cls(reached, wanted, to_go if reached < wanted else GOAL_REACHED, piece)


class Verdict(NamedTuple):
    is_met: bool
    why: Text  # the turn is the best, or falls short
    nearness: Nearness


class PuzzleBook(ABC, Generic[Position]):
    rules: type[Options]
    emblem: str  # a sprite that stands for the game
    ideas: Mapping[str, Idea]
    follows_table: bool = False  # each ready-made table has puzzles of its own

    @abstractmethod
    def tell_goal(self, puzzle: Puzzle[Position]) -> Text: ...

    @abstractmethod
    def goal_art(self, puzzle: Puzzle[Position]) -> str:
        """The goal as a sprite."""

    @abstractmethod
    def nearness(self, puzzle: Puzzle[Position], moves: Sequence[Event]) -> Nearness:
        """As far as it can be told with no search. The turn may be unfinished."""

    @abstractmethod
    def verdict(self, puzzle: Puzzle[Position], moves: Sequence[Event]) -> Thinking[Verdict]:
        """On a whole turn."""

    @abstractmethod
    def hint(self, puzzle: Puzzle[Position], moves: Sequence[Event]) -> Thinking[Hint | None]:
        """How to go on after these moves, or None if the goal is now out of reach."""

    @abstractmethod
    def print_position(self, page: "Page", box: Box, puzzle: Puzzle[Position]) -> None:
        """All that the solver needs to know, in type of 9 points or more."""

    @abstractmethod
    def printed_rules(self, puzzle: Puzzle[Position]) -> Text:
        """How to read the pictures, and the rules that matter in them."""

    @abstractmethod
    def printed_answer(self, puzzle: Puzzle[Position]) -> Text: ...

    def shelf_name(self, table: Table) -> str:
        return f"{self.rules.game}-{table.key}" if self.follows_table else self.rules.game

    def first_set(self, table: Table) -> Sequence[Puzzle[Position]]:
        """Those that never change, from which the daily puzzle is drawn."""
        return _read(self.rules, f"{self.shelf_name(table)}.jsonl")

    def puzzles(
        self, table: Table, tier: int | None = None, idea: str | None = None
    ) -> list[Puzzle[Position]]:
        every = (*self.first_set(table), *_read(self.rules, f"{self.shelf_name(table)}.*.jsonl"))
        return [each for each in every if tier in (None, each.tier) and idea in (None, each.idea)]

    def nearest(self, table: Table, tier: int, idea: str | None = None) -> list[Puzzle[Position]]:
        """All of an idea, or of any: first those of this tier, then those of the next nearest."""
        return sorted(self.puzzles(table, idea=idea), key=lambda each: abs(each.tier - tier))

    def tiers(self, table: Table) -> list[int]:
        return sorted({puzzle.tier for puzzle in self.puzzles(table)})


@cache
def _read(rules: type[Options], pattern: str) -> tuple[Puzzle[Any], ...]:
    paths = sorted((assets_folder() / "puzzles").glob(pattern))
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    return tuple(Puzzle(rules, **json.loads(line)) for line in lines)
