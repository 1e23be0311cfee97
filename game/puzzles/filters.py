"""Which puzzles are in view: a game, a table and a tier."""

from functools import partial
from typing import Any

from game.art.rivals import rival_art
from game.language.messages import Text, msg
from game.play.kit import GameServices
from game.play.puzzle import MOST_STARS, Puzzle, rival_of
from game.play.puzzle_book import PuzzleBook
from game.rules.tables import TABLES, Table
from game.ui.colours import GOLD, INK, PAPER, TABLE
from game.ui.geometry import BUTTON_RADIUS, Box, around, columns
from game.ui.page import Guard, Page, Target
from game.ui.widgets import IS_CHOSEN, RESTING_CREAM, choice, keycap, stepper


def books_of(services: GameServices) -> dict[str, PuzzleBook[Any]]:
    return {name: game.kit.puzzles for name, game in services.games.items() if game.kit.puzzles}


class PuzzleFilters:
    def __init__(self, services: GameServices, game: str) -> None:
        self._services, self.books = services, books_of(services)
        self.game = game
        self.table: Table = services.table
        self.tier = self._tier_to_do()

    @property
    def book(self) -> PuzzleBook[Any]:
        return self.books[self.game]

    @property
    def puzzles(self) -> list[Puzzle[Any]]:
        return self._of(self.tier)

    @property
    def first_unsolved(self) -> Puzzle[Any] | None:
        return next((each for each in self.puzzles if not self.stars_of(each)), None)

    def stars_of(self, puzzle: Puzzle[Any]) -> int:
        return self._services.progress.figure(puzzle.stars_key)

    def unsolved_after(self, puzzle: Puzzle[Any]) -> Puzzle[Any] | None:
        """In its tier if there is one, and else in a higher."""
        every = sorted(self.book.puzzles(self.table), key=lambda each: each.tier)
        place = every.index(puzzle)
        left = (each for each in every[place + 1 :] + every[:place] if each.tier >= puzzle.tier)
        unsolved = (each for each in left if not self.stars_of(each))
        return min(unsolved, key=lambda each: each.tier, default=None)

    def draw_games(self, page: Page, box: Box) -> None:
        titles = {name: self._services.games[name].title for name in self.books}
        choice(page, box, "game", titles, self.game, self._choose_game)
        for cell, book in zip(columns(box, len(titles), 8), self.books.values(), strict=True):
            page.sprite(book.emblem, (cell.x + 40, cell.centery), 44)

    def draw_tables(self, page: Page, box: Box) -> None:
        titles: dict[str, Text] = {key: table.title for key, table in TABLES.items()}
        stepper(page, box, "table", titles, self.table.key, self._choose_table, msg("Table"))

    def draw_tiers(self, page: Page, row: Box) -> None:
        """Each has the face of the rival who is met in it, and a bar that its stars fill."""
        tiers = self.book.tiers(self.table)
        for tier, box in zip(tiers, columns(row, len(tiers), 8), strict=True):
            id, label = ("tier", tier), msg("Tier {tier}", tier=tier)
            choose = partial(setattr, self, "tier", tier)
            state = IS_CHOSEN if tier == self.tier else ""
            page.add(Target(id, label, box, choose, guard=Guard.NONE, sound="click", state=state))
            face = keycap(page, id, box, PAPER if tier == self.tier else RESTING_CREAM)
            if tier == self.tier:
                page.outline(face, INK, BUTTON_RADIUS, 4)
            page.sprite(rival_art(rival_of(tier)), (face.centerx - 16, face.y + 29), 54)
            page.text(str(tier), around((face.centerx + 28, face.y + 31), 30, 40), 29, INK)
            bar, puzzles = Box(face.x + 12, face.bottom - 20, face.width - 24, 12), self._of(tier)
            page.rounded(bar, TABLE, 6)
            if share := sum(map(self.stars_of, puzzles)) / (MOST_STARS * len(puzzles)):
                full = bar.inflate(-4, -4)
                page.rounded(full.move_to(width=8 + (full.width - 8) * share), GOLD, 4)

    def _of(self, tier: int) -> list[Puzzle[Any]]:
        return self.book.puzzles(self.table, tier)

    def _tier_to_do(self) -> int:
        """The unfinished tier that is furthest along. One solved may be only a daily puzzle."""

        def claim(tier: int) -> int:
            solved = sum(self.stars_of(puzzle) > 0 for puzzle in self._of(tier))
            return 0 if solved == len(self._of(tier)) else max(1, solved)

        return max(self.book.tiers(self.table), key=claim)

    def _choose_game(self, game: str) -> None:
        self.game = game
        self.tier = self._tier_to_do()

    def _choose_table(self, key: str) -> None:
        self.table = TABLES[key]
        self.tier = self._tier_to_do()
