"""Putting the children who are ticked in a group or in private sets, and taking them out."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from game.art.players import shortened
from game.grown_ups.groups import Group, groups_in
from game.grown_ups.players.sheets import ChildrenSheet
from game.language.messages import Text, msg
from game.players.profile import LONGEST_NAME, Profile
from game.scene.base import Services
from game.scene.dialog import draw_sheet
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import columns, grid
from game.ui.page import Action, Page
from game.ui.pager import Pager
from game.ui.text_field import TextField
from game.ui.widgets import button, option

ACROSS, DOWN = 3, 3


class MembershipSheet(ChildrenSheet):
    """A tap puts the children in, or takes them out if all are in. A typed name is a new one."""

    title: ClassVar[Text]
    note: ClassVar[Text]
    is_private: ClassVar[bool]

    def __init__(self, services: Services, children: Sequence[Profile], then: Action) -> None:
        super().__init__(services, children, then)
        self._name = TextField(services.platform, "name", "", LONGEST_NAME, self._leave_name)
        self._pager = Pager("names", ACROSS * DOWN)
        self._groups = [  # as they were, so that one which a slip has emptied can be filled again
            each
            for each in groups_in(self.store.players.roster)
            if each.name and each.is_private == self.is_private
        ]
        self.focus.id = None if self._groups else "name"

    @abstractmethod
    def put_in(self, name: str) -> None: ...

    @abstractmethod
    def take_out(self, name: str) -> None: ...

    def draw(self, page: Page) -> None:
        note, room = draw_sheet(page, 1000, 560, self.title).cut_top(60, gap=12)
        foot, room = room.cut_bottom(60, gap=24)
        complaint = self._name.complaint
        colour = GOLD if complaint else SOFT
        page.text(complaint or self.note, note, 22, colour, bold=False, wrap=True, aloud=True)
        name, pager, done = columns(foot, (4, 3, 2), 20)
        start = self._pager.draw(page, pager, len(self._groups))
        for group, cell in zip(self._groups[start:], grid(room, ACROSS, DOWN, 14), strict=False):
            inside = self._count_in(group)
            are_in = inside == len(self.ids)
            toggle = partial(self.take_out if are_in else self.put_in, group.name)
            share = msg("{page:,} of {pages:,}", page=inside, pages=len(self.ids))
            option(
                page,
                cell,
                ("named", group.name),
                shortened(group.name),
                toggle,
                chosen=are_in,
                caption=share,
            )
        self._name.draw(page, name, msg("A new name"), msg("A new name"))
        button(page, done, "done", msg("Done"), self._finish, gold=True)

    def _count_in(self, group: Group) -> int:
        roster = self.store.players.roster
        return sum(group.holds(roster, each) for each in filter(None, map(roster.get, self.ids)))

    def _leave_name(self) -> None:
        self.focus.id = None

    def _finish(self) -> None:
        if self._name.text.strip():
            self.put_in(self._name.text)
        self.close()


class GroupSheet(MembershipSheet):
    title, is_private = msg("Group"), False
    note = msg("A child is in one group, such as their class. They find their face under its name.")

    def put_in(self, name: str) -> None:
        self.store.players.change_all(self.ids, group=name)

    def take_out(self, name: str) -> None:
        self.put_in("")


class SetsSheet(MembershipSheet):
    title, is_private = msg("Private sets"), True
    note = msg("A child can be in several sets, such as Support. Children never see their names.")

    def put_in(self, name: str) -> None:
        self.store.players.put_in_set(self.ids, name)

    def take_out(self, name: str) -> None:
        self.store.players.take_out_of_set(self.ids, name)
