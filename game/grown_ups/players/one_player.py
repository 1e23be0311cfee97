"""A grown-up's page for one player: their name and work, and merging or removing them."""

from functools import partial

from game.art.faces import look_art
from game.art.players import HELP_LABELS, shortened
from game.grown_ups.erasing import ask_to_remove
from game.grown_ups.exporting import export
from game.grown_ups.giving import give_games, take_games_back
from game.grown_ups.players.membership import SetsSheet
from game.grown_ups.players.rows import HELP, SUMS, TASK, work_of
from game.grown_ups.players.sheets import AS_THE_TABLE, HelpSheet, Sheet, TaskSheet, sums_sheet
from game.language.messages import Text, listed, msg
from game.people.chooser import PickScene
from game.play.kit import GameScene, GameServices
from game.players.profile import LONGEST_NAME, Profile
from game.players.topics import topic_label
from game.scene.dialog import Answer, Dialog
from game.scene.frame import column
from game.ui.colours import GOLD
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.text_field import TextField
from game.ui.widgets import button

FOOT, PANEL = column(1080, top=100, bottom=90).cut_bottom(64, gap=36)
_details, _ = PANEL.inflate(-80, -48).cut_right(530)
FIRST_ROW, _ = _details.cut_top(54)
ROW_STEP = 68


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
        page.sprite(look_art(profile.look), (PANEL.x + 160, PANEL.centery), 260)
        self._name.draw(page, _row(page, 0, msg("Name")), msg("Name"))
        self._group.draw(page, _row(page, 1, msg("Group")), msg("Group"), msg("No group"))
        self._draw_work(page)
        note = FIRST_ROW.move(0, 6 * ROW_STEP - 22)
        page.text(
            self._name.complaint or self._group.complaint, note, 20, GOLD, bold=False, aloud=True
        )
        self._draw_foot(page)
        self.draw_heading(page, shortened(profile.name))

    def _draw_work(self, page: Page) -> None:
        profile, players = self._profile, self.store.players
        sets = [shortened(name) for name, ids in players.roster.sets.items() if profile.id in ids]
        work = work_of(players, profile.id)
        own = profile.cards or profile.sums
        keys: dict[str, tuple[Text, Text, Sheet]] = {
            "in sets": (SetsSheet.title, listed(sets) if sets else msg("None"), SetsSheet),
            "sums": (SUMS, topic_label(own) if own else AS_THE_TABLE, sums_sheet),
            "help": (HELP, HELP_LABELS[profile.sum_help], HelpSheet),
            "task": (TASK, work[0].in_full if work else msg("No task"), TaskSheet),
        }
        for number, (id, (about, label, sheet)) in enumerate(keys.items(), start=2):
            box = _row(page, number, about)
            button(page, box, id, label, partial(self._ask, sheet), about=about, wrap=True)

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

    def _ask(self, sheet: Sheet) -> None:
        self._change()
        self.stack.push(sheet(self.services, [self._profile], self._change))

    def _change(self) -> None:
        players, id = self.store.players, self._profile.id
        players.change(id, name=self._name.text, group=self._group.text)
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
    page.text(label, box.move_to(x=box.x - 170, width=156), 24, align="left", wrap=True)
    return box
