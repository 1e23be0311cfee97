"""A desk on the screen: a tray with the dice over the sum, or the sum over the coach's help.

It draws its own tray, and wants a box of about 600 by 374. Make a `DeskView`, call one of `draw`,
`draw_to_watch` and `draw_entry`, and then `draw_help_button`. It leaves two boxes to the caller:
`note_box`, and `move_box` at its foot, for Roll or Pass. The coach's picture and the number pad
need the whole tray, so while either is open `move_box` is None.
"""

from collections.abc import Mapping
from functools import partial

from game.art.effects import draw_burst
from game.art.furniture import ROUND_BUTTON, draw_tray, draw_well, round_button
from game.language.messages import msg
from game.play.real_dice import RealDiceEntry
from game.rules.sums import number_text
from game.sums.card_view import LANDING, TO_CARD, draw_card_in_sum
from game.sums.coach.desk import KEYS, Desk
from game.sums.coach.picture_view import FIRST, SECOND, PictureView
from game.sums.coach.pictures import Count, Look
from game.sums.coach.strategies import looks_of_dice
from game.sums.draft import Draft
from game.sums.taps import has_sign_pad
from game.sums.tray import DIE, WELL_HEIGHT, Movement, SumLayout, TrayView, lay_out_sum
from game.ui.colours import GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, Point, grid
from game.ui.motion import between
from game.ui.page import Guard, Page, Target
from game.ui.seat_colours import SeatColours
from game.ui.widgets import button, keycap

COUNT, SHOW_ME = "count", "show me"
COUNT_KEYS = ("s", "space")
TINTS = {Look.FIRST: mix(FIRST, WHITE, 0.5), Look.SECOND: mix(SECOND, WHITE, 0.15)}
HINT_TINT = mix(GOLD, WHITE, 0.4)
FOOT_HEIGHT, NOTE_HEIGHT, OPEN_WELL_HEIGHT = 54, 56, 84
HELP_WIDTH = 200
_COUNTERS = "".join(
    f'<circle cx="{x}" cy="{y}" r="34" fill="{colour}"/>'
    for x, y, colour in ((-38, 32, FIRST), (38, 32, FIRST), (0, -34, "#27d3c3"))
)


def thrower_at(row: Box, seat: int, seats: int) -> Point:
    """The hand of one of those who stand behind the desk, from one end of it to the other."""
    return between(row.left + 40, row.right - 40, (seat - 1) / max(1, seats - 1)), row.bottom - 80


