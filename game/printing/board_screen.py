"""Choosing a number game's boards to print."""

from dataclasses import replace
from functools import partial
from random import Random

from game.boards.code_entry import CodeEntry
from game.language.messages import Text, msg, plural
from game.paper.sheets import Sheet
from game.people.card_chooser import CARDS_TITLE, EXAMPLE, CardChooser
from game.play.kit import Game, GameServices
from game.printing.board_choice import (
    MOST_SHUFFLED,
    BoardSheet,
    at_table,
    published_sheets,
    sheet_of,
    shuffled_sheets,
)
from game.printing.board_layouts import page_count
from game.printing.board_words import all_play_alike, tell_sums
from game.printing.game_screen import PrintScene
from game.printing.layout import OWN_OPTION, SUMMARY, SURROUND
from game.rules.cards import Card
from game.rules.claiming import ClaimingOptions
from game.rules.grid import GRIDS, NUMBERS, Board
from game.rules.tables import CARD_TABLE, TABLES, Table
from game.sums.board_view import draw_small_board
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, columns, grid
from game.ui.page import Guard, Page
from game.ui.pager import Pager
from game.ui.text_field import DigitField
from game.ui.widgets import button, choice, option, stepper

KINDS = {
    "published": msg("Published boards"),
    "shuffled": msg("Shuffled boards"),
    "saved": msg("Saved boards"),
    "code": msg("Enter a code"),
}
STEPS = {"−10": -10, "−1": -1, "+1": 1, "+10": 10}
NAMES_A_PAGE = 9
WITH_CARD = "cards"  # among the keys of the tables


