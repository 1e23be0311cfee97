"""A teacher's own board: typed, tapped in, pasted or dropped, and kept under a name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from game.boards.draft import BoardDraft
from game.boards.editor_parts import VIEWS, NumberPad, draw_draft
from game.boards.saved_boards import SavedBoardsScene
from game.boards.typed import TypedBoard, parse_board, readings_of, text_in
from game.language.messages import Text, msg, plural, sentences
from game.language.scripts.letters import clipped
from game.people.gate import guarded
from game.rules.cards import CARD_SUMS, back_through, through
from game.rules.claiming import ClaimingOptions, numbers_allowed
from game.rules.grid import GRIDS, Board, Square
from game.rules.sums import SumKind
from game.saves.preferences import free_title
from game.saves.text_files import FileError
from game.scene.base import Scene, Services
from game.scene.dialog import Answer, Dialog
from game.scene.files import draw_picker
from game.sums.by_ear import square_label
from game.sums.layout import BOARD_PANEL, BUTTONS, SIDE
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, Point, columns
from game.ui.page import Guard, Page, Target
from game.ui.text_field import TextField
from game.ui.widgets import EMPTY, button, choice

# With the board comes the kind of sum that it needs, if none of the players has it.
UseBoard: TypeAlias = Callable[[TypedBoard, SumKind | None], None]

_top, _rest = SIDE.cut_top(50, gap=12)
NAME, _shelf = _top.cut_left(396, gap=14)
SHELF = _shelf.inset(bottom=4)
PAD, _rest = _rest.cut_top(322, gap=4)
WORDS, _rest = _rest.cut_top(80, gap=4)
TOOLS, _ = _rest.cut_top(48)
SAVE, NEXT_STEP = BUTTONS.cut_left(193, gap=14)
_over_board, _ = BOARD_PANEL.inset(top=10).cut_top(36)
SIZE_CHOICE = _over_board.centred(width=300).move(9, 0)
SIZES = {side: f"{side}×{side}" for side in GRIDS}
LONGEST_TITLE = 40
UNDO_KEY = "u"
ADVICE = msg(
    "Tap or type the numbers, paste them from a spreadsheet, or drop a file on this window."
)
TOO_MANY = msg("That is one number too many. Check the rows, and tap a square to change it.")
NOT_SAVED = msg(
    "This computer could not save the board yet. You can use it, and the game keeps trying."
)
_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class BoardEditor(Scene):
    """With a card its numbers are typed, but a board comes, goes and is saved as the dice's."""

    def __init__(
        self,
        services: Services,
        options: ClaimingOptions,
        use: UseBoard,
        given: TypedBoard | None = None,
    ) -> None:
        super().__init__(services)
        self._players_sums, self._card = options.sums, options.card
        self._possible = numbers_allowed([SumKind.TIMES], self._card)  # with any sums
        self._use = use
        self._pad = NumberPad(options, self._tap)
        self._draft = self._draft_of(given.board) if given else BoardDraft.empty(options.grid)
        self._given = given.board if given else None
        self._earlier: list[BoardDraft] = []
        self._message: Text = ""
        self._usual_title = ""
        title = clipped(given.title, LONGEST_TITLE) if given else ""
        self._title = TextField(services.platform, "title", title, LONGEST_TITLE, self._leave_title)

    def takes_file(self, path: Path) -> bool:
        self.read(text_in(path), path.stem)
        return True

    @property
    def has_unsaved_work(self) -> bool:
        board = self._board_among(self._possible)
        is_kept = board is not None and board in (self._given, *self.store.boards.values())
        return any(map(any, (self._draft.entries, *self._draft.set_aside))) and not is_kept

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

    # Sums

    @property
    def _allowed(self) -> frozenset[int]:
        return numbers_allowed((*self._players_sums, self._pad.sums), self._card)

    @property
    def _board(self) -> Board | None:
        return self._board_among(self._allowed)

    def _board_among(self, numbers: frozenset[int]) -> Board | None:
        typed = self._draft.board(numbers)
        return typed and back_through(self._card, typed)

    def _draft_of(self, board: Board) -> BoardDraft:
        """One that the card cannot take is shown as it is, to be mended."""
        fits = CARD_SUMS.numbers.issuperset(board)
        return BoardDraft.of(through(self._card, board) if fits else board)

    @property
    def _needs_times(self) -> bool:
        """Whether it holds a number that only Times allows, and no player has Times."""
        beyond = self._possible - numbers_allowed(self._players_sums, self._card)
        return not beyond.isdisjoint(self._draft.numbers)

    @property
    def _offers_times(self) -> bool:
        return self._needs_times and self._pad.sums is not SumKind.TIMES

    def _take_times(self) -> None:
        self._pad.sums = SumKind.TIMES

    # Editing

    def _change(self, draft: BoardDraft) -> None:
        if draft.entries != self._draft.entries:
            self._earlier.append(self._draft)
        self._draft, self._message = draft, ""

    def _undo(self) -> None:
        self._draft, self._message = self._earlier.pop(), ""

    def _move_to(self, square: Square) -> None:
        self._change(self._draft.at(square))

    def _move_on(self) -> None:
        self._move_to((self._draft.cursor + 1) % len(self._draft.grid.squares))

    def _has_room(self) -> bool:
        """Whether there is a square under the cursor. If not, the player is told."""
        if self._draft.is_past_the_end:
            self._refuse(TOO_MANY)
        return not self._draft.is_past_the_end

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
        elif key == "enter" and self._offers_times:
            self._take_times()
        elif key == "enter" and self._board:
            self._save(then_use=True)
        elif key in _STEPS:
            return self._step(*_STEPS[key])
        else:
            return is_separator
        return True

    def _step(self, down: int, across: int) -> bool:
        """False at the board's edge, where the arrow takes the focus elsewhere."""
        grid = self._draft.grid
        here = min(self._draft.cursor, grid.squares[-1])
        there = here + grid.square_at(down, across)
        if there in grid.neighbours[here]:
            self._move_to(there)
        return there in grid.neighbours[here]

    def _pick_square(self, point: Point) -> None:
        for square, cell in enumerate(VIEWS[self._draft.grid].cells):
            if cell.collidepoint(point):
                self._move_to(square)

    def _resize(self, side: int) -> None:
        self._change(self._draft.resized(GRIDS[side]).at_first_without(self._possible))

    def _paste(self) -> None:
        if (copied := self.services.platform.clipboard.read()) is not None:
            self.read(copied, self._title.text)

    def read(self, text: str, usual_title: str) -> None:
        try:
            best, *others = readings_of(text)
        except FileError as error:
            self._refuse(error.message)
            return
        readings = tuple(reading.entries for reading in (best, *others) if others)
        self._open(best.title or usual_title, BoardDraft(best.entries, readings=readings))
        if fault := best.fault(self._allowed):
            # A square's own fault shows for just as long as it is true.
            self._refuse("" if fault == self._draft.fault(self._allowed) else fault)
            return
        read_as = msg("This was read as {size}.", size=SIZES[best.side])
        doubts = [
            msg("It could also be {size}.", size=SIZES[r.side]) for r in others if not r.slips
        ]
        self._message = sentences(read_as, *doubts)

    def _open(self, title: str, draft: BoardDraft) -> None:
        self._change(draft.at_first_without(self._possible))
        self._title.text = clipped(title, LONGEST_TITLE)
        self.focus.id = None

    def _refuse(self, why: Text) -> None:
        self._message = why
        self.services.audio.play("refuse")

    def _leave_title(self) -> None:
        self.focus.id = None

    # Keeping

    def _free_title(self) -> str:
        wanted = self._title.text.strip() or self._usual_title
        return free_title(wanted, self._board, self.store.boards)

    def _save(self, *, then_use: bool = False) -> None:
        self.store.reload_boards()
        wanted, free = self._title.text.strip(), self._free_title()
        if not wanted or wanted == free or free in self.store.boards:
            self._save_as(free, then_use)
            return
        replace_it = partial(guarded, self.services, partial(self._save_as, wanted, then_use))
        answers = (
            Answer("keep", msg("Keep both"), partial(self._save_as, free, then_use)),
            Answer("confirm", msg("Replace it"), replace_it, destroys=True),
        )
        text = msg(
            "Another board is called “{name}”. To keep both, this one becomes “{other}”.",
            name=wanted,
            other=free,
        )
        self.stack.push(Dialog(self.services, msg("That name is taken"), text, answers))

    def _save_as(self, title: str, then_use: bool) -> None:
        board = self._board
        assert board is not None
        self._title.text = title
        is_saved = self.store.save_board(title, board)
        self._message = msg("Saved as “{name}”.", name=title) if is_saved else NOT_SAVED
        if then_use:
            self.stack.pop()
            self._use(TypedBoard(board, title), SumKind.TIMES if self._needs_times else None)

    def _show_shelf(self) -> None:
        self.stack.push(SavedBoardsScene(self.services, self._open_saved))

    def _open_saved(self, title: str, board: Board) -> None:
        self._open(title, self._draft_of(board))

    # Drawing

    def draw(self, page: Page) -> None:
        self._usual_title = page.words(msg("My board"))  # a name, so it is kept as it was shown
        self._draw_grid(page)
        self._title.draw(page, NAME, msg("The board’s name"), self._free_title())
        shelf = self._show_shelf if self.store.boards else None
        button(page, SHELF, "shelf", msg("Saved boards"), shelf)
        self._pad.draw(page, PAD)
        words = self._title.complaint or self._message or self._draft.fault(self._allowed)
        page.text(
            words or ADVICE, WORDS, 22, GOLD if words else SOFT, bold=False, wrap=True, aloud=True
        )
        self._draw_buttons(page)
        for key in ("backspace", "delete"):
            page.bind(key, lambda: self._change(self._draft.erased()))
        for key in "0123456789":
            page.bind(key, partial(self._type, key))
        self.draw_heading(page, msg("Your own board"))

    def _draw_grid(self, page: Page) -> None:
        page.panel(BOARD_PANEL)
        grid = self._draft.grid
        choice(page, SIZE_CHOICE, "size", SIZES, grid.side, self._resize, msg("Size"))
        cells = VIEWS[grid].cells
        box, label = cells[0].union(cells[-1]).inflate(6, 6), msg("The board")
        pick, keys = self._pick_square, self._grid_key
        with page.in_order(BOARD_PANEL):
            page.add(
                Target(
                    "grid",
                    label,
                    box,
                    self._move_on,  # for one switch, since keys and clicks pick a square
                    guard=Guard.NONE,
                    primary=True,
                    slide=pick,
                    on_key=keys,
                    state=self._tell_cursor,
                )
            )
            draw_draft(page, self._draft, self._allowed, self._pad)

    def _tell_cursor(self) -> Text:
        draft = self._draft
        if draft.is_past_the_end:
            return ""
        return square_label(draft.entries[draft.cursor] or EMPTY, draft.grid, draft.cursor)

    def _draw_buttons(self, page: Page) -> None:
        draft = self._draft
        count = 4 if self.services.platform.choose_file else 3
        left, *spare, middle, right = columns(TOOLS, count, 14)
        undo = self._undo if self._earlier else None
        clear = partial(self._change, BoardDraft.empty(draft.grid)) if any(draft.entries) else None
        button(page, left, "paste", msg("Paste"), self._paste, keys=("ctrl+v",))
        if spare:
            draw_picker(page, spare[0], self.services)
        button(page, middle, "undo", msg("Undo"), undo, keys=(UNDO_KEY, "ctrl+z"), guard=Guard.NONE)
        button(page, right, "clear", msg("Clear"), clear)
        save = self._save if self._board else None
        button(page, SAVE, "save", msg("Save"), save)
        self._draw_next_step(page, NEXT_STEP)

    def _draw_next_step(self, page: Page, box: Box) -> None:
        caption: Text
        if self._offers_times:
            label, caption = msg("Play with Times"), msg("Its × and ÷ make the larger numbers")
            button(page, box, "times", label, self._take_times, gold=True, caption=caption)
            return
        if empty := self._draft.entries.count(""):
            caption = plural("{count} square to fill", "{count} squares to fill", empty)
        else:
            caption = msg("The sums will be Times") if self._needs_times else ""
        use = partial(self._save, then_use=True) if self._board else None
        button(page, box, "use", msg("Use this board"), use, gold=True, caption=caption)


def open_board_file(
    services: Services, options: ClaimingOptions, use: UseBoard, path: Path
) -> None:
    """Use a file's board or, if it needs mending or Times, open the editor. Raises FileError."""
    text = text_in(path)
    if readings_of(text)[0].fault(numbers_allowed(options.sums, options.card)):
        editor = BoardEditor(services, options, use)
        editor.read(text, path.stem)
        services.stack.push(editor)
    else:
        typed = parse_board(text, options.sums, options.card)
        use(TypedBoard(back_through(options.card, typed.board), typed.title or path.stem), None)
