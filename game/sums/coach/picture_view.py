"""Counters on the screen: in ten-frames, in the rows of an array, or shared out on plates."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.sums import Sign
from game.sums.coach.pictures import Count, Counter, Picture, Role
from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, GOLD, INK, PANEL, PAPER, SOFT, TABLE, edge_of, mix
from game.ui.geometry import Box, Point, around, columns, grid, rows
from game.ui.icons import icon
from game.ui.motion import between, ease_both, swell

FIRST, SECOND = "#ff9248", "#8ff7ea"  # the second is the lighter, so that they differ in grey
ROW_TOTAL_WIDTH = 64


class Layout(NamedTuple):
    heaps: list[list[Point]]  # where each heap's counters go
    pitch: float
    trays: list[Box]  # what they lie on


def _disc(colour: str) -> str:
    return (
        f'<circle cy="8" r="88" fill="{edge_of(colour)}"/><circle cy="-4" r="88" fill="{colour}"/>'
    )


_HOLLOW = f'<circle r="78" fill="{mix(PANEL, SECOND, 0.3)}" stroke="{SECOND}" stroke-width="20"/>'
_GONE = (
    f'<circle r="82" fill="none" stroke="{SOFT}" stroke-width="8" stroke-dasharray="22 21"/>'
    f"{icon('cross', SOFT)}"
)
_RING = f'<circle r="92" fill="none" stroke="{GOLD}" stroke-width="14"/>'


class PictureView:
    def __init__(self, canvas: Canvas, box: Box, count: Count) -> None:
        self._canvas, self._count, self._picture = canvas, count, count.picture
        self._layout = lay_out(box, count.picture)

    @property
    def next_to_tap(self) -> Box:
        picture, taps, (heaps, pitch, trays) = self._picture, self._count.taps, self._layout
        if picture.sign.scales:
            return trays[taps if picture.sign is Sign.TIMES else 0]
        place = picture.left + taps if picture.sign is Sign.PLUS else picture.left - taps - 1
        return around(heaps[0][place], pitch * 0.92)

    def draw(self, dice: Sequence[Point], flown: float, counted: float) -> None:
        """`dice` are where the step's two numbers stand. `counted` follows the latest tap."""
        canvas, picture, (heaps, pitch, trays) = self._canvas, self._picture, self._layout
        for tray in trays:
            canvas.rounded(tray, TABLE, min(16, tray.height / 2))
        for centre in () if picture.sign.scales else heaps[0]:
            canvas.rounded(around(centre, pitch * 0.92), PANEL, pitch * 0.14)
        for counter in picture.counters(self._count.taps):
            is_second = picture.sign is Sign.PLUS and counter.role is not Role.GIVEN
            at = _part_way(dice[is_second], heaps[counter.heap][counter.place], flown)
            if self._was_just_dealt(counter):
                at = _part_way(trays[0].center, at, counted)
            canvas.sprite(self._art(counter), at, pitch * 0.84)
        if flown == 1:
            self._draw_numbers(counted)

    def draw_ring(self) -> None:
        box = self.next_to_tap
        if self._picture.sign.scales:
            self._canvas.outline(box, GOLD, min(16, box.height / 2), 3)
        else:
            self._canvas.sprite(_RING, box.center, box.width * 1.14)

    def _was_just_dealt(self, counter: Counter) -> bool:
        if self._picture.sign is not Sign.DIVIDE or counter.role is not Role.COUNTED:
            return False
        return counter.place >= self._picture.counts[self._count.taps - 1]

    def _art(self, counter: Counter) -> str:
        if counter.role is Role.WAITING:
            return _disc(SECOND) if self._picture.sign is Sign.MINUS else _HOLLOW
        if counter.role is Role.GONE:
            return _GONE
        is_second = counter.role is Role.COUNTED and self._picture.sign is not Sign.DIVIDE
        return _disc(SECOND if is_second else FIRST)

    def _draw_numbers(self, counted: float) -> None:
        canvas, (heaps, pitch, trays), count = self._canvas, self._layout, self._count
        said, sign = self._picture.counts[: count.taps + 1], self._picture.sign
        grown = 1 + 0.25 * round(swell(counted))
        if sign is Sign.TIMES:
            for number, tray in zip(said[1:], trays, strict=False):
                end = around((tray.right + ROW_TOTAL_WIDTH / 2, tray.centery), ROW_TOTAL_WIDTH, 40)
                colour = GOLD if number == count.number else PAPER
                canvas.text(str(number), end, min(34, tray.height * 0.95), colour)
        elif sign is Sign.DIVIDE:
            for plate in trays[1:]:
                canvas.outline(plate, BUTTON, 16, 3)
                canvas.pill(str(count.number), (plate.centerx, plate.bottom), 20, PAPER, INK)
        else:
            for number in filter(None, said if sign is Sign.PLUS else said[-1:]):
                size = max(17, pitch * 0.44) * (grown if number == count.number else 1)
                canvas.text(str(number), around(heaps[0][number - 1], pitch).move(0, -1), size, INK)


