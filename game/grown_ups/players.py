"""A grown-up's view of the players: adding, grouping, renaming, merging and removing them."""

from functools import partial

from game.art.faces import look_art
from game.art.players import HELP_LABELS, shortened
from game.engine.setup import SumHelp
from game.grown_ups.erasing import ask_to_remove
from game.grown_ups.giving import give_games, take_games_back
from game.grown_ups.groups import GroupScene
from game.grown_ups.transfer import export
from game.language.messages import Text, msg
from game.people.chooser import PickScene
from game.people.face_grid import FaceGrid
from game.people.layout import FACES, FOOT_LEFT, FOOT_RIGHT
from game.people.maker import MakerScene
from game.play.kit import GameScene, GameServices
from game.players.profile import LONGEST_NAME, Profile
from game.rules.sums import SumKind
from game.scene.dialog import Answer, Dialog
from game.scene.frame import column
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.text_field import TextField
from game.ui.widgets import button, choice, stepper

FOOT, PANEL = column(1080, top=100, bottom=90).cut_bottom(64, gap=36)
_details, _ = PANEL.inflate(-80, -80).cut_right(500)
FIRST_ROW, _ = _details.cut_top(56)
ROW_STEP = 92


class PlayersScene(GameScene):
    is_for_grown_ups = True

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._faces = FaceGrid(lambda profile: self.stack.push(PlayerScene(services, profile)))

    def draw(self, page: Page) -> None:
        profiles = self.store.players.roster.profiles
        self._faces.draw(page, profiles)
        if profiles:
            label = msg("Change this group") if self._faces.group else msg("Make a group")
            button(page, FOOT_LEFT, "edit group", label, self._edit_group)
        else:
            page.text(msg("There are no players yet."), FACES, 28, SOFT, bold=False, aloud=True)
        button(page, FOOT_RIGHT, "new player", msg("New player"), self._add, gold=not profiles)
        self.draw_heading(page, msg("Players"))

    def _add(self) -> None:
        self.stack.push(MakerScene(self.services, group=self._faces.group, is_for_the_guest=False))

    def _edit_group(self) -> None:
        self.stack.push(GroupScene(self.services, self._faces.group))


class PlayerScene(GameScene):
    """Each choice is kept as it is made, and what is typed when its field is left."""

    def __init__(self, services: GameServices, profile: Profile) -> None:
        super().__init__(services)
        self._profile = profile
        field = partial(TextField, services.platform, limit=LONGEST_NAME, done=self._leave_field)
        self._name, self._group = field("name", profile.name), field("group", profile.group)

    def back(self) -> None:
        self._change()
        super().back()

    def draw(self, page: Page) -> None:
        profile, focused = self._profile, page.attention.focused
        is_edited = (self._name.text, self._group.text) != (profile.name, profile.group)
        if is_edited and focused not in (self._name.id, self._group.id):
            self._change()
        page.panel(PANEL)
        page.sprite(look_art(profile.look), (PANEL.x + 180, PANEL.centery), 280)
        self._name.draw(page, _row(page, 0, msg("Name")), msg("Name"))
        self._group.draw(page, _row(page, 1, msg("Group")), msg("Group"), msg("No group"))
        kinds: dict[SumKind | None, Text] = {None: msg("As the table")}
        kinds |= {kind: kind.label for kind in SumKind}
        box = _row(page, 2, msg("Sums"))
        stepper(page, box, "sums", kinds, profile.sums, self._set_sums, msg("Sums"))
        box = _row(page, 3, msg("Help"))
        choice(page, box, "help", HELP_LABELS, profile.sum_help, self._set_help, msg("Help"))
        note = FIRST_ROW.move(0, 3 * ROW_STEP + 58)
        page.text(
            self._name.complaint or self._group.complaint, note, 20, GOLD, bold=False, aloud=True
        )
        self._draw_foot(page)
        self.draw_heading(page, shortened(profile.name))

    def _draw_foot(self, page: Page) -> None:
        remove, merge, games, export_key, done = columns(FOOT, 5, 16)
        button(page, remove, "remove", msg("Remove"), self._ask_to_remove)
        button(page, export_key, "export", msg("Export"), self._export)
        button(page, games, "games", msg("Guests’ games"), self._ask_about_games)
        has_others = len(self.store.players.roster.profiles) > 1
        button(page, merge, "merge", msg("Merge"), self._pick_double if has_others else None)
        button(page, done, "done", msg("Done"), self.back, gold=True)

    def _leave_field(self) -> None:
        self.focus.id = None

    def _set_sums(self, kind: SumKind | None) -> None:
        self._change(sums=kind)

    def _set_help(self, level: SumHelp) -> None:
        self._change(sum_help=level)

    def _change(self, **details: object) -> None:
        players, id = self.store.players, self._profile.id
        players.change(id, name=self._name.text, group=self._group.text, **details)
        self._profile = players.roster.get(id) or self._profile
        self._name.text, self._group.text = self._profile.name, self._profile.group

    def _export(self) -> None:
        self._change()
        export(self.services, self._profile)

    def _ask_to_remove(self) -> None:
        self._change()
        ask_to_remove(self.services, self._profile)

    def _ask_about_games(self) -> None:
        self._change()
        services, profile = self.services, self._profile
        answers = (
            Answer("cancel", msg("Cancel")),
            Answer("give", msg("Give games"), partial(give_games, services, profile)),
            Answer("take back", msg("Take back"), partial(take_games_back, services, profile)),
        )
        text = msg(
            "A game that was played as a guest counts for nobody, until you give it to a player."
        )
        self.stack.push(Dialog(services, msg("Guests’ games"), text, answers))

    def _pick_double(self) -> None:
        self._change()
        title = msg("Who else is {name}?", name=shortened(self._profile.name))
        self.stack.push(PickScene(self.services, title, self._ask_to_merge, [self._profile.id]))

    def _ask_to_merge(self, double: Profile) -> None:
        merge = partial(self.store.players.merge, double.id, self._profile.id)
        answers = (
            Answer("keep", msg("Keep both")),
            Answer("confirm", msg("Merge"), merge, destroys=True),
        )
        text = msg(
            "{other} and {name} become one player, called {name}, with the games and stars of "
            "both. This cannot be undone.",
            other=shortened(double.name),
            name=shortened(self._profile.name),
        )
        self.stack.push(Dialog(self.services, msg("Merge these two?"), text, answers))


def _row(page: Page, number: int, label: Text) -> Box:
    box = FIRST_ROW.move(0, number * ROW_STEP)
    page.text(label, box.move_to(x=box.x - 170, width=156), 24, align="left")
    return box
