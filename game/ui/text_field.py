"""The field in which a player types a name or a number."""

import unicodedata
from bisect import bisect
from collections.abc import Hashable
from functools import partial
from itertools import takewhile

from game.language.messages import Text, msg, plural
from game.language.scripts.direction import starts_from_right, unmarked
from game.language.scripts.letters import clusters, visible
from game.platform.input import Typed
from game.platform.interface import Platform
from game.ui.canvas import Align
from game.ui.caret import spans, stops, stretches
from game.ui.colours import BUTTON, PAPER, SOFT, TABLE
from game.ui.editing import EDITING_KEYS, EditedText
from game.ui.geometry import BUTTON_RADIUS, Box, Point
from game.ui.page import Action, Grab, Guard, Page, Target
from game.ui.widgets import EMPTY

_SIDES: tuple[Align, Align] = ("left", "right")


class TextField:
    """Its text is selected until it is clicked or edited, so typing replaces it."""

    leaving_keys: tuple[str, ...] = ("enter", "escape")  # these call `done`

    def __init__(
        self, platform: Platform, id: Hashable, text: str, limit: int, done: Action
    ) -> None:
        self.id = id
        self.line = EditedText.selecting(unmarked(text))
        self.complaint: Text = ""  # why the last thing typed was not taken
        self._platform = platform
        self._limit = limit
        self._done = done
        self._composing = ""  # what an input method has not yet settled on
        self._echo = ""  # what was last typed, or the letter that the caret has come to
        self._first_shown = 0
        self._follows_pointer = False

    @property
    def text(self) -> str:
        return self.line.text

    @text.setter
    def text(self, text: str) -> None:
        self.line, self.complaint = EditedText.selecting(unmarked(text)), ""

    @property
    def shown(self) -> EditedText:
        """With an input method's composition in its place, marked as a selection is."""
        if not self._composing:
            return self.line
        return self.line.with_typed(self._composing)._replace(anchor=self.line.start)

    # Editing

    def insert(self, typed: str) -> None:
        """All of it, or else nothing and a complaint."""
        before = visible(self.text[: self.line.start][-1:])  # which says if a joiner may follow
        typed = visible(before + typed).removeprefix(before)
        line = self.line.with_typed(typed)
        if len(line.text) > self._limit:
            self.complaint = self.too_long()
        elif typed:
            self.line, self.complaint, self._echo = line, "", typed

    def too_long(self) -> Text:
        return plural(
            "There is room for {count} letter.", "There is room for {count} letters.", self._limit
        )

    def paste(self, copied: str) -> None:
        self.insert(" ".join(visible(copied).split()))

    def press(self, key: str) -> bool:
        """False for a key that is the screen's to use."""
        if self._composing:
            return True  # every key is the input method's
        if key in EDITING_KEYS:
            self.line, self.complaint = self.line.after(key), ""
            self._echo = "".join(clusters(self.text[self.line.caret :])[:1])
        elif key == "ctrl+a":
            self.line = EditedText.selecting(self.text)
        elif key == "ctrl+v":
            self.paste(self._platform.clipboard.read() or "")
        elif key in ("ctrl+c", "ctrl+x"):
            is_copied = self.line.selected and self._platform.clipboard.write(self.line.selected)
            if is_copied and key == "ctrl+x":
                self.press("delete")
        elif key in self.leaving_keys:
            self._done()
        else:
            return len(key) == 1 or key == "space"  # these arrive as text, and are no shortcut
        return True

    def _take(self, typed: Typed) -> None:
        self._composing = visible(typed.text) if typed.is_composing else ""
        if not typed.is_composing:
            self.insert(typed.text)

    def _grab(self, gaps: dict[int, float], grab: Grab) -> None:
        self._follows_pointer = not grab.is_double
        placed = self.line.moved_to(self._nearest(gaps, grab.point), selects=grab.with_shift)
        self.line = EditedText.selecting(self.text) if grab.is_double else placed

    def _drag(self, gaps: dict[int, float], point: Point) -> None:
        if self._follows_pointer:
            self.line = self.line.moved_to(self._nearest(gaps, point), selects=True)

    def _nearest(self, gaps: dict[int, float], point: Point) -> int:
        return min(len(self.text), min(gaps, key=lambda place: abs(gaps[place] - point[0])))

    # Drawing

    def target(self, box: Box, label: Text, gaps: dict[int, float]) -> Target:
        """`gaps` has the x of each place where a click can put the caret."""
        return Target(
            self.id,
            label,
            box,
            lambda: None,
            guard=Guard.NONE,
            is_futile=True,
            grab=partial(self._grab, gaps),
            slide=partial(self._drag, gaps),
            on_key=self.press,
            on_text=self._take,
            state=self.text or EMPTY,
        )

    def draw(
        self, page: Page, box: Box, label: Text, placeholder: Text = "", size: float = 25
    ) -> None:
        is_active = page.attention.focused == self.id
        if not is_active:
            self.text, self._composing, self._echo = self.text, "", ""
        page.say(self._echo)
        line, room = self.shown, box.inflate(-32, -14)
        caret = min(place for place in stops(line.text) if place >= line.caret)
        first, last = self._scrolled_to(caret if is_active else 0, page, room, size)
        words = line.text[first:last]
        from_right = starts_from_right(words) if words else page.mirroring.is_mirrored
        left = room.right - page.width_of(words, size) if from_right else room.x
        letters = spans(words, partial(page.width_of, size=size), left)
        gaps = {first: letters[0].start_x if letters else left}
        gaps |= {first + letter.end: letter.end_x for letter in letters}
        if last < len(line.text) and not is_active:
            words = "".join(clusters(words)[:-1]) + "…"
        with page.in_order(box):
            page.add(self.target(box, label, gaps | self._beyond(first, last, box, from_right)))
            page.rounded(box, TABLE, BUTTON_RADIUS)
            page.outline(box, PAPER if is_active else BUTTON, BUTTON_RADIUS, 2)
            chosen = [each for each in letters if line.start <= first + each.start < line.end]
            for start, end in stretches(chosen) if is_active else ():
                page.rounded(room.move_to(x=start, width=end - start).inflate(6, 0), BUTTON, 4)
            wider = room.move_to(width=room.width + 12).move(-12 * from_right, 0)
            ink, align = PAPER if words else SOFT, _SIDES[from_right]
            page.text(words or placeholder, wider, size, ink, align=align)
            if is_active:
                page.fill(Box(gaps[caret] - 1, room.y + 2, 2, room.height - 4), PAPER)

    def _scrolled_to(self, caret: int, page: Page, room: Box, size: float) -> tuple[int, int]:
        """The first and last places of the letters that fit, which include the caret's."""
        text = self.shown.text
        places = stops(text)

        def fits(start: int, end: int) -> bool:
            return page.width_of(text[start:end], size) <= room.width

        first = bisect(places, min(self._first_shown, caret)) - 1
        while places[first] < caret and not fits(places[first], caret):
            first += 1
        while first and fits(places[first - 1], len(text)):
            first -= 1
        start = self._first_shown = places[first]
        return start, max(takewhile(lambda end: end <= caret or fits(start, end), places[first:]))

    def _beyond(self, first: int, last: int, box: Box, from_right: bool) -> dict[int, float]:
        """Dragging past an end scrolls on."""
        places, sides = stops(self.shown.text), (box.x - 16, box.right + 16)
        before = [place for place in places if place < first][-1:]
        after = [place for place in places if place > last][:1]
        return dict.fromkeys(before, sides[from_right]) | dict.fromkeys(
            after, sides[not from_right]
        )


class DigitField(TextField):
    """Takes the digits of any script. Esc stays the screen's."""

    leaving_keys = ("enter",)

    def insert(self, typed: str) -> None:
        letters = visible(typed).replace(" ", "")
        if letters.isdecimal():
            super().insert("".join(str(unicodedata.decimal(digit)) for digit in letters))
        elif letters:
            self.complaint = msg("Only digits go here.")

    def too_long(self) -> Text:
        return plural(
            "There is room for {count} digit.", "There is room for {count} digits.", self._limit
        )
