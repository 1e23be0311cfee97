from dataclasses import replace

import pytest

from game.engine.computer import Level
from game.games.territory.lands import in_land, land_of, map_of, with_map_fitted
from game.rules.grid import GRIDS
from game.rules.maps import NO_MAP
from game.rules.territory import TerritoryOptions
from tests.rules.players import CANAL, shuffled

FARM, *OTHERS = list(Level)[list(Level).index(Level.CHICK) :]


def test_the_farm_has_no_map_and_a_map_from_elsewhere_has_no_land():
    assert in_land(TerritoryOptions(map=CANAL), FARM) == TerritoryOptions()
    assert (land_of(NO_MAP), land_of(CANAL)) == (None, None)


@pytest.mark.parametrize("side", GRIDS)
def test_every_other_land_has_a_legal_map_of_its_own_with_no_square_cut_off(side):
    for land in OTHERS:
        options = in_land(TerritoryOptions(board=shuffled("classic", side)), land)
        options.check()
        assert land_of(options.map) is land
        assert len(options.groups(options.squares)) == 1


def test_at_a_new_size_a_land_keeps_its_map_and_any_other_map_goes():
    own, small = TerritoryOptions(map=CANAL), shuffled("classic", 4)
    assert with_map_fitted(own) == own
    assert with_map_fitted(replace(own, board=small)).map == NO_MAP
    resized = replace(in_land(own, Level.CAT), board=small)
    assert with_map_fitted(resized).map == map_of(Level.CAT, 4)


def test_a_land_has_the_same_kinds_of_ground_at_every_size():
    for land in OTHERS:
        assert len({frozenset("".join(map_of(land, side).rows)) for side in GRIDS}) == 1
