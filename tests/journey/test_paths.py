"""Each land's path: where its stops lie, and how keys and one switch go along it."""

import math
from dataclasses import replace
from itertools import combinations

import pytest

from game.journey.art.course import course_of
from game.journey.art.routes import ROUTES
from game.journey.art.signs import sign_of
from game.journey.map_parts import LAND_ROW, STOP_SIZE
from game.journey.plan import LANDS, STOPS, Tug, is_match
from game.shell.scanning.stops import stops_among, worth_a_stop
from game.ui.geometry import STAGE, around
from tools.drive.traveller import open_journey, skip_to


def test_no_two_lands_share_a_path():
    assert len({route.way for route in ROUTES.values()}) == len(LANDS)


@pytest.mark.parametrize("land", LANDS, ids=lambda land: land.rival)
def test_stops_lie_apart_and_in_sight_and_only_the_duel_is_off_the_path(land):
    course, room = course_of(land), STAGE.inset(top=LAND_ROW.bottom)
    assert min(math.dist(*pair) for pair in combinations(course.stops, 2)) > 1.5 * STOP_SIZE
    for stop, place in zip(land.stops, course.stops, strict=True):
        assert room.contains(around(place, STOP_SIZE, STOP_SIZE + 52))  # with its stars
        gap = min(math.dist(place, point) for point in course.trail.every(4))
        assert gap > STOP_SIZE if isinstance(stop, Tug) else gap < 4


@pytest.mark.parametrize("count", [3, 6, 10])
def test_a_path_takes_any_number_of_stops(count):
    course = course_of(LANDS[1]._replace(stops=STOPS[:count]))
    assert len(set(course.stops)) == count
    assert course.stops[-1] == pytest.approx(course_of(LANDS[1]).stops[-1])


def test_no_two_kinds_of_stop_share_a_sign():
    kinds = {(type(stop), stop.game): sign_of(stop) for stop in STOPS if not is_match(stop)}
    assert len(set(kinds.values())) == len(kinds)


@pytest.mark.parametrize(("language", "keys"), [("en", "right left"), ("ar", "left right")])
def test_the_arrows_follow_the_path_even_where_it_turns_back(robot, language, keys):
    store, (onward, back) = robot.app.services.store, keys.split()
    store.settings = replace(store.settings, language=language, reduced_motion=True)
    ids = [stop.id for stop in LANDS[-1].stops]
    skip_to(robot, ids[0])
    open_journey(robot, "first-sums")
    visited = []
    for key in [onward] * len(ids) + [back] * (len(ids) - 1):
        robot.press(key)
        visited.append(robot.scene.focus.id)
    assert visited == ids + ids[-2::-1]


def test_one_switch_goes_along_the_path_and_passes_by_shut_stops(robot):
    ids = [stop.id for stop in LANDS[2].stops]
    skip_to(robot, ids[5])
    open_journey(robot, "first-sums")
    gold, path, *_ = stops_among(worth_a_stop(robot.app.page.targets), [ids[5]])
    assert gold.id == ids[5]
    assert [stop.id for stop in path.inside] == [*ids[:6], ids[-1]]
