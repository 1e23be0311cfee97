import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from game.games import GAMES
from game.paper.page import PAPERS
from game.paper.sheets import LARGE_TYPE, Layout, Sheet
from game.printing.board_choice import at_table, shuffled_sheets
from game.printing.board_layouts import page_count
from game.rules.snake import SnakeOptions
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.rules.terragon import COLOURS, TerragonOptions
from game.rules.territory import TerritoryOptions
from game.sums.board_codes import board_for
from tests.paper.printouts import SETUPS
from tests.paper.reading import pages_of, pdf_bytes, sizes_of, texts_of, words_of

SMALLEST_MARGIN = 28  # points: a centimetre


def layouts_of(options):
    return GAMES[options.game].kit.printing.layouts(options)


@pytest.mark.parametrize("options", SETUPS)
def test_text_keeps_to_the_page_and_never_overlaps(options):
    for layout, paper in product(layouts_of(options), PAPERS):
        data = pdf_bytes([Sheet("W" * 99, options, "4821-7322")], paper, layout)
        width, height = PAPERS[paper]
        assert min(sizes_of(data)) >= (LARGE_TYPE if layout is Layout.LARGE else 7)
        for page in pages_of(data):
            for text, left, right, y in page:
                assert SMALLEST_MARGIN < left < right < width - SMALLEST_MARGIN, text
                assert SMALLEST_MARGIN < y < height - SMALLEST_MARGIN, text
            least = LARGE_TYPE if layout is Layout.LARGE else 8
            for (one, left, right, y), (other, start, end, base) in combinations(page, 2):
                assert abs(y - base) > least or left >= end or right <= start, (one, other)


@pytest.mark.parametrize("options", SETUPS[:-1])
def test_the_pages_are_as_many_as_the_screen_says(options):
    for layout in layouts_of(options):
        pages = pages_of(pdf_bytes([Sheet("", options)] * 3, "a4", layout))
        assert len(pages) == page_count(layout, 3, options.players, "map" in options.to_json())


@pytest.mark.parametrize("side", [4, 5, 6])
@pytest.mark.parametrize(
    ("key", "sums", "scoring"),
    [
        ("first-sums", "Add two of them.", "one coin for each"),
        ("up-to-12", "Add or subtract two of them.", "one coin for each"),
        ("classic", "Add or subtract two or three of them", "1 to 10 are worth 10"),
        ("times", "multiply or divide", "Each square is worth its number."),
    ],
)
def test_a_table_prints_its_own_rules_and_a_code_that_gives_its_board(key, sums, scoring, side):
    table = TABLES[key]
    sheets = shuffled_sheets(at_table(TerritoryOptions(), table), table, side, 1, Random(1))
    (words,) = words_of(pdf_bytes(sheets, "a4", Layout.PAGE))
    board = board_for(re.search(r"\d{4}-\d{4}", words)[0])
    assert tuple(sorted(board)) == table.numbers(side)
    assert " ".join(map(str, board)) in words
    assert sums in words
    assert scoring in words


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_has_a_score_and_a_line_for_their_share_of_the_squares(players):
    options = TerritoryOptions(players=players, board=TABLES["classic"].numbers(6))
    (page,) = pages_of(pdf_bytes([Sheet("", options)], "letter", Layout.PAGE))
    assert texts_of(page).count("= Score") == players
    assert texts_of(page).count("=") >= 36


def test_players_who_differ_each_have_their_own_rule_and_a_whole_page():
    options = TerritoryOptions(dice=(5, 3), sums=(SumKind.ADD_TWO, SumKind.THREE))
    (words,) = words_of(pdf_bytes([Sheet("", options)], "a4", Layout.PAGE))
    assert "Player 1 colour Roll five dice. Add two of them." in words
    assert "Player 2 colour Roll three dice. Add or subtract exactly three of them." in words
    assert Layout.HALVES not in layouts_of(options)
    assert Layout.HALVES in layouts_of(replace(options, dice=(3, 3), sums=(SumKind.ADD,)))


@pytest.mark.parametrize("layout", list(Layout))
def test_a_title_is_neither_markup_nor_a_message(layout):
    title = r"*A* {b} ) Tj \ %"
    pages = pages_of(pdf_bytes([Sheet(title, SnakeOptions())], "a4", layout))
    assert {texts_of(page)[0] for page in pages} == {title}


@pytest.mark.parametrize("layout", [Layout.PAGE, Layout.LARGE])
def test_terragon_has_three_tiles_of_each_colour(layout):
    _, *pages = pages_of(pdf_bytes([Sheet("", TerragonOptions())], "a4", layout))
    names = Counter(text for page in pages for text in texts_of(page) if text in COLOURS)
    assert names == dict.fromkeys(COLOURS, 3)


def test_terragon_prints_a_house_rule_or_a_head_start_only_if_it_is_chosen():
    def rules(**options):
        return words_of(pdf_bytes([Sheet("", TerragonOptions(**options))], "a4", Layout.PAGE))[0]

    assert not re.search("No refills|Head start", rules())
    assert "No refills." in rules(refills=False)
    assert "Player 2 leaves out one tile each of these: green and teal." in rules(tiles=(12, 10))
