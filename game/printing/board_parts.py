"""The parts of a printed board, measured in points."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.language.messages import Text, msg
from game.paper.lettering import paragraph, title
from game.paper.page import Page
from game.paper.sheets import Sheet
from game.platform.interface import TITLE
from game.play.kit import Game
from game.printing.board_words import all_play_alike, tell_own_sums
from game.printing.map_marks import print_ground
from game.rules.core import Player
from game.rules.maps import NO_MAP, Map
from game.ui.geometry import Box, around, columns

DIE_PIPS = (
    ((-1, -1), (1, 1)),
    ((-1, -1), (0, 0), (1, 1)),
    ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
    ((-1, -1), (1, -1), (-1, 1), (1, 1)),
)
SUM_WIDTH = 11  # the room for one handwritten sum, in type sizes
SUM_HEIGHT, LEAST_SUM_HEIGHT = 2.4, 1.7
COLOUR = msg("colour")


class Wording(NamedTuple):
    game: Game
    rules: Sequence[Text]  # paragraphs, which may begin with *bold words*
    score_rows: Sequence[Text] = ()  # the total last
    map: Map = NO_MAP


class Parts:
    """Draws the parts of one sheet on one page."""

    def __init__(self, page: Page, sheet: Sheet[Any], wording: Wording) -> None:
        self.page, self.sheet, self.wording = page, sheet, wording
        self.options = sheet.options

    def title(self, left: float, base: float, width: float, sizes: range) -> None:
        is_named = str(self.sheet.title).strip()
        words = self.sheet.title if is_named else self.wording.game.title
        title(self.page, words, left, base, width, sizes)

    def badge(self, right: float, top: float, room: float, small: float, size: float) -> None:
        """The board's code, or else the game's name."""
        code, base = self.sheet.code, top + small - 1
        above, below = (msg("Board code"), code) if code else (TITLE, self.wording.game.title)
        self.page.text(above, right, base, small, align=1, room=room)
        self.page.text(below, right, base + size, size, bold=True, align=1, room=room)

    def dice(self, left: float, top: float) -> None:
        """Those that are rolled. With a card, the two that are used, and the card."""
        card = self.options.card
        if card:
            self.page.box(left + 47, top, 54, 28, radius=4.5, weight=1.6)
            self.page.text(card.label, left + 74, top + 19.5, 16, bold=True, align=0.5, room=48)
        for index, pips in enumerate(DIE_PIPS[: 2 if card else max(self.options.dice)]):
            x, y = left + 9 + index * 22, top + 14
            self.page.box(x - 9, y - 9, 18, 18, radius=4.5, weight=1.1)
            for across, down in pips:
                self.page.dot(x + 4.4 * across, y + 4.4 * down, 3.2)

    def grid(self, left: float, top: float, width: float, labels: float) -> None:
        with self.page.left_to_right(left - labels * 4 / 3, left + width):
            self._grid(left, top, width, labels)

    def _grid(self, left: float, top: float, width: float, labels: float) -> None:
        page, grid = self.page, self.options.grid
        square, drop = width / grid.side, labels / 3
        for index, letter in enumerate(grid.letters):
            along, middle = index * square, (index + 0.5) * square
            page.text(letter, left + middle, top - 2 * drop, labels, align=0.5)
            page.text(str(index + 1), left - labels, top + middle + drop, labels, align=0.5)
            if index:
                page.line((left + along, top), (left + along, top + width), 0.9)
                page.line((left, top + along), (left + width, top + along), 0.9)
        page.box(left, top, width, width, radius=10, weight=2.2)
        size = square * 26 / 58
        for place, number in enumerate(self.options.board):
            row, column = grid.place(place)
            x, y = left + (column + 0.5) * square, top + (row + 0.5) * square
            print_ground(page, self.wording.map.ground(place), around((x, y), square))
            if place not in self.wording.map.closed:
                page.text(str(number), x, y + size * 9 / 26, size, bold=True, align=0.5)

    def name_lines(self, left: float, top: float, width: float) -> None:
        right, is_team = left + width, self.options.is_team
        end = right if is_team else right - 25 - max(31, self.page.measure(COLOUR, 8) + 6)
        for player in self.options.seats:
            base = top + 29 * player - 10
            start = left + max(44, self.page.measure(_name(player), 10, bold=True) + 4)
            self.page.text(_name(player), left, base, 10, bold=True)
            self.page.line((start, base + 1), (end, base + 1), 0.7)
            if not is_team:
                self.page.text(COLOUR, right - 25, base, 8, align=1)
                self.page.box(right - 20, base - 18, 20, 20, radius=4, weight=0.9)

    def score_box(self, left: float, top: float, width: float) -> float:
        """Returns its height."""
        page, labels = self.page, self.wording.score_rows
        header, row, column = 18, 25, width / (self.options.players + 1)
        height = header + len(labels) * row
        page.box(left, top, width, height, radius=7, weight=1.4)
        for player in self.options.seats:
            x = left + player * column
            page.line((x, top), (x, top + height), 0.7)
            page.text(
                _name(player), x + column / 2, top + 12.5, 9, bold=True, align=0.5, room=column - 6
            )
        for index, label in enumerate(labels):
            y, is_total = top + header + index * row, label == labels[-1]
            page.line((left, y), (left + width, y), 1.4 if is_total else 0.7)
            page.text(
                label, left + column - 9, y + 16, 10, bold=is_total, align=1, room=column - 12
            )
        return height

    def cards(self, room: Box, players: Sequence[Player], size: float) -> None:
        """A card for each player: a name, their own sums if those differ, lines and a score."""
        for player, card in zip(players, columns(room, len(players), 8), strict=True):
            self.page.box(*card, radius=7, weight=1.4)
            top = self._card_head(card.inflate(-1.4 * size, 0), player, size)
            row = 2.4 * size
            bottom = card.bottom - len(self.wording.score_rows) * row
            self._sum_lines(Box(card.x, top, card.width, bottom - top - size), size)
            for index, label in enumerate(self.wording.score_rows):
                y, is_total = bottom + index * row, label == self.wording.score_rows[-1]
                self.page.line((card.x, y), (card.right, y), 1.4 if is_total or not index else 0.7)
                self.page.text(label, card.x + 0.7 * size, y + 1.55 * size, size, bold=is_total)

    def _card_head(self, room: Box, player: Player, size: float) -> float:
        """Returns where it ends."""
        page, y, end = self.page, room.y + 3.8 * size, room.right
        page.text(_name(player), room.x, room.y + 1.5 * size, size, bold=True)
        if not self.options.is_team:
            end -= 3.2 * size
            page.text(COLOUR, room.right, room.y + 1.5 * size, size, align=1)
            page.box(end + 0.5 * size, y - 1.8 * size, 2.7 * size, 1.8 * size, 4, weight=0.9)
        page.line((room.x, y), (end, y), 0.7)
        y += 1.6 * size
        if not all_play_alike(self.options):
            y = paragraph(page, tell_own_sums(self.options, player), room.x, y, room.width, size)
        page.text(msg("My sums"), room.x, y, size, bold=True)
        return y

    def _sum_lines(self, room: Box, size: float) -> None:
        """Closer together if that gives a line for each of a player's share of the squares."""
        lanes = columns(room.inflate(-1.4 * size, 0), int(room.width / size / SUM_WIDTH) or 1, size)
        share = math.ceil(len(self.options.squares) / self.options.players / len(lanes))
        easy, tight = (int(room.height / size / each) for each in (SUM_HEIGHT, LEAST_SUM_HEIGHT))
        count = max(easy, min(share, tight))
        for lane in lanes:
            for line in range(1, count + 1):
                y = lane.y + lane.height * line / count
                self.page.line((lane.x, y), (lane.right, y), 0.4)
                with self.page.left_to_right(lane.x, lane.right):
                    self.page.text("=", lane.right - 3.2 * size, y - size / 4, size)


def _name(player: Player) -> Text:
    return msg("Player {seat}", seat=player)
