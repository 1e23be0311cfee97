"""Choosing a puzzle: today's, or any of a game and a tier."""

import math
from functools import partial
from typing import Any

from game.art.furniture import draw_plate
from game.art.lands.table import draw_land
from game.art.pictograms import PLAY
from game.art.stars import STAR, draw_stars
from game.language.messages import msg, plural
from game.play.kit import GameScene, GameServices
from game.play.puzzle import Puzzle, rival_of
from game.play.scene import PlayScene
from game.puzzles.daily import daily_key, daily_puzzle, today
from game.puzzles.filters import PuzzleFilters
from game.puzzles.solving import PuzzleAttempt, PuzzleRequest
from game.scene.frame import BODY, FREE_BAR, column
from game.scene.meadow import MeadowScene
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK
from game.ui.geometry import Box, around, grid
from game.ui.page import Page, Target
from game.ui.widgets import ON_CREAM, button, keycap

_left, _right = column(1216, top=BODY.top, bottom=24).cut_left(340, gap=24)
TABLES, DAILY = _left.cut_bottom(98, gap=16)
GAMES, _right = _right.cut_top(56, gap=18)
TIER_ROW, PUZZLES = _right.cut_top(80, gap=18)
TOTAL, _ = FREE_BAR.cut_right(132)
ACROSS = 6
UNSOLVED, SOLVED = "#9fdcff", ON_CREAM


class PuzzlesScene(GameScene, MeadowScene):
    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self.filters = PuzzleFilters(services)
        self._day = today()

    def on_top(self) -> None:
        self._day, self.focus.id = today(), None

    def tick(self, seconds: float) -> bool:
        was, self._day = self._day, today()
        return self._day != was

    @property
    def daily(self) -> Puzzle[Any]:
        return daily_puzzle(tuple(self.filters.books.values()), self.filters.table, self._day)

    def draw_next_lands(self, canvas: Canvas) -> None:
        for tier in (self.daily.tier, self.filters.tier):
            draw_land(canvas, rival_of(tier))

    def draw(self, page: Page) -> None:
        # Each table has a puzzle of its own for the day.
        has_solved_one = self.services.progress.figure(daily_key(self._day))
        is_daily_next = not (has_solved_one and self.filters.stars_of(self.daily))
        self._draw_daily(page, is_daily_next)
        draw_plate(page, TABLES)
        page.text(msg("Your table"), TABLES.move(0, 6).move_to(height=30), 19, INK, bold=False)
        tables = Box(TABLES.x + 14, TABLES.y + 38, TABLES.width - 28, 44)
        self.filters.draw_tables(page, tables)
        self.filters.draw_games(page, GAMES)
        self.filters.draw_tiers(page, TIER_ROW)
        self._draw_puzzles(page, is_daily_next)
        draw_plate(page, TOTAL)
        page.sprite(STAR, (TOTAL.x + 28, TOTAL.centery - 1), 36)
        page.text(str(self.services.progress.stars), TOTAL.inflate(-60, 0).move(18, 0), 26, INK)
        self.draw_heading(page, msg("Puzzles"))

    def _draw_daily(self, page: Page, is_next: bool) -> None:
        puzzle, room = self.daily, DAILY.inflate(-40, -28)
        draw_plate(page, DAILY)
        page.text(msg("Today’s puzzle"), room.move_to(height=44), 31, INK, aloud=True)
        picture = Box(room.x, room.y + 54, room.width, 272)
        self.services.games[puzzle.game].kit.draw_still(page, picture, puzzle.rolled)
        line, key = (
            Box(room.x, picture.bottom + 8, room.width, 44),
            Box(room.x, 500, room.width, 62),
        )
        if is_next:
            page.text(self.filters.books[puzzle.game].tell_goal(puzzle), line, 23, INK, aloud=True)
        else:
            draw_stars(page, line.center, 42, self.filters.stars_of(puzzle))
        label, sign = (msg("Play"), PLAY) if is_next else (msg("Play again"), "")
        about = msg("Today’s puzzle")
        button(
            page,
            key,
            "daily",
            label,
            self._open_daily,
            gold=is_next,
            colour=ON_CREAM,
            picture=sign,
            about=about,
        )

    def _draw_puzzles(self, page: Page, is_daily_next: bool) -> None:
        filters, puzzles = self.filters, self.filters.puzzles
        draw_plate(page, PUZZLES)
        unsolved = (puzzle for puzzle in puzzles if not filters.stars_of(puzzle))
        following = next(unsolved, None)
        cells = grid(PUZZLES.inflate(-32, -28), ACROSS, max(2, math.ceil(len(puzzles) / ACROSS)), 8)
        for number, (puzzle, cell) in enumerate(zip(puzzles, cells, strict=False), start=1):
            side, stars = min(104, cell.height - 44), filters.stars_of(puzzle)
            id, box = ("puzzle", number), around((cell.centerx, cell.centery - 18), side)
            label = plural("Puzzle {number}, {count} star", "Puzzle {number}, {count} stars", stars)
            is_next, play = puzzle is following, partial(self._open, puzzle)
            label = label.filled(number=number)
            is_first = is_next and not is_daily_next
            page.add(Target(id, label, box, play, primary=is_first, radius=side / 2, sound="click"))
            face = keycap(
                page, id, box, GOLD if is_next else SOLVED if stars else UNSOLVED, side / 2
            )
            page.text(str(number), face, side * 0.46, INK)
            badge = face.right - side * 0.1, face.y + side * 0.06
            page.sprite(filters.book.goal_art(puzzle), badge, side * 0.52)
            draw_stars(page, (box.centerx, box.bottom + 25), 36, stars)

    def _open_daily(self) -> None:
        players, key = self.store.players, daily_key(self._day)
        request = PuzzleRequest(
            lambda _: players.raise_figure(self.services.player_id, key, 1), offers_link=True
        )
        self.stack.push(PlayScene(PuzzleAttempt(self.services, self.daily, request)))

    def _open(self, puzzle: Puzzle[Any]) -> None:
        request, self.filters.tier = PuzzleRequest(offers_link=True), puzzle.tier
        if following := self.filters.unsolved_after(puzzle):
            request = request._replace(
                then=partial(self._open, following), label=msg("Next puzzle")
            )
        self.stack.push(PlayScene(PuzzleAttempt(self.services, puzzle, request)))
