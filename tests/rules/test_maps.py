"""Water, bridges and treasure."""

from dataclasses import replace
from random import Random

import pytest

from game.rules.core import IllegalError, Reason, UnreadableError
from game.rules.grid import GRIDS, board_rows, parse_square
from game.rules.maps import NO_MAP, Ground
from game.rules.snake import SnakeOptions
from game.rules.territory import COINS, SCORINGS, TerritoryOptions
from tests.rules.players import CANAL, after, careless, shuffled, whole_game
from tools.ai.arena_maps import scattered_map

PLAIN = "....."


def squares(names):
    return frozenset(map(parse_square, names.split()))


def on(picture, **given):
    """Rows that are left out are land."""
    return TerritoryOptions.from_json({"map": [*picture.split(), *[PLAIN] * 5][:5], **given})


@pytest.mark.parametrize(("scoring", "total"), [(1, 54), (2, 54), (COINS, 9)])
def test_a_bridge_joins_and_treasure_counts_twice(scoring, total):
    score = TerritoryOptions(map=CANAL, scoring=scoring).score(squares("b2 d2 d3 a5"))
    assert (score.territory, score.strays) == (squares("b2 d2 d3"), squares("a5"))
    assert score.total == total


@pytest.mark.parametrize(
    ("picture", "held", "groups"),
    [
        (".#...", "a1 c1", 2),
        (".=...", "a1 c1", 1),
        (".=...", "a1 b2", 1),  # round a corner
        (".=...", "a1 c2", 2),
        (".===.", "a1 e1 c2", 1),
        (".=... ..=..", "a1 d2", 2),  # bridges that meet at a corner are two
        (".=... ..=..", "a1 c1 d2", 1),
        (".=#=.", "a1 e1", 2),
    ],
)
def test_what_joins(picture, held, groups):
    assert len(on(picture).groups(squares(held))) == groups


def test_one_bridge_serves_both_players():
    state = replace(on("..... .=...", first=1).opening(), held=(squares("a2"), squares("b1 b3")))
    assert state.points == (10, 21)
    assert (state.groups_joined(parse_square("c2")), state.gain(parse_square("c2"))) == (1, 10)


@pytest.mark.parametrize(("scoring", "worth"), [(1, 20), (2, 6), (COINS, 2)])
def test_treasure_doubles_the_worth_of_a_3(scoring, worth):
    options = on(".*#=.", scoring=scoring)
    assert [options.worth(square) for square in (1, 2, 3)] == [worth, 0, 0]


@pytest.mark.parametrize(
    ("scoring", "territory", "total"), [(1, "b2", 36 - 20), (2, "d5 e5", 11 - 36), (3, "d5 e5", 6)]
)
def test_treasure_is_one_square_of_a_group_and_costs_twice_as_a_stray(scoring, territory, total):
    score = on("..... .*...", scoring=scoring).score(squares("b2 d5 e5"))
    assert (score.territory, score.total) == (squares(territory), total)


@pytest.mark.parametrize("scoring", [2, COINS])
def test_a_bridge_adds_nothing_to_the_size_of_a_group(scoring):
    score = on(".===.", scoring=scoring).score(squares("a1 e1 a5 b5 c5"))
    assert score.territory == squares("a5 b5 c5")


def test_with_coins_the_most_treasure_decides_between_equal_groups():
    score = on("..... ..... ..... ..... ....*", scoring=COINS).score(squares("a1 b1 d5 e5"))
    assert (score.territory, score.total) == (squares("d5 e5"), 8)


def test_nobody_claims_water_or_a_bridge():
    rolled = after(TerritoryOptions(map=CANAL, first=1).opening(), "roll 6 6 3 1")
    assert not CANAL.closed & {*rolled.free, *rolled.claimable}
    with pytest.raises(IllegalError, match="Square c1 is not land, so nobody"):
        after(rolled, "claim c1")
    with pytest.raises(IllegalError, match="Square c2 is a bridge, so nobody"):
        after(rolled, "claim c2")


def test_the_board_is_full_when_no_land_or_treasure_is_free():
    state = on("..... ..*== ##### ##### #####", board=[[2] * 5] * 5, first=1).opening()
    for name in ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "e1"]:
        state = after(state, "roll 1 1 1 1", f"claim {name}")
    assert (state.outcome.reason, state.points) == (Reason.FULL_BOARD, (40, 50))


def test_a_number_under_water_need_not_be_makeable():
    options = on("...#. .#.=. ...#. #.... #....", sums=["two", "two"])
    assert (options.unmakeable, len(replace(options, map=NO_MAP).unmakeable)) == ((), 6)


def test_a_map_needs_format_3_and_one_of_plain_land_is_no_map():
    options = TerritoryOptions(map=CANAL)
    assert (options.to_json()["map"], options.oldest_format) == (list(CANAL.rows), 3)
    assert not options.is_published
    assert on(PLAIN) == TerritoryOptions()
    assert NO_MAP.ground(7) is Ground.LAND


def test_a_map_may_be_given_before_its_board():
    given = {"map": ["#...", "....", "....", "...*"], "board": board_rows(shuffled("classic", 4))}
    assert TerritoryOptions.from_json(given).map.treasure == {15}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("..#..", 'must be a list of rows such as "..#..", not "..#.."'),
        (None, "must be a list of rows .* not null"),
        ([], "The board is 5×5, so its map needs 5 rows, not 0"),
        (["...."] * 4, "needs 5 rows, not 4"),
        ([PLAIN, "....", PLAIN, PLAIN, PLAIN], 'Row 2 of the map must be 5 marks .* not "...."'),
        ([list(PLAIN)] * 5, "Row 1 of the map must be 5 marks in quotes, not a list"),
        ([PLAIN, PLAIN, "...x.", PLAIN, PLAIN], 'Square d3 of the map must be .* not "x"'),
        ([PLAIN, ".*===", *["#####"] * 3], "eight squares of land or treasure at least, not 7"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(value, cause):
    with pytest.raises(UnreadableError, match=cause):
        TerritoryOptions.from_json({"map": value})


def test_snake_has_no_maps():
    with pytest.raises(UnreadableError, match='Snake has no option called "map"'):
        SnakeOptions.from_json({"map": list(CANAL.rows)})


def total_as_if_holding_the_bridges(options, held):
    """Worked out on the plain grid, with none of the map's own joining."""
    plain, treasure = replace(options, map=NO_MAP), options.map.treasure

    def worth(group):
        return sum(map(plain.worth, [*group, *group & treasure]))

    groups = [group & held for group in options.grid.groups(held | options.map.bridges)]
    best = max(((options.scoring > 1) * len(g), worth(g)) for g in [*groups, frozenset()])[1]
    return worth(held) + best if options.scoring == COINS else 2 * best - worth(held)


@pytest.mark.parametrize("side", GRIDS)
@pytest.mark.parametrize("scoring", SCORINGS)
def test_whole_games_on_any_map(side, scoring):
    for seed in range(4):
        board, drawn = shuffled("classic", side, seed), scattered_map(Random(seed), side)
        options = TerritoryOptions(board=board, scoring=scoring, map=drawn, players=2 + seed % 3)
        assert TerritoryOptions.from_json(options.to_json()) == options
        events, states = whole_game(options, careless, seed)
        for state in states[::4]:
            assert sorted([*state.free, *state.taken, *drawn.closed]) == list(range(side * side))
            totals = [total_as_if_holding_the_bridges(options, held) for held in state.held]
            assert list(state.points) == totals
        hidden = tuple(1 if at in drawn.closed else number for at, number in enumerate(board))
        assert whole_game(replace(options, board=hidden), careless, seed)[0] == events
