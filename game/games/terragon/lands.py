"""The rocks of each land."""

from dataclasses import replace

from game.engine.computer import Level
from game.rules.rocks import Rocks
from game.rules.terragon import TerragonOptions

_ROCKS: dict[Level, Rocks] = {
    # One rock: it closes a side.
    Level.FROG: ((2, -1),),
    # A pair: the two spaces between them have two sides closed.
    Level.RABBIT: ((1, -2), (2, -1)),
    # Two banks, with a lane between them.
    Level.CAT: ((0, -2), (2, -2), (-2, 2), (0, 2)),
    # One on every side, so no edge of the table is safe.
    Level.FOX: ((2, -1), (-1, 2), (-1, -1)),
    # A cove: a tile in it has three sides closed.
    Level.OCTOPUS: ((3, -1), (1, 0), (2, 1)),
    # A narrow way through the middle, with a table on each side.
    Level.OWL: ((1, 0), (3, 0), (-1, 0), (-3, 0)),
    # A ring, which is soon full.
    Level.DRAGON: ((2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2)),
}


def rocks_of(land: Level) -> Rocks:
    """The Farm has none."""
    return _ROCKS.get(land, ())


def in_land(options: TerragonOptions, land: Level) -> TerragonOptions:
    """With refills, rocks bring many more standstills, so they come with "No refills"."""
    rocks = rocks_of(land)
    return replace(options, rocks=rocks, refills=options.refills and not rocks)
