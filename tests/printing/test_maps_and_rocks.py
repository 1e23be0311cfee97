from dataclasses import replace

import pytest

from game.games import GAMES
from game.paper.page import Page, Paper
from game.paper.sheets import Layout, Sheet
from game.printing.map_marks import print_ground
from game.rules.maps import Ground, Map
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.ui.geometry import Box
from tests.paper.reading import pdf_bytes, words_of

CANAL = TerritoryOptions(map=Map(("..#..", "..=..", ".*#*.", "..=..", "..#..")))


def printed(options, layout=Layout.PAGE):
    return words_of(pdf_bytes([Sheet("", options)], "a4", layout))


@pytest.mark.parametrize("layout", [Layout.PAGE, Layout.LARGE])
def test_the_numbers_under_water_and_bridges_are_left_out(layout):
    shown = "8 3 15 11 7 18 17 5 2 11 16 10 14 8 6 10 13 9 7 4"
    assert shown in " ".join(printed(CANAL, layout))


@pytest.mark.parametrize(
    ("mark", "told"), [(".", []), ("#", ["water"]), ("=", ["bridge"]), ("*", ["treasure"])]
)
def test_a_board_has_the_rules_of_its_own_marks_only(mark, told):
    (words,) = printed(replace(CANAL, map=Map((mark + "....",) * 5)))
    assert [word for word in ("water", "bridge", "treasure") if word in words] == told


def test_each_ground_has_a_drawing_of_its_own():
    pages = {ground: Page(Paper("a4")) for ground in Ground}
    for ground, page in pages.items():
        print_ground(page, ground, Box(0, 0, 58, 58))
    assert len({tuple(page.stream.stream) for page in pages.values()}) == len(Ground)


def test_a_map_takes_a_whole_page():
    assert Layout.HALVES not in GAMES["territory"].kit.printing.layouts(CANAL)


def test_rocks_add_their_rule_and_a_page():
    plain, rocky = printed(TerragonOptions()), printed(TerragonOptions(rocks=((2, -1),)))
    assert "rock" not in " ".join(plain)
    assert "No tile goes on a rock." in rocky[0]
    assert rocky[1:-1] == plain[1:]
    assert rocky[-1].startswith("Cut out the rocks")


def test_a_rock_beyond_the_plan_is_named():
    assert "too far out to show: (900,-3)." in printed(TerragonOptions(rocks=((900, -3),)))[-1]
