"""The first screen."""

from collections.abc import Callable
from functools import partial

from game.engine.match import Match
from game.language.messages import Text, listed, msg, plural
from game.platform.interface import TITLE
from game.screens.base import Scene, Services
from game.screens.descriptor import Game
from game.screens.grown_ups import GrownUpsScene
from game.screens.lesson_choice import LessonChoiceScene
from game.screens.past_games import PastGamesScene
from game.screens.players.chooser import draw_player_chip, with_player
from game.screens.puzzles.chooser import PuzzlesScene
from game.screens.quitting import ask_to_quit
from game.screens.rules import RulesScene
from game.screens.settings import SettingsScene
from game.ui.page import Action, Page
from game.ui.theme import GOLD, PANEL_RADIUS, SOFT, Box, columns
from game.ui.widgets import button
from game.views.hexagons import PLUS, SPRITE_PER_RADIUS, tile
from game.views.pictograms import HAND
from game.views.players import shown_names

CARDS = Box(40, 172, 1200, 430)
FOOT = Box(40, 628, 1200, 62)
QUIT = Box(1088, 18, 104, 48)
MODES = (Box(24, 94, 226, 60), Box(1030, 94, 226, 60))
WIDE = 250
PEOPLE = (1, 2)
TEAL = "#27d3c3"


def _first_of(row: Box) -> tuple[Box, Box]:
    """A wide button, and the rest of the row."""
    return row.move_to(width=WIDE), row.move_to(x=row.x + WIDE + 16, width=row.width - WIDE - 16)


class MenuScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished: Match | None = None

    @property
    def music(self) -> str:
        return "menu"

    def on_top(self) -> None:
        self.store.put_away()
        if self.settings.shared:  # whoever comes next is somebody else
            self.store.player = None
        self._unfinished = self.store.latest_unfinished()

    def back(self) -> None:
        """Esc does not quit: a child leaving three screens presses it once too often."""

    def draw(self, page: Page) -> None:
        page.raised_text(TITLE, Box(370, 40, 540, 110), 90, GOLD)
        self.dice_view(page).die(5, (310, 92), 80, tilt=-14)
        page.sprite(tile(TEAL, PLUS), (972, 96), 52 * SPRITE_PER_RADIUS)
        games = self.services.games.values()
        for box, game in zip(columns(CARDS, len(games), 24), games, strict=True):
            self._draw_card(page, box, game)
        self._draw_modes(page)
        self._draw_foot(page)
        draw_player_chip(page, self.services)
        button(page, QUIT, "quit", msg("Quit"), partial(ask_to_quit, self.services))

    def _draw_card(self, page: Page, box: Box, game: Game) -> None:
        page.panel(box)
        if page.attention.considered in [(game.name, people) for people in PEOPLE]:
            page.outline(box.inflate(4, 4), GOLD, PANEL_RADIUS + 2)
        inner = box.inflate(-48, 0)
        game.draw_cover(self.dice_view(page), Box(inner.x, box.y + 24, inner.width, 220))
        page.text(game.title, Box(inner.x, box.y + 252, inner.width, 48), 39)
        page.text(game.tagline, Box(inner.x, box.y + 300, inner.width, 30), 22, SOFT, bold=False)
        row = columns(Box(inner.x, box.y + 346, inner.width, 58), len(PEOPLE), 16)
        for cell, people in zip(row, PEOPLE, strict=True):
            id, label = (game.name, people), plural("{count} player", "{count} players", people)
            is_first = id == (next(iter(self.services.games)), 1)
            start = partial(self._set_up, game, people)
            button(page, cell, id, label, start, gold=True, about=game.title, primary=is_first)

    def _draw_modes(self, page: Page) -> None:
        for box, (id, mode) in zip(MODES, self.services.modes.items(), strict=False):
            start = partial(with_player, self.services, partial(self._open, mode.scene))
            caption = mode.caption(self.services)
            button(page, box, id, mode.title, start, picture=mode.picture, caption=caption)

    def _draw_foot(self, page: Page) -> None:
        row = FOOT
        if match := self._unfinished:
            players, resume = listed(shown_names(match.setup)), partial(self.services.play, match)
            box, row = _first_of(row)
            button(page, box, "continue", msg("Continue"), resume, gold=True, caption=players)
        if not self.services.games.keys() <= set(self.settings.learned):
            box, row = _first_of(row)
            button(
                page,
                box,
                "tutorials",
                msg("New here?"),
                partial(self._open, LessonChoiceScene),
                gold=not (self._unfinished or self.settings.welcomed),
                picture=HAND,
                caption=msg("Learn to play"),
            )
        actions: dict[tuple[str, Text], Action] = {
            ("puzzles", msg("Puzzles")): partial(self._open, PuzzlesScene),
            ("rules", msg("How to play")): partial(self._open, RulesScene),
            ("past games", msg("Past games")): partial(self._open, PastGamesScene),
            ("grown-ups", msg("Grown-ups")): partial(self._open, GrownUpsScene),
            ("settings", msg("Settings")): partial(self._open, SettingsScene),
        }
        for box, ((id, label), action) in zip(columns(row, 5, 16), actions.items(), strict=True):
            button(page, box, id, label, action)

    def _set_up(self, game: Game, people: int) -> None:
        self.stack.push(game.setup_scene(self.services, people))

    def _open(self, scene: Callable[..., Scene], *given: object) -> None:
        self.stack.push(scene(self.services, *given))
