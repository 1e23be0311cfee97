"""Boxes, and the stage on which screens are laid out before they are scaled to the window."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    @property
    def left(self) -> float:
        return self.x

    @property
    def top(self) -> float:
        return self.y

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centerx(self) -> float:
        return self.x + self.width / 2

    @property
    def centery(self) -> float:
        return self.y + self.height / 2

    @property
    def center(self) -> Point:
        x, y, width, height = self
        return x + width / 2, y + height / 2

    @property
    def topleft(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def move(self, across: float, down: float) -> "Box":
        x, y, width, height = self
        return Box(x + across, y + down, width, height)

    def move_to(
        self,
        *,
        x: float | None = None,
        centerx: float | None = None,
        width: float | None = None,
        height: float | None = None,
    ) -> "Box":
        """With some measures changed. A new size keeps the top left corner where it is."""
        width = self.width if width is None else width
        x = x if centerx is None else centerx - width / 2
        return Box(
            self.x if x is None else x, self.y, width, self.height if height is None else height
        )

    def inflate(self, wider: float, taller: float) -> "Box":
        x, y, width, height = self
        return Box(x - wider / 2, y - taller / 2, width + wider, height + taller)

    def inset(
        self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Box":
        """What is left inside these margins."""
        x, y, width, height = self
        return Box(x + left, y + top, width - left - right, height - top - bottom)

    def centred(self, *, width: float | None = None, height: float | None = None) -> "Box":
        """The middle part, of this width or height."""
        width = self.width if width is None else width
        return around(self.center, width, self.height if height is None else height)

    # Each cut gives the piece, and then what is left of the box beyond a gap.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(height=height), self.inset(top=height + gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - height, height=height), self.inset(bottom=height + gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(width=width), self.inset(left=width + gap)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - width, width=width), self.inset(right=width + gap)

    def scale_by(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return around(self.center, self.width * across, self.height * down)

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def contains(self, other: "Box") -> bool:
        is_across = self.x <= other.x and other.right <= self.right
        return is_across and self.y <= other.y and other.bottom <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def collidepoint(self, point: Point) -> bool:
        x, y, width, height = self
        return x <= point[0] < x + width and y <= point[1] < y + height


STAGE = Box(0, 0, 1280, 720)

PANEL_RADIUS = 24
BUTTON_RADIUS = 14


def around(centre: Point, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(box: Box, shares: int | Sequence[float], gap: float) -> list[Box]:
    """So many of one width, or one for each weight: (2, 1) makes the first twice as wide."""
    spans = _spans(box.x, box.width, shares, gap)
    return [Box(x, box.y, width, box.height) for x, width in spans]


def rows(box: Box, shares: int | Sequence[float], gap: float) -> list[Box]:
    """As `columns`, from the top down."""
    spans = _spans(box.y, box.height, shares, gap)
    return [Box(box.x, y, box.width, height) for y, height in spans]


def grid(box: Box, across: int, down: int, gap: float) -> list[Box]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def _spans(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> Iterator[tuple[float, float]]:
    weights = [1] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    before = 0.0
    for number, weight in enumerate(weights):
        yield start + unit * before + gap * number, unit * weight
        before += weight
