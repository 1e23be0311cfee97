"""Puts the platform, the saves and the scenes together, and runs them a frame at a time."""

import gc
from functools import partial
from importlib import import_module
from pathlib import Path

from game import journey, loading
from game.art.dice import die_art
from game.engine.match import Match
from game.engine.tasks import Script, Tasks
from game.games import GAMES
from game.language.languages import Language
from game.links.copying import copy_link
from game.menu.screen import MenuScene
from game.platform.input import WindowChange
from game.platform.interface import Platform
from game.platform.ticks import TICK, Ticker
from game.play.kit import GameServices
from game.saves.settings import Speed
from game.saves.store import Store
from game.scene import quitting
from game.shell.display import Display
from game.shell.errors import recovering_from_errors
from game.shell.hand import Hand
from game.shell.lands_ahead import LandsAhead
from game.shell.narrator import Narrator
from game.shell.notices import Notices
from game.shell.placement import remember_placement, show_as_it_was_left
from game.shell.routing import Router
from game.solo import open_practice
from game.ui.controls import Controls
from game.ui.page import Page

PACES = {Speed.SLOW: 0.7, Speed.NORMAL: 1.0, Speed.FAST: 1.8}
PROGRESS_SECONDS = 0.1  # between redraws while a scene's work fills it in
SILENCE_SECONDS = 90.0  # left alone for so long, the music stops
REST_SECONDS = 2.0  # after the last redraw, which any input causes
SOON_NEEDED = ("game.play.ordinary_game", "game.menu.past_games")  # but not by the menu


class App:
    def __init__(self, platform: Platform, store: Store, language: Language | None = None) -> None:
        self.services = GameServices(
            store,
            platform,
            games=GAMES,
            show_table=_show_table,
            copy_link=copy_link,
            task_scene=open_practice,
        )
        self.services.given_language = language
        self.stack = self.services.stack
        self._notices = Notices(self.services)
        self._controls = Controls()
        self._display = Display(self.services, self._controls, self._notices)
        self._router = Router(self.services, self._controls, self._display)
        self._narrator = Narrator(self.services)
        self._ticker = Ticker()
        self._chores = Tasks()
        self._lands_ahead = LandsAhead(self.services)
        self._is_hidden = False
        with recovering_from_errors(self.services):
            show_as_it_was_left(platform.window, store)
            self.stack.push(MenuScene(self.services))

    @property
    def page(self) -> Page:
        return self._display.page

    @property
    def hand(self) -> Hand:
        return self._display.hand

    @property
    def running(self) -> bool:
        return self.services.running

    @property
    def is_resting(self) -> bool:
        is_working = self._chores.busy or (self.stack.top.tasks.busy and not self._is_hidden)
        return not is_working and self._display.seconds_still > REST_SECONDS

    def finish_starting(self) -> None:
        """The icon, sound, gamepads and kits, in the spare time after the first frame."""
        self._chores.start(self._late_start())

    def frame(self, elapsed: float) -> None:
        with recovering_from_errors(self.services):
            inputs = self.services.window.inputs()
            self._router.take(inputs)
            for given in inputs:
                if given in (WindowChange.HIDDEN, WindowChange.SHOWN):
                    self._is_hidden = given is WindowChange.HIDDEN
            if WindowChange.CLOSING in inputs:  # one click may send it twice
                quitting.close_window(self.services)
            if not self._is_hidden:
                self._pass_time(self._ticker.ticks_in(elapsed))
                self._router.answer()
            self.services.store.keep_up(elapsed)  # so that no frame shows more than is saved
            quitting.quit_once_saved(self.services)
            if not self._is_hidden:
                self._display.draw()
                self._narrator.follow(self.stack.top, self.page, self._router.is_prompted)
                self._display.scan(elapsed, self._narrator.is_speaking)
                self._show_link()
            is_heard = not self._is_hidden and self._display.seconds_still < SILENCE_SECONDS
            scene = self.stack.backdrop or self.stack.top
            self.services.audio.play_music(
                scene.music if is_heard else None, self._narrator.is_speaking, elapsed
            )
            if self._is_hidden or not self.running:
                self._narrator.hush()
            if self.is_resting or not self.running:  # and not at each step of a resize
                remember_placement(self.services.window, self.services.store)

    def work(self, until: float) -> None:
        with recovering_from_errors(self.services):
            self._chores.work(until)
            tasks = self.stack.top.tasks
            if tasks.computing and not self._is_hidden:
                is_moving = self.stack.top.motion.busy  # and so never still for long enough
                is_due = is_moving or self._display.seconds_still > PROGRESS_SECONDS
                self._display.is_stale |= tasks.work(until) or is_due
            elif self._display.scene is self.stack.top:
                self._lands_ahead.work(self.page, until)

    def _show_link(self) -> None:
        if address := self.services.platform.address:
            links = (scene.link for scene in reversed(self.stack.scenes))
            address.show(next(filter(None, links), ""), can_go_back=len(self.stack.scenes) > 1)

    def _late_start(self) -> Script:
        self.services.window.set_icon(die_art(5, -10))
        yield None
        yield from self.services.platform.sounds.load()
        self.services.window.start_gamepads()
        self.services.platform.speech.look_for_screen_reader()
        for game in self.services.games.values():
            yield None
            _ = game.kit  # while the player looks at the menu, and not once they have chosen
        for module in SOON_NEEDED:
            yield None
            import_module(module)
        gc.freeze()  # all that is loaded stays, and a collection that walked it would drop frames

    def _pass_time(self, ticks: int) -> None:
        scene, pace = self.stack.top, PACES[self.services.store.settings.speed]
        for _ in range(ticks):
            self._display.has_moved |= scene.motion.busy
            self._display.is_stale |= scene.motion.tick(TICK * pace)
            self._narrator.tick(TICK)
            if not self._narrator.is_speaking:  # so that the computer never outruns its words
                scene.tasks.tick(TICK * pace)
            if not self._controls.is_away:
                self._display.is_stale |= scene.tick(TICK)
            self._display.has_blinked |= scene.blink(TICK)
            self._display.glide.tick(TICK * pace)
            self._display.is_stale |= self._display.hand.tick(TICK, scene)
            self._controls.tick(TICK)
            self._notices.tick(TICK)


def _show_table(services: GameServices, match: Match) -> None:
    from game.play.ordinary_game import OrdinaryGame
    from game.play.scene import PlayScene

    if not journey.show_if_at_a_stop(services, match):
        services.stack.go_home(then=PlayScene(OrdinaryGame(services, match)))


def start(
    platform: Platform,
    record: Path | None = None,
    board: Path | None = None,
    language: Language | None = None,
) -> App:
    app = App(platform, Store(GAMES, platform.storage), language)
    if path := record or board:
        from game.shell.opening import open_board, open_file

        with recovering_from_errors(app.services):
            (open_file if record else open_board)(app.services, path)
    app.finish_starting()
    return app


def run(
    record: Path | None = None, board: Path | None = None, language: Language | None = None
) -> int:
    with loading():
        from game.platform.desktop.parts import run_on_desktop  # only a window needs pygame
    run_on_desktop(partial(start, record=record, board=board, language=language))
    return 0
