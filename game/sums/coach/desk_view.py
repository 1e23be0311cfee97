"""A desk on the screen: the dice over the sum, or the sum over its picture or the number pad."""

from functools import partial

from game.art.effects import draw_burst
from game.language.messages import msg
from game.rules.sums import number_text
from game.sums.coach.desk import KEYS, Desk
from game.sums.coach.picture_view import FIRST, SECOND, PictureView
from game.sums.coach.pictures import Count
from game.sums.draft import Draft
from game.sums.tray import TrayView
from game.ui.colours import BUTTON, GOLD, PAPER, SOFT, WHITE, mix
from game.ui.geometry import Box, around, grid
from game.ui.page import Guard, Page, Target
from game.ui.widgets import button, keycap

COUNT, SHOW_ME = "count", "show me"
COUNT_KEYS = ("s", "space")
FIRST_TINT, SECOND_TINT = mix(FIRST, WHITE, 0.5), mix(SECOND, WHITE, 0.15)
_COUNTERS = "".join(
    f'<circle cx="{x}" cy="{y}" r="32" fill="{colour}"/>'
    for x, y, colour in ((-36, 32, FIRST), (36, 32, FIRST), (0, -32, SECOND))
)


class DeskView:
    def __init__(self, page: Page, box: Box, desk: Desk) -> None:
        self._page, self._box, self._desk, self._scene = page, box, desk, desk.host.scene
        self._is_open = desk.count is not None or desk.typed is not None
        self._is_raised = self._is_open or desk.is_set
        self.tray = TrayView(page, box, self._scene.settings.numerals, self._is_raised)
        well = self.tray.well
        # The words go over a picture, where no hand hides them.
        top, height = (well.bottom + 2, 56) if self._is_raised else (box.bottom - 92, 86)
        self.note_box = Box(box.x + 24, top, box.width - 48, height)
        self._room = Box(well.x, top + height + 2, well.width, box.bottom - top - height - 14)

    def draw(
        self, tumble: float, hinted: tuple[int, ...] = (), preview: Draft | None = None
    ) -> None:
        """For the player to use. `preview` stands in the place of a sum not yet begun."""
        page, desk = self._page, self._desk
        with page.in_order(self._box):
            self._draw_working(tumble, hinted, preview)
        if desk.typed is None and desk.wants_a_tap and desk.count and desk.count.is_step_done:
            self._draw_next_button()
        for key in KEYS:
            page.bind(key, partial(desk.press, key))

    def _draw_working(self, tumble: float, hinted: tuple[int, ...], preview: Draft | None) -> None:
        desk, count = self._desk, self._desk.count
        draft = preview or desk.draft
        if not self._is_raised:
            self.tray.draw_dice(draft, tumble, hinted, desk)
        tints: list[str] = []  # as their counters, unless the picture takes them in another order
        if count and not count.picture.sign.scales and draft.sum and not draft.sum.swap:
            tints = [*[FIRST_TINT] * (count.step + 1), SECOND_TINT]
        *dice, place = self.tray.draw_sum(
            draft, None if desk.is_set else desk, desk.awaits_die, tints
        )
        total = draft.sum.total if preview and draft.sum else desk.total
        total = None if desk.awaits_die else total
        self._draw_answer(place, total)
        if not (preview or count):
            self._say_sum(total)
        if desk.typed is not None:
            self._draw_pad()
        elif count:
            self._draw_picture(count, dice[count.step :])

    def _say_sum(self, total: int | None) -> None:
        desk = self._desk
        written = desk.draft.as_written(desk.awaits_die)
        self._page.say(written if total is None else f"{written} = {number_text(total)}")

    def _draw_next_button(self) -> None:
        box = around((self.note_box.right - 60, self.note_box.centery - 2), 120, 44)
        self.note_box = self.note_box.inflate(-264, 0)
        label, go_on = msg("Next"), self._desk.count_on
        button(self._page, box, COUNT, label, go_on, gold=True, keys=COUNT_KEYS, sound=None)

    def draw_to_watch(self, draft: Draft, tumble: float) -> None:
        made = draft.sum
        with self._page.in_order(self._box):
            self.tray.draw_dice(draft, tumble, (), None)
            place = self.tray.draw_sum(draft, None)[-1]
            self._draw_total(place, made.total if made and made.value == made.total else None)

    def draw_help_button(self, box: Box, is_usable: bool) -> None:
        page, desk = self._page, self._desk
        if self._is_open:
            is_over_sum = desk.is_set or (desk.count and desk.typed is not None)
            label = msg("Back") if is_over_sum else msg("My dice")
            keys = ("escape",) if desk.typed is not None else ()
            button(page, box, SHOW_ME, label, desk.put_away, keys=keys, sound=None)
            if not desk.wants_a_tap:
                page.bind("s", desk.show_me)
            return
        show = desk.show_me if is_usable and desk.draft.sum else None
        button(page, box, SHOW_ME, msg("Show me"), show, picture=_COUNTERS, keys=("s",), sound=None)

    def _draw_answer(self, place: Box, total: int | None) -> None:
        page, desk = self._page, self._desk
        if desk.typed is not None:
            page.outline(place.inflate(0, -12), GOLD, 14, 3)
            page.text(desk.typed, place.inflate(-12, 0), 56, PAPER, aloud=True)
        elif desk.asks and not desk.awaits_die:
            key, label = place.inflate(-16, -20).move(0, -2), msg("Type the answer")
            page.add(Target("answer", label, key, desk.open_pad, primary=True))
            face = keycap(page, "answer", key, BUTTON)
            page.text("?" if total is None else str(total), face.inflate(-8, 0), 52, GOLD)
        else:
            self._draw_total(place, total)

    def _draw_total(self, place: Box, total: int | None) -> None:
        page, progress = self._page, self._scene.motion.progress
        if total is None:
            page.text("?", place, 64, SOFT)
            return
        page.text(number_text(total), place, 64, GOLD)
        draw_burst(page, place.center, 80, 8, progress("cheer"))
        for reach, sparks in ((90, 8), (170, 14), (250, 18)):
            draw_burst(page, place.center, reach, sparks, progress("big cheer"))

    def _draw_picture(self, count: Count, dice: list[Box]) -> None:
        page, desk, progress = self._page, self._desk, self._scene.motion.progress
        view = PictureView(page, self._room, count)
        view.draw([die.center for die in dice], progress("pips"), progress("counter"))
        if count.is_step_done or not desk.wants_a_tap:
            return
        if progress("pips") == 1:
            view.draw_ring()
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
        cells = grid(self._room.inflate(0, -10), 6, 2, 14)
        for digit, cell in zip("1234567890", cells[:5] + cells[6:11], strict=True):
            id = ("digit", int(digit))
            tap = partial(desk.type_digit, digit)
            page.add(Target(id, digit, cell, tap, guard=Guard.NONE))
            page.text(digit, keycap(page, id, cell, BUTTON), 38)
        erase, enter = (desk.erase, desk.enter) if desk.typed else (None, None)
        button(page, cells[5], "erase", msg("Erase"), erase, symbol="erase", guard=Guard.BRIEF)
        label = msg("That is my answer")
        button(page, cells[11], "enter", label, enter, symbol="tick", gold=True, sound=None)
