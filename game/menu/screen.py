"""The first screen: the Journey and the published games, other ways to play, and the rest."""

from collections.abc import Callable, Hashable
from functools import partial

from game import journey
from game.art.dice import die_art
from game.art.hexagons import PLUS, SPRITE_PER_RADIUS, tile
from game.art.pictograms import HAND, PLAY, PUZZLE
from game.art.players import shown_names
from game.engine.match import Match
from game.engine.tasks import Script
from game.grown_ups import grown_ups_scene
from game.journey.card import draw_card
from game.journey.progress import JourneyProgress
from game.language.messages import Text, listed, msg
from game.menu.past_games import PastGamesScene
from game.menu.tutorials import LessonChoiceScene
from game.people.chooser import asks_who_is_playing, draw_player_chip, with_player
from game.people.language import draw_own_globe
from game.people.level import with_level
from game.people.settings import SettingsScene
from game.platform.interface import TITLE
from game.play.kit import Game, GameScene, GameServices
from game.play.rules_pages import RulesScene
from game.puzzles import puzzles_scene
from game.puzzles.daily import daily_is_new
from game.scene.audio import MENU_MUSIC, Music
from game.scene.base import Scene
from game.scene.dialog import Dialog
from game.scene.frame import FREE_BAR, column
from game.scene.quitting import ask_to_quit
from game.solo import MODES
from game.ui.colours import BUTTON, GOLD, PANEL, PAPER, SOFT
from game.ui.geometry import PANEL_RADIUS, STAGE, Box, around, columns
from game.ui.page import Action, Page, Target
from game.ui.widgets import CHOSEN, button, keycap

_head, _body = column(1160, top=14, bottom=32).cut_top(104, gap=16)
BANNER = _head.centred(width=500)
FOOT, _body = _body.cut_bottom(56, gap=28)
TILES, _body = _body.cut_bottom(110, gap=23)
_journey, _games = _body.cut_left(560, gap=30)
JOURNEY = _journey.inset(bottom=7)
CARDS = columns(_games, 2, 20)  # for the first games in the list
QUIT, _bar = FREE_BAR.cut_right(104, gap=16)
GLOBE, _ = _bar.cut_right(48)
COMPANY = {1: msg("Solo"), 2: msg("Together")}  # by the number of people
TEAL = "#27d3c3"


