"""Sound effects and music. With no sound device, or after losing it, they are simply not heard."""

from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from game import assets_folder

RATE = 22_050
CHANNELS = 16  # four dice may knock over a moment, a shout and a voice
FADE_IN_MILLISECONDS, CHANGE_MILLISECONDS = 600, 40


class _Music(NamedTuple):
    name: str
    volume: float
    is_tense: bool

    @property
    def path(self) -> Path:
        return assets_folder() / "music" / f"{self.name}{'-tense' if self.is_tense else ''}.ogg"

    @property
    def seconds(self) -> float:
        """The mixer cannot tell, but an Ogg file's last page gives its count of samples."""
        data = self.path.read_bytes()
        count = data.rindex(b"OggS") + 6
        return int.from_bytes(data[count : count + 8], "little") / RATE


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._music: _Music | None = None
        self._started_at = 0.0  # as a share of the piece

    def load(self) -> Generator[None, None, None]:
        with suppress(pygame.error, OSError):
            pygame.mixer.init(frequency=RATE, channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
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

    def play_music(self, name: str | None, volume: float, is_tense: bool) -> None:
        wanted = _Music(name, volume, is_tense) if name and volume > 0 else None
        if wanted == self._music or not self._sounds:
            return
        playing, self._music = self._music, wanted
        with suppress(pygame.error, OSError):
            pygame.mixer.music.set_volume(volume)
            if not wanted:
                pygame.mixer.music.stop()  # a fade would make the next piece wait for it
            elif not playing or playing.name != name:
                self._start(wanted, 0, FADE_IN_MILLISECONDS)
            elif playing.is_tense != is_tense:
                played = pygame.mixer.music.get_pos() / 1000 / playing.seconds
                self._start(wanted, (self._started_at + played) % 1, CHANGE_MILLISECONDS)

    def _start(self, music: _Music, share: float, fade: int) -> None:
        self._started_at = share
        pygame.mixer.music.load(music.path)
        pygame.mixer.music.play(loops=-1, start=share * music.seconds, fade_ms=fade)
