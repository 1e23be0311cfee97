"""Setting up any number game: a ready-made table, each player's sums, and the board.

Boards are handled here as the dice's numbers, so that each goes with any card.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from game.art.dice import TILTS, die_art
from game.art.players import HELP_LABELS, shortened
from game.boards.code_entry import CodeEntry
from game.boards.editor import BoardEditor, open_board_file
from game.boards.typed import TypedBoard
from game.language.messages import Text, alternatives, msg, plural
from game.people.card_chooser import CardChooser, Owner, draw_cards_choice
from game.people.level import draw_table_card, set_level
from game.play.kit import GameServices
from game.play.setup.cards import Fact
from game.play.setup.scene import Caution, SetupScene
from game.play.setup.sheets import Row
from game.players.profile import Profile
from game.rules.cards import CARD_SUMS, Card, through
from game.rules.claiming import DICE_COUNTS, ClaimingOptions, numbers_allowed
from game.rules.core import Player
from game.rules.grid import GRIDS, PUBLISHED_BOARDS, SIDE, Board
from game.rules.sums import SumKind
from game.rules.tables import CARD_TABLE, TABLES, Table, table_of
from game.sums.board_codes import board_for, code_of, new_code
from game.sums.board_view import draw_small_board
from game.sums.sum_help import HELP_PICTURES, MEANINGS, draw_sum_help
from game.ui.colours import WHITE
from game.ui.geometry import Box, columns, rows
from game.ui.page import Guard, Page
from game.ui.widgets import button, choice, stepper

Choices = TypeVar("Choices", bound=ClaimingOptions)

CLASSIC = TABLES["classic"]
NUMBERS_NAMED = 6
KEY_WIDTH = 150
CARDS_WIDTH = 200  # more than other games need for their choices


class NumberSetup(SetupScene[Choices]):
    def __init__(self, services: GameServices, usual: Choices, people: int) -> None:
        super().__init__(services, usual, people)
        board, sums = self._board, self.options.sums
        by_sums = next((t for t in TABLES.values() if t.sums in sums), CLASSIC)
        self.table = CARD_TABLE if self.options.card else table_of(board) or by_sums
        # None for a player whose sums are the table's.
        self._own_sums = [None if kind is self.table.sums else kind for kind in sums]
        title = next((name for name, kept in self.store.boards.items() if kept == board), "")
        is_own = board not in PUBLISHED_BOARDS and not code_of(board)
        self._own = TypedBoard(board, title) if is_own else None
        self._unchosen_board: Board | None = board  # while it stands, a player brings their table
        self._given_board = board if self.setup.keeps_board else None  # typed, or from a code
        self._shuffled_board: Board | None = None  # by the button, and not with a table
        self._was_table_chosen = False
        self._seated_last_time = {seat.player_id for seat in self.setup.seats}

    def takes_file(self, path: Path) -> bool:
        open_board_file(self.services, self.options, self._use_own, path)
        return True

    # Choosing

    @property
    def _board(self) -> Board:
        return self.options.dice_board

    def _lay(self, board: Board) -> None:
        self.change(board=through(self.options.card, board))

    @property
    def following_the_table(self) -> list[Player]:
        return [player for player, own in enumerate(self._own_sums, start=1) if not own]

    def use_table(self, table: Table) -> None:
        """Its sums, for all who have none of their own. Any card is put away."""
        self.table = table
        sums = tuple(own or table.sums for own in self._own_sums)
        self.change(card=None, board=self._board, sums=sums)

    def pick_table(self, table: Table) -> None:
        """With a board of its numbers. A board that is one already stays as it is."""
        is_dealt = table_of(self._board) is table
        if self.options.card or not is_dealt:
            self.use_table(table)
        if not is_dealt:
            self._deal(table.side)

    def _choose_card(self) -> None:
        owners: dict[Card, Owner] = {}
        for player in self.setup.people:
            profile = self.profile(player)
            for card in profile.cards if profile else ():
                face = self.services.face(self.setup, player)
                owners.setdefault(card, Owner(self.name(player), face))
        self.stack.push(CardChooser(self.services, self.options.card, self._pick_card, owners))

    def _pick_card(self, card: Card) -> None:
        """A board of the cards' table keeps its layout, though it was typed."""
        fits = self.table is CARD_TABLE and CARD_SUMS.numbers.issuperset(self._board)
        if not fits:
            self.use_table(CARD_TABLE)
            self._deal(CARD_TABLE.side)
        self.change(card=card, board=through(card, self._board))
        self._unchosen_board, self._was_table_chosen = None, False  # a card is nobody's level

    def seat_the_likely_players(self) -> list[Player]:
        """Until a game has a last setup, a guest brings the table that they chose elsewhere."""
        table = self.services.table
        is_first_game = not self.store.last_setup(self.game, len(self.setup.people))
        is_the_guest = not (self.services.player or self.settings.shared)
        if is_first_game and is_the_guest and table is not CLASSIC:
            self.pick_table(table)
            self._unchosen_board = self._board
        return super().seat_the_likely_players()

    def on_seated(self, player: Player, profile: Profile | None) -> None:
        is_first = not any(map(self.profile, range(1, player)))
        may_change = self._board == self._unchosen_board and not self._own
        is_newcomer = profile and profile.has_level and profile.id not in self._seated_last_time
        if profile and is_newcomer and is_first and may_change and not self._suits(profile):
            self.pick_table(profile.table)
            self._unchosen_board = self._board
        self._set_sums(player, profile.sums if profile else None)

    def _suits(self, child: Profile) -> bool:
        card = self.options.card
        return card in child.cards if card else child.table is self.table

    def on_start(self) -> None:
        """Choosing a table to play at alone answers the question of one who has no level yet."""
        self.setup = replace(self.setup, keeps_board=self._board == self._given_board)
        if len(self.setup.people) == 1 and self._was_table_chosen:
            self.store.player = self.profile(self.setup.people[0])
            if not self.store.visit.has_level:
                set_level(self.services, self.table)

    def _choose_table(self, table: Table) -> None:
        self._was_table_chosen = True
        self.pick_table(table)

    def add_player(self) -> None:
        super().add_player()
        self._own_sums.append(None)
        self._set_sums(self.options.players, None)

    def remove_player(self, player: Player) -> None:
        del self._own_sums[player - 1]
        dice, sums = list(self.options.dice), list(self.options.sums)
        del dice[player - 1], sums[player - 1]
        self.change(dice=tuple(dice), sums=tuple(sums))
        super().remove_player(player)

    def _set_sums(self, player: Player, kind: SumKind | None) -> None:
        self._own_sums[player - 1] = kind
        self.change(sums=tuple(own or self.table.sums for own in self._own_sums))

    def _choose_sums(self, player: Player, kind: SumKind | None) -> None:
        self._set_sums(player, kind)
        if (profile := self.profile(player)) and not self.store.visit.is_guarded:
            self.store.players.change(profile.id, sums=kind)

    def _set_dice(self, player: Player, count: int) -> None:
        dice = self.options.dice
        self.change(dice=(*dice[: player - 1], count, *dice[player:]))

    def _deal(self, side: int) -> None:
        if self.table is CLASSIC and side == SIDE:
            self.change(board=PUBLISHED_BOARDS[0])
        else:
            self._shuffle(side)

    def _resize(self, side: int) -> None:
        if side != self.options.grid.side:
            self._deal(side)

    def _shuffle(self, side: int) -> None:
        self._lay(board_for(new_code(Random(), self.table, side)))

    def _ask_for_shuffle(self, side: int) -> None:
        self._shuffle(side)
        self._shuffled_board = self._board

    def _use_board(self, board: Board, table: Table) -> None:
        if table is not self.table:
            self.use_table(table)
        self._lay(board)
        self._given_board = board

    def _use_own(self, own: TypedBoard, needed: SumKind | None) -> None:
        self._own = own
        self._use_board(own.board, TABLES["times"] if needed else self.table)

    def _edit_own(self) -> None:
        self.stack.pop()  # the sheet, so that a finished board leads straight to Start
        self.stack.push(BoardEditor(self.services, self.options, self._use_own, self._own))

    def _enter_code(self) -> None:
        self.stack.pop()
        self.stack.push(CodeEntry(self.services, self._use_board))

    def caution(self) -> Caution | None:
        options = self.options
        if not numbers_allowed(options.sums).issuperset(self._board):
            offer = ("times", msg("Give all Times"), self._give_all_times)
            return Caution(msg("This board needs a player who can use × and ÷."), [offer], True)
        numbers = [str(n) for n in sorted({options.board[each] for each in options.unmakeable})]
        if len(numbers) > NUMBERS_NAMED:
            squares = len(options.unmakeable)
            return Caution(
                plural(
                    "Nobody’s sums can make {count} square of this board.",
                    "Nobody’s sums can make {count} squares of this board.",
                    squares,
                )
            )
        if numbers:
            return Caution(msg("Nobody’s sums can make {numbers}.", numbers=alternatives(numbers)))
        return None

    def _give_all_times(self) -> None:
        self._own_sums = [None] * self.options.players
        self.use_table(TABLES["times"])

    # The first screen

    def draw_choices(self, page: Page, box: Box) -> None:
        *cells, last = columns(box.inflate(CARDS_WIDTH, 0), len(TABLES) + 1, 20)
        card = self.options.card
        for table, cell in zip(TABLES.values(), cells, strict=True):
            choose = partial(self._choose_table, table)
            draw_table_card(page, cell, table, choose, table is self.table and not card)
        draw_cards_choice(page, last, card, self._choose_card)

    def note(self) -> Text:
        chosen = (self._given_board, self._shuffled_board, *PUBLISHED_BOARDS[1:])
        return self._board_title() if self._board in chosen else ""

    def _board_title(self) -> Text:
        board = self._board
        if board in PUBLISHED_BOARDS:
            return msg("Board {number}", number=PUBLISHED_BOARDS.index(board) + 1)
        if self._own and self._own.board == board:
            return shortened(self._own.title) or msg("Your own board")
        return msg("Board code {code}", code=code_of(board))

    def seat_facts(self, player: Player) -> Sequence[Fact]:
        seat, count = self.setup.seat(player), self.options.dice[player - 1]
        pictures = [die_art(face, TILTS[face - 1], WHITE) for face in range(1, count + 1)]
        facts = [Fact(pictures, plural("{count} die", "{count} dice", count))]
        if not seat.is_computer:
            facts.insert(0, Fact([HELP_PICTURES[seat.sum_help]], HELP_LABELS[seat.sum_help]))
        return facts

    def seat_tag(self, player: Player) -> Text:
        own = self._own_sums[player - 1]
        return own.label if own and not self.options.card else ""

    # The sheets

    def seat_rows(self, player: Player) -> Sequence[Row]:
        seat, name, own = self.setup.seat(player), self.name(player), self._own_sums[player - 1]
        kinds: dict[SumKind | None, Text] = {
            None: msg("As the table: {sums}", sums=self.table.sums.label)
        }
        kinds |= {
            kind: msg("{sums}: {example}", sums=kind.label, example=kind.facts.example)
            for kind in SumKind
        }
        counts = {count: plural("{count} die", "{count} dice", count) for count in DICE_COUNTS}

        def draw_sums(page: Page, box: Box) -> None:
            stepper(page, box, "sums", kinds, own, partial(self._choose_sums, player), msg("Sums"))

        def draw_dice(page: Page, box: Box) -> None:
            chosen = self.options.dice[player - 1]
            choice(page, box, "dice", counts, chosen, partial(self._set_dice, player), name)

        def draw_help(page: Page, box: Box) -> None:
            draw_sum_help(page, self.store, box, player, seat, self.reseat, name)

        help = Row(msg("Help with sums"), draw_help, MEANINGS[seat.sum_help])
        sums = [] if self.options.card else [Row(msg("Sums"), draw_sums)]
        shared = [*sums, Row(msg("Dice to roll"), draw_dice)]
        return shared if seat.is_computer else [*shared, help]

    def option_rows(self) -> Sequence[Row]:
        return [Row(msg("Board"), self._draw_board_options, height=182)]

    def _draw_board_options(self, page: Page, box: Box) -> None:
        board, side = self.options.board, self.options.grid.side
        draw_small_board(page, box.move_to(width=box.height), board)
        controls = box.move_to(x=box.x + box.height + 20, width=box.width - box.height - 20)
        top, middle, bottom = rows(controls, 3, 16)
        key, title = top.cut_right(2 * KEY_WIDTH + 8, gap=8)
        page.text(self._board_title(), title, 30, align="left")
        button(page, key, "code", msg("Enter a code"), self._enter_code)
        keys, size_box = middle.cut_right(2 * KEY_WIDTH + 8, gap=24)
        sizes = {size: f"{size}×{size}" for size in GRIDS}
        choice(page, size_box, "size", sizes, side, self._resize, msg("Size"))
        (left, right), shuffle = columns(keys, 2, 8), partial(self._ask_for_shuffle, side)
        button(page, left, "shuffle", msg("Shuffle"), shuffle, guard=Guard.BRIEF)
        button(page, right, "own", msg("Your own"), self._edit_own)
        if self.table is CLASSIC:
            numbers = range(1, len(PUBLISHED_BOARDS) + 1)
            labels = {number: msg("Board {number}", number=number) for number in numbers}
            chosen = PUBLISHED_BOARDS.index(board) + 1 if board in PUBLISHED_BOARDS else 0
            choice(
                page,
                bottom,
                "board",
                labels,
                chosen,
                lambda n: self.change(board=PUBLISHED_BOARDS[n - 1]),
            )
