"""The map of each land, in three sizes. `tools.ai.arena_maps` measures them."""

from dataclasses import replace

from game.engine.computer import Level
from game.rules.maps import NO_MAP, Map
from game.rules.territory import TerritoryOptions

# The three sizes of a map stand side by side.
_PICTURES = {
    # A pond: go round it.
    Level.FROG: """
        ....  .....  ......
        .##.  .##..  ..##..
        ....  ..#..  ..##..
        ....  .....  ...#..
              .....  ......
                     ......
    """,
    # Carrots: they count twice, and lie far apart so that the starter cannot have them all.
    Level.RABBIT: """
        *...  .*...  ......
        ....  ....*  .*..*.
        ....  .....  ......
        ...*  *....  ......
              ...*.  .*..*.
                     ......
    """,
    # A canal: its bridges join both banks, for everyone.
    Level.CAT: """
        .=..  ..#..  ..#...
        .#..  ..=..  ..=...
        .#..  ..#..  ..#...
        .=..  ..=..  ..#...
              ..#..  ..=...
                     ..#...
    """,
    # Trees: one square closes the gap between two.
    Level.FOX: """
        ....  .....  ......
        .#..  .#...  .#..#.
        ...#  ...#.  ......
        ....  .#...  ..#...
              .....  ....#.
                     ......
    """,
    # A reef: one long bridge joins every square along it.
    Level.OCTOPUS: """
        ....  .....  ......
        ==..  .....  ......
        ....  .===.  .===..
        ....  .....  ...==.
              .....  ......
                     ......
    """,
    # A pass: the way between two valleys is narrow.
    Level.OWL: """
        ....  .....  ......
        #..#  .....  ......
        ....  ##.##  ##...#
        ....  .....  ......
              .....  ......
                     ......
    """,
    # A crater: treasure lies on its rim, where it is hard to join up.
    Level.DRAGON: """
        .*..  .....  ......
        *#*.  ..*..  ..*...
        .*..  .*#*.  ..##*.
        ....  ..*..  .*##..
              .....  ...*..
                     ......
    """,
}


def map_of(land: Level, side: int) -> Map:
    """The Farm has none."""
    return Map(tuple(row for row in _PICTURES.get(land, "").split() if len(row) == side))


def land_of(shown: Map) -> Level | None:
    """The land that has this map, if any has."""
    lands = (land for land in _PICTURES if map_of(land, len(shown.rows)) == shown)
    return None if shown == NO_MAP else next(lands, None)


def in_land(options: TerritoryOptions, land: Level) -> TerritoryOptions:
    return replace(options, map=map_of(land, options.grid.side))


def with_map_fitted(options: TerritoryOptions) -> TerritoryOptions:
    """After a change of board. At a new size a land keeps its map, and any other map goes."""
    if len(options.map.rows) == options.grid.side:
        return options
    land = land_of(options.map)
    return in_land(options, land) if land else replace(options, map=NO_MAP)
