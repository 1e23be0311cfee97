"""Where a picture's counters lie: in ten-frames, in the rows of an array, or beside a pile."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.sums.coach.pictures import TEN, Counter, Mat, Picture
from game.ui.geometry import Box, Point, around, columns, grid, rows

TAG_HEIGHT, TAG_WIDTH = 38, 190  # the room for them, under the counters or beside them
GROUP_TAG_WIDTH = 132
WIDEST_PITCH = 54


class Layout(NamedTuple):
    heaps: list[list[Point]]  # where each heap's counters go
    pitch: float
    trays: list[Box]  # what they lie on
    tags: Box

    def place_of(self, counter: Counter) -> Point:
        return self.heaps[counter.heap][counter.place]

    def round_about(self, counters: Sequence[Counter]) -> Box:
        across, down = zip(*map(self.place_of, counters), strict=True)
        centres = Box(min(across), min(down), max(across) - min(across), max(down) - min(down))
        return centres.inflate(self.pitch, self.pitch)


@lru_cache(maxsize=2)
def lay_out(box: Box, picture: Picture) -> Layout:
    """With room for every stage, so that nothing moves but what a tap moves."""
    counters = [counter for stage in picture.stages for counter in stage.counters]
    sizes = [1] * (1 + max((counter.heap for counter in counters), default=0))
    for heap, place, *_ in counters:
        sizes[heap] = max(sizes[heap], place + 1)
    has_tags = any(stage.tags for stage in picture.stages)
    tags, above = box.cut_bottom(TAG_HEIGHT * has_tags)
    match picture.mat:
        case Mat.FRAMES:
            return _ten_frames(above, sizes[0], tags)
        case Mat.STRIPS:
            array = _array(above, sizes, tags)
            return array._replace(tags=tags._replace(y=array.trays[-1].bottom))
        case Mat.ROWS:
            return _array_with_tags(box, sizes)
        case Mat.GROUPS:
            return _groups(box, sizes)
    return _plates(above, sizes, tags)


def _ten_frames(box: Box, places: int, tags: Box) -> Layout:
    cells = columns(box, math.ceil(places / TEN), 8)
    pitch = min((cells[0].width - 10) / 5, (box.height - 10) / 2)
    frames = [around(cell.center, 5 * pitch, 2 * pitch) for cell in cells]
    heap = [cell.center for frame in frames for cell in grid(frame, 5, 2, 0)]
    trays = [frame.inflate(10, 10) for frame in frames]
    return Layout([heap], pitch, trays, tags._replace(y=trays[0].bottom))


def _array(box: Box, sizes: Sequence[int], tags: Box, widest: float = WIDEST_PITCH) -> Layout:
    """A long row has a gap after each five, so that it can be read at a glance."""
    gap = 0.4 if max(sizes) > 6 else 0
    offsets = [n + n // 5 * gap + 0.5 for n in range(max(sizes))]
    length = offsets[-1] + 0.5
    pitch = min(widest, box.height / len(sizes) / 1.06, (box.width - 12) / length)
    whole = around(box.center, length * pitch + 12, len(sizes) * pitch * 1.06)
    trays = [row.inflate(0, -0.06 * pitch) for row in rows(whole, len(sizes), 0)]
    heaps = [[(row.x + 6 + offset * pitch, row.centery) for offset in offsets] for row in trays]
    return Layout(heaps, pitch, trays, tags)


def _array_with_tags(box: Box, sizes: Sequence[int]) -> Layout:
    tags, room = box.cut_right(TAG_WIDTH)
    array = _array(room, sizes, tags)
    return array._replace(tags=tags.move_to(x=array.trays[0].right))


def _groups(box: Box, sizes: Sequence[int]) -> Layout:
    tags, room = box.cut_right(GROUP_TAG_WIDTH)
    pile, beside = columns(room, (math.sqrt(sizes[0]) + 1, sizes[1] + 2), 8)
    floor = pile.inflate(-8, -8)
    array = _array(beside, sizes[1:], tags, _widest_pitch(floor, sizes[0]))
    heaps = [_packed(floor, sizes[0], array.pitch), *array.heaps]
    return Layout(heaps, array.pitch, [pile, *array.trays], tags.move_to(x=array.trays[0].right))


def _plates(box: Box, sizes: Sequence[int], tags: Box) -> Layout:
    pile, table = rows(box, (2, 3), 6)
    trays = [
        pile,
        *(cell.centred(width=min(cell.width, 300)) for cell in columns(table, len(sizes) - 1, 8)),
    ]
    floors = [tray.inflate(-16, -6) for tray in trays]
    pitch = min(map(_widest_pitch, floors, sizes))
    heaps = [_packed(floor, size, pitch) for floor, size in zip(floors, sizes, strict=True)]
    return Layout(heaps, pitch, trays, tags)


def _widest_pitch(room: Box, count: int) -> float:
    depths = range(1, count + 1)
    widest = max(min(room.width / math.ceil(count / down), room.height / down) for down in depths)
    return min(WIDEST_PITCH, widest)


def _packed(room: Box, count: int, pitch: float) -> list[Point]:
    """In rows of five or ten where there is room, since those can be read at a glance."""
    most_across, most_down = (int(side / pitch + 1e-6) for side in room.size)
    widths = (n for n in (TEN, 5) if n <= most_across and count <= n * most_down)
    across = min(count, next(widths, most_across))
    down = math.ceil(count / across)
    block = around(room.center, across * pitch, down * pitch)
    return [cell.center for cell in grid(block, across, down, 0)][:count]
