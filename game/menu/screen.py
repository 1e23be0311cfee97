"""The first screen: the two published games, the Journey, and the ways to all the rest."""

from collections.abc import Callable
from functools import partial

from game import journey
from game.art.cards import draw_card
from game.art.cube import Pose, cube_art
from game.art.dice import TUMBLING_SHARE
from game.art.furniture import ROUND_BUTTON, round_button
from game.art.hexagons import PLUS, SPRITE_PER_RADIUS, tile
from game.art.pictograms import PLAY, QUESTION_MARK
from game.art.players import shown_names
from game.art.shapes import at, disc, line
from game.engine.match import Match
from game.engine.tasks import Script
from game.grown_ups import grown_ups_scene
from game.journey.art.painting import draw_map
from game.journey.card import draw_way
from game.journey.progress import JourneyProgress, stop_of
from game.language.messages import listed, msg
from game.menu.cards import draw_company, draw_cover
from game.menu.more_games import ON_THE_MENU, MoreGamesScene, draw_more_games_button
from game.menu.player import draw_player_chip, must_ask_who, with_own_games
from game.menu.tutorials import HowToPlayScene
from game.people.language import LANGUAGE, ask_own_language
from game.people.level import with_level
from game.people.settings import SettingsScene
from game.people.task_button import draw_task_button, task_of
from game.platform.interface import TITLE
from game.play.kit import Game, GameScene, GameServices
from game.play.review import open_game
from game.players.assignments import Assignment
from game.saves.backups import is_backup_due
from game.scene.base import Scene
from game.scene.dialog import Dialog
from game.scene.frame import LEFT_CORNER, RIGHT_CORNER, column
from game.scene.meadow import MeadowScene
from game.scene.quitting import ask_to_quit
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, PAPER, WHITE
from game.ui.geometry import STAGE, Box, columns
from game.ui.page import Page
from game.ui.widgets import ON_CREAM, button

_head, _body = column(1232, top=30, bottom=34).cut_top(128, gap=30)
BANNER = _head.centred(width=620)
FOOT, _body = _body.cut_bottom(66, gap=48)
*GAME_CARDS, JOURNEY_CARD = columns(_body.centred(width=1112), ON_THE_MENU + 1, 28)
CHIP, _ = FOOT.cut_left(250)
MORE_GAMES = FOOT.centred(width=340)
_, _right = FOOT.cut_left(MORE_GAMES.right - FOOT.left, gap=12)
_corner, BESIDE_MORE_GAMES = _right.cut_right(3 * ROUND_BUTTON + 24, gap=20)
HELP, SETTINGS, GROWN_UPS = (cell.center for cell in columns(_corner, 3, 12))

JOURNEY, ELSEWHERE = "journey", "more games"  # where a game may be, if not on its own card
CONTINUE_HEIGHT = 70
TEAL = "#27d3c3"
_ALERT = disc(0, 0, 96, WHITE) + disc(0, 0, 80, "#d92d20") + line("M0-42V6M0 44h.1", WHITE, 26)


