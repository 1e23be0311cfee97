"""Where the parts of a printed board stand, in points. Each layout fits both A4 and Letter."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from game.language.messages import Text, msg
from game.paper.lettering import TITLE_SIZES, fitted_paragraphs, height_of, paragraph
from game.paper.page import Page, Paper
from game.paper.sheets import LARGE_TYPE, MARGIN, WIDTH, Layout, Sheet, left_margin
from game.printing.board_parts import Parts, Wording
from game.ui.geometry import Box

Worded: TypeAlias = Sequence[tuple[Sheet[Any], Wording]]

HEADING = 48
LABELS = 14  # room for the row numbers
GRID = 290  # five squares of just over 2 cm
PANEL = 211  # beside the grid
DICE = 110  # of that, at the top
LARGE_BADGE = 156
CUT_MARGIN = 18
LARGE_TITLE_SIZES = range(32, LARGE_TYPE - 1, -1)


def page_count(layout: Layout, boards: int, players: int, has_map: bool) -> int:
    if layout is Layout.HALVES:
        return (boards + 1) // 2
    return boards * (1 + has_map + (players + 1) // 2 if layout is Layout.LARGE else 1)


def halves(sheets: Worded, paper: Paper) -> Iterator[Page]:
    """Each half is complete in itself, once it is cut off."""
    for start in range(0, len(sheets), 2):
        page = Page(paper)
        for sheet, middle in zip(sheets[start : start + 2], (0.255, 0.745), strict=False):
            parts = Parts(page, *sheet)
            left, top, width, height = _board(parts, middle * page.height - (HEADING + GRID) / 2)
            parts.name_lines(left, top, width)
            used, size = 64.0, 11
            if parts.wording.score_rows:
                used, size = used + parts.score_box(left, top + used, width), 9
            room = Box(left, top + used + 16, width, height - used - 16)
            fitted_paragraphs(page, parts.wording.rules, *room, largest=size)
        cut = page.height / 2
        page.line((CUT_MARGIN, cut), (page.width - CUT_MARGIN, cut), 0.4, dash=4)
        yield page


def whole(sheets: Worded, paper: Paper) -> Iterator[Page]:
    for sheet, wording in sheets:
        page = Page(paper)
        parts, top = Parts(page, sheet, wording), MARGIN + HEADING + GRID + 16
        panel = _board(parts, MARGIN).inflate(0, -24)
        fitted_paragraphs(page, [_game_name(wording), *wording.rules], *panel, largest=13)
        room = Box(left_margin(page), top, WIDTH, page.height - MARGIN - top)
        parts.cards(room, sheet.options.seats, size=10)
        yield page


def large(sheets: Worded, paper: Paper) -> Iterator[Page]:
    """The rules and the board on one page, and then a page for each two players."""
    for sheet, wording in sheets:
        parts, room = _large_page(sheet, wording, paper)
        y = room.y + LARGE_TYPE
        for rule in (_game_name(wording), *wording.rules):
            y = paragraph(parts.page, rule, room.x, y, WIDTH, LARGE_TYPE)
        if wording.map:  # its rules leave too little room for large numbers
            yield parts.page
            parts, room = _large_page(sheet, wording, paper)
            y = room.y + 2 * LARGE_TYPE
        width = min(room.bottom - y - 14, WIDTH - 2 * LARGE_TYPE)
        parts.grid(room.centerx - width / 2 + LARGE_TYPE * 2 / 3, y + 14, width, LARGE_TYPE)
        yield parts.page
        for first in range(0, sheet.options.players, 2):
            parts, room = _large_page(sheet, wording, paper)
            y = paragraph(parts.page, wording.game.credit, room.x, room.y + 12, WIDTH, LARGE_TYPE)
            cards = Box(room.x, y - 12, WIDTH, room.bottom - y + 12)
            parts.cards(cards, sheet.options.seats[first : first + 2], LARGE_TYPE)
            yield parts.page


def _game_name(wording: Wording) -> Text:
    return msg("*How to play {game}*", game=wording.game.title)


def _board(parts: Parts, top: float) -> Box:
    """The heading, the grid and the credit. Returns the room that is left beside the grid."""
    left, right = left_margin(parts.page) + LABELS, left_margin(parts.page) + WIDTH
    panel = Box(right - PANEL, top + HEADING, PANEL, GRID)
    parts.title(left, top + 22, GRID, TITLE_SIZES)
    parts.grid(left, panel.y, GRID, labels=9)
    parts.dice(panel.x, top)
    parts.badge(right, top, PANEL - DICE, 8, 16)
    credit = parts.wording.game.credit
    more_lines = height_of(parts.page, [credit], PANEL, 7) - height_of(parts.page, [""], PANEL, 7)
    paragraph(parts.page, credit, panel.x, panel.bottom - more_lines, PANEL, 7)
    return panel.move_to(height=GRID - more_lines)


def _large_page(sheet: Sheet[Any], wording: Wording, paper: Paper) -> tuple[Parts, Box]:
    """A page with its heading, and the room under that."""
    parts = Parts(Page(paper), sheet, wording)
    left, top = left_margin(parts.page), MARGIN + 54
    parts.title(left, MARGIN + 36, WIDTH - LARGE_BADGE - 4, LARGE_TITLE_SIZES)
    parts.badge(left + WIDTH, MARGIN, LARGE_BADGE, LARGE_TYPE, 26)
    return parts, Box(left, top, WIDTH, parts.page.height - MARGIN - top)
