"""Every puzzle of one game, a tier at a time."""

import math
from functools import partial
from typing import Any

from game.art.cards import draw_blank_card
from game.art.furniture import draw_plate
from game.art.lands.table import draw_land
from game.art.stars import draw_stars
from game.language.messages import msg, plural
from game.play.kit import GameScene, GameServices
from game.play.puzzle import Puzzle, rival_of
from game.play.scene import PlayScene
from game.puzzles.filters import PuzzleFilters
from game.puzzles.solving import PuzzleAttempt, PuzzleRequest
from game.scene.frame import BODY, column
from game.scene.meadow import MeadowScene
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK
from game.ui.geometry import around, grid
from game.ui.page import Page, Target
from game.ui.widgets import ON_CREAM, keycap

TIER_ROW, _below = column(920, top=BODY.top, bottom=22).cut_top(80, gap=18)
TABLES, PUZZLES = _below.cut_bottom(64, gap=28)
ACROSS = 6
UNSOLVED, SOLVED = "#9fdcff", ON_CREAM


def open_puzzle(services: GameServices, filters: PuzzleFilters, puzzle: Puzzle[Any]) -> None:
    """Its prize leads on to the next that is unsolved."""
    request, filters.tier = PuzzleRequest(offers_link=True), puzzle.tier
    if following := filters.unsolved_after(puzzle):
        go_on = partial(open_puzzle, services, filters, following)
        request = request._replace(then=go_on, label=msg("Next puzzle"))
    services.stack.push(PlayScene(PuzzleAttempt(services, puzzle, request)))


class ShelfScene(GameScene, MeadowScene):
    def __init__(self, services: GameServices, game: str) -> None:
        super().__init__(services)
        self.filters = PuzzleFilters(services, game)

    def on_top(self) -> None:
        self.focus.id = None

    def draw_next_lands(self, canvas: Canvas) -> None:
        draw_land(canvas, rival_of(self.filters.tier))

    def draw(self, page: Page) -> None:
        self.filters.draw_tiers(page, TIER_ROW)
        self._draw_puzzles(page)
        if self.filters.book.follows_table:
            draw_plate(page, plate := TABLES.centred(width=380))
            self.filters.draw_tables(page, plate.inflate(-24, -20).move(0, -2))
        self.draw_heading(page, self.services.games[self.filters.game].title)

    def _draw_puzzles(self, page: Page) -> None:
        filters, puzzles = self.filters, self.filters.puzzles
        room = draw_blank_card(page, PUZZLES)
        cells = grid(room, ACROSS, max(2, math.ceil(len(puzzles) / ACROSS)), 8)
        following = filters.first_unsolved
        for number, (puzzle, cell) in enumerate(zip(puzzles, cells, strict=False), start=1):
            side, stars = min(104, cell.height - 40), filters.stars_of(puzzle)
            id, box = ("puzzle", number), around((cell.centerx, cell.centery - 14), side)
            label = plural("Puzzle {number}, {count} star", "Puzzle {number}, {count} stars", stars)
            label, is_next = label.filled(number=number), puzzle is following
            play = partial(open_puzzle, self.services, filters, puzzle)
            page.add(Target(id, label, box, play, primary=is_next, radius=side / 2, sound="click"))
            colour = GOLD if is_next else SOLVED if stars else UNSOLVED
            page.text(str(number), keycap(page, id, box, colour, side / 2), side * 0.46, INK)
            if stars:
                draw_stars(page, (box.centerx, box.bottom + 21), 32, stars)