class BoardsScene(PrintScene[ClaimingOptions]):
    def __init__(
        self, services: GameServices, game: Game, given: ClaimingOptions | None = None
    ) -> None:
        super().__init__(services, game, given)
        self._kind = "code" if given else "published"
        self._one_board: ClaimingOptions = self.options
        self._table, self._side = TABLES["classic"], TABLES["classic"].side
        self._card: Card | None = None
        self._count = DigitField(services.platform, "count", "30", 3, self.make)
        self._left_out: set[str] = set()
        self._pager = Pager("boards", NAMES_A_PAGE)

    def sheets(self) -> list[BoardSheet]:
        if self._kind == "shuffled":
            options = at_table(self.options, self._table, self._card)
            return shuffled_sheets(options, self._table, self._side, self._boards, Random())
        if self._kind == "published":
            return published_sheets(self.options)
        if self._kind == "code":
            titles = {board: name for name, board in self.store.boards.items()}
            options = self._one_board.with_players(self.options.players)
            return [sheet_of(options, titles.get(options.dice_board, ""))]
        boards = self.store.boards.items()
        return [self._saved(name, board) for name, board in boards if name not in self._left_out]

    @property
    def can_print(self) -> bool:
        return self._boards > 0

    @property
    def _boards(self) -> int:
        """0 if what is typed cannot be printed."""
        if self._kind == "saved":
            return len(self.store.boards.keys() - self._left_out)
        if self._kind != "shuffled":
            return len(self.sheets())
        count = int(self._count.text or 0)
        return count if count <= MOST_SHUFFLED else 0

    def draw_choices(self, page: Page, room: Box) -> None:
        if not self.given:
            choice(page, room.move_to(height=48), "kind", KINDS, self._kind, self._choose_kind)
            room = Box(room.x, room.y + 70, room.width, room.height - 70)
        draw = {
            "published": self._draw_published,
            "shuffled": self._draw_shuffled,
            "saved": self._draw_saved,
            "code": self._draw_one_board,
        }
        draw[self._kind](page, room)

    def draw(self, page: Page) -> None:
        super().draw(page)
        players, boards = self.options.players, self._boards
        if not self.given:
            counts = self.options.player_counts
            labels = {n: plural("{count} player", "{count} players", n) for n in counts}
            page.panel(OWN_OPTION.inflate(*SURROUND))
            stepper(page, OWN_OPTION, "players", labels, players, self._set_players, msg("Players"))
        count = page_count(self.layout, boards, players, "map" in self.options.to_json())
        pages = plural("{count} page", "{count} pages", count)
        summary = plural("{count} board on {pages}", "{count} boards on {pages}", boards)
        page.text(summary.filled(pages=pages), SUMMARY, 22, SOFT, align="right", aloud=True)

    def _draw_published(self, page: Page, room: Box) -> None:
        for sheet, cell in zip(self.sheets(), columns(room, 4, 44), strict=True):
            draw_small_board(page, cell.move_to(height=cell.width), sheet.options.board)
            page.text(sheet.title, Box(cell.x, cell.bottom - 40, cell.width, 40), 25)

    def _draw_one_board(self, page: Page, room: Box) -> None:
        (sheet,) = self.sheets()
        picture = Box(room.x + 100, room.y, room.height, room.height)
        self.printed.kit.draw_still(page, picture, sheet.options.opening())
        line = Box(picture.right + 48, room.centery - 100, room.right - picture.right - 48, 56)
        page.text(sheet.title or msg("Your own board"), line, 34, align="left")
        if sheet.code:
            page.text(msg("Code {code}", code=sheet.code), line.move(0, 56), 28, align="left")
        sums: Text = msg("Each player’s own dice and sums are printed under their name.")
        if all_play_alike(sheet.options):
            sums = tell_sums(sheet.options)
        lines = line.move(0, 112).move_to(height=80)
        page.text(sums, lines, 23, SOFT, bold=False, align="left", wrap=True)

    def _draw_saved(self, page: Page, room: Box) -> None:
        names = list(self.store.boards)
        if not names:
            words = msg(
                "No boards are saved yet. Make one under “More options” when you set up a game."
            )
            page.text(words, room, 25, SOFT, bold=False, wrap=True, aloud=True)
            return
        foot = Box(room.centerx - 166, room.bottom - 46, 332, 46)
        start = self._pager.draw(page, foot, len(names))
        cells = grid(room.move_to(height=208), 3, 3, 12)
        for name, cell in zip(names[start:], cells, strict=False):
            toggle = partial(self._left_out.symmetric_difference_update, {name})
            is_in = name not in self._left_out
            caption = msg("Will be printed") if is_in else msg("Left out")
            option(page, cell, ("board", name), name, toggle, chosen=is_in, caption=caption)

    def _draw_shuffled(self, page: Page, room: Box) -> None:
        middle = Box(room.centerx - 350, room.y + 8, 700, 60)
        tables = {key: table.title for key, table in TABLES.items()} | {WITH_CARD: CARDS_TITLE}
        sides: dict[int, Text] = {side: f"{side}×{side}" for side in GRIDS}
        left, right = columns(middle.inflate(60, 0), 2, 60)
        if card := self._card:
            left, key, right = columns(middle.inflate(260, 0), (7, 3, 7), 40)
            button(page, key, "card", card.label, self._choose_card, about=msg("Pick a card"))
        chosen = WITH_CARD if card else self._table.key
        stepper(page, left, "table", tables, chosen, self._set_table, msg("Table"))
        resize = partial(setattr, self, "_side")
        stepper(page, right, "size", sides, self._side, resize, msg("Size"))
        page.text(msg("How many boards?"), middle.move(0, 80).move_to(height=40), 24)
        cells = columns(middle.move(0, 126), 5, 18)
        self._count.draw(page, cells.pop(2), msg("How many boards"), size=44)
        for cell, (label, step) in zip(cells, STEPS.items(), strict=True):
            button(page, cell, ("count", step), label, partial(self._step, step), guard=Guard.NONE)
        for digit in range(10):
            page.bind(str(digit), partial(self._type, digit))
        words = msg("Up to {most}, all different. Each has a code that opens it in the game.")
        line, complaint = Box(room.x, room.bottom - 44, room.width, 44), self._count.complaint
        colour = GOLD if complaint or not self._boards else SOFT
        page.text(
            complaint or words.filled(most=MOST_SHUFFLED), line, 23, colour, bold=False, aloud=True
        )

    def _saved(self, name: str, board: Board) -> BoardSheet:
        table = TABLES["classic" if max(board) in NUMBERS else "times"]
        return Sheet(name, replace(at_table(self.options, table), board=board))

    def _choose_kind(self, kind: str) -> None:
        if kind == "code":
            self.stack.push(CodeEntry(self.services, self._use_code))
        else:
            self._kind = kind

    def _use_code(self, board: Board, table: Table) -> None:
        self._kind, self._one_board = "code", replace(at_table(self.options, table), board=board)

    def _set_players(self, players: int) -> None:
        self.options = self.options.with_players(players)

    def _set_table(self, key: str) -> None:
        self._table, self._card = (CARD_TABLE, EXAMPLE) if key == WITH_CARD else (TABLES[key], None)
        self._side = self._table.side

    def _choose_card(self) -> None:
        self.stack.push(CardChooser(self.services, self._card, partial(setattr, self, "_card")))

    def _step(self, step: int) -> None:
        self._count.text = str(min(MOST_SHUFFLED, max(1, int(self._count.text or 0) + step)))

    def _type(self, digit: int) -> None:
        self.focus.id = self._count.id
        self._count.insert(str(digit))
