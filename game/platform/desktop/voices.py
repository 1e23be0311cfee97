"""The system's voices and screen readers, through prismatoid. Any call here may take seconds."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from prism import Backend, BackendId, Context, PrismError

from game.platform.voice_choice import Voice, best_voices

SYNTHESISERS = (
    *(BackendId.ONE_CORE, BackendId.SAPI, BackendId.AV_SPEECH),
    *(BackendId.SPEECH_DISPATCHER, BackendId.SPIEL),
)
SCREEN_READERS = (
    *(BackendId.NVDA, BackendId.JAWS, BackendId.ZOOM_TEXT, BackendId.ZDSR),
    *(BackendId.VOICE_OVER, BackendId.ORCA),
)


class Voices:
    """Other threads may read its attributes and ask `can_speak`, which never wait."""

    def __init__(self, preferred: Sequence[str]) -> None:
        self._preferred = preferred
        self._context = Context()
        self._voices: dict[str, tuple[Backend, int]] | None = None  # by language
        self._speaker: Backend | None = None
        self._language = ""
        self._reader: Backend | None = None
        self.is_speaking: bool | None = False
        self.has_screen_reader = False

    def can_speak(self, language: str) -> bool | None:
        return None if self._voices is None else language in self._voices

    def connect(self) -> None:
        """Windows has two synthesisers, and a language may be in only one of them."""
        if self._voices is not None:
            return
        found: dict[str, tuple[Backend, int]] = {}
        for backend in self._working(SYNTHESISERS):
            with suppress(PrismError):
                voices = [
                    Voice(backend.get_voice_language(n), backend.get_voice_name(n))
                    for n in range(backend.voices_count)
                ]
                best = best_voices(voices, self._preferred)
                found = {code: (backend, n) for code, n in best.items()} | found
        self._voices = found

    def say(self, text: str, language: str, interrupt: bool) -> None:
        self.is_speaking = None
        try:
            self._say(text, language, interrupt)
        except PrismError:
            # The server has gone. Connecting again while it dies can crash the library.
            self._voices, self._language = {}, ""

    def _say(self, text: str, language: str, interrupt: bool) -> None:
        if language != self._language and self._voices and language in self._voices:
            self.stop()
            self._speaker, number = self._voices[language]
            self._speaker.voice = number
            self._language = language
        if self._speaker and language == self._language:
            self._speaker.speak(text, interrupt)

    def stop(self) -> None:
        if self._speaker:
            with suppress(PrismError):
                self._speaker.stop()

    def listen(self) -> None:
        """Bring `is_speaking` up to date."""
        try:
            self.is_speaking = self._speaker.speaking if self._speaker else False
        except PrismError:
            self.is_speaking = None

    def connect_to_screen_reader(self) -> None:
        self._reader = next(self._working(SCREEN_READERS), None)
        # An older Orca takes no lines from programs, but the server that it speaks through does.
        is_old_orca = self._reader is None and sys.platform == "linux"
        if is_old_orca:
            self.connect()
        self.has_screen_reader = bool(self._reader or (is_old_orca and self._voices))

    def tell_screen_reader(self, text: str, language: str, interrupt: bool) -> None:
        if self._reader:
            with suppress(PrismError):
                self._reader.output(text, interrupt)  # to a braille display too
        else:
            self.say(text, language, interrupt)

    def _working(self, wanted: Iterable[BackendId]) -> Iterator[Backend]:
        for id in filter(self._context.exists, wanted):
            with suppress(PrismError, ValueError):
                yield self._context.create(id)
