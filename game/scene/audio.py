"""Sounds and music, as loud as the settings say."""

from game.platform.interface import Sounds
from game.saves.settings import VOLUMES
from game.saves.store import Store

HIGHEST_NOTE = 8
MUSIC_UNDER_SPEECH = 0.2  # of its usual amplitude


class Audio:
    def __init__(self, sounds: Sounds, store: Store) -> None:
        self._sounds, self._store = sounds, store

    def play(self, name: str) -> None:
        self._sounds.play(name, self._amplitude(self._store.settings.volume))

    def play_note(self, run: int) -> None:
        """One that rises with each success in a row, from 1."""
        self.play(f"note{min(run, HIGHEST_NOTE)}")

    def play_music(self, name: str | None, is_under_speech: bool) -> None:
        share = MUSIC_UNDER_SPEECH if is_under_speech else 1
        self._sounds.play_music(name, share * self._amplitude(self._store.settings.music))

    def _amplitude(self, level: int) -> float:
        # Squared, because even steps of amplitude do not sound even.
        return 0 if self._store.settings.muted else (level / VOLUMES[-1]) ** 2
