"""The players that a class list will make. Each name can be changed before anybody is added."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.art.players import shortened
from game.grown_ups.class_table import BAR, FOOT, TABLE
from game.language.messages import Text, msg, plural
from game.people.chooser import NOW_SHARED
from game.players.enrolment import Listed, already_here, fingerprints, new_names
from game.players.profile import LONGEST_NAME, name_key
from game.scene.base import Scene, Services
from game.scene.dialog import Answer, Dialog
from game.ui.colours import GOLD, INK, PAPER, SOFT
from game.ui.geometry import Box, columns, grid
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.text_field import TextField
from game.ui.widgets import button, card, choice

ACROSS, DOWN = 5, 6
GROUP, NOTE, FORM = columns(BAR, 3, 24)
_, PAGER, ADD = columns(FOOT, 3, 110)
FORMS = {True: msg("Whole names"), False: msg("First names")}


class ClassNamesScene(Scene):
    is_for_grown_ups = True

    def __init__(self, services: Services, listed: Sequence[Listed]) -> None:
        super().__init__(services)
        self._as_listed = listed
        self._group = TextField(services.platform, "group", "", LONGEST_NAME, self._leave_field)
        self._name = TextField(services.platform, "new name", "", LONGEST_NAME, self._leave_field)
        self._pager = Pager("names", ACROSS * DOWN)
        self._are_whole = True
        self._editing: int | None = None
        self._edits: dict[int, Listed] = {}
        self._answers: dict[tuple[int, str], bool] = {}
        self._plan()

    def draw(self, page: Page) -> None:
        if self._editing is not None and self.focus.id != self._name.id:
            self._keep_edit()
        if self._group.text != self._planned_group:
            self._plan()
        if not all(child.group for child in self._as_listed):
            self._group.draw(page, GROUP, msg("Their group"), msg("Their group, such as Class 3"))
        complaint = self._name.complaint or self._group.complaint
        note = complaint or msg("Tap a name to change it.")
        page.text(note, NOTE, 21, GOLD if complaint else SOFT, bold=False, wrap=True, aloud=True)
        if any(child.last for child in self._listed):
            choice(page, FORM, "form", FORMS, self._are_whole, self._set_form)
        start = self._pager.draw(page, PAGER, len(self._listed))
        cells = grid(TABLE, ACROSS, DOWN, 11)
        for place, cell in zip(range(start, len(self._listed)), cells, strict=False):
            if place == self._editing:
                self._name.draw(page, cell, msg("Name"), size=21)
            else:
                self._draw_name(page, cell, place)
        self._draw_next_step(page)
        self.draw_heading(page, msg("Add a class list"))

    def _draw_name(self, page: Page, box: Box, place: int) -> None:
        is_new, caption = place in self._names, self._caption(place)
        name = shortened(self._names.get(place, self._listed[place].whole))
        label = msg("Row {number}: {words}", number=place + 1, words=name)
        tap = partial(self._edit if is_new else self._ask, place)
        face = card(page, box, ("name", place), label, tap, is_chosen=is_new, state=caption)
        words = face.inflate(-24, 0)
        page.text(name, words.move(0, -11 if caption else 0), 21, INK if is_new else PAPER)
        ink = INK if is_new else GOLD if place in self._in_doubt else SOFT
        page.text(caption, words.move(0, 15), 16, ink, bold=False)

    def _caption(self, place: int) -> Text:
        if place in self._in_doubt:
            return msg("Is this {name}?", name=shortened(self._here[place].profile.name))
        return msg("already here") if place in self._here else shortened(self._listed[place].group)

    def _draw_next_step(self, page: Page) -> None:
        if self._in_doubt:
            label = plural("Check {count} name", "Check {count} names", len(self._in_doubt))
            button(page, ADD, "check", label, self._ask_on, gold=True)
        else:
            label = plural("Add {count} player", "Add {count} players", len(self._names))
            button(page, ADD, "add", label if self._names else msg("Done"), self._add, gold=True)

    def _plan(self) -> None:
        profiles, typed = self.store.players.roster.profiles, self._group.text
        self._planned_group = typed
        self._listed = [
            each._replace(group=each.group or typed.strip()) for each in self._as_listed
        ]
        self._here = already_here(self._listed, profiles, self._answers)
        self._in_doubt = sorted(place for place, known in self._here.items() if not known.is_sure)
        new = {
            place: self._edits.get(place, child)
            for place, child in enumerate(self._listed)
            if place not in self._here
        }
        self._names = new_names(new, [each.name for each in profiles], self._are_whole)

    def _set_form(self, are_whole: bool) -> None:
        self._are_whole = are_whole
        self._plan()

    def _edit(self, place: int) -> None:
        self._keep_edit()
        self._editing, self._name.text, self.focus.id = place, self._names[place], self._name.id

    def _keep_edit(self) -> None:
        place, self._editing, typed = self._editing, None, " ".join(self._name.text.split())
        if place is not None and typed and typed != self._names[place]:
            self._edits[place] = Listed(typed)
            self._plan()

    def _leave_field(self) -> None:
        self.focus.id = None if self._editing is None else ("name", self._editing)

    def _ask_on(self) -> None:
        if self._in_doubt:
            self._ask(self._in_doubt[0])

    def _ask(self, place: int) -> None:
        player, child = self._here[place].profile, self._listed[place]
        question = msg("Is {listed} the player {name}?", listed=child.whole, name=player.name)
        if player.group:
            question = msg(
                "Is {listed} the player {name}, of {group}?",
                listed=child.whole,
                name=player.name,
                group=player.group,
            )
        answers = [
            Answer("same", msg("Same child"), partial(self._answer, [place], True)),
            Answer("other", msg("Another child"), partial(self._answer, [place], False)),
        ]
        if len(self._in_doubt) > 1:
            label = plural("Yes to all {count}", "Yes to all {count}", len(self._in_doubt))
            answers.append(Answer("all", label, partial(self._answer, self._in_doubt, True)))
        self.stack.push(Dialog(self.services, msg("Already here?"), question, answers))

    def _answer(self, places: Iterable[int], is_same: bool) -> None:
        self._answers |= {(place, self._here[place].profile.id): is_same for place in places}
        self._plan()
        self._ask_on()

    def _add(self) -> None:
        self._keep_edit()
        players, marks = self.store.players, fingerprints(self._listed)
        spellings = {name_key(each): each for each in players.roster.groups}
        groups = [spellings.setdefault(name_key(each.group), each.group) for each in self._listed]
        for place, (player, _) in self._here.items():
            group, mark = groups[place] or player.group, marks[place] or player.listed_as
            players.change(player.id, group=group, listed_as=mark)
        by_group = defaultdict(list)
        for place in self._names:
            by_group[groups[place]].append(place)
        for group, places in by_group.items():
            names, own = [self._names[n] for n in places], self.services.newcomers_settings
            players.add_all(names, group, [marks[n] for n in places], settings=own)
        self.store.settings = replace(self.store.settings, shared=True)
        self.stack.pop()
        self.stack.swap(Dialog(self.services, msg("The class is ready"), NOW_SHARED))
