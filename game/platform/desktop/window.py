"""The one window: its size, full screen, its input and showing a finished frame."""

import os
from collections.abc import Callable, Iterator, Sequence

import pygame

from game.platform.desktop.input import InputReader
from game.platform.desktop.painter import Painter
from game.platform.desktop.svg import render_svg
from game.platform.input import Input, WindowChange
from game.platform.interface import TITLE, NoScreenError, Placement, ReaderTarget
from game.platform.strokes import ART_BOX, Area, Drawing, Stroke

USUAL_SIZE = (1280, 720)
SMALLEST_SIZE = (640, 360)
DESKTOP_SHARE = (0.95, 0.85)  # leaves room for a title bar and a task bar
LARGE_DESKTOP_SHARE = 2 / 3
TALLEST_SHARE = 0.95  # of the desktop, for a size that the player chose
UNSEEN_DRIVERS = ("offscreen", "dummy")


# In gettext's order. SDL passes over LC_ALL, and ranks LANG above LANGUAGE.
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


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
    # On X11 SDL would show each frame through OpenGL, which is slow and large with no graphics
    # card. Cocoa and Wayland have no other way.
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    can_be_fullscreen = True

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # SDL misses some of the clicks that bring the focus, so `Controls` is shown them all.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows shows no list of candidates
        _find_screen()
        pygame.font.init()
        self._usual_size = size or size_that_fits(pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window(
            TITLE, self._usual_size, resizable=True, allow_high_dpi=True, hidden=True
        )
        self._window.minimum_size = min(SMALLEST_SIZE, self._usual_size)
        self._window.get_surface()  # new sprites take their pixel format from it
        self._is_maximised = False
        self._maximised_size: tuple[int, int] | None = None
        self._before_fullscreen: Placement | None = None
        self._painter = Painter()
        self._reader = InputReader()

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def languages(self) -> list[str]:
        return preferred_languages()

    @property
    def home_keys(self) -> list[str]:
        return self._reader.keyboard.home_keys

    @property
    def is_fullscreen(self) -> bool:
        return self._before_fullscreen is not None

    @property
    def placement(self) -> Placement:
        size = self._window.size
        is_maximised = self._is_maximised or size == self._maximised_size
        chosen = None if is_maximised or size == self._usual_size else size
        return self._before_fullscreen or Placement(chosen, is_maximised)

    def show(self, placement: Placement) -> None:
        width, height = pygame.display.get_desktop_sizes()[0]
        size = placement.size
        if size and size[0] <= width and size[1] <= height * TALLEST_SHARE:
            self.resize(size)  # which SDL keeps above the minimum
            self._window.position = pygame.WINDOWPOS_CENTERED
        self._window.show()
        if placement.is_maximised:
            self._maximise()

    def set_fullscreen(self, wanted: bool) -> None:
        before = self._before_fullscreen
        if wanted and not before:
            self._before_fullscreen = self.placement
            self._window.set_fullscreen(desktop=True)
        elif before and not wanted:
            self._before_fullscreen = None
            self._window.set_windowed()
            if before.is_maximised:
                self._maximise()
            else:
                self.resize(before.size or self._usual_size)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_icon(self, shapes: str) -> None:
        self._window.set_icon(render_svg(shapes, ART_BOX, (64, 64)))

    def inputs(self) -> list[Input]:
        events = pygame.event.get()
        for event in events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
            elif event.type == pygame.WINDOWMINIMIZED and self._is_maximised:
                self._maximised_size = self._window.size  # SDL will call its return "restored"
        inputs = self._reader.read(events, self._density, self.size)
        if WindowChange.SHOWN in inputs or WindowChange.RESIZED in inputs:
            self._painter.forget_frame()
        return inputs

    def type_into(self, field: Area | None) -> None:
        x, y, width, height = (round(pixels / self._density) for pixels in field or (0, 0, 0, 0))
        self._reader.keyboard.type_into(field and (x, y, width, height))

    def offer_signposts(
        self, targets_for_readers: Callable[[], list[ReaderTarget]], language: str
    ) -> None:
        """SDL has nowhere to put them."""

    def start_gamepads(self) -> None:
        self._reader.gamepads.start()

    def paint(self, strokes: list[Stroke], drop: int) -> None:
        if self._painter.paint(self.surface, strokes, drop):
            self.show_frame()

    def paint_ahead(self, drawings: Sequence[Drawing]) -> Iterator[None]:
        return self._painter.paint_ahead(drawings)

    def show_frame(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    @property
    def _density(self) -> float:
        """Pixels for each of the points in which macOS and Wayland place things."""
        return self.surface.width / self._window.size[0]

    def _maximise(self) -> None:
        self._window.maximize()
        self._is_maximised = True


def preferred_languages() -> list[str]:
    if chosen := next(filter(None, map(os.environ.get, VARIABLES)), ""):
        return chosen.split(":")
    return [
        "-".join(filter(None, (locale["language"], locale["country"])))
        for locale in pygame.system.get_pref_locales()
    ]
