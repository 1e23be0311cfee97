"""Screens are written left to right, and seen mirrored in a language that runs the other way."""

from typing import NamedTuple

from game.ui.geometry import STAGE, Box, Point

_DIRECTIONAL = '<g class="directional">'
_OTHER_SIDE = {"left": "right", "right": "left"}


class Mirroring(NamedTuple):
    """What a screen puts at `x` is seen at `start + way * x`."""

    way: int = 1
    start: float = 0

    @property
    def is_mirrored(self) -> bool:
        return self.way < 0

    def seen(self, point: Point) -> Point:
        return self.start + self.way * point[0], point[1]

    def written(self, point: Point) -> Point:
        """The reverse of `seen`."""
        return self.way * (point[0] - self.start), point[1]

    def seen_box(self, box: Box) -> Box:
        return box.move_to(x=self.start - box.right if self.is_mirrored else self.start + box.x)

    def keeping(self, box: Box) -> "Mirroring":
        """The one that shows the box in the same place, with its inside as it was written."""
        return Mirroring(1, self.seen_box(box).x - box.x) if self.is_mirrored else self

    def carried(self, point: Point, box: Box) -> Point:
        """A point inside a box that keeps its order, as it is known outside. And the reverse."""
        return (2 * box.centerx - point[0], point[1]) if self.is_mirrored else point

    def side(self, name: str) -> str:
        """Of an alignment or an arrow key. Any other name stays as it is."""
        return _OTHER_SIDE.get(name, name) if self.is_mirrored else name

    def seen_drawing(self, shapes: str) -> str:
        """Of SVG shapes in stage units."""
        if self == AS_WRITTEN:
            return shapes
        return f'<g transform="matrix({self.way} 0 0 1 {self.start} 0)">{shapes}</g>'

    def seen_sprite(self, shapes: str) -> str:
        """Only its `directional` parts turn round: a die or a tick looks the same to everyone."""
        if not self.is_mirrored:
            return shapes
        return shapes.replace(_DIRECTIONAL, '<g transform="scale(-1 1)">')


AS_WRITTEN, MIRRORED = Mirroring(), Mirroring(-1, STAGE.width)


def directional(shapes: str) -> str:
    """Marks the shapes of a sprite that points onward or back, such as an arrow."""
    return f"{_DIRECTIONAL}{shapes}</g>"
