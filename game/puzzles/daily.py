"""The puzzle of the day. Its level is a ready-made table, so a class at one table shares it."""

from datetime import date
from functools import lru_cache
from hashlib import sha256
from typing import Any

from game.play.puzzle import Puzzle
from game.play.puzzle_book import PuzzleBook
from game.players.progress import Progress
from game.rules.tables import Table

TIERS_BY_TABLE = {
    "first-sums": range(1, 4),
    "up-to-12": range(2, 5),
    "classic": range(3, 7),
    "times": range(4, 8),
}


def today() -> date:
    return date.today()


@lru_cache(maxsize=1)  # it is asked for in every frame
def daily_puzzle(books: tuple[PuzzleBook[Any], ...], table: Table, day: date) -> Puzzle[Any]:
    """The days go round the level's puzzles in a fixed order, so none comes twice in a round."""
    tiers = TIERS_BY_TABLE[table.key]
    pool = [puzzle for book in books for puzzle in book.first_set(table) if puzzle.tier in tiers]
    pool.sort(key=lambda puzzle: sha256(f"{table.key} {puzzle.id}".encode()).digest())
    return pool[day.toordinal() % len(pool)]


def daily_key(day: date) -> str:
    """Of the figure that is 1 once that day's puzzle is solved."""
    return f"puzzle/daily/{day.isoformat()}"


def daily_is_new(progress: Progress) -> bool:
    return not progress.figure(daily_key(today()))
