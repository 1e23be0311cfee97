"""Naming a group, and tapping the faces that belong in it."""

from game.language.messages import msg, plural
from game.people.face_grid import FaceGrid
from game.people.layout import FOOT_LEFT, FOOT_RIGHT
from game.players.profile import LONGEST_NAME, Profile
from game.scene.base import Scene, Services
from game.scene.frame import CORNER_BUTTON, HEADLINE
from game.ui.colours import GOLD, SOFT
from game.ui.page import Page
from game.ui.text_field import TextField
from game.ui.widgets import button

NAME = HEADLINE.centred(width=500, height=56)


class GroupScene(Scene):
    """A player is in one group at most, and a group with nobody in it is gone."""

    def __init__(self, services: Services, group: str) -> None:
        super().__init__(services)
        profiles = self.store.players.roster.profiles
        self._before = {profile.id for profile in profiles if group and profile.group == group}
        self._members = set(self._before)
        self._faces = FaceGrid(self._toggle)
        self._name = TextField(services.platform, "name", group, LONGEST_NAME, self._leave_name)
        self.focus.id = None if group else "name"

    def draw(self, page: Page) -> None:
        self._faces.draw(page, self.store.players.roster.profiles, self._members)
        self._name.draw(page, NAME, msg("The group’s name"), msg("The group’s name"), 28)
        count = plural(
            "Tap the faces. {count} is in the group.",
            "Tap the faces. {count} are in the group.",
            len(self._members),
        )
        note = self._name.complaint
        page.text(
            note or count, FOOT_LEFT, 21, GOLD if note else SOFT, bold=False, wrap=True, aloud=True
        )
        button(page, FOOT_RIGHT, "done", msg("Done"), self._finish, gold=True)
        button(page, CORNER_BUTTON, "back", msg("Cancel"), self.back)

    def _toggle(self, profile: Profile) -> None:
        self._members ^= {profile.id}

    def _leave_name(self) -> None:
        self.focus.id = None

    def _finish(self) -> None:
        if self._members and not self._name.text.strip():
            self._name.complaint, self.focus.id = msg("The group needs a name."), "name"
            return
        groups = dict.fromkeys(self._before, "") | dict.fromkeys(self._members, self._name.text)
        self.store.players.regroup(groups)
        self.stack.pop()
