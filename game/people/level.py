"""Which sums whoever is at the screen gets, in every mode, and the one way to change that."""

from functools import partial

from game.art.shapes import disc, line
from game.language.messages import msg
from game.people.chooser import with_player
from game.people.gate import guarded
from game.rules.tables import TABLES, Table
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import GOLD, INK, PAPER, SOFT, TABLE
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page
from game.ui.widgets import button, card

SIGNS = (
    disc(-44, -16, 54, "#e8553c")
    + disc(44, 20, 54, "#2a63d4")
    + line("M-72-16h56M-44-44v56M18 20h52", PAPER, 18)
)
CAPTIONS = {
    "first-sums": msg("Add, on a small board"),
    "up-to-12": msg("Add or take away two dice"),
    "classic": msg("Add or take away more dice"),
    "times": msg("All four signs"),
}


def draw_table_card(page: Page, cell: Box, table: Table, pick: Action, is_chosen: bool) -> None:
    id, caption = ("table", table.key), CAPTIONS[table.key]
    face = card(page, cell, id, table.title, pick, is_chosen=is_chosen, state=caption)
    slate = Box(face.x + 22, face.y + 20, face.width - 44, 88)
    page.rounded(slate, TABLE, 16)
    page.text(table.sums.facts.example, slate.inflate(-16, 0), 40, GOLD)
    title = Box(face.x + 12, slate.bottom + 12, face.width - 24, 40)
    page.text(table.title, title, 30, INK if is_chosen else PAPER)
    page.text(caption, title.move(0, 36), 20, INK if is_chosen else SOFT, bold=False)


def set_level(services: Services, table: Table, then: Action = lambda: None) -> None:
    """A player's first answer is their own. After that, a guarded computer asks for a grown-up."""

    def change() -> None:
        services.store.visit.set_level(table)
        then()

    if services.player and services.player.has_level:
        guarded(services, change)
    else:
        change()


def with_level(services: Services, action: Action) -> None:
    """Begin something for one player, who is asked for their sums if they have never said."""

    def ask_once() -> None:
        if services.store.visit.has_level:
            action()
        else:
            services.stack.push(LevelScene(services, then=action))

    with_player(services, ask_once)


def draw_level_button(page: Page, services: Services, box: Box) -> None:
    ask = partial(services.stack.push, LevelScene(services))
    button(page, box, "table", msg("Sums"), ask, picture=SIGNS, caption=services.table.title)


class LevelScene(Scene):
    """The hand points at nothing here, since the choice is the child's."""

    is_overlay = True

    def __init__(self, services: Services, then: Action = lambda: None) -> None:
        super().__init__(services)
        self._then = then

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 1160, 440, msg("Which sums do you like?"))
        page.rounded(room.move_to(height=240).inflate(32, 0), TABLE, 30)
        cells = columns(room.move(0, 16).move_to(height=204), len(TABLES), 18)
        chosen = self.services.table if self.store.visit.has_level else None
        for table, cell in zip(TABLES.values(), cells, strict=True):
            choose = partial(set_level, self.services, table, self._go_on)
            draw_table_card(page, cell, table, choose, table is chosen)
        button(page, Box(room.x, room.bottom - 56, 140, 56), "back", msg("Back"), self.back)
        comfort = msg("You can change later, and keep your stars.")
        foot = Box(room.x + 160, room.bottom - 56, room.width - 320, 56)
        page.text(comfort, foot, 22, SOFT, bold=False, aloud=True)

    def _go_on(self) -> None:
        self.stack.pop()
        self._then()
