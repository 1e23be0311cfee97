"""Territory's count: each player's squares in turn, one by one, and the strays last."""

from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest

from game.art.effects import draw_impact
from game.play.count import Count, Tally
from game.rules.core import Player
from game.rules.grid import Square
from game.rules.territory import COINS, Territory
from game.sums.board_view import board_view
from game.ui.colours import INK
from game.ui.page import Page

LONGEST_LAND, SLOWEST_SQUARE, STRAY_SECONDS, PAUSE = 3.2, 0.26, 0.4, 0.5
_UNCOUNTED = f'<rect x="-100" y="-98" width="200" height="196" rx="30" fill="{INK}" opacity=".4"/>'


class TerritoryCount(Count[Territory]):
    @cached_property
    def _by_square(self) -> dict[Square, Tally]:
        options, scores = self.state.options, self.state.scores
        cells = board_view(self.box, options.grid.side).cells
        lands = _in_turn([score.territory for score in scores])
        strays = _in_turn([score.strays for score in scores])
        has_coins, pace = (
            options.scoring == COINS,
            min(SLOWEST_SQUARE, LONGEST_LAND / (len(lands) or 1)),
        )
        tallies = {}
        for number, (player, square) in enumerate(lands):
            points = options.worth(square) * (2 if has_coins else 1)
            tallies[square] = Tally(PAUSE + number * pace, player, points, cells[square].center)
        start, pace = 2 * PAUSE + len(lands) * pace, min(STRAY_SECONDS, 2 / (len(strays) or 1))
        for number, (player, square) in enumerate(strays):
            points = options.worth(square) * (1 if has_coins else -1)
            tallies[square] = Tally(start + number * pace, player, points, cells[square].center)
        return tallies

    @property
    def tallies(self) -> Sequence[Tally]:
        return list(self._by_square.values())

    def draw(self, page: Page, seconds: float) -> None:
        super().draw(page, seconds)
        cells = board_view(self.box, self.state.options.grid.side).cells
        for square, tally in self._by_square.items():
            cell = cells[square]
            if seconds < tally.seconds:
                page.sprite(_UNCOUNTED, cell.center, cell.width)
            elif tally.points > 0:
                draw_impact(page, cell.center, cell.width * 0.7, tally.flown(seconds))


def _in_turn(held: Sequence[frozenset[Square]]) -> list[tuple[Player, Square]]:
    """One of each player's, and then the next of each, so that the scores race."""
    rounds = zip_longest(*map(sorted, held))
    return [
        (player, square)
        for squares in rounds
        for player, square in enumerate(squares, start=1)
        if square is not None
    ]
