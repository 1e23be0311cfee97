"""Setting up Territory: the board, the scoring method, and each player's dice and help."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path
from random import Random

from game.arithmetic.board_view import draw_small_board
from game.arithmetic.boards.code_entry import CodeEntry
from game.arithmetic.boards.codes import board_for, code_of, new_code
from game.arithmetic.boards.editor import BoardEditor, open_board_file
from game.arithmetic.boards.typed import TypedBoard
from game.arithmetic.sum_help import MEANINGS, draw_sum_help
from game.language.messages import Text, msg
from game.rules.core import Player
from game.rules.grid import PUBLISHED_BOARDS, Board, grid_of
from game.rules.sums import SumKind
from game.rules.tables import TABLES, Table, table_of
from game.rules.territory import TerritoryOptions
from game.screens.base import Services
from game.screens.setup import SetupScene
from game.ui.page import Action, Guard, Page, Target
from game.ui.theme import BUTTON, INK, PAPER, SOFT, TABLE, Box, columns, rows
from game.ui.widgets import CHOSEN, button, choice, keycap, option
from game.views.players import shortened

SCORINGS = {1: "Squares below 10 are worth 10", 2: "Each square is worth its number"}
DICE = {4: "4 dice", 3: "3 dice"}
BOARDS_WIDTH = 872


class TerritorySetup(SetupScene[TerritoryOptions]):
    def __init__(self, services: Services, usual: TerritoryOptions, people: int) -> None:
        super().__init__(services, usual, people)
        board = self.options.board
        self._shuffled = board_for(code_of(board) or new_code(Random()))
        self._own_sums = self.options.sums
        title = next((name for name, kept in self.store.boards.items() if kept == board), "")
        is_own = board not in (*PUBLISHED_BOARDS, self._shuffled)
        self._own = TypedBoard(board, title) if is_own else None

    def takes_file(self, path: Path) -> bool:
        open_board_file(self.services, self.options, self._use_own, path)
        return True

    def draw_beside_name(self, page: Page, row: Box, player: Player) -> float:
        box = Box(row.right - 200, row.y, 200, row.height - 4)
        chosen = self.options.dice[player - 1]
        choice(page, box, ("dice", player), DICE, chosen, partial(self._set_dice, player))
        return box.width + 14

    def draw_person(self, page: Page, row: Box, player: Player) -> Text:
        seat = self.setup.seat(player)
        draw_sum_help(page, row, player, seat, self.reseat, about=self.name(player))
        return MEANINGS[seat.sum_help]

    def draw_options(self, page: Page, room: Box) -> None:
        page.text("Board", room.move_to(height=40), 23, align="left")
        *published, shuffled, own = columns(Box(room.x, room.y + 50, BOARDS_WIDTH, 166), 6, 8)
        for number, (card, board) in enumerate(zip(published, PUBLISHED_BOARDS, strict=True), 1):
            self._draw_card(
                page,
                card,
                ("board", number),
                f"Board {number}",
                board,
                partial(self._use_table, board, TABLES["classic"]),
            )
        keep = partial(self._use_shuffled, self._shuffled, self._table)
        self._draw_card(page, shuffled, "shuffled", "Shuffled", self._shuffled, keep)
        self._draw_card(
            page, own, "own", "Your own", self._own.board if self._own else None, self._pick_own
        )
        entry = Box(own.right - 170, room.y, 170, 38)
        button(
            page,
            entry,
            "code",
            msg("Enter a code"),
            lambda: self.stack.push(CodeEntry(self.services, self._use_shuffled)),
        )
        shuffle = Box(entry.x - 138, room.y, 130, 38)
        button(page, shuffle, "shuffle", msg("Shuffle"), self._shuffle, guard=Guard.BRIEF)
        line = Box(room.x + 100, room.y - 4, shuffle.x - room.x - 116, 48)
        if self.options.board == self._shuffled:
            page.text(msg("Code {code}", code=code_of(self._shuffled)), line, 38, align="right")
        else:
            page.text(self._about_the_board(), line, 21, SOFT, bold=False, align="right")
        scorings = Box(own.right + 24, room.y + 50, room.right - own.right - 24, 166)
        page.text("Scoring", Box(scorings.x, room.y, scorings.width, 40), 23, align="left")
        for box, (method, meaning) in zip(rows(scorings, 2, 14), SCORINGS.items(), strict=True):
            pick, is_chosen = partial(self.change, scoring=method), self.options.scoring == method
            option(
                page,
                box,
                ("scoring", method),
                f"Method {method}",
                pick,
                chosen=is_chosen,
                caption=meaning,
            )

    def _draw_card(
        self, page: Page, card: Box, id: Hashable, label: str, board: Board | None, pick: Action
    ) -> None:
        is_chosen = board == self.options.board
        page.add(Target(id, label, card, pick, sound="click"))
        face = keycap(page, id, card, CHOSEN if is_chosen else BUTTON)
        picture = Box(face.x + 5, face.y + 5, face.width - 10, face.width - 10)
        page.rounded(picture, TABLE, 10)
        if board:
            draw_small_board(page, picture.inflate(-8, -8), board)
        else:
            page.text("+", picture, 80, SOFT)
        words = Box(face.x + 4, picture.bottom, face.width - 8, face.bottom - picture.bottom)
        page.text(label, words, 20, INK if is_chosen else PAPER)

    def _set_dice(self, player: Player, count: int) -> None:
        one, two = self.options.dice
        self.change(dice=(count, two) if player == 1 else (one, count))

    def _shuffle(self) -> None:
        code = new_code(Random(), self._table, grid_of(self._shuffled).side)
        self._use_shuffled(board_for(code), self._table)

    @property
    def _table(self) -> Table:
        return table_of(self._shuffled) or TABLES["classic"]

    def _use_shuffled(self, board: Board, table: Table) -> None:
        self._shuffled = board
        self._use_table(board, table)

    def _use_table(self, board: Board, table: Table) -> None:
        if set(self.options.sums) != {table.sums}:
            self.change(sums=(table.sums,), scoring=table.scoring)
        self.change(board=board)

    def _pick_own(self) -> None:
        if self._own and self._own.board != self.options.board:
            self.change(board=self._own.board, sums=self._own_sums)
        else:
            self.stack.push(BoardEditor(self.services, self.options, self._use_own, self._own))

    def _use_own(self, own: TypedBoard, sums: SumKind | None) -> None:
        self._own, self._own_sums = own, (sums,) if sums else self.options.sums
        self.change(board=own.board, sums=self._own_sums)

    def _about_the_board(self) -> str:
        if self._own and self.options.board == self._own.board:
            return f"{shortened(self._own.title) or 'Your own board'}. Tap it to change it."
        return ""
