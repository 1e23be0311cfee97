"""The dice on the table, and the sum that is being built from them."""

from functools import partial
from typing import Protocol

from game.arithmetic.draft import Draft
from game.language.messages import msg
from game.rules.core import Dice
from game.rules.sums import MOST_DICE, Sign, number_text
from game.ui.page import Guard, Page, Target
from game.ui.theme import BUTTON, BUTTON_RADIUS, GOLD, PAPER, SOFT, TABLE, Box, Point, around
from game.ui.widgets import keycap
from game.views.dice import TILTS, USED, DiceView, in_a_row

DIE, PITCH = 88, 116
TERM, SIGN, TERM_PITCH = 68, 50, 144


class SumEditor(Protocol):
    """What a player may do to the sum."""

    def toggle_die(self, place: int) -> None: ...

    def turn_sign(self, gap: int) -> None: ...


class TrayView:
    def __init__(self, page: Page, box: Box, numerals: bool) -> None:
        self._page = page
        self._dice = DiceView(page, numerals)
        self._row = (box.centerx, box.y + 70)
        self.well = Box(box.x + 22, box.y + 138, box.width - 44, 108)

    def places(self, count: int) -> list[Point]:
        return in_a_row(self._row, count, PITCH)

    def draw_dice(
        self, draft: Draft, tumble: float, hinted: tuple[int, ...], editor: SumEditor | None
    ) -> None:
        page, dice, picked = self._page, draft.dice, draft.picked
        for place, (x, y) in enumerate(self.places(len(dice))):
            name = ("die", place)
            if editor:
                action = partial(editor.toggle_die, place)
                is_next = place == min(set(range(len(dice))) - set(picked), default=0)
                label = msg("Die {number} shows {face}", number=place + 1, face=dice[place])
                page.add(
                    Target(
                        name,
                        label,
                        around((x, y), DIE + 12),
                        action,
                        primary=is_next,
                        radius=24,
                        carry_to=None if place in picked else self.well.inflate(40, 40),
                    )
                )
            if place in hinted:
                page.rounded(around((x, y + 3), DIE + 26, DIE + 30), GOLD, 28)
            if place in picked or (page.attention.dragged_to and page.attention.pressed == name):
                self._dice.die(dice[place], (x, y), DIE, TILTS[place], USED)
            else:
                lift = 4 if page.attention.hovered == name else 0
                self._dice.rolled(dice[place], (x, y - lift), DIE, place, tumble)

    def draw_sum(self, draft: Draft, total: int | None, editor: SumEditor | None) -> None:
        """`total` is None while it is unknown, or for the player to work out."""
        page, well, dice, picked = self._page, self.well, draft.dice, draft.picked
        page.rounded(well, TABLE, 18)
        kind, made = draft.kind, draft.sum
        count = kind.most_dice if editor or not made else len(picked)
        left = well.x + 60 + (MOST_DICE - count) * TERM_PITCH / 2
        for term in range(count):
            centre = (left + term * TERM_PITCH, well.centery - 2)
            if term:
                between = (centre[0] - TERM_PITCH / 2, centre[1])
                is_spare = term >= max(kind.fewest_dice, len(picked))
                self._sign(
                    term - 1,
                    draft.signs[term - 1],
                    between,
                    editor if len(kind.signs) > 1 else None,
                    is_spare,
                )
            if term >= len(picked):
                self._dice.slot(centre, TERM, SOFT if editor and term == len(picked) else BUTTON)
                continue
            self._dice.die(dice[picked[term]], centre, TERM)
            if editor:
                action = partial(editor.toggle_die, picked[term])
                label = msg("Take the {face} out of the sum", face=dice[picked[term]])
                page.add(
                    Target(("term", term), label, around(centre, TERM), action, focusable=False)
                )
        if made and made.has_brackets:
            for bracket, x in (("(", left - 44), (")", left + TERM_PITCH + 41)):
                page.text(bracket, around((x, well.centery - 2), 28, 80), 58, PAPER, bold=False)
        end = left + (count - 1) * TERM_PITCH
        page.text("=", around((end + 68, well.centery), 40), 42, SOFT)
        answer = around((end + 144, well.centery), 104, 90)
        page.text(
            "?" if total is None else number_text(total),
            answer,
            68,
            SOFT if total is None else GOLD,
        )

    def draw_dragged_die(self, dice: Dice) -> None:
        match self._page.attention.pressed, self._page.attention.dragged_to:
            case ("die", int(place)), (x, y):
                self._dice.die(dice[place], (x, y), DIE, TILTS[place])

    def _sign(
        self, gap: int, sign: Sign, centre: Point, editor: SumEditor | None, is_spare: bool
    ) -> None:
        """The sign before an empty third place is faint, as it is not yet part of the sum."""
        box = around(centre, SIGN)
        if editor:
            flip = partial(editor.turn_sign, gap)
            label = msg("Change sign {number}", number=gap + 1)
            self._page.add(Target(("sign", gap), label, box.inflate(8, 8), flip, guard=Guard.BRIEF))
            box = keycap(self._page, ("sign", gap), box, TABLE if is_spare else BUTTON)
            if is_spare:
                self._page.outline(box, BUTTON, BUTTON_RADIUS, 2)
        self._page.text(sign, box, 42, PAPER if editor and not is_spare else SOFT)
