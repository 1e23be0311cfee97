"""A screen of our own (Xvfb), with a keyboard and a mouse (xdotool)."""

import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.ui.geometry import STAGE, Point

SCREEN = "1600x900x24"  # on which the window opens at the size of the stage
XWD_HEADER = struct.Struct(">16x2I")  # width and height; the pixels end the file


@dataclass(frozen=True)
class Desktop:
    display: str
    framebuffer: Path

    def window(self) -> pygame.Rect | None:
        """Where the game's window is, if it is open."""
        lines = self._on_window("getwindowgeometry", "--shell").split()
        found = dict(line.split("=") for line in lines)
        sides = [int(found[key]) for key in ("X", "Y", "WIDTH", "HEIGHT") if key in found]
        return pygame.Rect(sides) if sides else None

    def picture(self) -> pygame.Surface:
        """What the window shows; black if there is none."""
        data = self.framebuffer.read_bytes()
        width, height = XWD_HEADER.unpack_from(data)
        screen = pygame.image.frombuffer(data[-4 * width * height :], (width, height), "BGRA")
        screen.set_alpha(None)
        picture = pygame.Surface(STAGE.size, depth=24)
        if window := self.window():
            picture.blit(screen, (0, 0), window)
        return picture

    def press(self, *keys: str) -> None:
        self._on_window("windowfocus")  # there is no window manager to do it
        self._xdotool("key", "--delay", "40", *keys)

    def click(self, point: Point) -> None:
        if window := self.window():
            x, y = (
                str(round(start + way)) for start, way in zip(window.topleft, point, strict=True)
            )
            self._xdotool("mousemove", x, y, "click", "1")

    def _on_window(self, *words: str) -> str:
        return self._xdotool("search", "--onlyvisible", "--class", ".", *words)  # the only one

    def _xdotool(self, *words: str) -> str:
        environment = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *words]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout


@contextmanager
def virtual_desktop(folder: Path, screen: str = SCREEN) -> Iterator[Desktop]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen, "-fbdir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            number = int(server.stdout.readline())  # a free one, told once the server is ready
            yield Desktop(f":{number}", folder / "Xvfb_screen0")
        finally:
            server.terminate()
