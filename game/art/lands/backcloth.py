"""A land's sky and hills, which reach the edges of a window of any shape."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.shapes import at, block, patch, smooth
from game.ui.colours import mix
from game.ui.geometry import Point

FAR = 50_000  # in stage units: further than any window shows
SKY_BAND = 10


class Landmark(NamedTuple):
    x: int
    y: int
    shapes: str
    room: int = 0  # nothing is scattered so near to it


def sky(colours: tuple[str, str], horizon: int) -> str:
    """From overhead to the horizon. Bands are quicker to paint than a gradient."""
    tops = range(0, horizon, SKY_BAND)
    bands = (_band(top, top + SKY_BAND, mix(*colours, top / horizon)) for top in tops)
    return _band(-FAR, 0, colours[0]) + "".join(bands)


def hills(crests: Sequence[Sequence[Point]], colours: Sequence[str]) -> str:
    """From far to near. Each ends just behind the next, so that few pixels are painted twice."""
    feet = (*(max(y for _, y in crest) + 12 for crest in crests[1:]), FAR)
    return "".join(
        patch(f"{smooth(crest)}H{FAR}V{foot}H{-FAR}V{crest[0][1]}z", colour)
        for crest, foot, colour in zip(crests, feet, colours, strict=True)
    )


def standing(things: Sequence[Landmark]) -> str:
    """The nearest last, so that it hides what stands behind it."""
    return "".join(at(x, y, shapes) for x, y, shapes, _ in sorted(things, key=lambda each: each.y))


def places(text: str) -> tuple[Point, ...]:
    """Written as "x,y x,y"."""
    return tuple((int(x), int(y)) for x, y in (place.split(",") for place in text.split()))


def strewn(shapes: str, where: str) -> str:
    """The same thing at each of some places, in three sizes."""
    return "".join(at(x, y, shapes, 1 - n % 3 * 0.2) for n, (x, y) in enumerate(places(where)))


def _band(top: float, bottom: float, colour: str) -> str:
    return block(-FAR, top, 2 * FAR, bottom - top + 3, colour, 0)
