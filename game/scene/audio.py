"""Sounds and music, as loud as the settings say.

A scene asks for music by returning it from its `music` property, which is read at each frame:

    return Music(land, is_tense=turns_left <= 3, is_sunk=is_working_out_a_sum)
"""

from itertools import cycle
from typing import NamedTuple

from game.engine.computer import Level
from game.engine.reactions import Mood
from game.platform.interface import Sounds
from game.saves.settings import VOLUMES
from game.saves.store import Store

HIGHEST_NOTE = 8
BOUNCES = ("bounce1", "bounce2", "bounce3")  # one knock, over and over, sounds like a machine
VOICED_MOODS = (Mood.GLAD, Mood.STARTLED, Mood.SAD)
SUNK, UNDER_SPEECH = 0.45, 0.2  # of the music's usual amplitude
SINKING_SECONDS, RISING_SECONDS = 0.25, 1.5  # for the whole way between full and silent


class Music(NamedTuple):
    theme: str  # "menu", "rush", or a land, as the `Level` of its rival
    is_tense: bool = False  # the end is near: it goes on from the same bar, faster and with drums
    is_sunk: bool = False  # a child is working out a sum. Under speech it sinks unasked.


MENU_MUSIC = Music("menu")


class Audio:
    def __init__(self, sounds: Sounds, store: Store) -> None:
        self._sounds, self._store = sounds, store
        self._bounces = cycle(BOUNCES)
        self._music_share = 1.0

    def play(self, name: str) -> None:
        """One of those in tools/assets/sounds.py, or "bounce"."""
        name = next(self._bounces) if name == "bounce" else name
        self._sounds.play(name, self._amplitude(self._store.settings.volume))

    def play_note(self, run: int) -> None:
        """One that rises with each success in a row, from 1."""
        self.play(f"note{min(run, HIGHEST_NOTE)}")

    def voice(self, rival: Level, mood: Mood) -> None:
        """A few babbled notes if the rival is glad, startled or sad, and otherwise nothing."""
        if mood in VOICED_MOODS:
            self.play(f"{rival}-{mood.name.lower()}")

    def play_music(self, music: Music | None, is_under_speech: bool, elapsed: float) -> None:
        if not music:
            self._sounds.play_music(None, 0, False)
            return
        wanted = UNDER_SPEECH if is_under_speech else SUNK if music.is_sunk else 1
        lowest = self._music_share - elapsed / SINKING_SECONDS
        highest = self._music_share + elapsed / RISING_SECONDS
        self._music_share = min(max(wanted, lowest), highest)
        volume = self._music_share * self._amplitude(self._store.settings.music)
        self._sounds.play_music(music.theme, volume, music.is_tense)

    def _amplitude(self, level: int) -> float:
        # Squared, because even steps of amplitude do not sound even.
        return 0 if self._store.settings.muted else (level / VOLUMES[-1]) ** 2
