"""Which sums whoever is at the screen gets, in every mode, and the one way to change that."""

from collections.abc import Callable
from functools import partial

from game.art.shapes import disc, line
from game.language.messages import Text, msg
from game.people.card_chooser import SeveralCardsChooser, draw_cards_choice
from game.people.chooser import with_player
from game.people.face_grid import draw_chosen_mark
from game.people.gate import guarded
from game.players.topics import topic_label
from game.rules.cards import Cards
from game.rules.tables import TABLES, Table
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import INK, PAPER, SOFT
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page
from game.ui.widgets import button, card

SIGNS = (
    disc(-44, -16, 54, "#e8553c")
    + disc(44, 20, 54, "#2a63d4")
    + line("M-72-16h56M-44-44v56M18 20h52", PAPER, 18)
)
SLATES = {"first-sums": "#23822c", "up-to-12": "#2a63d4", "classic": "#b8430a", "times": "#7239d6"}
CAPTIONS = {
    "first-sums": msg("Add, on a small board"),
    "up-to-12": msg("Add or take away two dice"),
    "classic": msg("Add or take away more dice"),
    "times": msg("All four signs"),
}


def draw_table_card(page: Page, cell: Box, table: Table, pick: Action, is_chosen: bool) -> None:
    """A sum such as it asks for, and its name. What it means is for the ear."""
    id, caption = ("table", table.key), CAPTIONS[table.key]
    face = card(page, cell, id, table.title, pick, is_chosen=is_chosen, colour=PAPER, state=caption)
    title, slate = face.inset(left=10, top=10, right=10).cut_bottom(44)
    page.rounded(slate, SLATES[table.key], 16)
    page.text(table.sums.facts.example, slate.inflate(-24, 0), 36, PAPER)
    page.text(table.title, title, 26, INK)
    if is_chosen:
        draw_chosen_mark(page, face)


def set_level(services: Services, table: Table, then: Action = lambda: None) -> None:
    visit = services.store.visit
    _change(services, partial(visit.set_level, table), then, is_first=not visit.has_level)


def set_sums(services: Services, sums: Table | Cards, then: Action) -> None:
    """Where cards can be used. They lie over the level, so choosing a table puts them away."""
    visit = services.store.visit

    def change() -> None:
        if isinstance(sums, Table):
            visit.set_level(sums)
        visit.set_cards(() if isinstance(sums, Table) else sums)

    _change(services, change, then, is_first=not (visit.has_level or visit.cards))


def _change(services: Services, change: Action, then: Action, is_first: bool) -> None:
    """A player's first answer is their own. After that, a guarded computer asks for a grown-up."""

    def go_on() -> None:
        change()
        then()

    if services.player and not is_first:
        guarded(services, go_on)
    else:
        go_on()


def with_level(services: Services, action: Action, has_cards: bool = False) -> None:
    """Begin something for one player, who is asked for their sums if they have never said."""

    def ask_once() -> None:
        if services.store.visit.has_level or (has_cards and services.cards):
            action()
        else:
            services.stack.push(LevelScene(services, action, has_cards))

    with_player(services, ask_once)


def title_of(sums: Table | Cards) -> Text:
    return sums.title if isinstance(sums, Table) else topic_label(sums)


def draw_level_button(
    page: Page, services: Services, box: Box, has_cards: bool = False, then: Action = lambda: None
) -> None:
    ask = partial(services.stack.push, LevelScene(services, then, has_cards))
    title = title_of((has_cards and services.cards) or services.table)
    button(page, box, "table", msg("Sums"), ask, picture=SIGNS, caption=title)


class TableChooser(Scene):
    """The hand points at nothing here, since the choice is the child's."""

    is_overlay = True

    def __init__(
        self,
        services: Services,
        chosen: Table | Cards | None,
        use: Callable[[Table | Cards], object],
        has_cards: bool = True,
    ) -> None:
        super().__init__(services)
        self._chosen, self._use, self._has_cards = chosen, use, has_cards

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 1200, 420, msg("Which sums do you like?"))
        cells = columns(room.move(0, 8).move_to(height=150), len(TABLES) + self._has_cards, 18)
        for table, cell in zip(TABLES.values(), cells, strict=False):
            draw_table_card(page, cell, table, partial(self._pick, table), table is self._chosen)
            _draw_caption(page, cell, CAPTIONS[table.key])
        if self._has_cards:
            cards = self._chosen if isinstance(self._chosen, tuple) else ()
            ask = partial(self.stack.push, SeveralCardsChooser(self.services, cards, self._pick))
            draw_cards_choice(page, cells[-1], cards[-1] if cards else None, ask)
            _draw_caption(page, cells[-1], msg("Times tables, and more"))
        button(page, Box(room.x, room.bottom - 56, 140, 56), "back", msg("Back"), self.back)
        comfort = msg("You can change later, and keep your stars.")
        foot = Box(room.x + 160, room.bottom - 56, room.width - 320, 56)
        page.text(comfort, foot, 22, SOFT, bold=False, aloud=True)

    def _pick(self, sums: Table | Cards) -> None:
        self.stack.pop()
        self._use(sums)


def _draw_caption(page: Page, cell: Box, caption: Text) -> None:
    under = cell.move(0, cell.height + 14).move_to(height=50)
    page.text(caption, under, 20, SOFT, bold=False, wrap=True)


class LevelScene(TableChooser):
    """For whoever is at the screen, who keeps what they choose."""

    def __init__(self, services: Services, then: Action, has_cards: bool) -> None:
        table = services.table if services.store.visit.has_level else None
        chosen = (has_cards and services.cards) or table
        super().__init__(services, chosen, lambda _: then(), has_cards)

    def _pick(self, sums: Table | Cards) -> None:
        close = partial(super()._pick, sums)
        if isinstance(sums, Table) and not self._has_cards:
            set_level(self.services, sums, close)
        else:
            set_sums(self.services, sums, close)
