"""Territory's count: each player's squares in turn, one by one, and the strays last."""

from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest

from game.art.effects import draw_impact
from game.art.lands.terrain import TWICE
from game.play.count import Count, Tally
from game.rules.core import Player
from game.rules.grid import Square
from game.rules.territory import COINS, Territory
from game.sums.board_view import board_view
from game.ui.colours import INK
from game.ui.motion import spring
from game.ui.page import Page

LONGEST_LAND, SLOWEST_SQUARE, STRAY_SECONDS, PAUSE = 3.2, 0.26, 0.4, 0.5
LONGEST_STRAYS, TWICE_SECONDS = 2, 0.9
_UNCOUNTED = f'<rect x="-100" y="-98" width="200" height="196" rx="30" fill="{INK}" opacity=".4"/>'


class TerritoryCount(Count[Territory]):
    @cached_property
    def _by_square(self) -> dict[Square, list[Tally]]:
        """Treasure is counted twice, and so has two."""
        options, scores = self.state.options, self.state.scores
        cells = board_view(self.box, options.grid.side).cells
        lands = _in_turn([score.territory for score in scores], options.map.treasure)
        strays = _in_turn([score.strays for score in scores], options.map.treasure)
        has_coins, start = options.scoring == COINS, PAUSE
        tallies: dict[Square, list[Tally]] = {}
        for counted, factor, slowest, longest in (
            (lands, 2 if has_coins else 1, SLOWEST_SQUARE, LONGEST_LAND),
            (strays, 1 if has_coins else -1, STRAY_SECONDS, LONGEST_STRAYS),
        ):
            pace = min(slowest, longest / (len(counted) or 1))
            for number, (player, square) in enumerate(counted):
                points = factor * options.worth(square) // counted.count((player, square))
                tally = Tally(start + number * pace, player, points, cells[square].center)
                tallies.setdefault(square, []).append(tally)
            start += len(counted) * pace + PAUSE
        return tallies

    @property
    def tallies(self) -> Sequence[Tally]:
        return [tally for tallies in self._by_square.values() for tally in tallies]

    def draw(self, page: Page, seconds: float) -> None:
        super().draw(page, seconds)
        cells = board_view(self.box, self.state.options.grid.side).cells
        for square, (first, *again) in self._by_square.items():
            cell = cells[square]
            if seconds < first.seconds:
                page.sprite(_UNCOUNTED, cell.center, cell.width)
            elif first.points > 0:
                draw_impact(page, cell.center, cell.width * 0.7, first.flown(seconds))
            if again and 0 < (shown := (seconds - first.seconds) / TWICE_SECONDS) < 1:
                zoom = round(spring(shown) * 12 + 1) / 13
                page.sprite(TWICE, cell.center, cell.width, zoom=zoom)


def _in_turn(
    held: Sequence[frozenset[Square]], twice: frozenset[Square]
) -> list[tuple[Player, Square]]:
    """One of each player's, and then the next of each, so that the scores race."""
    rounds = zip_longest(*map(sorted, held))
    return [
        (player, square)
        for squares in rounds
        for player, square in enumerate(squares, start=1)
        if square is not None
        for _ in range(2 if square in twice else 1)
    ]
