"""The editor's grid and its pad: each number with its chance, and each slip marked."""

from collections.abc import Callable, Collection
from functools import partial

from game.boards.draft import LONGEST_ENTRY, BoardDraft
from game.language.messages import Text, msg, plural
from game.rules.claiming import DICE_COUNTS, ClaimingOptions, numbers_allowed
from game.rules.grid import GRIDS
from game.rules.sums import SumKind, chance_to_make
from game.sums.board_view import BoardView
from game.sums.layout import BOARD_PANEL
from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, GOLD, PAPER, SOFT
from game.ui.geometry import Box, around, grid
from game.ui.icons import icon
from game.ui.page import Guard, Page
from game.ui.pager import Pager
from game.ui.widgets import button, choice

ACROSS, DOWN = 6, 3
DICE = {count: plural("{count} die", "{count} dice", count) for count in DICE_COUNTS}
HEADING = msg("How often a roll can make each number")

_room = BOARD_PANEL.inset(left=64, right=40, bottom=14)
SQUARE, _ = _room.cut_bottom(_room.width)
VIEWS = {grid: BoardView(SQUARE, side, is_framed=False) for side, grid in GRIDS.items()}


class NumberPad:
    """It counts with the sums of any of the players, or with Times. A card has only its own."""

    def __init__(self, options: ClaimingOptions, tap: Callable[[int], None]) -> None:
        self.sums, self._players_sums = options.sums[0], options.sums
        self._card = options.card
        others = () if self._card else (SumKind.TIMES,)
        self._kinds = list(dict.fromkeys((*options.sums, *others)))
        self._dice = options.dice[0]
        self._tap = tap
        self._pager = Pager("numbers", ACROSS * DOWN)

    @property
    def wanted(self) -> Text:
        """What is wrong with a number that no key has."""
        if self._card:
            return msg("not {card}", card=self._card.label)
        has_times = SumKind.TIMES in (self.sums, *self._players_sums)
        return msg("no sum") if has_times else msg("1 to 18")

    def chance(self, number: int) -> Text:
        needed = self._card.needs(number) if self._card else number
        percent = 100 * chance_to_make(needed, self._dice, self.sums)
        if percent == 0:
            return msg("never")
        is_near_an_end = percent < 1 or 99.5 <= percent < 100  # so neither 0% nor 100% is claimed
        whole, tenth = divmod(round(10 * round(percent, 1 if is_near_an_end else 0)), 10)
        if tenth:
            # Translators: 0.5%, with your language's decimal mark.
            return msg("{whole}.{tenth}%", whole=whole, tenth=tenth)
        return msg("{percent}%", percent=whole)

    def draw(self, page: Page, box: Box) -> None:
        page.panel(box)
        room = box.inflate(-32, -24)
        heading = Box(room.x + 4, room.y, room.width - 210, 34)
        page.text(HEADING, heading, 20, SOFT, bold=False, align="left")
        numbers = sorted(numbers_allowed([self.sums], self._card))
        start = self._pager.draw(page, Box(room.right - 200, room.y, 200, 32), len(numbers))
        sums = Box(room.x, room.y + 44, room.width - 264, 38)
        other = self._count_with_other_sums if len(self._kinds) > 1 else None
        label = msg("Sums: {kind}", kind=(self._card or self.sums).label)
        button(page, sums, "sums", label, other, guard=Guard.BRIEF)
        dice = Box(room.right - 250, sums.y, 250, sums.height)
        choice(page, dice, "dice", DICE, self._dice, self._count_with, about=HEADING)
        keys = grid(Box(room.x, room.y + 98, room.width, room.height - 104), ACROSS, DOWN, 11)
        with page.in_order(room):
            for number, key in zip(numbers[start:], keys, strict=False):
                tap, often = partial(self._tap, number), self.chance(number)
                button(
                    page, key, ("number", number), str(number), tap, caption=often, guard=Guard.NONE
                )

    def _count_with(self, dice: int) -> None:
        self._dice = dice

    def _count_with_other_sums(self) -> None:
        self.sums = self._kinds[(self._kinds.index(self.sums) + 1) % len(self._kinds)]


def draw_draft(canvas: Canvas, draft: BoardDraft, allowed: Collection[int], pad: NumberPad) -> None:
    grid, view = draft.grid, VIEWS[draft.grid]
    for index, letter in enumerate(grid.letters):
        top, left = view.cells[index], view.cells[grid.square_at(index, 0)]
        canvas.text(letter, around((top.centerx, top.y - 25), 32), 22, SOFT)
        canvas.text(str(index + 1), around((left.x - 26, left.centery), 32), 22, SOFT)
    for cell, entry, number in zip(view.cells, draft.entries, draft.numbers, strict=True):
        view.slab(canvas, cell, PAPER if number in allowed else BUTTON)
        if number and number in allowed:
            view.number(canvas, cell, str(number))
            view.label(canvas, cell, pad.chance(number), 18)
        elif entry:
            shown = entry if len(entry) <= LONGEST_ENTRY else f"{entry[: LONGEST_ENTRY - 1]}…"
            canvas.text(shown, cell.inflate(-8, 0), 38 * view.unit, GOLD)
            view.label(canvas, cell, pad.wanted, 18, GOLD)
            view.badge(canvas, cell, icon("cross", GOLD))
    if not draft.is_past_the_end:
        view.ring(canvas, view.cells[draft.cursor])
