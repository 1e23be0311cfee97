"""The boards that have been saved under a name."""

from collections.abc import Callable
from functools import partial

from game.language.messages import msg
from game.people.gate import guarded
from game.rules.grid import Board
from game.scene.base import Scene, Services
from game.scene.dialog import Answer, Dialog, draw_sheet
from game.sums.board_view import draw_small_board
from game.ui.colours import SOFT, TABLE
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import button

BOARDS_A_PAGE = 4


class SavedBoardsScene(Scene):
    is_overlay = True

    def __init__(self, services: Services, open_board: Callable[[str, Board], None]) -> None:
        super().__init__(services)
        self._open_board = open_board
        self._pager = Pager("boards", BOARDS_A_PAGE)

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 1060, 580, msg("Saved boards"))
        boards = list(self.store.boards.items())
        foot = Box(room.x, room.bottom - 58, 332, 58)
        start = self._pager.draw(page, foot, len(boards))
        cards = columns(room.move_to(height=370), BOARDS_A_PAGE, 16)
        for (name, board), card in zip(boards[start:], cards, strict=False):
            page.rounded(card, TABLE, 18)
            inner = card.inflate(-28, -28)
            draw_small_board(page, inner.move_to(height=inner.width), board)
            page.text(name, Box(inner.x, inner.y + inner.width + 6, inner.width, 66), 23, wrap=True)
            row = Box(inner.x, inner.bottom - 56, inner.width - 62, 52)
            open_it = partial(self._open, name, board)
            button(page, row, ("open", name), msg("Open"), open_it, about=name)
            ask = partial(guarded, self.services, partial(self._ask, name))
            bin_box = Box(inner.right - 52, row.y, 52, 52)
            button(page, bin_box, ("delete", name), msg("Delete"), ask, symbol="bin", about=name)
        if not boards:
            page.text(
                msg("No boards are saved."),
                room.move_to(height=370),
                26,
                SOFT,
                bold=False,
                aloud=True,
            )
        close = Box(room.right - 220, foot.y, 220, foot.height)
        button(page, close, "close", msg("Close"), self.back)

    def _open(self, name: str, board: Board) -> None:
        self.stack.pop()
        self._open_board(name, board)

    def _ask(self, name: str) -> None:
        answers = (
            Answer("keep", msg("Keep it")),
            Answer("confirm", msg("Delete"), partial(self.store.delete_board, name), destroys=True),
        )
        text = msg("“{name}” will be gone for good.", name=name)
        self.stack.push(Dialog(self.services, msg("Delete this board?"), text, answers))
