"""The browser's voices, and the page's live region."""

import json
import time
from collections.abc import Sequence

from game.platform.browser import host
from game.platform.voice_choice import Voice, best_voices

LISTING_SECONDS = 2.0  # a browser lists its voices a little after it is first asked


class Speech:
    has_screen_reader, can_find_screen_reader = True, False

    def __init__(self, speech: host.Speech, preferred: Sequence[str]) -> None:
        self._speech, self._preferred = speech, preferred
        self._voices: list[Voice] = []
        self._best: dict[str, int] = {}
        self._first_asked: float | None = None

    def has_voice(self, language: str) -> bool | None:
        if listing := self._speech.takeNewVoices():
            self._voices = [Voice(*row) for row in json.loads(listing)]
            self._best = best_voices(self._voices, self._preferred)
        if language in self._best:
            return True
        self._first_asked = self._first_asked or time.monotonic()
        return None if time.monotonic() - self._first_asked < LISTING_SECONDS else False

    def may_hear_names(self, language: str) -> bool:
        return language not in self._best or self._voices[self._best[language]].is_local

    def say(self, text: str, language: str, interrupt: bool) -> None:
        self._speech.say(text, self._best[language], interrupt)

    def stop(self) -> None:
        self._speech.stop()

    @property
    def is_speaking(self) -> bool:
        return self._speech.isSpeaking

    def look_for_screen_reader(self) -> None:
        """The live region is there for any that listens."""

    def tell_screen_reader(self, text: str, language: str, interrupt: bool) -> None:
        self._speech.announce(text, language)