class MenuScene(GameScene, MeadowScene):
    speech_button = (LEFT_CORNER[0] + ROUND_BUTTON + 12, LEFT_CORNER[1])

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._unfinished: Match | None = None
        self._unfinished_in = ""  # the name of the card that its button is on
        self._unfinished_for: str | None = None  # the id of the player for whom it was looked up
        self._task: Assignment | None = None  # while there is one, nothing else is gold
        self._is_backup_due = False
        self.tasks.start(self._find_newcomers())

    def on_top(self) -> None:
        self.store.put_away()
        if self.settings.shared and self.stack.was_covered:  # whoever comes next is somebody else
            self.store.player = None
            self.store.visit.end()
        self._look_for_unfinished()
        self._is_backup_due = is_backup_due(self.store, self.services.platform.storage)

    def back(self) -> None:
        """Esc does not quit: a child leaving three screens presses it once too often."""

    def draw_next_lands(self, canvas: Canvas) -> None:
        if match := self._unfinished:
            self.services.draw_table_ahead(canvas, match.setup, match.seed)
        draw_map(canvas, JourneyProgress(self.store).land)

    def draw(self, page: Page) -> None:
        if self._unfinished_for != self.services.player_id:
            self._look_for_unfinished()
        page.say_first(TITLE)
        player = self.services.player
        self._task = task_of(self.services, player)
        if player and self._task:
            draw_task_button(page, BANNER, self.services, player, self._task)
        else:
            with page.in_order(STAGE):
                page.still(_draw_title, self.settings.numerals)
        for box, game in zip(GAME_CARDS, self._games, strict=True):
            self._draw_game(page, box, game)
        self._draw_journey(page)
        draw_player_chip(page, self.services, CHIP)
        draw_more_games_button(page, MORE_GAMES, partial(self._open, MoreGamesScene))
        self._draw_continue(page, ELSEWHERE, BESIDE_MORE_GAMES)
        self._draw_round_buttons(page)

    @property
    def _games(self) -> list[Game]:
        return list(self.services.games.values())[:ON_THE_MENU]

    def _draw_game(self, page: Page, box: Box, game: Game) -> None:
        solo, together = (partial(self._open, game.setup_scene, people) for people in (1, 2))
        card = draw_card(page, box, game.name, game.title, solo)
        can_continue = self._unfinished_in == game.name
        draw_cover(page, self.dice_view(page), card.window, game, CONTINUE_HEIGHT * can_continue)
        self._draw_continue(page, game.name, _foot_of(card.window))
        ways = {(game.name, 1): solo, (game.name, 2): together}
        is_gold = not (can_continue or self._task)
        is_first = is_gold and game is self._games[0] and not self._unfinished
        draw_company(page, self.services, card.keys, game, ways, gold=is_gold, primary=is_first)

    def _draw_journey(self, page: Page) -> None:
        title, progress = msg("Journey"), JourneyProgress(self.store)
        start = partial(with_level, self.services, partial(self._open, journey.map_scene))
        card = draw_card(page, JOURNEY_CARD, JOURNEY, title, start)
        with page.in_order(card.window):
            draw_way(page, card.window, progress, PAPER)
        self._draw_continue(page, JOURNEY, _foot_of(card.window))
        label = msg("Play on") if progress.stops_behind else msg("Play")
        button(
            page,
            card.keys,
            JOURNEY,
            label,
            start,
            gold=self._unfinished_in != JOURNEY and not self._task,
            colour=ON_CREAM,
            picture=PLAY,
            about=title,
            primary=False,
        )

    def _draw_continue(self, page: Page, card: str, box: Box) -> None:
        if not self._unfinished or self._unfinished_in != card:
            return
        names = "" if must_ask_who(self.services) else listed(shown_names(self._unfinished.setup))
        resume = partial(with_own_games, self.services, self._continue)
        art = self.services.game_of(self._unfinished).icon if card == ELSEWHERE else ""
        fits = page.width_of(names, 17) < box.width - 60
        key = partial(button, page, box, "continue", msg("Continue"), resume, gold=not self._task)
        key(picture=art or PLAY, caption=names if fits else "", state=names)

    def _draw_round_buttons(self, page: Page) -> None:
        services = self.services
        learn, settings, grown_ups = (
            partial(self._open, scene) for scene in (HowToPlayScene, SettingsScene, grown_ups_scene)
        )
        round_button(page, HELP, "tutorials", msg("How to play"), learn, picture=QUESTION_MARK)
        round_button(page, SETTINGS, "settings", msg("Settings"), settings, symbol="gear")
        due = msg("Save a backup") if self._is_backup_due else ""
        label = msg("Grown-ups")
        round_button(page, GROWN_UPS, "grown-ups", label, grown_ups, symbol="lock", state=due)
        if due:
            page.sprite(_ALERT, (GROWN_UPS[0] + 22, GROWN_UPS[1] - 24), 28)
        ask, own_name = partial(ask_own_language, services), services.language.own_name
        round_button(page, LEFT_CORNER, "language", LANGUAGE, ask, symbol="globe", state=own_name)
        if services.platform.can_quit:
            leave = partial(ask_to_quit, services)
            round_button(page, RIGHT_CORNER, "quit", msg("Quit"), leave, symbol="power")

    def _open(self, scene: Callable[..., Scene], *given: object) -> None:
        self.stack.push(scene(self.services, *given))

    def _find_newcomers(self) -> Script:
        yield from self.store.find_newcomers()
        self._look_for_unfinished()

    def _look_for_unfinished(self) -> None:
        store = self.store
        match = store.latest_unfinished() if must_ask_who(self.services) else store.own_unfinished()
        self._unfinished, self._unfinished_for = match, self.services.player_id
        self._unfinished_in = self._card_of(match) if match else ""

    def _card_of(self, match: Match) -> str:
        owners = (None, self.services.player_id, match.setup.seat(1).player_id or None)
        if any(stop_of(self.store.players.progress(id), match) for id in owners):
            return JOURNEY
        game = self.services.game_of(match)
        return game.name if game in self._games else ELSEWHERE

    def _continue(self) -> None:
        is_guarded = self.store.visit.is_guarded
        if match := self.store.own_unfinished() if is_guarded else self._unfinished:
            open_game(self.services, match)
        else:
            text = msg("You have no game to go on with.")
            self.stack.push(Dialog(self.services, msg("Continue"), text))


def _foot_of(window: Box) -> Box:
    return window.inset(left=14, right=14, bottom=12).cut_bottom(CONTINUE_HEIGHT - 10)[0]


def _draw_title(canvas: Canvas, numerals: bool) -> None:
    canvas.outlined_text(TITLE, BANNER, 100, GOLD)
    die = cube_art(Pose(5, 12, 40), PAPER, numerals, TUMBLING_SHARE)
    canvas.sprite(die, (BANNER.left - 74, BANNER.centery), 84 / TUMBLING_SHARE)
    hexagon = at(0, 0, tile(TEAL, PLUS), 0.9, turn=14)
    canvas.sprite(hexagon, (BANNER.right + 64, BANNER.centery), 58 * SPRITE_PER_RADIUS)
