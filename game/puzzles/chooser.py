"""The Puzzles screen: today's, and beside it the next one of each game."""

from functools import partial
from typing import Any

from game.art.cards import WINDOW_RADIUS, draw_card
from game.art.furniture import draw_plate
from game.art.lands.table import draw_land
from game.art.pictograms import PLAY
from game.art.shapes import block
from game.art.stars import STAR, draw_stars
from game.language.messages import msg
from game.people.level import draw_level_button
from game.play.kit import GameScene, GameServices
from game.play.puzzle import Puzzle, rival_of
from game.play.scene import PlayScene
from game.puzzles.daily import daily_key, daily_puzzle, today
from game.puzzles.filters import PuzzleFilters, books_of
from game.puzzles.shelf import ShelfScene, open_puzzle
from game.puzzles.solving import PuzzleAttempt, PuzzleRequest
from game.scene.frame import BODY, FREE_BAR, column
from game.scene.meadow import MeadowScene
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.widgets import ON_CREAM, button

DAILY, _beside = column(1184, top=BODY.top, bottom=40).cut_left(480, gap=32)
GAMES = _beside.centred(height=430)
TABLE_KEY, _ = FREE_BAR.cut_left(176)
TOTAL, _ = FREE_BAR.cut_right(132)
DAILY_WINDOW = "#d9c8ff"
MANY = "".join(block(x, y, 44, 44, INK, 12) for x in (-80, -22, 36) for y in (-80, -22, 36))


class PuzzlesScene(GameScene, MeadowScene):
    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._books = books_of(services)
        self.on_top()

    def on_top(self) -> None:
        self._day, self.focus.id = today(), None
        self._in_hand = [PuzzleFilters(self.services, game) for game in self._books]

    def tick(self, seconds: float) -> bool:
        was, self._day = self._day, today()
        return self._day != was

    @property
    def daily(self) -> Puzzle[Any]:
        return daily_puzzle(tuple(self._books.values()), self.services.table, self._day)

    def draw_next_lands(self, canvas: Canvas) -> None:
        draw_land(canvas, rival_of(self.daily.tier))

    def draw(self, page: Page) -> None:
        progress = self.services.progress
        # Each table has a puzzle of its own for the day.
        stars = progress.figure(daily_key(self._day)) and progress.figure(self.daily.stars_key)
        self._draw_daily(page, stars)
        for box, filters in zip(columns(GAMES, len(self._books), 20), self._in_hand, strict=True):
            self._draw_game(page, box, filters, is_gold=stars > 0)
        self.draw_heading(page, msg("Puzzles"))
        draw_level_button(page, self.services, TABLE_KEY)
        draw_plate(page, TOTAL)
        page.sprite(STAR, (TOTAL.x + 28, TOTAL.centery - 1), 36)
        page.text(str(progress.stars), TOTAL.inflate(-60, 0).move(18, 0), 26, INK)

    def _draw_daily(self, page: Page, stars: int) -> None:
        puzzle, title = self.daily, msg("Today’s puzzle")
        window, keys = draw_card(page, DAILY, "daily", title, self._open_daily)
        page.rounded(window, DAILY_WINDOW, WINDOW_RADIUS)
        line, picture = window.inflate(-24, -24).cut_bottom(48, gap=12)
        self.services.games[puzzle.game].kit.draw_still(page, picture, puzzle.rolled)
        page.rounded(line, PAPER, line.height / 2)
        page.say(title)
        key = partial(button, page, keys, "daily", about=title)
        if stars:
            draw_stars(page, line.center, 42, stars)
            key(msg("Play again"), self._open_daily, colour=ON_CREAM)
        else:
            book = self._books[puzzle.game]
            badge, words = line.inflate(-20, 0).cut_left(44, gap=4)
            page.sprite(book.goal_art(puzzle), badge.center, 40)
            page.text(book.tell_goal(puzzle), words, 24, INK, aloud=True)
            key(msg("Play"), self._open_daily, gold=True, picture=PLAY)

    def _draw_game(self, page: Page, box: Box, filters: PuzzleFilters, is_gold: bool) -> None:
        game = self.services.games[filters.game]
        puzzle = filters.first_unsolved or filters.puzzles[0]
        play = partial(open_puzzle, self.services, filters, puzzle)
        window, keys = draw_card(page, box, game.name, game.title, play)
        page.rounded(window, game.cover_colour, WINDOW_RADIUS)
        game.kit.draw_still(page, window.inflate(-28, -28), puzzle.rolled)
        every, following = keys.cut_right(100, gap=10)
        key = partial(button, page, colour=ON_CREAM, about=game.title)
        is_first = is_gold and filters is self._in_hand[0]
        id = ("next", game.name)
        key(following, id, msg("Play"), play, gold=is_gold, primary=is_first, picture=PLAY)
        browse = partial(self._browse, game.name)
        # Translators: a button that shows all of a game's puzzles.
        key(every, ("all", game.name), msg("All"), browse, picture=MANY)

    def _browse(self, game: str) -> None:
        self.stack.push(ShelfScene(self.services, game))

    def _open_daily(self) -> None:
        players, key = self.store.players, daily_key(self._day)
        request = PuzzleRequest(
            lambda _: players.raise_figure(self.services.player_id, key, 1), offers_link=True
        )
        self.stack.push(PlayScene(PuzzleAttempt(self.services, self.daily, request)))
