"""Tables are drawn as in test_terragon.py, with # for a rock."""

from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from game.rules.core import IllegalError, Outcome, Reason, UnreadableError
from game.rules.hexes import MIDDLE, border, neighbours
from game.rules.terragon import Colour, Place, Refusal, Start, TerragonOptions
from tests.rules.players import after, careless, eager, whole_game
from tests.rules.test_every_game import is_accepted
from tests.rules.test_terragon import marks, on_star, position, tiles
from tools.ai.arena_rocks import scattered_rocks

THREE = {"refills": False, "rocks": ["2,-1", "-1,2", "-1,-1"]}


def test_rocks_are_read_and_written_and_need_format_3():
    options = TerragonOptions.from_json(THREE)
    assert options.rocks == ((2, -1), (-1, 2), (-1, -1))
    assert (options.to_json(), options.oldest_format) == (THREE, 3)
    assert TerragonOptions.from_json({"rocks": [" +2, \N{MINUS SIGN}1"]}).rocks == ((2, -1),)


def test_an_empty_list_is_no_option():
    options = TerragonOptions.from_json({"rocks": []})
    assert options == TerragonOptions()
    assert (options.to_json(), options.oldest_format) == ({"refills": True}, 1)


@pytest.mark.parametrize(
    ("rocks", "cause"),
    [
        ("2,-1", 'must be a list .* not "2,-1"'),
        (None, "must be a list .* not null"),
        ([f"{2 * n},1" for n in range(7)], "six rocks at most, not 7"),
        (["2,-1", [1, 1]], "Rock 2 must be a space in quotes.* not a list"),
        (["2,-1", "4,0", "b3"], 'Rock 3: A space is two whole numbers.* not "b3"'),
        (["1001,0"], 'Rock 1: .*"1001,0"'),
        (["2,-1", "-0,0"], "on 0,0"),
        (["2,-1", "4,0", "+2,-1"], "on 2,-1 is listed twice"),
        (["2,-1", "4,0", "1,0"], "those on 2,-1 and 1,0"),
    ],
)
def test_a_bad_rock_is_named(rocks, cause):
    with pytest.raises(UnreadableError, match=cause):
        TerragonOptions.from_json({"rocks": rocks})


@pytest.mark.parametrize(
    ("start", "cause"),
    [("0,0 1,0 2,-1", "a rock on 2,-1"), ("1,0 1,1 2,0", "must lie on 0,0")],
)
def test_the_clear_tiles_cover_the_middle_and_no_rock(start, cause):
    with pytest.raises(IllegalError, match=cause):
        after(TerragonOptions.from_json(THREE | {"first": 1}).opening(), f"start {start}")


@pytest.mark.parametrize(
    "rocks", [((5, 5),), ((1, 0),), ((1, 0), (-1, 0)), ((1, 0), (0, -1), (-1, 1))]
)
def test_the_starts_are_all_that_the_rules_allow(rocks):
    options = TerragonOptions(first=1, rocks=rocks)
    near = sorted(border([MIDDLE]) + border(border([MIDDLE])))
    starts = map(Start, combinations(near, 3))
    assert {start for start in starts if is_accepted(options.opening(), start)} == {*options.starts}


def test_the_first_start_is_a_triangle_wherever_one_fits():
    one, two, three = TerragonOptions(rocks=((1, 0), (-1, 0))).starts[0].spaces
    assert {two, three} <= set(neighbours(one))
    assert two in neighbours(three)


def test_no_tile_goes_on_a_rock():
    state, move = position("C C C #"), Place(Colour.RED, (3, 0))
    assert state.refusal(move) is Refusal.ROCK
    assert move.space not in state.open_spaces
    with pytest.raises(IllegalError, match="a rock on 3,0"):
        state.apply(move)


def test_a_tile_must_touch_more_than_a_rock():
    picture = "C C C # *"
    assert position(picture).refusal(on_star(picture)) is Refusal.TOUCHES_NOTHING


CAPTURES = {
    "a tile with a rock on one side": """
        . G T
         # c *
          P G .""",
    "a tile in a cove, with only three": """
        . G #
         # c *
          P # .""",
    "two that lean on one rock": """
        . G * T
         B c y P
          P # B .""",
    "never a rock": """
        . G T
         B # *
          P G .""",
    "nothing while one side is open": """
        . G T
         # C *
          P . .""",
}


@pytest.mark.parametrize("picture", CAPTURES.values(), ids=CAPTURES)
def test_among_rocks_a_tile_captures(picture):
    before, move = position(picture, hand="RK"), on_star(picture)
    captured = {space: mark.upper() for space, mark in marks(picture).items() if mark.islower()}
    state = before.apply(move)
    assert set(state.table) == {*before.table, move.space} - set(captured)
    assert state.hands[0] == tiles(["K", *captured.values()])


def test_the_standstill_counts_only_tiles():
    state = position("C C C # . #", roll=1, highest_count=4, quiet_turns=2)
    state = after(state, "place red 0,1")
    assert (state.highest_count, state.quiet_turns) == (4, 3)


def test_a_player_who_rolls_and_can_place_nothing_loses():
    hemmed_in = "R C R . #"
    assert position(hemmed_in, hand="R").outcome == Outcome(2, Reason.NO_MOVE)
    assert position(hemmed_in, hand="RO").outcome is None


@pytest.mark.parametrize(("roll", "outcome"), [(1, None), (2, Outcome(2, Reason.NO_MOVE))])
def test_being_stuck_loses_only_with_a_tile_still_to_place(roll, outcome):
    picture = "R C * #"
    assert position(picture, hand="RR", roll=roll).apply(on_star(picture)).outcome == outcome


@pytest.mark.parametrize("seed", range(10))
def test_in_whole_games_a_tile_is_captured_just_when_its_last_side_closes(seed):
    rocks = scattered_rocks(Random(seed))
    options = TerragonOptions(rocks=rocks, refills=seed < 3)
    options.check()
    events, states = whole_game(options, eager if seed % 3 else careless, seed)
    for event, (before, now) in zip(events, pairwise(states), strict=True):
        assert not now.table.keys() & rocks
        if isinstance(event, Place):
            closed = {*before.table, *rocks, event.space}
            near = before.table.keys() & neighbours(event.space)
            assert near
            trapped = {space for space in near if closed.issuperset(neighbours(space))}
            assert before.table.keys() - now.table.keys() == trapped


def test_a_rock_out_of_reach_changes_nothing():
    events, states = whole_game(TerragonOptions(), eager, 1)
    state = after(TerragonOptions(rocks=((900, 0),)).opening(), *map(str, events))
    assert replace(state, options=TerragonOptions()) == states[-1]
