"""An exact search for a turn with so many captures, under "No refills"."""

from game.engine.tasks import Thinking
from game.games.terragon.computer.bits import Bits, beside, touching
from game.games.terragon.computer.board import Board, placements


def capturing_line(board: Board, wanted: int, at_once: int = 6) -> Thinking[Board | None]:
    """The end of a turn that is survived with `wanted` captures or more, if there is one.

    No tile may capture more than `at_once`.
    """
    return _Search(board.rocks, at_once).finish(board, wanted)


class _Search:
    """Colours multiply the lines, so they are tried only where the shapes alone would do."""

    def __init__(self, rocks: Bits, at_once: int) -> None:
        self._rocks = rocks
        self._at_once = at_once
        self._shapes: dict[tuple[Bits, Bits, int, int], bool] = {}
        self._tried: set[tuple[int, ...]] = set()

    def finish(self, board: Board, wanted: int) -> Thinking[Board | None]:
        left, key = board.counts.to_place, (board.barred, *board.colours)
        if not board.counts.held or key in self._tried:
            return None
        if not left:
            return board if wanted <= 0 else None
        self._tried.add(key)
        for space, captured in self._options(board.tiles, board.blocked, left, wanted):
            rest = wanted - captured.bit_count()
            tiles, barred = board.tiles ^ space ^ captured, board.barred | captured
            if (yield from self._shapes_allow(tiles, barred, left - 1, rest)):
                for colour in board.fitting(space):
                    if end := (yield from self.finish(board.placed(colour, space, captured), rest)):
                        return end
        return None

    def _shapes_allow(self, tiles: Bits, barred: Bits, left: int, wanted: int) -> Thinking[bool]:
        if wanted <= 0 or not left:
            return wanted <= 0
        key = (tiles, barred, left, wanted)
        if key not in self._shapes:
            self._shapes[key] = False
            yield
            for space, captured in self._options(tiles, barred, left, wanted):
                after = (tiles ^ space ^ captured, barred | captured)
                if (yield from self._shapes_allow(*after, left - 1, wanted - captured.bit_count())):
                    self._shapes[key] = True
                    break
        return self._shapes[key]

    def _options(
        self, tiles: Bits, blocked: Bits, left: int, wanted: int
    ) -> list[tuple[Bits, Bits]]:
        """A tile that helps no capture can wait until the captures are made."""
        allowed = ~blocked
        if wanted > 0:
            filled = tiles | self._rocks
            near = touching(filled)
            targets = (tiles & near[6 - left] & ~near[6]) | (~filled & near[7 - left])
            allowed &= targets | beside(targets)
        options = placements(tiles, self._rocks, allowed)
        return [option for option in options if option[1].bit_count() <= self._at_once]
