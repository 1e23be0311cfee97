"""Every kind of print-out, at its wordiest."""

from datetime import UTC, date, datetime
from random import Random

from game.engine.tasks import finish
from game.games import GAMES
from game.grown_ups.report.class_sheet import class_sheet
from game.grown_ups.report.home_sheet import home_sheets
from game.grown_ups.report.marks import Pupil
from game.paper import write_pdf
from game.paper.sheets import Layout, Sheet
from game.printing.board_choice import at_table, published_sheets, shuffled_sheets
from game.printing.puzzle_pages import LAYOUTS, puzzle_pages, title_of
from game.rules.cards import CARDS, Card
from game.rules.maps import Map
from game.rules.snake import SnakeOptions
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions

WORDIEST = (SumKind.SUBTRACT, SumKind.TIMES, SumKind.THREE, SumKind.PUBLISHED)
SETUPS = [
    TerritoryOptions(board=(216,) * 36, sums=(SumKind.TIMES,), dice=(5, 5), scoring=2),
    TerritoryOptions(sums=(SumKind.SUBTRACT,)),
    TerritoryOptions(players=4, sums=WORDIEST, scoring=3),
    TerritoryOptions(players=3, board=TABLES["first-sums"].numbers()),
    TerritoryOptions(board=(216,) * 36, sums=(SumKind.TIMES,), map=Map(("#=*...",) * 6)),
    SnakeOptions(sums=(SumKind.SUBTRACT,)),
    SnakeOptions(players=1),
    SnakeOptions(card=Card.parse("20-")).with_board((1,) * 16),
    TerritoryOptions(card=Card.parse("x12"), dice=(5, 5)).with_board((12,) * 36),
    SnakeOptions(players=4, sums=WORDIEST),
    TerragonOptions(refills=False, tiles=(8, 8), rocks=tuple((2 * n, -1) for n in range(6))),
]
SUMS = "6-2=8 " * 6 + "3+4=7 1+2+3=6 4+5-2=7 3*4=12 6/2=3"


def boards(paper):
    """Each is a layout and a file."""
    sheets = [Sheet("", options) for options in SETUPS] + published_sheets(TerritoryOptions())[:1]
    for table in TABLES.values():
        sheets += shuffled_sheets(at_table(TerritoryOptions(), table), table, None, 1, Random(1))
    for sheet in sheets:
        printer = GAMES[sheet.options.game].kit.printing
        for layout in printer.layouts(sheet.options):
            yield layout, finish(printer.pdf([sheet], layout, paper)).data


def puzzles(paper):
    for game in GAMES.values():
        if book := game.kit.puzzles:
            for table in TABLES.values() if book.follows_table else [TABLES["classic"]]:
                title = title_of(book, game.title, table)
                for layout in LAYOUTS:
                    # The others repeat these sentences, so one tier will do for them.
                    is_usual = table.key == "classic" and layout is Layout.PAGE
                    tiers = book.tiers(table)[0 if is_usual else -1 :]
                    pages = puzzle_pages(book, title, table, tiers, layout, paper)
                    yield layout, finish(write_pdf(title, paper.language, pages)).data


def sheets_for_home(paper):
    pupils, today = [Pupil("Mia"), Pupil("Tom")], date(2026, 3, 9)
    pupils += [Pupil("Ada", set_cards=CARDS), Pupil("Kai", set_cards=CARDS[-1:])]
    for pupil in (pupils[0], *pupils[2:]):
        pupil.add(datetime(2026, 3, 9, tzinfo=UTC), SUMS)
    yield Layout.PAGE, finish(home_sheets(pupils, paper, today)).data
    yield Layout.PAGE, finish(class_sheet(pupils, "2B", paper, today)).data
