"""The browser's voices, and the page's live region."""

import time

from game.platform.browser import host

LISTING_SECONDS = 2.0  # a browser lists its voices a little after it is first asked


class Speech:
    has_screen_reader, can_find_screen_reader = True, False

    def __init__(self, speech: host.Speech) -> None:
        self._speech = speech
        self._first_asked: float | None = None

    def has_voice(self, language: str) -> bool | None:
        if self._speech.hasVoice(language):
            return True
        self._first_asked = self._first_asked or time.monotonic()
        return None if time.monotonic() - self._first_asked < LISTING_SECONDS else False

    def say(self, text: str, language: str, interrupt: bool) -> None:
        self._speech.say(text, language, interrupt)

    def stop(self) -> None:
        self._speech.stop()

    @property
    def is_speaking(self) -> bool:
        return self._speech.isSpeaking

    def look_for_screen_reader(self) -> None:
        """The live region is there for any that listens."""

    def tell_screen_reader(self, text: str, language: str, interrupt: bool) -> None:
        self._speech.announce(text, language)
