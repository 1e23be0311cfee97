"""An exact search for a way to finish the turn without losing the game."""

from math import inf

from game.engine.tasks import Thinking
from game.games.terragon.computer.bits import Bits, beside, touching
from game.games.terragon.computer.board import Board, Counts, counts_after, placements

# An empty hand cuts lines short, but a looming standstill does not, so that search needs a limit.
_STANDSTILL_STEPS = 50_000


def surviving_line(board: Board) -> Thinking[Board | None]:
    """The end of a turn that does not lose, or None if there is none."""
    steps = inf if board.counts.in_danger else _STANDSTILL_STEPS
    return (yield from _Search(board.rocks, board.refills, steps).finish(board))


class _Search:
    """Colours multiply the lines, so they are tried only where the shapes alone would survive."""

    def __init__(self, rocks: Bits, refills: bool, steps: float) -> None:
        self._rocks = rocks
        self._refills = refills
        self._steps = steps
        self._shapes: dict[tuple[Bits, Bits, int], bool] = {}
        self._tried: set[tuple[int, ...]] = set()

    def finish(self, board: Board) -> Thinking[Board | None]:
        counts = board.counts
        if not counts.to_place or not counts.held:
            return None if counts.result == 0 else board
        key = (counts.to_place, board.barred, *board.colours)
        if key in self._tried or self._steps <= 0:
            return None
        self._tried.add(key)
        self._steps -= 1
        yield
        for space, captured in _worth_trying(board.tiles, board.rocks, board.blocked, counts):
            if (yield from self._may_survive(board.tiles, board.barred, counts, space, captured)):
                for colour in board.fitting(space):
                    if end := (yield from self.finish(board.placed(colour, space, captured))):
                        return end
        return None

    def _may_survive(
        self, tiles: Bits, barred: Bits, counts: Counts, space: Bits, captured: Bits
    ) -> Thinking[bool]:
        """Whether the turn could be survived after this placement, if any colour went anywhere."""
        counts = counts_after(counts, captured.bit_count())
        if not counts.to_place or not counts.held:
            return counts.result != 0
        tiles ^= space ^ captured
        barred = 0 if self._refills else barred | captured
        key = (tiles, barred, counts.to_place)
        if key not in self._shapes:
            self._shapes[key] = False
            self._steps -= 1
            yield
            options = _worth_trying(tiles, self._rocks, barred, counts) if self._steps > 0 else ()
            for option in options:
                if (yield from self._may_survive(tiles, barred, counts, *option)):
                    self._shapes[key] = True
                    break
        return self._shapes[key]


def _worth_trying(
    tiles: Bits, rocks: Bits, blocked: Bits, counts: Counts
) -> list[tuple[Bits, Bits]]:
    """The placements that keep a needed capture within the hand's reach, the richest first."""
    allowed = ~(blocked | rocks)
    if counts.in_danger:
        filled = tiles | rocks
        near = touching(filled)
        unblocked = ~beside(blocked & ~filled) & ~near[6]

        def capturable(within: int) -> Bits:
            """Tiles, on the table or yet to be placed, that so many placements might capture."""
            placed_first = near[7 - within] & allowed if within else 0
            return ((tiles & near[6 - within]) | placed_first) & unblocked

        if not capturable(counts.held - 1):  # no tile to spare
            targets = capturable(counts.held)
            allowed &= targets | beside(targets)
    return sorted(placements(tiles, rocks, allowed), key=lambda option: -option[1].bit_count())
