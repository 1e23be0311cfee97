"""The dice on the table, and the sum that is being built from them."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from game.art.dice import TILTS, DiceView, in_a_row
from game.language.messages import msg
from game.rules.core import Dice
from game.rules.sums import Sign
from game.sums.draft import Draft
from game.ui.colours import BUTTON, GOLD, PAPER, SOFT, TABLE
from game.ui.geometry import Box, Point, around
from game.ui.page import Guard, Page, Target
from game.ui.widgets import keycap

DIE, PITCH = 88, 116
TERM, SIGN = 68, 50
SIGN_ROOM, BRACKET_ROOM, EQUALS_ROOM, TOTAL_ROOM = 68, 24, 52, 106


class SumEditor(Protocol):
    """What a player may do to the sum."""

    def toggle_die(self, place: int) -> None: ...

    def turn_sign(self, gap: int) -> None: ...


class TrayView:
    def __init__(self, page: Page, box: Box, numerals: bool, is_raised: bool = False) -> None:
        """A raised sum takes the place of the dice, and leaves room below it."""
        self._page = page
        self._dice = DiceView(page, numerals)
        self._row = (box.centerx, box.y + 70)
        self.well = Box(box.x + 22, box.y + 138, box.width - 44, 108)
        if is_raised:
            self.well = Box(self.well.x, box.y + 14, self.well.width, 96)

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
                        primary=is_next and not draft.sum,
                        radius=24,
                        carry_to=None if place in picked else self.well.inflate(40, 40),
                        state=msg("in the sum") if place in picked else "",
                    )
                )
            if place in hinted:
                page.rounded(around((x, y + 3), DIE + 26, DIE + 30), GOLD, 28)
            if place in picked or (page.attention.dragged_to and page.attention.pressed == name):
                self._dice.die(dice[place], (x, y), DIE, TILTS[place], SOFT)
            else:
                lift = 4 if page.attention.hovered == name else 0
                self._dice.rolled(dice[place], (x, y - lift), DIE, place, tumble)

    def draw_sum(
        self,
        draft: Draft,
        editor: SumEditor | None,
        awaits_die: bool = False,
        tints: Sequence[str] = (),
    ) -> list[Box]:
        """Returns the places of the dice, and last that of the total.

        Only a die that is still needed has an empty place: 6 + 2 + ☐ = 8 would be another problem.
        """
        page, well, made = self._page, self.well, draft.sum
        page.rounded(well, TABLE, 18)
        count = max(draft.kind.fewest_dice, len(draft.picked) + awaits_die)
        bracket = BRACKET_ROOM if made and made.has_brackets else 0
        width = count * TERM + (count - 1) * SIGN_ROOM + 2 * bracket + EQUALS_ROOM + TOTAL_ROOM
        edge = well.centerx - width / 2

        def take(room: float) -> Box:
            nonlocal edge
            edge += room
            return around((edge - room / 2, well.centery - 2), room, 90)

        places = []
        for term in range(count):
            if term:
                can_turn = len(draft.kind.signs) > 1
                centre = take(SIGN_ROOM).center
                self._sign(term - 1, draft.signs[term - 1], centre, editor if can_turn else None)
            elif bracket:
                page.text("(", take(bracket).move(-3, -4), 64, PAPER, bold=False)
            places.append(take(TERM))
            tint = tints[term] if term < len(tints) else PAPER
            self._term(draft, term, places[-1].center, editor, tint)
            if term == 1 and bracket:
                page.text(")", take(bracket).move(3, -4), 64, PAPER, bold=False)
        page.text("=", take(EQUALS_ROOM).move(3, 2), 42, SOFT)
        return [*places, take(TOTAL_ROOM).move(0, 2)]

    def draw_dragged_die(self, dice: Dice) -> None:
        match self._page.attention.pressed, self._page.dragged_to:
            case ("die", int(place)), (x, y):
                self._dice.die(dice[place], (x, y), DIE, TILTS[place])

    def _term(
        self, draft: Draft, term: int, centre: Point, editor: SumEditor | None, colour: str
    ) -> None:
        if term == len(draft.picked):
            self._page.landing = self._page.mirroring.seen(centre)
        if term >= len(draft.picked):
            self._dice.slot(centre, TERM, SOFT if editor and term == len(draft.picked) else BUTTON)
            return
        place = draft.picked[term]
        self._dice.die(draft.dice[place], centre, TERM, colour=colour)
        if editor:
            action = partial(editor.toggle_die, place)
            label = msg("Take the {face} out of the sum", face=draft.dice[place])
            box = around(centre, TERM)
            self._page.add(Target(("term", term), label, box, action, focusable=False))

    def _sign(self, gap: int, sign: Sign, centre: Point, editor: SumEditor | None) -> None:
        box = around(centre, SIGN)
        if editor:
            flip = partial(editor.turn_sign, gap)
            label = msg("Change sign {number}", number=gap + 1)
            id, reach = ("sign", gap), box.inflate(8, 8)
            self._page.add(Target(id, label, reach, flip, guard=Guard.BRIEF, state=sign.value))
            box = keycap(self._page, id, box, BUTTON)
        self._page.text(sign, box, 42, PAPER)