class MenuScene(GameScene):
    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._unfinished: Match | None = None
        self._unfinished_for: str | None = None  # the id of the player for whom it was looked up
        self.tasks.start(self._find_newcomers())

    @property
    def music(self) -> Music:
        return MENU_MUSIC

    def on_top(self) -> None:
        self.store.put_away()
        if self.settings.shared and self.stack.was_covered:  # whoever comes next is somebody else
            self.store.player = None
            self.store.visit.end()
        self._look_for_unfinished()

    def _find_newcomers(self) -> Script:
        yield from self.store.find_newcomers()
        self._look_for_unfinished()

    def _look_for_unfinished(self) -> None:
        find = self.store.latest_unfinished if self._must_ask_who else self.store.own_unfinished
        self._unfinished, self._unfinished_for = find(), self.services.player_id

    @property
    def _must_ask_who(self) -> bool:
        return asks_who_is_playing(self.services) and not self.services.player

    def back(self) -> None:
        """Esc does not quit: a child leaving three screens presses it once too often."""

    def draw(self, page: Page) -> None:
        if self._unfinished_for != self.services.player_id:
            self._look_for_unfinished()
        with page.in_order(STAGE):
            page.raised_text(TITLE, BANNER, 82, GOLD)
            page.say_first(TITLE)
            self.dice_view(page).die(5, (334, 66), 68, tilt=-14)
            page.sprite(tile(TEAL, PLUS), (950, 68), 42 * SPRITE_PER_RADIUS)
        self._draw_journey(page)
        games = list(self.services.games.values())
        for box, game in zip(CARDS, games, strict=False):
            self._draw_card(page, box, game)
        self._draw_tiles(page, games[len(CARDS) :])
        self._draw_foot(page)
        draw_player_chip(page, self.services)
        can_quit = self.services.platform.can_quit
        draw_own_globe(
            page, GLOBE if can_quit else GLOBE.move(QUIT.right - GLOBE.right, 0), self.services
        )
        if can_quit:
            button(page, QUIT, "quit", msg("Quit"), partial(ask_to_quit, self.services))

    def _draw_journey(self, page: Page) -> None:
        services, title = self.services, msg("Journey")
        with page.in_order(JOURNEY):
            draw_card(page, services, JOURNEY)
        page.outlined_text(title, Box(JOURNEY.x, JOURNEY.y + 18, JOURNEY.width, 76), 58, PAPER)
        start = partial(self._open_alone, journey.map_scene)
        page.add(Target("journey card", title, JOURNEY, start, focusable=False, sound="click"))
        label = msg("Play on") if JourneyProgress(self.store).stops_behind else msg("Play")
        key = around((JOURNEY.centerx, JOURNEY.bottom - 52), 250, 62)
        button(page, key, "journey", label, start, gold=True, picture=PLAY, about=title)

    def _draw_card(self, page: Page, box: Box, game: Game) -> None:
        page.panel(box)
        # A child who cannot read taps the picture.
        cover, solo = box.move_to(height=244), partial(self._open, game.setup_scene, 1)
        page.add(
            Target(("cover", game.name), game.title, cover, solo, focusable=False, sound="click")
        )
        inner = box.inflate(-36, 0)
        with page.in_order(inner):
            game.draw_cover(self.dice_view(page), Box(inner.x, box.y + 24, inner.width, 172))
        page.text(game.title, Box(box.x + 10, box.y + 202, box.width - 20, 42), 28)
        row = columns(Box(inner.x, box.y + 254, inner.width, 58), len(COMPANY), 12)
        for cell, (people, label) in zip(row, COMPANY.items(), strict=True):
            start = partial(self._open, game.setup_scene, people)
            button(page, cell, (game.name, people), label, start, colour=CHOSEN, about=game.title)

    def _draw_tiles(self, page: Page, games: list[Game]) -> None:
        services = self.services
        daily = msg("A new one today") if daily_is_new(services.progress) else msg("Find the move")
        tiles: list[tuple[Hashable, Text, Text, str, Action]] = [
            ("puzzles", msg("Puzzles"), daily, PUZZLE, partial(self._open_alone, puzzles_scene))
        ]
        for game in games:
            picture, start = game.icon or die_art(5, -10), partial(self._open, game.setup_scene, 1)
            tiles.append(((game.name, 1), game.title, game.tagline, picture, start))
        for id, mode in MODES.items():
            start = partial(self._open_alone, mode.scene)
            tiles.append((id, mode.title, mode.caption(services), mode.picture, start))
        for box, entry in zip(columns(TILES, len(tiles), 20), tiles, strict=True):
            _draw_tile(page, box, *entry)

    def _draw_foot(self, page: Page) -> None:
        past_games = partial(self._open, PastGamesScene)
        entries: list[tuple[str, Text, Text, str, Action]] = [
            ("rules", msg("How to play"), "", "", partial(self._open, RulesScene)),
            ("past games", msg("Past games"), "", "", partial(self._with_own_games, past_games)),
            ("grown-ups", msg("Grown-ups"), "", "", partial(self._open, grown_ups_scene)),
            ("settings", msg("Settings"), "", "", partial(self._open, SettingsScene)),
        ]
        if not all(map(self.services.has_learned, self.services.games)):
            learn = partial(self._open, LessonChoiceScene)
            entries.insert(0, ("tutorials", msg("New here?"), "", HAND, learn))
        if match := self._unfinished:
            players = "" if self._must_ask_who else listed(shown_names(match.setup))
            resume = partial(self._with_own_games, self._continue)
            entries.insert(0, ("continue", msg("Continue"), players, "", resume))
        cells = columns(FOOT, len(entries), 16)
        for box, (id, label, caption, picture, action) in zip(cells, entries, strict=True):
            colour = BUTTON if id in ("continue", "tutorials") else PANEL
            button(page, box, id, label, action, caption=caption, picture=picture, colour=colour)

    def _open(self, scene: Callable[..., Scene], *given: object) -> None:
        self.stack.push(scene(self.services, *given))

    def _open_alone(self, scene: Callable[[GameServices], Scene]) -> None:
        with_level(self.services, partial(self._open, scene))

    def _with_own_games(self, action: Action) -> None:
        if self._must_ask_who:
            with_player(self.services, action)
        else:
            action()

    def _continue(self) -> None:
        is_guarded = self.store.visit.is_guarded
        if match := self.store.own_unfinished() if is_guarded else self._unfinished:
            self.services.play(match)
        else:
            text = msg("You have no game to go on with.")
            self.stack.push(Dialog(self.services, msg("Continue"), text))


def _draw_tile(
    page: Page, box: Box, id: Hashable, title: Text, caption: Text, picture: str, action: Action
) -> None:
    page.add(Target(id, title, box, action, radius=PANEL_RADIUS, sound="click", state=caption))
    face = keycap(page, id, box, BUTTON, PANEL_RADIUS)
    page.sprite(picture, (face.x + 54, face.centery), 78)
    words = Box(face.x + 104, face.y + 22, face.width - 114, 36)
    page.text(title, words, 26, align="left")
    page.text(caption, words.move(0, 32), 20, SOFT, bold=False, align="left")
