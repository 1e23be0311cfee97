from dataclasses import replace
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.tasks import finish
from game.games.territory.fairness import EVEN_ENOUGH, unevenness, widest_gap
from game.games.territory.lands import in_land
from game.rules.maps import Map
from game.rules.tables import TABLES
from game.rules.territory import TerritoryOptions


def at_table(key, *sums, **options):
    table = TABLES[key]
    board = tuple(Random(1).sample(table.numbers(), table.side**2))
    return TerritoryOptions(
        board=board, scoring=table.scoring, players=len(sums), sums=sums, **options
    )


@pytest.mark.parametrize(
    ("table", "stronger", "share"),
    [("up-to-12", "three", 0.23), ("classic", "published", 0.11), ("times", "times", 0)],
)
def test_it_finds_the_share_that_greedy_players_win(table, stronger, share):
    uneven = finish(unevenness(at_table(table, stronger, "add-two")))
    assert (uneven.weaker, uneven.stronger) == (2, 1)
    assert uneven.share == pytest.approx(share, abs=0.07)


@pytest.mark.parametrize(
    "options",
    [
        TerritoryOptions(),
        TerritoryOptions(dice=(4, 5)),
        at_table("times", "times", "times", "times", "times"),
        at_table("first-sums", "add-two", "two"),
    ],
)
def test_a_fair_match_needs_no_word(options):
    assert finish(unevenness(options)) is None


def test_more_dice_are_offered_only_where_they_even_it():
    options = at_table("classic", "published", "published", dice=(3, 5))
    dice = finish(unevenness(options)).dice
    assert dice in ((4, 5), (5, 5))
    assert finish(widest_gap(replace(options, dice=dice))).share >= EVEN_ENOUGH
    assert finish(unevenness(at_table("times", "times", "add-two"))).dice is None


def test_only_the_numbers_that_a_map_shows_count():
    options = TerritoryOptions(board=(6, 7, 8, 7, 6) * 2 + (13, 14, 15, 16, 17) * 3)
    options = replace(options, sums=("published", "add-two"))
    flooded = replace(options, map=Map((".....",) * 2 + ("#####",) * 3))
    assert finish(unevenness(options))
    assert finish(unevenness(flooded)) is None


def test_a_table_of_another_size_is_tried_with_the_lands_map_for_that_size():
    options = in_land(at_table("times", "times", "add-two"), Level.DRAGON)
    assert finish(unevenness(options, follow_table=[1])).table == TABLES["first-sums"]


def test_another_table_is_offered_for_those_who_follow_it():
    options = at_table("times", "times", "add-two", "times")
    uneven = finish(unevenness(options, follow_table=[1, 3]))
    assert (uneven.weaker, uneven.table) == (2, TABLES["first-sums"])
