"""Progress from release 2.0, whose path had other stops."""

import shutil
from pathlib import Path

import pytest

from game.games import GAMES
from game.journey.plan import LANDS, STOPS
from game.journey.progress import JourneyProgress
from game.platform.desktop.storage import DiskStorage
from game.saves.store import Store

RELEASE_2 = Path(__file__).parents[1] / "fixtures" / "journey-2"  # Mia, in the middle of town-match
NAMES = ("farm", "pond", "garden", "town", "forest", "reef", "peaks", "volcano")
OLD_LANDS = [
    [f"{name}-{each}" for each in (*range(1, 9 if name == "farm" else 10), "match")]
    for name in NAMES
]
OLD_SNAKES = {"farm-7", "garden-5", "town-7", "forest-6", "reef-7", "peaks-6", "volcano-5"}


@pytest.fixture
def store():
    return Store(GAMES, DiskStorage())


def test_from_any_old_stop_a_player_is_in_the_same_land_and_no_further_from_its_rival(store):
    journey = JourneyProgress(store)
    for land, ids in zip(LANDS, OLD_LANDS, strict=True):
        for passed, id in enumerate(ids):
            behind = journey.stops_behind - STOPS.index(land.stops[0])
            assert journey.land is land
            assert len(land.stops) - behind <= len(ids) - passed
            assert behind / (len(land.stops) - 1) >= passed / (len(ids) - 1)
            if id in OLD_SNAKES or id == ids[-1]:  # so a game that was saved there can go on
                assert journey.has_reached(next(stop for stop in STOPS if stop.id == id))
            store.players.raise_figure(None, f"journey/passed/{id}", 1)
    assert journey.is_complete


def test_each_stop_leads_to_the_next_and_no_further(store):
    journey = JourneyProgress(store)
    for number, stop in enumerate(STOPS, start=1):
        journey.finish(stop, 1)
        assert journey.stops_behind == number


def test_two_computers_unite_their_stars_and_keep_the_further_place(tmp_path):
    """One has gone back to the Farm's new stops, and release 2.0 has gone on with the other."""
    here, there = (
        Store(GAMES, DiskStorage(shutil.copytree(RELEASE_2, tmp_path / name))) for name in "ab"
    )
    id = here.player.id
    JourneyProgress(here).finish(STOPS[1], 3)
    for key in ("journey/passed/town-match", "journey/passed/forest-4", "stars/journey/forest-4"):
        there.players.raise_figure(id, key, 1)
    for key, figure in (here.players.progress(id) | there.players.progress(id)).figures.items():
        here.players.raise_figure(id, key, figure)
    assert here.players.progress(id).stars == 108 + 3 + 1
    assert JourneyProgress(here).next_in(LANDS[4]).id == "forest-6"
