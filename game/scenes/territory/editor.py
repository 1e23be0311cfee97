"""A teacher's own board: typed, tapped in, pasted or dropped, and kept under a name."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from game.rules.grid import NUMBERS, SIDE, SQUARES, Board, Square
from game.rules.sums import chance_to_make
from game.scenes.base import Scene, Services
from game.scenes.dialog import Answer, Dialog
from game.scenes.territory.board_draft import EMPTY, BoardDraft
from game.scenes.territory.shelf import ShelfScene
from game.shell.desktop import clipboard_text
from game.storage.files import FileError
from game.storage.typed_boards import TypedBoard, parse_board, read_board
from game.ui.page import Guard, Page, Target
from game.ui.text import counted
from game.ui.text_field import TextField
from game.ui.theme import BUTTON, GOLD, PAPER, SOFT, Box, columns, grid
from game.ui.widgets import button, choice
from game.views.territory.board import BoardView

BOARD_PANEL = Box(24, 96, 602, 606)
BOARD = BoardView(BOARD_PANEL.inflate(-36, -40))
PAD = Box(650, 160, 606, 290)
LONGEST_TITLE = 40
ADVICE = "Tap or type the numbers, paste them from a spreadsheet, or drop a file on this window."
_STEPS = {"left": -1, "right": 1, "up": -SIDE, "down": SIDE}


class BoardEditor(Scene):
    def __init__(
        self, services: Services, given: TypedBoard | None, use: Callable[[TypedBoard], None]
    ) -> None:
        super().__init__(services)
        self._use = use
        self._draft = BoardDraft(given.board) if given else BoardDraft()
        self._given = self._draft.cells
        self._earlier: list[BoardDraft] = []
        self._dice = 4
        self._message = ""
        title = given.title[:LONGEST_TITLE] if given else ""
        self._title = TextField("title", title, LONGEST_TITLE, self._leave_title)

    def takes_file(self, path: Path) -> bool:
        self._read(partial(read_board, path), path.stem)
        return True

    @property
    def has_unsaved_work(self) -> bool:
        kept = (BoardDraft().cells, self._given, *self.store.boards.values())
        return self._draft.cells not in kept

    def back(self) -> None:
        if not self.has_unsaved_work:
            self.stack.pop()
            return
        answers = (Answer("Keep working"), Answer("Leave", self.stack.pop))
        text = "This board has not been saved, so its numbers would be lost."
        self.stack.push(Dialog(self.services, "Leave this board?", text, answers))

    # Editing

    def _change(self, draft: BoardDraft) -> None:
        if draft.cells != self._draft.cells:
            self._earlier.append(self._draft)
        self._draft, self._message = draft, ""

    def _undo(self) -> None:
        self._draft, self._message = self._earlier.pop(), ""

    def _move_to(self, square: Square) -> None:
        self._change(self._draft.at(square))

    def _tap(self, number: int) -> None:
        self._change(self._draft.with_number(number).at(self._draft.cursor + 1))

    def _type(self, digit: int) -> None:
        self.focus.name = "grid"
        try:
            self._change(self._draft.with_digit(digit))
        except ValueError as error:
            self._refuse(f"A square holds 1 to 18, not {error}. Press Space between numbers.")

    def _grid_key(self, key: str) -> bool:
        draft = self._draft
        if key in ("space", ",", "enter") or (key == "tab" and draft.is_typing):
            is_last = draft.cursor == SQUARES[-1]
            if draft.is_typing or key == "enter":
                self._move_to(draft.cursor + (not is_last))
                self.focus.name = "Use this board" if is_last and draft.board else "grid"
            return True
        if key not in _STEPS or not self._has_neighbour(key):
            return False
        self._move_to(draft.cursor + _STEPS[key])
        return True

    def _has_neighbour(self, direction: str) -> bool:
        row, column = divmod(self._draft.cursor, SIDE)
        return {"left": column, "right": SIDE - 1 - column, "up": row, "down": SIDE - 1 - row}[
            direction
        ] > 0

    def _pick_square(self, point: tuple[float, float]) -> None:
        for square, cell in enumerate(BOARD.cells):
            if cell.collidepoint(point):
                self._move_to(square)

    def _paste(self) -> None:
        self._read(lambda: parse_board(clipboard_text()), self._title.text)

    def _read(self, read: Callable[[], TypedBoard], usual_title: str) -> None:
        try:
            typed = read()
        except FileError as error:
            self._refuse(str(error))
        else:
            self._open(typed.title or usual_title, typed.board)

    def _open(self, title: str, board: Board) -> None:
        self._change(BoardDraft(board))
        self._title.text = title[:LONGEST_TITLE]
        self.focus.name = None

    def _refuse(self, why: str) -> None:
        self._message = why
        self.services.sound("refuse")

    def _leave_title(self) -> None:
        self.focus.name = None

    # Keeping

    def _free_title(self) -> str:
        """The typed name, numbered if another board has it: saving never replaces a board."""
        boards, wanted = self.store.boards, self._title.text.strip() or "My board"
        titles = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        return next(t for t in titles if boards.get(t, self._draft.cells) == self._draft.cells)

    def _save(self) -> None:
        self._title.text = self._free_title()
        self.store.save_board(self._title.text, self._draft.cells)
        self._message = f"Saved as “{self._title.text}”."

    def _save_and_use(self) -> None:
        self._save()
        self.stack.pop()
        self._use(TypedBoard(self._draft.cells, self._title.text))

    def _show_shelf(self) -> None:
        self.stack.push(ShelfScene(self.services, self._open))

    def _count_with(self, dice: int) -> None:
        self._dice = dice

    # Drawing

    def draw(self, page: Page) -> None:
        self._draw_grid(page)
        self._title.draw(page, Box(650, 96, 396, 50), self._free_title())
        shelf = self._show_shelf if self.store.boards else None
        button(page, Box(1060, 96, 196, 46), "Saved boards", shelf)
        self._draw_pad(page)
        left = self._draft.cells.count(EMPTY)
        words = self._title.complaint or self._message
        page.text(
            words or ADVICE,
            Box(650, 458, 606, 92),
            22,
            GOLD if words else SOFT,
            bold=False,
            wrap=True,
        )
        paste, undo, clear = columns(Box(650, 560, 606, 52), 3, 14)
        button(page, paste, "Paste", self._paste, keys=("ctrl+v",))
        button(
            page,
            undo,
            "Undo",
            self._undo if self._earlier else None,
            keys=("u", "ctrl+z"),
            guard=Guard.NONE,
        )
        button(
            page,
            clear,
            "Clear",
            partial(self._change, BoardDraft()) if left < len(SQUARES) else None,
        )
        save, use = Box(650, 632, 193, 65), Box(857, 632, 399, 65)
        button(page, save, "Save", None if left else self._save)
        caption = f"{counted(left, 'square')} to fill" if left else ""
        button(
            page,
            use,
            "Use this board",
            None if left else self._save_and_use,
            gold=True,
            caption=caption,
            primary=not self._draft.is_typing,
        )
        for key in ("backspace", "delete"):
            page.bind(key, lambda: self._change(self._draft.erased()))
        for digit in range(10):
            page.bind(str(digit), partial(self._type, digit))
        self.draw_heading(page, "Your own board")

    def _draw_grid(self, page: Page) -> None:
        page.panel(BOARD_PANEL)
        box = BOARD.cells[0].union(BOARD.cells[-1]).inflate(8, 10)
        page.add(
            Target(
                "grid",
                box,
                lambda: None,
                primary=True,
                slide=self._pick_square,
                on_key=self._grid_key,
            )
        )
        for cell, number in zip(BOARD.cells, self._draft.cells, strict=True):
            BOARD.slab(page, cell, PAPER if number else BUTTON)
            if number:
                BOARD.number(page, cell, str(number))
                BOARD.label(page, cell, self._how_often(number), 18)
        BOARD.ring(page, BOARD.cells[self._draft.cursor])

    def _draw_pad(self, page: Page) -> None:
        page.panel(PAD)
        room = PAD.inflate(-32, -28)
        heading = Box(room.x + 4, room.y, 372, 38)
        page.text(
            "How often a roll can make each number", heading, 20, SOFT, bold=False, align="left"
        )
        dice = {4: "4 dice", 3: "3 dice"}
        box = Box(room.right - 190, room.y, 190, 36)
        choice(page, box, "dice", dice, self._dice, self._count_with)
        keys = grid(Box(room.x, room.y + 52, room.width, room.height - 56), 6, 3, 11)
        for number, key in zip(NUMBERS, keys, strict=True):
            tap = partial(self._tap, number)
            button(
                page,
                key,
                str(number),
                tap,
                caption=self._how_often(number),
                name=("number", number),
                guard=Guard.NONE,
            )

    def _how_often(self, number: int) -> str:
        percent = 100 * chance_to_make(number, self._dice)
        return f"{percent:.0f}%" if percent >= 1 else f"{percent:.1f}%"
