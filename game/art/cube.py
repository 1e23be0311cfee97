"""A die as a solid: a cube is turned, its depth is dropped, and each face is shaded by the light.

Across is x, down the screen is y, and towards the eye is z.
"""

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.ui.colours import BLACK, INK, mix

Vector: TypeAlias = tuple[float, float, float]

LEAN = 14  # degrees: the table is seen from a little in front, so a die at rest shows one side
LIGHT = (-0.3, -0.42, 0.86)
# A die tumbles about an axis that is mostly across its path. This much of it lies along the
# path, which keeps the front out of sight during the last quarter turn but one.
AXIS_ALONG = 0.6
OPPOSITES = 7

# A face is 200 wide. The body is a smaller cube with a thick, round outline.
CORE, ROUNDING, FACE_DEPTH = 78, 22, 95
_FACE = "M-58-89H58Q89-89 89-58V58Q89 89 58 89H-58Q-89 89-89 58V-58Q-89-89-58-89z"

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_PIP = "m-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0z"
_PIP_PATHS = {
    face: "".join(f"M{48 * x} {48 * y}{_PIP}" for x, y in pips) for face, pips in PIPS.items()
}
# Drawn, and not set in type, so that they can turn with their faces.
_NUMERAL_PATHS = {
    1: "M-24-32L6-52V52",
    2: "M-31-36C-16-62 32-58 31-22C30 0-8 22-32 52H34",
    3: "M-30-41C-10-62 30-54 29-26C28-8 10-3-6-3C14-3 33 4 33 24C33 56-12 60-32 41",
    4: "M18 52V-52L-38 26H39",
    5: "M29-52H-22L-27-2C-2-20 33-10 33 20C33 56-12 60-31 41",
    6: "M26-47C-10-64-34-36-34 10C-34 66 34 62 34 20C34-20-26-22-34 14",
}


class Pose(NamedTuple):
    """How a die lies, as the way back from where it will come to rest."""

    result: int  # the face that will be on top
    tilt: float = 0  # degrees, clockwise on the screen
    to_go: float = 0  # degrees that it has still to tumble
    way: int = 1  # 1 if it travels to the right, and -1 to the left


class Face(NamedTuple):
    number: int
    across: Vector
    down: Vector
    outwards: Vector
    is_marked: bool


def seen_faces(pose: Pose) -> list[Face]:
    return [face for face in faces_of(pose) if face.outwards[2] > 0.01]


def faces_of(pose: Pose) -> list[Face]:
    """At rest a child must count only the top, so the front loses its pips while out of sight."""
    x, y, z = _axes(pose)
    top = pose.result
    front = top % 3 + 1 if top <= 3 else (OPPOSITES - top) % 3 + 1
    right = front % 3 + 1 if top <= 3 else OPPOSITES - (front % 3 + 1)
    return [
        Face(top, x, y, z, True),
        Face(OPPOSITES - top, _back(x), y, _back(z), True),
        Face(front, x, _back(z), y, pose.to_go > 90),
        Face(OPPOSITES - front, x, z, _back(y), True),
        Face(right, _back(z), y, x, True),
        Face(OPPOSITES - right, z, y, _back(x), True),
    ]


@lru_cache(maxsize=512)
def cube_art(pose: Pose, colour: str, numerals: bool, share: float) -> str:
    """A sprite, of whose width one face takes this share."""
    edges = mix(colour, BLACK, 0.2)
    body = (
        f'<path d="{_outline(pose)}" fill="{edges}" stroke="{edges}" '
        f'stroke-width="{2 * ROUNDING}" stroke-linejoin="round"/>'
    )
    faces = "".join(_face_art(face, colour, numerals) for face in seen_faces(pose))
    return f'<g transform="scale({share})">{body}{faces}</g>'


def _face_art(face: Face, colour: str, numerals: bool) -> str:
    (a, b, _), (c, d, _), (x, y, _) = face.across, face.down, face.outwards
    matrix = f"{a:.3f} {b:.3f} {c:.3f} {d:.3f} {x * FACE_DEPTH:.1f} {y * FACE_DEPTH:.1f}"
    shade = min(0.32, max(0, 0.3 * (0.9 - _dot(face.outwards, LIGHT))))
    art = f'<path d="{_FACE}" fill="{mix(colour, BLACK, round(shade, 2))}"/>'
    if face.is_marked and numerals:
        art += (
            f'<path d="{_NUMERAL_PATHS[face.number]}" fill="none" stroke="{INK}" '
            'stroke-width="23" stroke-linecap="round" stroke-linejoin="round"/>'
        )
    elif face.is_marked:
        art += f'<path d="{_PIP_PATHS[face.number]}" fill="{INK}"/>'
    return f'<g transform="matrix({matrix})">{art}</g>'


def _outline(pose: Pose) -> str:
    """The hull of the corners: along the three edges in order of their slope, and back again."""
    downwards = [(x, y) if (y, x) > (0, 0) else (-x, -y) for x, y, _ in _axes(pose)]
    edges = sorted(downwards, key=lambda edge: math.atan2(edge[1], edge[0]))
    left, top = (-CORE * sum(lengths) for lengths in zip(*edges, strict=True))
    steps = (f"l{way * CORE * x:.1f} {way * CORE * y:.1f}" for way in (2, -2) for x, y in edges)
    return f"M{left:.1f} {top:.1f}{''.join(steps)}z"


@lru_cache(maxsize=1)  # the outline and the faces both ask
def _axes(pose: Pose) -> list[Vector]:
    """Where the die's own right, front and top point."""
    tumbling = (AXIS_ALONG, pose.way * math.sqrt(1 - AXIS_ALONG**2), 0.0)
    axes: list[Vector] = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    for about, degrees in ((tumbling, -pose.to_go), ((1, 0, 0), LEAN), ((0, 0, 1), pose.tilt)):
        axes = [_turned(axis, about, math.radians(degrees)) for axis in axes]
    return axes


def _turned(vector: Vector, about: Vector, angle: float) -> Vector:
    """By Rodrigues' formula."""
    (x, y, z), (u, v, w), cos, sin = vector, about, math.cos(angle), math.sin(angle)
    along = _dot(vector, about) * (1 - cos)
    return (
        x * cos + (v * z - w * y) * sin + u * along,
        y * cos + (w * x - u * z) * sin + v * along,
        z * cos + (u * y - v * x) * sin + w * along,
    )


def _dot(one: Vector, other: Vector) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def _back(vector: Vector) -> Vector:
    return -vector[0], -vector[1], -vector[2]
