"""The one window: its first size, full screen and showing a finished frame."""

import os

import pygame

from game.platform.desktop.images import render_svg
from game.platform.desktop.input import InputReader
from game.platform.desktop.painter import Painter
from game.platform.input import Input, WindowChange
from game.platform.interface import TITLE, NoScreenError
from game.platform.strokes import ART_BOX, Area, Stroke

USUAL_SIZE = (1280, 720)
SMALLEST_SIZE = (640, 360)
DESKTOP_SHARE = (0.95, 0.85)  # leaves room for a title bar and a task bar
LARGE_DESKTOP_SHARE = 2 / 3
UNSEEN_DRIVERS = ("offscreen", "dummy")


def size_that_fits(desktop: tuple[int, int]) -> tuple[int, int]:
    """The usual size, made smaller for a small screen and larger for a dense one."""
    room = [have / want for have, want in zip(desktop, USUAL_SIZE, strict=True)]
    most = min(times * share for times, share in zip(room, DESKTOP_SHARE, strict=True))
    scale = min(most, max(1.0, min(room) * LARGE_DESKTOP_SHARE))
    return round(USUAL_SIZE[0] * scale), round(USUAL_SIZE[1] * scale)


def _find_screen() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreenError(f"The window cannot open: {error}.") from None
    # With no desktop, SDL draws into memory, and the game would run unseen for ever.
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoScreenError("The window cannot open: there is no desktop to show it on.")


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # SDL misses some of the clicks that bring the focus, so `Controls` is shown them all.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        _find_screen()
        pygame.font.init()
        size = size or size_that_fits(pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window(TITLE, size, resizable=True)
        self._window.minimum_size = min(SMALLEST_SIZE, size)
        self._window.get_surface()  # new sprites take their pixel format from it
        self._windowed_size: tuple[int, int] | None = None
        self._painter = Painter()
        self._reader = InputReader()

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def is_fullscreen(self) -> bool:
        return self._windowed_size is not None

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and self._windowed_size is None:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        elif not wanted and self._windowed_size is not None:
            self._window.set_windowed()
            self.resize(self._windowed_size)
            self._windowed_size = None

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_icon(self, shapes: str) -> None:
        self._window.set_icon(render_svg(shapes, ART_BOX, (64, 64)))

    def inputs(self) -> list[Input]:
        inputs = self._reader.read(pygame.event.get())
        if WindowChange.SHOWN in inputs or WindowChange.RESIZED in inputs:
            self._painter.forget_frame()
        return inputs

    def type_into(self, field: Area | None) -> None:
        self._reader.keyboard.type_into(field)

    def start_gamepads(self) -> None:
        self._reader.gamepads.start()

    def paint(self, strokes: list[Stroke], drop: int) -> None:
        if self._painter.paint(self.surface, strokes, drop):
            self.show_frame()

    def show_frame(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
