from itertools import pairwise, product

import pygame
import pytest

from game.art.cube import Pose, faces_of, seen_faces
from game.art.dice import (
    BOUNCES,
    POSES,
    TILTS,
    TUMBLE_SECONDS,
    die_art,
    flown,
    height_in_flight,
    knock_times,
    pose_in_flight,
)
from game.platform.desktop.svg import render_svg
from game.platform.strokes import ART_BOX
from game.ui.colours import INK

FACES = range(1, 7)
FLIGHTS = [
    [pose_in_flight(Pose(face, TILTS[place]), place, step, way) for step in range(POSES + 1)]
    for face, place, way in product(FACES, range(len(TILTS)), (1, -1))
]


def test_opposite_faces_add_up_to_seven_all_through_a_throw():
    for pose in (pose for flight in FLIGHTS for pose in flight[::4]):
        faces = faces_of(pose)
        assert sorted(face.number for face in faces) == list(FACES)
        for one, other in product(faces, repeat=2):
            is_opposite = all(
                abs(a + b) < 1e-9 for a, b in zip(one.outwards, other.outwards, strict=True)
            )
            assert is_opposite == (one.number + other.number == 7)


def test_no_face_changes_while_it_can_be_seen():
    for flight in FLIGHTS:
        for poses in pairwise(flight):
            before, after = ({face.number: face for face in seen_faces(pose)} for pose in poses)
            assert before.keys() & after.keys(), "the die turns, and does not jump"
            for number in before.keys() & after.keys():
                assert before[number].is_marked == after[number].is_marked


def test_a_throw_shows_other_faces_and_ends_as_the_die_lies_at_rest():
    for flight in FLIGHTS:
        last = flight[-1]
        assert len({face.number for pose in flight for face in seen_faces(pose)}) == 6
        assert last.tilt in TILTS
        assert seen_faces(last) == seen_faces(Pose(last.result, last.tilt))


def blots(art):
    image = pygame.Surface((200, 200))
    image.fill("white")
    image.blit(render_svg(art, ART_BOX, image.size))
    return len(pygame.mask.from_threshold(image, INK, (40, 40, 40)).connected_components())


@pytest.mark.parametrize("face", FACES)
def test_at_rest_only_the_top_has_pips_or_a_numeral(window, face):
    for tilt in (0, -14, *TILTS):
        assert blots(die_art(face, tilt)) == face
        assert blots(die_art(face, tilt, numerals=True)) == 1


def test_each_knock_is_heard_as_a_die_meets_the_table():
    knocks = knock_times(4)
    assert len(knocks) == 4 * len(BOUNCES)
    for seconds in knocks:
        shares = [flown(place, seconds / TUMBLE_SECONDS) for place in range(4)]
        assert any(
            height_in_flight(share) < 1e-6 < height_in_flight(share - 0.01) for share in shares
        )
