import cmath
import math
from itertools import product

import pytest

from game.rules.hexes import border, centre, neighbours, space_at

SPACES = [*product(range(-2, 3), repeat=2), (27, -13), (-1000, 1000)]
HAIR = 1e-7


def corners(space):
    middle = complex(*centre(space))
    return [middle + cmath.rect(1, math.radians(30 + 60 * turn)) for turn in range(6)]


def under(point):
    return space_at(point.real, point.imag)


def test_the_six_neighbours():
    assert set(neighbours((2, -1))) == {(3, -1), (1, -1), (2, 0), (2, -2), (3, -2), (1, 0)}


@pytest.mark.parametrize(("spaces", "count"), [([], 0), ([(0, 0)], 6), ([(0, 0), (1, 0)], 8)])
def test_the_border_lists_each_space_once(spaces, count):
    assert len(border(spaces)) == count


def test_neighbours_share_exactly_one_edge():
    for near in neighbours((0, 0)):
        shared = [a for a in corners((0, 0)) for b in corners(near) if abs(a - b) < HAIR]
        assert len(shared) == 2


def test_a_hair_inside_any_edge_hits_the_space_and_a_hair_outside_hits_its_neighbour():
    for space in SPACES:
        middle, points, across = complex(*centre(space)), corners(space), []
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            outwards = ((start + end) / 2 - middle) * HAIR
            edge = [start + (end - start) * along for along in (1e-5, 0.25, 0.5, 0.75, 1 - 1e-5)]
            assert {under(point - outwards) for point in edge} == {space}
            across += {under(point + outwards) for point in edge}
        assert under(middle) == space
        assert sorted(across) == sorted(neighbours(space))
