"""Sound effects and music, which the page plays once it has been touched."""

from collections.abc import Iterator

from game import assets_folder
from game.platform.browser import host

_SILENCE = ("", 0.0, False)


class Sounds:
    def __init__(self, sound: host.Sound) -> None:
        self._sound = sound
        self._music = _SILENCE

    def load(self) -> Iterator[None]:
        for name in (assets_folder() / "sounds.txt").read_text(encoding="utf-8").split():
            yield
            self._sound.load(name)

    def play(self, name: str, volume: float) -> None:
        if volume > 0:
            self._sound.play(name, volume)

    def stop(self) -> None:
        self._sound.stop()

    def play_music(self, name: str | None, volume: float, is_tense: bool) -> None:
        wanted = (name, volume, is_tense) if name and volume > 0 else _SILENCE
        if wanted != self._music and self._sound.isAwake:
            self._music = wanted
            self._sound.playMusic(*wanted)
