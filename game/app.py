"""Puts the window, the settings and the scenes together, and runs them a frame at a time."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.engine.tasks import Script, Tasks
from game.games import GAMES
from game.language.messages import msg
from game.platform.desktop.images import ART_BOX, render_svg
from game.platform.desktop.input import InputReader
from game.platform.desktop.loop import TICK, Ticker, run_loop
from game.platform.desktop.painter import Painter
from game.platform.desktop.window import Window
from game.platform.input import Input, Key, Pointer, Touch, Typed
from game.saves.settings import Speed
from game.saves.store import Store
from game.screens import opening
from game.screens.base import Scene, Services
from game.screens.dialog import Answer, Dialog
from game.screens.furniture import Furniture
from game.screens.menu import MenuScene
from game.screens.trouble import TroubleScene
from game.ui.controls import Controls
from game.ui.motion import Motion, ease_out
from game.ui.page import Attention, Focus, Page, Target
from game.ui.widgets import focus_ring
from game.views.dice import die_art

PACES = {Speed.SLOW: 0.7, Speed.NORMAL: 1.0, Speed.FAST: 1.8}
GLIDE_SECONDS, GLIDE_DISTANCE = 0.25, 44
PROGRESS_SECONDS = 0.1  # between redraws while a scene's work fills it in
REST_SECONDS = 2.0  # after the last redraw, which any input causes
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_UNCOVERING = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
)


class App:
    def __init__(self, window: Window, store: Store) -> None:
        self.services = Services(store, window, GAMES)
        self.stack = self.services.stack
        self._furniture = Furniture(self.services)
        self._reader = InputReader()
        self._controls = Controls(self._fire)
        self._painter = Painter()
        self._ticker = Ticker()
        self._chores = Tasks()
        self._waiting: deque[Input] = deque()
        self._is_stale = True
        self._is_minimised = False
        self._has_acted = False
        self._glide = Motion()
        self._drawn_scene: Scene | None = None
        self._drawn_notice: str | None = None
        self._drawn_at = 0.0
        self.page = Page(window.surface.size, Focus())
        with self.calmly():
            self.stack.push(MenuScene(self.services))
            window.set_fullscreen(store.settings.fullscreen)

    @property
    def running(self) -> bool:
        return self.services.running

    @property
    def is_resting(self) -> bool:
        is_working = self._chores.busy or (self.stack.top.tasks.busy and not self._is_minimised)
        return not is_working and time.perf_counter() > self._drawn_at + REST_SECONDS

    def finish_starting(self) -> None:
        """The icon, sound, gamepads and more code, in the spare time after the first frame."""
        self._chores.start(self._late_start())

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        with self.calmly():
            events = list(events)
            for event in events:
                self._read(event)
            if any(event.type in _CLOSING for event in events):  # one click sends both kinds
                self._close()
            if not self._is_minimised:
                self._pass_time(self._ticker.ticks_in(elapsed))
                self._answer_input()
                self._draw()

    def work(self, until: float) -> None:
        with self.calmly():
            self._chores.work(until)
            tasks = self.stack.top.tasks
            if tasks.computing and not self._is_minimised:
                is_due = time.perf_counter() > self._drawn_at + PROGRESS_SECONDS
                self._is_stale |= tasks.work(until) or is_due

    @contextmanager
    def calmly(self) -> Iterator[None]:
        """An unexpected error goes to the log, and the player gets a way back to their game."""
        try:
            yield
        except Exception as error:
            if self.stack.scenes and isinstance(self.stack.top, TroubleScene):
                raise  # even that screen cannot be shown
            self.services.store.log_error(error)
            self._waiting.clear()
            self.stack.scenes[:] = [MenuScene(self.services), TroubleScene(self.services)]
            self._is_stale = True

    def _late_start(self) -> Script:
        self.services.window.set_icon(render_svg(die_art(5, -10), ART_BOX, (64, 64)))
        yield None
        yield from self.services.sounds.load()
        self._reader.gamepads.start()

    def _read(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self._is_minimised = True
        elif event.type in _UNCOVERING:
            self._is_minimised &= event.type == pygame.WINDOWSIZECHANGED
            self._painter.forget_frame()
            self._is_stale = True
        elif given := self._reader.read(event):
            self._waiting.append(given)

    def _close(self) -> None:
        """Ask once if a typed board would be lost. Closing again over the question quits."""
        if not self.services.has_unsaved_work or isinstance(self.stack.top, Dialog):
            self.services.quit()
            return
        answers = (
            Answer("keep", msg("Keep working")),
            Answer("confirm", msg("Quit"), self.services.quit),
        )
        text = "Your board has not been saved, so its numbers would be lost."
        self.stack.push(Dialog(self.services, "Quit the game?", text, answers))

    def _pass_time(self, ticks: int) -> None:
        scene, pace = self.stack.top, PACES[self.services.store.settings.speed]
        for _ in range(ticks):
            self._is_stale |= scene.motion.busy
            scene.motion.tick(TICK * pace)
            scene.tasks.tick(TICK * pace)
            self._glide.tick(TICK * pace)
            self._controls.tick(TICK)
            self._furniture.tick(TICK)

    def _answer_input(self) -> None:
        """One action a frame. What follows it waits for a frame that shows its effect."""
        self._has_acted = False
        if self._drawn_scene is not self.stack.top:
            return
        while self._waiting and not self._has_acted:
            self._is_stale = True
            match self._waiting.popleft():
                case Pointer() as pointer:
                    self._point(pointer)
                case Key() as key:
                    self._press(key)
                case Typed(text):
                    focused = self._controls.focused(self.page)
                    if focused and focused.on_text:
                        focused.on_text(text)
                case Path() as path:
                    self._has_acted = True
                    opening.open_file(self.services, path)

    def _point(self, pointer: Pointer) -> None:
        if not self._controls.is_echo(pointer, self.page):
            if pointer.touch is Touch.DOWN:
                self._hurry()
            self._controls.point(pointer, self.page)

    def _press(self, key: Key) -> None:
        if self._controls.is_echo(key, self.page):
            return
        scene = self.stack.top
        self._hurry()
        if key.name != "space" or scene.space_chooses or self.page.target_for_key("space"):
            self._controls.press_key(key.name, self.page)

    def _hurry(self) -> None:
        self._glide.finish()
        self.stack.top.hurry()

    def _fire(self, target: Target) -> None:
        self._has_acted = True
        target.action()
        if target.sound:
            self.services.sound(target.sound)

    def _draw(self) -> None:
        scene, notice = self.stack.top, self._furniture.notice
        if scene is not self._drawn_scene:
            self._controls.let_go()
            if self._drawn_scene and self._drawn_scene.is_hurried_along and not scene.is_overlay:
                self._controls.wait_out_tapping()
            # Overlays open and close at once, over a scene that stays where it is.
            is_new_screen = self._drawn_scene and not (
                self._drawn_scene.is_overlay or scene.is_overlay
            )
            self._glide.finish()
            if is_new_screen and not scene.settings.reduced_motion:
                self._glide.start("in", GLIDE_SECONDS)
        if self._is_stale or (scene, notice) != (self._drawn_scene, self._drawn_notice):
            self.page = self._laid_out()
            self._drawn_scene, self._drawn_notice = scene, notice
            self._drawn_at = time.perf_counter()
        elif not self.page.drop:
            return
        self._is_stale = False
        page, window = self.page, self.services.window
        page.drop = round(GLIDE_DISTANCE * page.scale * (1 - ease_out(self._glide.progress("in"))))
        if self._painter.paint(window.surface, page.strokes, page.drop):
            window.show_frame()

    def _laid_out(self) -> Page:
        """Hover and focus depend on the layout, so a layout that moves them is done again."""
        self.page.focus = self.stack.top.focus
        page = self._page_for(self._controls.attention(self.page), self.page)
        attention = self._controls.attention(page)
        return page if attention == page.attention else self._page_for(attention, page)

    def _page_for(self, attention: Attention, previous: Page) -> Page:
        scene = self.stack.top
        page = Page(self.services.window.surface.size, scene.focus, previous)
        if backdrop := self.stack.backdrop:
            backdrop.draw(page)
            page.dim()
            page.targets.clear()
        page.attention = attention
        scene.draw(page)
        self._furniture.draw(page)
        focused = page.find(attention.focused) if attention.by_keys else None
        if focused and focused.radius is not None:
            focus_ring(page, focused.box, focused.radius)
        return page


def run(record: Path | None = None, board: Path | None = None) -> int:
    app = App(Window(), Store(GAMES))
    with app.calmly():
        if record:
            opening.open_file(app.services, record)
        elif board:
            opening.open_board(app.services, board)
    app.finish_starting()
    try:
        run_loop(app)
    finally:
        pygame.quit()
    return 0
