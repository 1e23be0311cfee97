"""Sound effects. With no sound device, or after losing it, they are simply not heard."""

from collections.abc import Generator
from contextlib import suppress

import pygame

from game import assets_folder


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}

    def load(self) -> Generator[None, None, None]:
        with suppress(pygame.error, OSError):
            pygame.mixer.init(frequency=22050, channels=1, buffer=512, allowedchanges=0)
            for path in (assets_folder() / "sounds").glob("*.wav"):
                yield
                self._sounds[path.stem] = pygame.Sound(path)

    def play(self, name: str, volume: float) -> None:
        if volume > 0 and name in self._sounds:
            with suppress(pygame.error):
                self._sounds[name].set_volume(volume)
                self._sounds[name].play()

    def stop(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.fadeout(40)
