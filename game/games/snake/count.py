"""Snake's count: it lights up square by square, from its tail to its head."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from game.art.effects import draw_impact
from game.games.snake.board import draw_board
from game.games.snake.body import spine
from game.play.count import Count, Tally
from game.rules.grid import Square
from game.rules.snake import Snake
from game.sums.board_view import board_view
from game.ui.colours import GOLD
from game.ui.geometry import Box
from game.ui.page import Page

PAUSE, SQUARE_SECONDS = 0.5, 0.26


class SnakeCount(Count[Snake]):
    @cached_property
    def _claimed(self) -> tuple[Square, ...]:
        steps = pairwise(self.states)
        return tuple(square for before, after in steps for square in after.green - before.green)

    @cached_property
    def _cells(self) -> list[Box]:
        state, grid = self.state, self.state.options.grid
        limbs = spine(grid, state.snake, self._claimed) if state.snake else []
        squares = dict.fromkeys(square for limb in limbs for square in limb)
        return [board_view(self.box, grid.side).cells[square] for square in reversed(squares)]

    @property
    def _is_won(self) -> bool:
        return bool(self.state.outcome and self.state.outcome.winners)

    @property
    def tallies(self) -> Sequence[Tally]:
        cells = enumerate(self._cells)
        return [Tally(PAUSE + n * SQUARE_SECONDS, 1, 1, cell.center) for n, cell in cells]

    def draw(self, page: Page, seconds: float) -> None:
        view = board_view(self.box, self.state.options.grid.side)
        draw_board(page, view, self.state, claimed=self._claimed)
        for cell, tally in zip(self._cells, self.tallies, strict=True):
            if tally.seconds <= seconds < math.inf:
                page.outline(cell.inflate(4, 4), GOLD, cell.width * 0.18, cell.width * 0.06)
                if self._is_won:
                    draw_impact(page, cell.center, cell.width * 0.7, tally.flown(seconds))
