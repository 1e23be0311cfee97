"""Puzzles on paper, four to a page or one in large print, and then their answers."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.language.messages import Text, msg, sentences
from game.paper.lettering import fitted_paragraphs, height_of, paragraph
from game.paper.page import Page, Paper
from game.paper.sheets import LARGE_TYPE, MARGIN, WIDTH, Layout, left_margin
from game.play.puzzle import Puzzle
from game.play.puzzle_book import PuzzleBook
from game.rules.tables import Table
from game.ui.geometry import Box, grid

LAYOUTS = {Layout.PAGE: msg("Four to a page"), Layout.LARGE: msg("Large print")}
TYPE = 11
HEAD = 84  # the room for a page's title and rules
ENLARGED = 2  # which brings the smallest type of a puzzle up to that of large print


def title_of(book: PuzzleBook[Any], game: Text, table: Table) -> Text:
    if book.follows_table:
        return msg("{game} puzzles, {table}", game=game, table=table.title)
    return msg("{game} puzzles", game=game)


def puzzle_pages(
    book: PuzzleBook[Any],
    title: Text,
    table: Table,
    tiers: Sequence[int],
    layout: Layout,
    paper: Paper,
) -> Iterator[Page]:
    """A puzzle has the tier and the number that it has on the screen."""
    named = [
        (msg("Tier {tier}, puzzle {number}", tier=tier, number=number), puzzle)
        for tier in tiers
        for number, puzzle in enumerate(book.puzzles(table, tier), start=1)
    ]
    rules, is_large = book.printed_rules(named[0][1]), layout is Layout.LARGE
    if is_large:
        yield from _text_pages(title, [rules], LARGE_TYPE, paper)
        yield from (_large_page(book, *each, paper) for each in named)
    else:
        for start in range(0, len(named), 4):
            yield _page_of_four(book, title, rules, named[start : start + 4], paper)
    answers = [
        sentences(
            msg("*{puzzle}.*", puzzle=name),
            book.printed_answer(puzzle),
            book.ideas[puzzle.idea].moral,
        )
        for name, puzzle in named
    ]
    yield from _text_pages(msg("Answers"), answers, LARGE_TYPE if is_large else TYPE, paper)


def _titled(title: Text, paper: Paper) -> Page:
    page = Page(paper)
    page.text(title, left_margin(page), MARGIN + 18, 22, bold=True, room=WIDTH)
    return page


def _page_of_four(
    book: PuzzleBook[Any],
    title: Text,
    rules: Text,
    named: Sequence[tuple[Text, Puzzle[Any]]],
    paper: Paper,
) -> Page:
    page = _titled(title, paper)
    fitted_paragraphs(page, [rules], left_margin(page), MARGIN + 38, WIDTH, HEAD - 34, 10)
    room = Box(left_margin(page), MARGIN + HEAD, WIDTH, page.height - 2 * MARGIN - HEAD)
    for card, (name, puzzle) in zip(grid(room, 2, 2, 10), named, strict=False):
        _print_card(page, card, book, name, puzzle)
    return page


def _large_page(book: PuzzleBook[Any], name: Text, puzzle: Puzzle[Any], paper: Paper) -> Page:
    page = Page(paper)
    room = (left_margin(page) + 1, MARGIN, WIDTH - 2, page.height - 2 * MARGIN)
    page.enlarge(ENLARGED)
    _print_card(page, Box(*(length / ENLARGED for length in room)), book, name, puzzle)
    return page


def _print_card(
    page: Page, card: Box, book: PuzzleBook[Any], name: Text, puzzle: Puzzle[Any]
) -> None:
    page.box(*card, radius=8, weight=1)
    room = card.inflate(-20, -20)
    page.text(name, room.x, room.y + 7, 9)
    page.text(book.tell_goal(puzzle), room.x, room.y + 23, 13, bold=True, room=room.width)
    book.print_position(page, Box(room.x, room.y + 32, room.width, room.height - 32), puzzle)


def _text_pages(title: Text, texts: Sequence[Text], size: float, paper: Paper) -> Iterator[Page]:
    page, y = _titled(title, paper), MARGIN + 30 + 1.5 * size
    for text in texts:
        if y + height_of(page, [text], WIDTH, size) - size > page.height - MARGIN:
            yield page
            page, y = Page(paper), MARGIN + size
        y = paragraph(page, text, left_margin(page), y, WIDTH, size) + size / 4
    yield page
