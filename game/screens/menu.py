"""The first screen."""

from functools import partial

from game.engine.match import Match
from game.games.terragon.views.tiles import draw_tile
from game.language.messages import msg
from game.platform.interface import TITLE
from game.rules.terragon import Colour
from game.screens.base import CORNER_BUTTON, GameKit, Scene, Services
from game.screens.dialog import Answer, Dialog
from game.screens.quitting import ask_to_quit
from game.screens.rules import RulesScene
from game.screens.settings import SettingsScene
from game.ui.page import Page
from game.ui.theme import GOLD, PANEL_RADIUS, SOFT, Box, columns
from game.ui.widgets import button
from game.views.players import shown_names

CARDS = Box(130, 172, 1020, 430)
FOOT = Box(130, 628, 1020, 62)
WIDE = 300


class MenuScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished: Match | None = None

    def on_top(self) -> None:
        self.store.put_away()
        self._unfinished = self.store.latest_unfinished()

    def back(self) -> None:
        """Esc does not quit: a child leaving three screens presses it once too often."""

    def draw(self, page: Page) -> None:
        page.raised_text(TITLE, Box(370, 40, 540, 110), 90, GOLD)
        self.dice_view(page).die(5, (310, 92), 80, tilt=-14)
        draw_tile(page, Colour.TEAL, (972, 96), 52)
        kits = self.services.games.values()
        for box, kit in zip(columns(CARDS, len(kits), 40), kits, strict=True):
            self._draw_card(page, box, kit)
        self._draw_foot(page)
        button(page, CORNER_BUTTON, "quit", msg("Quit"), partial(ask_to_quit, self.services))

    def _draw_card(self, page: Page, box: Box, kit: GameKit) -> None:
        page.panel(box)
        names = [(kit.options.game, people) for people in (1, 2)]
        if page.attention.considered in names:
            page.outline(box.inflate(4, 4), GOLD, PANEL_RADIUS + 2)
        inner = box.inflate(-48, 0)
        kit.draw_cover(self.dice_view(page), Box(inner.x, box.y + 24, inner.width, 220))
        page.text(kit.options.title, Box(inner.x, box.y + 252, inner.width, 48), 39)
        page.text(kit.tagline, Box(inner.x, box.y + 300, inner.width, 30), 22, SOFT, bold=False)
        row = columns(Box(inner.x, box.y + 346, inner.width, 58), 2, 16)
        for cell, label, name in zip(row, ("1 player", "2 players"), names, strict=True):
            is_first = name == (next(iter(self.services.games)), 1)
            start = partial(self._set_up, kit, name[1])
            button(page, cell, name, label, start, gold=True, primary=is_first)

    def _draw_foot(self, page: Page) -> None:
        first, row = FOOT.move_to(width=WIDE), FOOT
        if self._unfinished or not self.settings.welcomed:
            row = Box(first.right + 16, FOOT.y, FOOT.width - WIDE - 16, FOOT.height)
        if match := self._unfinished:
            players = " and ".join(shown_names(match.setup))
            resume = partial(self.services.play, match)
            button(page, first, "continue", msg("Continue"), resume, gold=True, caption=players)
        elif not self.settings.welcomed:
            offer = "Learn to play in two minutes"
            button(
                page,
                first,
                "tutorials",
                msg("New here?"),
                self._offer_lessons,
                gold=True,
                caption=offer,
            )
        actions = {
            ("rules", msg("How to play")): lambda: self.stack.push(RulesScene(self.services)),
            ("past games", msg("Past games")): self._past_games,
            ("print", msg("Print boards")): self._print_boards,
            ("settings", msg("Settings")): lambda: self.stack.push(
                SettingsScene(self.services, can_erase=True)
            ),
        }
        for box, ((id, label), action) in zip(columns(row, 4, 16), actions.items(), strict=True):
            button(page, box, id, label, action)

    def _set_up(self, kit: GameKit, people: int) -> None:
        self.stack.push(kit.setup(self.services, people))

    def _offer_lessons(self) -> None:
        kits = self.services.games.values()
        answers = [
            Answer(kit.options.game, kit.options.title, partial(self._learn, kit)) for kit in kits
        ]
        text = "You play a few turns on the real board, one small step at a time."
        self.stack.push(
            Dialog(self.services, "Which game?", text, [*answers, Answer("back", msg("Not now"))])
        )

    def _learn(self, kit: GameKit) -> None:
        self.stack.push(kit.lesson(self.services))

    # Screens that few launches reach are imported when they open, so that the menu comes sooner.

    def _past_games(self) -> None:
        from game.screens.past_games import PastGamesScene

        self.stack.push(PastGamesScene(self.services))

    def _print_boards(self) -> None:
        from game.games.territory.print_screen import PrintScene

        self.stack.push(PrintScene(self.services))
