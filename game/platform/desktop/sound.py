"""Sound effects and music. With no sound device, or after losing it, they are simply not heard."""

from collections.abc import Generator
from contextlib import suppress

import pygame

from game import assets_folder

FADE_IN_MILLISECONDS = 600


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._music: tuple[str | None, float] = (None, 0)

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

    def play_music(self, name: str | None, volume: float) -> None:
        wanted = (name, volume) if name and volume > 0 else (None, 0)
        if wanted == self._music or not self._sounds:
            return
        playing, self._music = self._music[0], wanted
        with suppress(pygame.error, OSError):
            pygame.mixer.music.set_volume(volume)
            if wanted[0] is None:
                pygame.mixer.music.stop()  # a fade would make the next piece wait for it
            elif name != playing:
                pygame.mixer.music.load(assets_folder() / "music" / f"{name}.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MILLISECONDS)