@lru_cache(maxsize=2)
def lay_out(box: Box, picture: Picture) -> Layout:
    return {Sign.TIMES: _array, Sign.DIVIDE: _plates}.get(picture.sign, _ten_frames)(box, picture)


def _part_way(start: Point, end: Point, share: float) -> Point:
    eased = ease_both(share)
    return between(start[0], end[0], eased), between(start[1], end[1], eased)


def _ten_frames(box: Box, picture: Picture) -> Layout:
    count = max(1, math.ceil(max(picture.counts) / 10))
    across, down = (count, 1) if count <= 2 else (math.ceil(count / 2), 2)
    cells = grid(box, across, down, 8)[:count]
    pitch = min((cells[0].width - 10) / 5, (cells[0].height - 10) / 2)
    frames = [around(cell.center, 5 * pitch, 2 * pitch) for cell in cells]
    places = [cell.center for frame in frames for cell in grid(frame, 5, 2, 0)]
    return Layout([places], pitch, [frame.inflate(10, 10) for frame in frames])


def _array(box: Box, picture: Picture) -> Layout:
    """Many short rows go in two stacks, where their counters can be much larger."""
    one, two = (_stacked_rows(box, picture, stacks) for stacks in (1, 2))
    return two if two.pitch > 1.15 * one.pitch else one


def _stacked_rows(box: Box, picture: Picture, stacks: int) -> Layout:
    """A long row has a gap after each five, so that it can be read at a glance."""
    rooms = [stack.inset(right=ROW_TOTAL_WIDTH) for stack in columns(box, stacks, 0)]
    down = math.ceil(picture.right / stacks)
    gap = 0.5 if picture.left > 6 else 0
    offsets = [n + n // 5 * gap + 0.5 for n in range(picture.left)]
    length = offsets[-1] + 0.5 if offsets else 1
    height = min(60, box.height / down)
    pitch = min(height - 4, (rooms[0].width - 16) / length)
    wholes = [around(room.center, length * pitch + 16, height * down) for room in rooms]
    trays = [row.inflate(0, -2) for whole in wholes for row in rows(whole, down, 0)]
    trays = trays[: picture.right]
    heaps = [[(row.x + 8 + offset * pitch, row.centery) for offset in offsets] for row in trays]
    return Layout(heaps, pitch, trays)


def _plates(box: Box, picture: Picture) -> Layout:
    pile = box.move_to(height=box.height * 0.36)
    table = Box(box.x, pile.bottom + 8, box.width, box.height - pile.height - 22)
    plates = [
        around(cell.center, min(cell.width, 300), cell.height)
        for cell in columns(table, picture.right, 8)
    ]
    rooms = [pile.inflate(-16, -6), *(plate.inflate(-12, -20).move(0, -6) for plate in plates)]
    sizes = [picture.left, *[picture.counts[-1]] * picture.right]
    pitch = min(44, *map(_widest_pitch, rooms, sizes))
    heaps = [_packed(room, size, pitch) for room, size in zip(rooms, sizes, strict=True)]
    return Layout(heaps, pitch, [pile, *plates])


def _widest_pitch(room: Box, count: int) -> float:
    count = max(1, count)
    return max(min(room.width / math.ceil(count / down), room.height / down) for down in (1, 2, 3))


def _packed(room: Box, count: int, pitch: float) -> list[Point]:
    if not count:
        return []
    down = math.ceil(count / int(room.width / pitch + 1e-6))
    across = math.ceil(count / down)
    block = around(room.center, across * pitch, down * pitch)
    return [cell.center for cell in grid(block, across, down, 0)][:count]
