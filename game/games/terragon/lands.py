"""The rocks of each land. `tools.ai.arena_rocks` measures them."""

from dataclasses import replace

from game.engine.computer import Level
from game.rules.rocks import Rocks
from game.rules.terragon import TerragonOptions

_ROCKS: dict[Level, Rocks] = {
    # One, beside the first tiles: a rock closes a side.
    Level.FROG: ((1, 0),),
    # A pair: the two spaces between them have two sides closed.
    Level.RABBIT: ((1, -2), (2, -1)),
    # Two banks: the middle of the lane is safe, and its edges are not.
    Level.CAT: ((-1, -2), (1, -2), (3, -2), (-3, 2), (-1, 2), (1, 2)),
    # One on every side: the table cannot grow away from them.
    Level.FOX: ((2, -1), (-1, 2), (-1, -1)),
    # Two coves: a tile in one has three sides closed.
    Level.OCTOPUS: ((1, -1), (3, -2), (2, 0), (-1, 1), (-3, 2), (-2, 0)),
    # A wall with passes: a tile in a pass is closed in from both sides of the wall.
    Level.OWL: ((-3, 0), (-1, 0), (1, 0), (3, 0)),
    # A ring: it soon fills, and then one tile may capture several.
    Level.DRAGON: ((2, 0), (0, 2), (-2, 2), (-2, 0), (0, -2), (2, -2)),
}


def rocks_of(land: Level) -> Rocks:
    """The Farm has none."""
    return _ROCKS.get(land, ())


def in_land(options: TerragonOptions, land: Level) -> TerragonOptions:
    """With refills, rocks bring many more standstills, so they come with "No refills"."""
    rocks = rocks_of(land)
    return replace(options, rocks=rocks, refills=options.refills and not rocks)