class DeskView:
    def __init__(self, page: Page, box: Box, desk: Desk, colours: SeatColours, hand: Point) -> None:
        """`colours` are the mover's. Dice are thrown from `hand`, which is where they stand."""
        self._page, self._box, self._desk, self._scene = page, box, desk, desk.host.scene
        self._colours, self._hand = colours, page.mirroring.carried(hand, box)
        self._is_open = desk.count is not None or desk.typed is not None
        self.move_box: Box | None = None
        self.foot: Box | None = None  # the whole row, with the place of Show me
        floor, row = draw_tray(page, box, colours).inset(left=16, top=12, right=16, bottom=10), None
        if self._is_open:
            top, below = floor.cut_top(OPEN_WELL_HEIGHT)
            self._help_box, well = top.cut_left(ROUND_BUTTON, gap=10)
            # The words go over a picture, where no hand hides them.
            self.note_box, self._room = below.cut_top(NOTE_HEIGHT)
        else:
            foot, above = floor.inset(bottom=4).cut_bottom(FOOT_HEIGHT, gap=2)
            self.foot = foot
            self._help_box, self.move_box = foot.cut_left(HELP_WIDTH, gap=50)
            self.note_box, above = above.cut_bottom(NOTE_HEIGHT)
            well, row = above.cut_bottom(WELL_HEIGHT, gap=2)
            if desk.is_set:
                well, row = above.inset(top=14, bottom=10), None
        self.tray = TrayView(page, self._scene.dice_view(page), colours, row, well)

    def draw(self, hinted: tuple[int, ...] = (), preview: Draft | None = None) -> None:
        """For the player to use. `preview` stands in the place of a sum not yet begun."""
        page, desk = self._page, self._desk
        with page.in_order(self._box):
            self._draw_working(hinted, preview)
        if desk.wants_a_tap and desk.count and not desk.count.is_counting:
            self._draw_next_button()
        for key in KEYS:
            page.bind(key, partial(desk.press, key))

    def draw_to_watch(self, draft: Draft, to_roll: int = 0) -> None:
        """Somebody else's sum, or the last one. With no dice, `to_roll` empty places show."""
        tray, made, layout = self.tray, draft.worked, lay_out_sum(self.tray.well, draft)
        with self._page.in_order(self._box):
            tray.draw_places(len(draft.dice) or to_roll)
            tray.draw_sum(draft, layout, None)
            is_known = made and made.value == made.total and self._has_landed(draft)
            self._draw_total(layout.total, made.total if made and is_known else None)
            self._page.moving(self._draw_dice, draft, layout, {})
            draw_card_in_sum(self._page, draft, layout, self._flight(draft))

    def draw_entry(self, entry: RealDiceEntry) -> None:
        """Real dice are tapped in where the sum will be."""
        page, tray, dice = self._page, self.tray, self._scene.dice_view(self._page)
        with page.in_order(self._box):
            tray.draw_places(entry.count)
            entry.draw_slots(page, dice, tray.places(entry.count), DIE)
        draw_well(page, tray.well, self._colours)
        entry.draw_pad(page, dice, tray.well.inflate(-28, -20).move(0, -2))

    def draw_help_button(self, is_usable: bool) -> None:
        """Show me, or the way back from the picture or the pad."""
        page, desk, box = self._page, self._desk, self._help_box
        if self._is_open:
            with page.in_order(self._box):
                self._draw_way_back()
        elif is_usable:
            show, label = desk.show_me if desk.draft.sum else None, msg("Show me")
            button(page, box, SHOW_ME, label, show, picture=_COUNTERS, keys=("s",), sound=None)

    def _draw_way_back(self) -> None:
        page, desk, is_dead_end = self._page, self._desk, bool(self._desk.dead_end)
        is_over_sum = desk.is_set or (desk.count and desk.typed is not None)
        round_button(
            page,
            self._help_box.center,
            SHOW_ME,
            msg("Back") if is_over_sum else msg("My dice"),
            desk.clear if is_dead_end else desk.put_away,
            symbol="undo" if is_dead_end else "cross",
            gold=is_dead_end,
            keys=("escape",) if desk.typed is not None else (),
            sound=None,
        )
        if not desk.wants_a_tap:
            page.bind("s", desk.show_me)

    def _draw_dice(self, draft: Draft, layout: SumLayout, tints: Mapping[int, str]) -> None:
        desk, progress = self._desk, self._scene.motion.progress
        is_own = draft == desk.draft  # and no preview, or a sum that is over
        travel, earlier = (progress("travel"), desk.earlier) if is_own else (1, draft)
        movement = Movement(progress("tumble"), self._hand, travel, earlier)
        self.tray.draw_dice(draft, layout, movement, tints)

    def _flight(self, draft: Draft) -> float:
        """How far the dice's number has flown to the card."""
        return self._scene.motion.progress(TO_CARD) if draft == self._desk.draft else 1

    def _has_landed(self, draft: Draft) -> bool:
        return self._flight(draft) >= LANDING

    def _draw_working(self, hinted: tuple[int, ...], preview: Draft | None) -> None:
        desk, tray, count = self._desk, self.tray, self._desk.count
        draft = preview or desk.draft
        has_pads = has_sign_pad(draft.kind) and not (desk.is_set or self._is_open)
        layout = lay_out_sum(tray.well, draft, desk.awaits_die, has_pads)
        tray.draw_places(len(draft.dice), [place for place in hinted if place not in draft.picked])
        tray.offer_dice(draft, desk, are_at_rest=self._scene.motion.is_over("tumble"))
        tray.draw_sum(draft, layout, None if desk.is_set else desk)
        total = draft.worked.total if preview and draft.worked else desk.total
        total = None if desk.awaits_die else total
        self._draw_answer(layout.total, total if self._has_landed(draft) else None)
        tints = dict.fromkeys(hinted, HINT_TINT)
        looks = looks_of_dice(count) if count and not draft.card else {}
        if looks:
            tints = {draft.picked[term]: TINTS[look] for term, look in looks.items()}
        self._page.moving(self._draw_dice, draft, layout, tints)
        draw_card_in_sum(self._page, draft, layout, self._flight(draft))
        if not (preview or count):
            self._say_sum(total)
        if desk.typed is not None:
            self._draw_pad()
        elif count:
            middle = layout.card if draft.card else layout.signs[count.step]
            dice = {look: layout.terms[term].center for term, look in looks.items()}
            self._draw_picture(count, middle.center, dice)

    def _say_sum(self, total: int | None) -> None:
        draft = self._desk.draft
        written = draft.as_written(self._desk.awaits_die)
        if draft.on_card:
            self._page.say(f"{written} = {draft.on_card}")
            written = str(draft.worked)
        self._page.say(written if total is None else f"{written} = {number_text(total)}")

    def _draw_next_button(self) -> None:
        beside, self.note_box = self.note_box.cut_right(130, gap=10)
        box, label, go_on = beside.centred(height=42).move(0, -2), msg("Next"), self._desk.count_on
        button(self._page, box, COUNT, label, go_on, gold=True, keys=COUNT_KEYS, sound=None)

    def _draw_answer(self, place: Box, total: int | None) -> None:
        page, desk, size = self._page, self._desk, place.height * 0.62
        if desk.typed is not None:
            page.rounded(place.inflate(0, -8), PAPER, 14)
            page.outline(place.inflate(0, -8), GOLD, 14)
            page.text(desk.typed, place.inflate(-12, 0), size, INK, aloud=True)
        elif desk.asks and not (desk.awaits_die or desk.dead_end):
            key, label = place.scale_by(0.84, 0.8).move(0, -2), msg("Type the answer")
            page.add(Target("answer", label, key, desk.open_pad, primary=True))
            face = keycap(page, "answer", key, GOLD)
            page.text("?" if total is None else str(total), face.inflate(-8, 0), size, INK)
        else:
            self._draw_total(place, total)

    def _draw_total(self, place: Box, total: int | None) -> None:
        page, progress = self._page, self._scene.motion.progress
        if total is None:
            page.text("?", place, place.height * 0.7, mix(self._colours.well, WHITE, 0.65))
            return
        page.outlined_text(number_text(total), place.inflate(-12, 14), place.height * 0.9, GOLD)
        draw_burst(page, place.center, 80, 8, progress("cheer"))
        for reach, sparks in ((90, 8), (170, 14), (250, 18)):
            draw_burst(page, place.center, reach, sparks, progress("big cheer"))

    def _draw_picture(self, count: Count, start: Point, dice: dict[Look, Point]) -> None:
        page, desk, progress = self._page, self._desk, self._scene.motion.progress
        draw_well(page, self._room, self._colours, 18)
        view = PictureView(page, self._room.inflate(-12, -8), count)
        view.draw(start, dice, progress("pips"), desk.moved)
        if count.is_step_done or not desk.wants_a_tap:
            return
        if progress("pips") == 1:
            view.draw_ring()
        if not count.is_counting:  # the keys have the button, but a finger may go to the ring
            page.add(Target("picture", msg("Next"), self._room, desk.count_on, focusable=False))
            return
        # Small fingers miss, so a tap anywhere on the picture counts the next one.
        page.add(
            Target(
                COUNT,
                msg("Count the next one"),
                view.next_to_tap,
                desk.count_on,
                COUNT_KEYS,
                primary=True,
                guard=Guard.NONE,
                radius=None,
                is_ringed=True,
                contains=self._room.collidepoint,
            )
        )

    def _draw_pad(self) -> None:
        page, desk = self._page, self._desk
        cells = grid(self._room.inset(top=2, bottom=6), 6, 2, 13)
        for digit, cell in zip("1234567890", cells[:5] + cells[6:11], strict=True):
            id = ("digit", int(digit))
            tap = partial(desk.type_digit, digit)
            page.add(Target(id, digit, cell, tap, guard=Guard.NONE))
            page.text(digit, keycap(page, id, cell, PAPER), 44, INK)
        erase, enter = (desk.erase, desk.enter) if desk.typed else (None, None)
        button(page, cells[5], "erase", msg("Erase"), erase, symbol="erase", guard=Guard.BRIEF)
        label = msg("That is my answer")
        button(page, cells[11], "enter", label, enter, symbol="tick", gold=True, sound=None)
