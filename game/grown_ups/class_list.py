"""Adding a whole class from a list. What was read is shown before anybody is added."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.art.players import shortened
from game.grown_ups.readings import draw_readings
from game.language.messages import Text, msg, plural
from game.people.chooser import NOW_SHARED
from game.players.enrolment import Listed, already_here, new_names
from game.players.profile import LONGEST_NAME, Profile, name_key
from game.saves.people.class_lists import Reading, parse_class_list, read_class_list
from game.saves.text_files import FileError
from game.scene.base import Scene, Services
from game.scene.dialog import Dialog
from game.scene.files import draw_picker
from game.ui.colours import GOLD, INK, PAPER, SOFT
from game.ui.geometry import Box, around, grid
from game.ui.icons import icon
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.text_field import TextField
from game.ui.widgets import button, card, choice

GROUP, FORM, SWAP = Box(40, 90, 380, 50), Box(450, 90, 420, 50), Box(900, 90, 340, 50)
NOTE, NAMES = Box(40, 152, 1200, 34), Box(40, 192, 1200, 412)
PASTE, PAGER, ADD = Box(40, 624, 300, 66), Box(474, 630, 332, 58), Box(900, 624, 340, 66)
ACROSS, DOWN = 5, 6
FORMS = {False: msg("First names"), True: msg("Whole names")}


class ClassListScene(Scene):
    is_for_grown_ups = True

    def __init__(self, services: Services, readings: Sequence[Reading] = ()) -> None:
        super().__init__(services)
        self._group = TextField(services.platform, "group", "", LONGEST_NAME, self._leave_group)
        self._pager = Pager("names", ACROSS * DOWN)
        self._are_whole = False
        self._complaint: Text = ""
        self._offer(readings)

    def takes_file(self, path: Path) -> bool:
        self._offer(read_class_list(path))
        return True

    def draw(self, page: Page) -> None:
        if self._listed:
            self._draw_list(page)
        elif self._readings:
            self._draw_question(page)
        else:
            self._draw_invitation(page)
        self.draw_heading(page, msg("Add a class list"))

    def _draw_invitation(self, page: Page) -> None:
        page.panel(around((640, 370), 900, 440))
        page.sprite(icon("list", GOLD), (640, 226), 84)
        how = msg(
            "Copy the children’s names from a spreadsheet or a document, and paste them here. Or "
            "drop a CSV or text file on this window. Other columns are not kept."
        )
        page.text(how, around((640, 345), 780, 120), 25, SOFT, bold=False, wrap=True, aloud=True)
        page.text(self._complaint, around((640, 440), 820, 60), 22, GOLD, wrap=True, aloud=True)
        box = around((640, 520), 340, 66)
        if self.services.platform.choose_file:
            draw_picker(page, box.move(180, 0), self.services)
            box = box.move(-180, 0)
        button(page, box, "paste", msg("Paste"), self._paste, gold=True, keys=("ctrl+v",))

    def _draw_question(self, page: Page) -> None:
        draw_readings(page, GROUP.union(NAMES), self._readings, self._show)
        button(page, PASTE, "paste", msg("Paste"), self._paste, keys=("ctrl+v",))
        advice = msg("If none is right, copy the names and paste them here.")
        beside = PASTE.union(ADD).inset(left=PASTE.width + 24)
        note, colour = self._complaint or advice, GOLD if self._complaint else SOFT
        page.text(note, beside, 21, colour, bold=False, align="left", wrap=True, aloud=True)

    def _draw_list(self, page: Page) -> None:
        if self._group.text != self._planned_group:
            self._plan()
        self._group.draw(page, GROUP, msg("Their group"), msg("Their group, such as Class 3"))
        if any(child.last for child in self._listed):
            choice(page, FORM, "form", FORMS, self._are_whole, self._set_form)
            button(page, SWAP, "swap", msg("Swap first and last"), self._swap)
        complaint = self._complaint or self._group.complaint
        note = complaint or msg("Tap a name to leave it out, or to put it in.")
        page.text(note, NOTE, 21, GOLD if complaint else SOFT, bold=False, aloud=True)
        start = self._pager.draw(page, PAGER, len(self._listed))
        cells = grid(NAMES, ACROSS, DOWN, 11)
        for place, cell in zip(range(start, len(self._listed)), cells, strict=False):
            self._draw_name(page, cell, place)
        button(page, PASTE, "paste", msg("Paste another list"), self._paste, keys=("ctrl+v",))
        label = plural("Add {count} player", "Add {count} players", len(self._names))
        if not self._names:
            label = msg("Put them in the group") if self._joining else msg("Nobody to add")
        button(
            page, ADD, "add", label, self._add if self._names or self._joining else None, gold=True
        )

    def _draw_name(self, page: Page, box: Box, place: int) -> None:
        child, is_in = self._listed[place], place in self._names
        name, caption = shortened(self._names.get(place, child.whole)), self._caption(place)
        label = msg("{name}: {state}", name=name, state=caption or msg("to be added"))
        toggle = partial(self._toggle, place)
        face = card(page, box, ("name", place), label, toggle, is_chosen=is_in, is_empty=not is_in)
        ink, words = INK if is_in else SOFT, face.move_to(x=face.x + 44, width=face.width - 56)
        symbol = "tick" if is_in else "person" if place in self._here else "cross"
        page.sprite(icon(symbol, ink), (face.x + 25, face.centery), 22)
        line = words.move(0, -10 if caption else 0)
        page.text(name, line, 21, INK if is_in else PAPER, align="left")
        page.text(caption, words.move(0, 14), 15, ink, bold=False, align="left")

    def _caption(self, place: int) -> Text:
        whole, name = self._listed[place].whole, self._names.get(place)
        here = self._here.get(place)
        if name is None:
            if here and not here.is_sure:
                return msg("here as {name}", name=shortened(here.profile.name))
            return msg("already here") if here else msg("left out")
        if here and not here.is_sure:
            return msg("Tap if this is {name}", name=shortened(here.profile.name))
        return "" if name == whole else shortened(whole)

    def _paste(self) -> None:
        if (copied := self.services.platform.clipboard.read()) is None:
            return
        try:
            self._offer([parse_class_list(copied)])
        except FileError as error:
            self._complaint = error.message
            self.services.audio.play("refuse")

    def _offer(self, readings: Sequence[Reading]) -> None:
        self._readings = readings
        self._show(readings[0] if len(readings) == 1 else ())

    def _show(self, listed: Sequence[Listed]) -> None:
        self._listed, self._complaint, self._pager.index = list(listed), "", 0
        self._wanted: dict[int, bool] = {}  # where a tap has overruled the reading
        self.focus.id = None
        self._plan()

    def _plan(self) -> None:
        profiles, self._planned_group = self.store.players.roster.profiles, self._group.text
        self._here = already_here(self._listed, profiles, self._group.text)
        sure = {place for place, known in self._here.items() if known.is_sure}
        new = {
            place: child
            for place, child in enumerate(self._listed)
            if self._wanted.get(place, not child.is_doubtful and place not in sure)
        }
        self._names = new_names(new, [each.name for each in profiles], self._are_whole)

    @property
    def _joining(self) -> list[Profile]:
        """Those who are here already, but in no group yet."""
        here = (each.profile for place, each in self._here.items() if place not in self._names)
        return [each for each in here if self._group.text.strip() and not each.group]

    def _toggle(self, place: int) -> None:
        self._wanted[place] = place not in self._names
        self._plan()

    def _set_form(self, are_whole: bool) -> None:
        self._are_whole = are_whole
        self._plan()

    def _swap(self) -> None:
        self._listed = [child.swapped() for child in self._listed]
        self._plan()

    def _leave_group(self) -> None:
        self.focus.id = None

    def _add(self) -> None:
        players, typed = self.store.players, self._group.text
        group = next((g for g in players.roster.groups if name_key(g) == name_key(typed)), typed)
        players.regroup({each.id: group for each in self._joining})
        fingerprints = [self._listed[place].fingerprint for place in self._names]
        own = self.services.newcomers_settings
        players.add_all(self._names.values(), group, fingerprints, settings=own)
        self.store.settings = replace(self.store.settings, shared=True)
        self.stack.pop()
        self.stack.push(Dialog(self.services, msg("The class is ready"), NOW_SHARED))
