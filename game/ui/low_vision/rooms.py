"""The free room round each piece of text, shared out so that no two rooms overlap."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.ui.geometry import Box

GAPS = (8, 1)  # kept between neighbours: across, and down


class Shape(NamedTuple):
    """Something drawn, which text lies on or must keep off."""

    box: Box
    colour: str = ""  # if it is a flat piece, which hides what lies under it
    margins: tuple[float, float] = (0, 0)  # that text on it leaves free: across, and down
    is_picture: bool = False  # its real outline is not known


class Room:
    """Round some ink, as far as `limit`. Each pair holds the measure across, then that down."""

    def __init__(self, ink: Box, limit: Box) -> None:
        self.ink = ink
        self._ink_from, self._ink_to = (ink.left, ink.top), (ink.right, ink.bottom)
        self._from = [min(limit.left, ink.left), min(limit.top, ink.top)]
        self._to = [max(limit.right, ink.right), max(limit.bottom, ink.bottom)]

    @property
    def box(self) -> Box:
        (left, top), (right, bottom) = self._from, self._to
        return Box(left, top, right - left, bottom - top)

    def keep_within(self, box: Box) -> None:
        for axis, (start, end) in enumerate(((box.left, box.right), (box.top, box.bottom))):
            self._start_at(axis, start)
            self._end_at(axis, end)

    def fit_among(self, shapes: Sequence[Shape], given: Box) -> None:
        """`shapes` are in the order of drawing. On a picture, only the `given` box is safe."""
        core, ground, beside = self.ink.scale_by(0.8, 0.6), "", []
        reach = self.box
        for shape in reversed(shapes):
            if not reach.overlaps(shape.box):
                continue
            if not shape.box.contains(core):
                beside.append(shape)
                continue
            self.keep_within(shape.box.inflate(-2 * shape.margins[0], -2 * shape.margins[1]))
            if shape.is_picture:
                self.keep_within(given)
            if ground := shape.colour:
                break
        others = (Room(s.box, s.box) for s in beside if not ground or s.colour != ground)
        for other in sorted(others, key=self._is_diagonal_to):
            self.share_with(other)

    def share_with(self, other: "Room") -> None:
        """Draw a line between the two inks, where it takes least from either room."""
        if not self.box.inflate(*GAPS).overlaps(other.box):
            return
        gaps = self._gaps_to(other)
        axis = int(gaps[1] >= gaps[0] or min(gaps) > 0)
        first, second = sorted((self, other), key=lambda room: room.ink.center[axis])
        gap = GAPS[axis] / 2
        middle = (first._ink_to[axis] + second._ink_from[axis]) / 2
        line = min(max(middle, second._from[axis] - gap), first._to[axis] + gap)
        first._end_at(axis, line - gap)
        second._start_at(axis, line + gap)

    def _start_at(self, axis: int, start: float) -> None:
        self._from[axis] = max(self._from[axis], min(start, self._ink_from[axis]))

    def _end_at(self, axis: int, end: float) -> None:
        self._to[axis] = min(self._to[axis], max(end, self._ink_to[axis]))

    def _gaps_to(self, other: "Room") -> list[float]:
        return [
            max(other._ink_from[n] - self._ink_to[n], self._ink_from[n] - other._ink_to[n])
            for n in (0, 1)
        ]

    def _is_diagonal_to(self, other: "Room") -> bool:
        return min(self._gaps_to(other)) > 0


def share_out(rooms: Sequence[Room]) -> None:
    """Direct neighbours come first, since that often parts the diagonal ones too."""
    reaches = [(room, room.box.inflate(*GAPS)) for room in rooms]
    pairs = [(a, b) for (a, here), (b, there) in combinations(reaches, 2) if here.overlaps(there)]
    for one, other in sorted(pairs, key=lambda pair: pair[0]._is_diagonal_to(pair[1])):
        one.share_with(other)
