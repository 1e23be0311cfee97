from game.engine.computer import Level
from game.games.terragon.lands import in_land, rocks_of
from game.rules.terragon import TerragonOptions

FARM, *OTHERS = list(Level)[list(Level).index(Level.CHICK) :]


def test_the_farm_has_no_rocks_and_keeps_the_rule_that_was_chosen():
    assert in_land(TerragonOptions(), FARM) == TerragonOptions()


def test_every_other_land_has_legal_rocks_of_its_own_and_no_refills():
    assert len({frozenset(rocks_of(land)) for land in OTHERS}) == 7
    for land in OTHERS:
        options = in_land(TerragonOptions(tiles=(9, 12)), land)
        options.check()
        assert options.rocks
        assert (options.refills, options.tiles) == (False, (9, 12))
