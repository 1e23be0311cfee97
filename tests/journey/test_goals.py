from dataclasses import replace
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.journey_goals import Turn
from game.games.terragon import journey_goals as terragon
from game.games.territory import journey_goals as territory
from game.games.territory.flags import flags_apart, squares_between
from game.games.territory.lands import in_land
from game.rules.maps import Map
from game.rules.tables import TABLES
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions


def position(picture):
    """o: the starter's; O: theirs, with treasure; x: the other's; and a map's marks."""
    marks = "".join(picture.split())
    rows = picture.translate(str.maketrans("oxO", "..*")).split()
    options = TerritoryOptions(board=(7,) * 16, first=1, map=Map(tuple(rows)))
    held = (frozenset(at for at, mark in enumerate(marks) if mark in own) for own in ("oO", "x"))
    return replace(options.opening(), held=tuple(held))


@pytest.mark.parametrize(
    ("goal", "picture", "amount"),
    [
        ("join", "oo.. .o.o ...o xxxx", 3),
        ("join", "o=o. .#o. .#.. ....", 3),
        ("line", "oo.o .o.. .oo. ....", 3),
        ("line", "o=oo .... .... ....", 2),
        ("shore", "ooo. .##o x... ...o", 2),
        ("bank", "oo.. .==o .o.. ...o", 3),
        ("carrots", "O..* .... .... o..O", 2),
        ("patch", "Oo.. .... ooo. ...*", 2),
        ("hoard", "oO.. O#O. .*.. ....", 2),
    ],
)
def test_how_far_a_goal_in_territory_has_come(goal, picture, amount):
    assert territory.GOALS[goal](4).measure(position(picture), []) == amount


@pytest.mark.parametrize(
    ("picture", "claims"),
    [
        (".o.. .##. .o.. ....", 3),
        ("oo.. .##. oo.. ....", 1),
        ("oo.. o##. oo.. ....", 0),
        ("oo.. x##. oo.. ....", 5),  # the long way round
        (".o.x x##. .o.. ....", 16),
        (".o.. .==. .o.. ....", 0),
    ],
)
def test_the_squares_between_two_flags(picture, claims):
    state = position(picture)
    assert squares_between(state.options, 1, 9, *state.held) == claims


@pytest.mark.parametrize("side", [4, 5, 6])
@pytest.mark.parametrize(("land", "count", "axis"), [(Level.CAT, 3, 1), (Level.OWL, 4, 0)])
def test_flags_stand_on_both_sides_of_the_canal_and_the_pass(land, count, axis, side):
    table = replace(TABLES["times"], side=side)
    options = in_land(territory.TerritoryGoals().options(table, False, Random()), land)
    one, other = (options.grid.place(flag)[axis] for flag in flags_apart(options, count))
    [wall] = {options.grid.place(square)[axis] for square in options.map.water}
    assert min(one, other) < wall < max(one, other)


@pytest.mark.parametrize(("rock", "by_rock"), [((1, -1), 1), ((3, 0), 0)])
def test_only_a_capture_next_to_a_rock_counts_for_rocks(rock, by_rock):
    options = TerragonOptions(first=1, refills=False, rocks=(rock,))
    ring = {"-1,1": "red", "-1,0": "orange", "0,-1": "yellow", "1,-1": "pink"}
    moves = [options.parse_event(f"place {c} {at}") for at, c in ring.items()][: 4 - by_rock]
    rolled = options.opening()
    for event in ("start 0,0 1,0 0,1", f"roll {len(moves)}"):
        rolled = rolled.apply(options.parse_event(event))
    turns = [Turn(rolled, moves, rolled)] * 2
    names = ("capture", "sweep", "rock")
    assert [terragon.GOALS[name](1).measure(rolled, turns) for name in names] == [2, 1, 2 * by_rock]
