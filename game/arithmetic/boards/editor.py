"""A teacher's own board: typed, tapped in, pasted or dropped, and kept under a name."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from game.arithmetic.board_view import BoardView
from game.arithmetic.boards.draft import PAST_THE_END, BoardDraft
from game.arithmetic.boards.shelf import ShelfScene
from game.arithmetic.boards.typed import TypedBoard, parse_board, reading_of, text_in
from game.language.messages import Text, msg, plural
from game.rules.grid import COLUMN_LETTERS, NEIGHBOURS, NUMBERS, SIDE, SQUARES, Square
from game.rules.sums import chance_to_make
from game.saves.files import FileError
from game.screens.base import Scene, Services
from game.screens.dialog import Answer, Dialog
from game.ui.icons import icon
from game.ui.page import Guard, Page, Target
from game.ui.text_field import TextField
from game.ui.theme import BUTTON, GOLD, PAPER, SOFT, Box, around, columns, grid
from game.ui.widgets import button, choice

BOARD_PANEL = Box(24, 96, 602, 606)
BOARD = BoardView(Box(68, 136, 548, 548))
PAD = Box(650, 160, 606, 290)
WORDS = Box(650, 458, 606, 92)
LONGEST_TITLE = 40
UNDO_KEY = "u"
ADVICE = msg(
    "Tap or type the numbers, paste them from a spreadsheet, or drop a file on this window."
)
TOO_MANY = msg("That is one number too many. Check the rows, and tap a square to change it.")
NOT_SAVED = msg("This computer could not save the board. You can use it until you close the game.")
_STEPS = {"left": -1, "right": 1, "up": -SIDE, "down": SIDE}


class BoardEditor(Scene):
    def __init__(
        self, services: Services, given: TypedBoard | None, use: Callable[[TypedBoard], None]
    ) -> None:
        super().__init__(services)
        self._use = use
        self._draft = BoardDraft.of(given.board) if given else BoardDraft()
        self._given = given.board if given else None
        self._usual_title = ""
        self._earlier: list[BoardDraft] = []
        self._dice = 4
        self._message: Text = ""
        title = given.title[:LONGEST_TITLE] if given else ""
        self._title = TextField(services.platform, "title", title, LONGEST_TITLE, self._leave_title)

    def takes_file(self, path: Path) -> bool:
        self.read(text_in(path), path.stem)
        return True

    @property
    def has_unsaved_work(self) -> bool:
        board = self._draft.board
        is_kept = board is not None and board in (self._given, *self.store.boards.values())
        return any(self._draft.entries) and not is_kept

    def back(self) -> None:
        if not self.has_unsaved_work:
            self.stack.pop()
            return
        answers = (
            Answer("keep", msg("Keep working")),
            Answer("confirm", msg("Leave"), self.stack.pop, destroys=True),
        )
        text = msg("This board has not been saved, so its numbers would be lost.")
        self.stack.push(Dialog(self.services, msg("Leave this board?"), text, answers))

    # Editing

    def _change(self, draft: BoardDraft) -> None:
        if draft.entries != self._draft.entries:
            self._earlier.append(self._draft)
        self._draft, self._message = draft, ""

    def _undo(self) -> None:
        self._draft, self._message = self._earlier.pop(), ""

    def _move_to(self, square: Square) -> None:
        self._change(self._draft.at(square))

    def _has_room(self) -> bool:
        """Whether there is a square under the cursor. If not, the player is told."""
        if self._draft.cursor == PAST_THE_END:
            self._refuse(TOO_MANY)
        return self._draft.cursor != PAST_THE_END

    def _tap(self, number: int) -> None:
        if self._has_room():
            self._change(self._draft.with_entry(str(number)).at(self._draft.cursor + 1))

    def _type(self, key: str) -> None:
        self.focus.id = "grid"
        if self._has_room():
            self._change(self._draft.with_key(key))

    def _grid_key(self, key: str) -> bool:
        draft = self._draft
        # A board has no fractions, so a point or a comma can only stand between two numbers.
        is_separator = key in ("space", "enter") or (len(key) == 1 and not key.isalnum())
        if draft.is_typing and (is_separator or key == "tab"):
            self._move_to(draft.cursor + 1)
        elif draft.is_typing and len(key) == 1 and key.isalpha() and key != UNDO_KEY:
            self._type(key)  # lest 1O be taken for 1
        elif key == "enter" and draft.board:
            self._save(then_use=True)
        elif key in _STEPS:
            return self._step(_STEPS[key])
        else:
            return is_separator
        return True

    def _step(self, step: int) -> bool:
        """False at the board's edge, where the arrow takes the focus elsewhere."""
        here = min(self._draft.cursor, SQUARES[-1])
        if here + step not in NEIGHBOURS[here]:
            return False
        self._move_to(here + step)
        return True

    def _pick_square(self, point: tuple[float, float]) -> None:
        for square, cell in enumerate(BOARD.cells):
            if cell.collidepoint(point):
                self._move_to(square)

    def _paste(self) -> None:
        self.read(self.services.platform.clipboard.read(), self._title.text)

    def read(self, text: str, usual_title: str) -> None:
        try:
            reading = reading_of(text)
        except FileError as error:
            self._refuse(error.message)
            return
        self._open(reading.title or usual_title, reading.entries)
        if reading.fault:
            self._refuse(reading.fault)

    def _open(self, title: str, entries: Sequence[object]) -> None:
        self._change(BoardDraft.of(entries).at_first_fault())
        self._title.text = title[:LONGEST_TITLE]
        self.focus.id = None

    def _refuse(self, why: Text) -> None:
        self._message = why
        self.services.sound("refuse")

    def _leave_title(self) -> None:
        self.focus.id = None

    # Keeping

    def _free_title(self) -> str:
        """The typed name, numbered if another board has it."""
        boards, wanted = self.store.boards, self._title.text.strip() or self._usual_title
        titles = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        return next(t for t in titles if t not in boards or boards[t] == self._draft.board)

    def _save(self, *, then_use: bool = False) -> None:
        self.store.reload_boards()
        wanted, free = self._title.text.strip(), self._free_title()
        if not wanted or wanted == free or free in self.store.boards:
            self._save_as(free, then_use)
            return
        answers = (
            Answer("keep", msg("Keep both"), partial(self._save_as, free, then_use)),
            Answer(
                "confirm",
                msg("Replace it"),
                partial(self._save_as, wanted, then_use),
                destroys=True,
            ),
        )
        text = msg(
            "Another board is called “{name}”. To keep both, this one becomes “{other}”.",
            name=wanted,
            other=free,
        )
        self.stack.push(Dialog(self.services, msg("That name is taken"), text, answers))

    def _save_as(self, title: str, then_use: bool) -> None:
        board = self._draft.board
        assert board is not None
        self._title.text = title
        is_saved = self.store.save_board(title, board)
        self._message = msg("Saved as “{name}”.", name=title) if is_saved else NOT_SAVED
        if then_use:
            self.stack.pop()
            self._use(TypedBoard(board, title))

    def _show_shelf(self) -> None:
        self.stack.push(ShelfScene(self.services, self._open))

    def _count_with(self, dice: int) -> None:
        self._dice = dice

    # Drawing

    def draw(self, page: Page) -> None:
        self._usual_title = page.words(msg("My board"))  # a name, so it is kept as it was shown
        self._draw_grid(page)
        self._title.draw(page, Box(650, 96, 396, 50), msg("The board’s name"), self._free_title())
        shelf = self._show_shelf if self.store.boards else None
        button(page, Box(1060, 96, 196, 46), "shelf", msg("Saved boards"), shelf)
        self._draw_pad(page)
        words = self._title.complaint or self._message or self._draft.fault
        page.text(words or ADVICE, WORDS, 22, GOLD if words else SOFT, bold=False, wrap=True)
        self._draw_buttons(page)
        for key in ("backspace", "delete"):
            page.bind(key, lambda: self._change(self._draft.erased()))
        for key in "0123456789":
            page.bind(key, partial(self._type, key))
        self.draw_heading(page, msg("Your own board"))

    def _draw_buttons(self, page: Page) -> None:
        draft = self._draft
        left, middle, right = columns(Box(650, 560, 606, 52), 3, 14)
        undo = self._undo if self._earlier else None
        clear = partial(self._change, BoardDraft()) if any(draft.entries) else None
        button(page, left, "paste", msg("Paste"), self._paste, keys=("ctrl+v",))
        button(page, middle, "undo", msg("Undo"), undo, keys=(UNDO_KEY, "ctrl+z"), guard=Guard.NONE)
        button(page, right, "clear", msg("Clear"), clear)
        button(
            page, Box(650, 632, 193, 65), "save", msg("Save"), self._save if draft.board else None
        )
        use = partial(self._save, then_use=True) if draft.board else None
        empty = draft.entries.count("")
        caption = (
            plural("{count} square to fill", "{count} squares to fill", empty) if empty else ""
        )
        box = Box(857, 632, 399, 65)
        button(page, box, "use", msg("Use this board"), use, gold=True, caption=caption)

    def _draw_grid(self, page: Page) -> None:
        page.panel(BOARD_PANEL)
        draft, box = self._draft, BOARD.cells[0].union(BOARD.cells[-1]).inflate(8, 10)
        pick, on_key = self._pick_square, self._grid_key
        page.add(
            Target(
                "grid", msg("The board"), box, lambda: None, primary=True, slide=pick, on_key=on_key
            )
        )
        for square, cell in enumerate(BOARD.cells):
            number = draft.numbers[square]
            BOARD.slab(page, cell, PAPER if number else BUTTON)
            if number:
                BOARD.number(page, cell, str(number))
                BOARD.label(page, cell, self._how_often(number), 18)
            elif entry := draft.entries[square]:
                page.text(entry, cell.inflate(-12, 0), 40, GOLD)
                BOARD.label(page, cell, msg("1 to 18"), 18, GOLD)
                BOARD.badge(page, cell, icon("cross", GOLD))
        for index, letter in enumerate(COLUMN_LETTERS):
            top, left = BOARD.cells[index], BOARD.cells[index * SIDE]
            page.text(letter, around((top.centerx, top.y - 20), 32), 22, SOFT)
            page.text(str(index + 1), around((left.x - 22, left.centery), 32), 22, SOFT)
        if draft.cursor != PAST_THE_END:
            BOARD.ring(page, BOARD.cells[draft.cursor])

    def _draw_pad(self, page: Page) -> None:
        page.panel(PAD)
        room = PAD.inflate(-32, -28)
        heading = Box(room.x + 4, room.y, 372, 38)
        page.text(
            msg("How often a roll can make each number"),
            heading,
            20,
            SOFT,
            bold=False,
            align="left",
        )
        dice = {count: plural("{count} die", "{count} dice", count) for count in (4, 3)}
        box = Box(room.right - 190, room.y, 190, 36)
        choice(page, box, "dice", dice, self._dice, self._count_with)
        keys = grid(Box(room.x, room.y + 52, room.width, room.height - 56), 6, 3, 11)
        for number, key in zip(NUMBERS, keys, strict=True):
            tap, name = partial(self._tap, number), ("number", number)
            often = self._how_often(number)
            button(page, key, name, str(number), tap, caption=often, guard=Guard.NONE)

    def _how_often(self, number: int) -> Text:
        percent = 100 * chance_to_make(number, self._dice)
        return msg("{percent}%", percent=round(percent, None if percent >= 1 else 1))


def open_board_file(services: Services, path: Path, use: Callable[[TypedBoard], None]) -> None:
    """Use the board in a file or, if it needs mending, show it in the editor. Raises FileError."""
    text = text_in(path)
    if reading_of(text).fault:
        editor = BoardEditor(services, None, use)
        editor.read(text, path.stem)
        services.stack.push(editor)
    else:
        typed = parse_board(text)
        use(TypedBoard(typed.board, typed.title or path.stem))
