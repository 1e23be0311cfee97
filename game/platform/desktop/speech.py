"""Speech on a thread of its own, which no frame waits for: a voice takes seconds to start."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from game.platform.desktop.screen_readers import may_be_running

if TYPE_CHECKING:
    from game.platform.desktop.voices import Voices

Job: TypeAlias = Callable[["Voices"], None]
LISTENING_SECONDS = 0.05  # between asking a voice whether it has finished
CLOSING_SECONDS = 15.0  # at most; on a busy machine the voices take several to load


def _load_voices(preferred: Sequence[str]) -> "Voices":
    from game.platform.desktop.voices import Voices  # large, and not every system can install it

    return Voices(preferred)


class Speech:
    can_find_screen_reader = True

    def __init__(
        self,
        preferred: Sequence[str] = (),
        load: Callable[[Sequence[str]], "Voices"] = _load_voices,
    ) -> None:
        self._preferred, self._load = preferred, load
        self._jobs: deque[Job] = deque()
        self._utterances: deque[Job] = deque()  # an interruption drops those not yet begun
        self._has_work = threading.Event()
        self._thread = threading.Thread(target=self._work, name="speech", daemon=True)
        self._starting = threading.Lock()
        self._voices: Voices | None = None
        self._is_broken = self._is_closing = False
        self._is_asked_for_voices = False

    def has_voice(self, language: str) -> bool | None:
        if not self._is_asked_for_voices:
            self._is_asked_for_voices = True
            self._hand_over(self._jobs, lambda voices: voices.connect())
        if self._is_broken:
            return False
        return self._voices.can_speak(language) if self._voices else None

    def may_hear_names(self, language: str) -> bool:
        return True

    def say(self, text: str, language: str, interrupt: bool) -> None:
        self._utter(lambda voices: voices.say(text, language, interrupt), interrupt)

    def stop(self) -> None:
        self._utter(lambda voices: voices.stop(), interrupt=True)

    @property
    def is_speaking(self) -> bool | None:
        is_speaking = self._voices.is_speaking if self._voices and not self._is_broken else False
        return None if self._utterances else is_speaking

    def look_for_screen_reader(self) -> None:
        def look() -> None:
            if may_be_running():
                self._hand_over(self._jobs, lambda voices: voices.connect_to_screen_reader())

        threading.Thread(target=look, name="screen reader", daemon=True).start()

    @property
    def has_screen_reader(self) -> bool:
        return bool(self._voices and self._voices.has_screen_reader and not self._is_broken)

    def tell_screen_reader(self, text: str, language: str, interrupt: bool) -> None:
        self._utter(lambda voices: voices.tell_screen_reader(text, language, interrupt), interrupt)

    def close(self, meanwhile: Callable[[], None] = lambda: None) -> None:
        """Waits for the library, which crashes if the program ends while it is loading."""
        self._is_closing = True
        self._starting.acquire(blocking=False)
        self._jobs.clear()
        self._utterances.clear()
        self._has_work.set()
        deadline = time.monotonic() + CLOSING_SECONDS
        while self._thread.is_alive() and time.monotonic() < deadline:
            meanwhile()
            self._thread.join(LISTENING_SECONDS)

    def _utter(self, job: Job, interrupt: bool) -> None:
        if interrupt:
            self._utterances.clear()
        self._hand_over(self._utterances, job)

    def _hand_over(self, queue: deque[Job], job: Job) -> None:
        queue.append(job)
        self._has_work.set()
        if self._starting.acquire(blocking=False):  # never released, so it starts only once
            self._thread.start()

    def _work(self) -> None:
        # Whatever a missing or faulty library raises, the game goes on without a voice.
        with suppress(Exception):
            self._voices = voices = self._load(self._preferred)
            while not self._is_closing:
                self._has_work.wait(LISTENING_SECONDS if voices.is_speaking else None)
                self._has_work.clear()
                while job := self._next_job():
                    job(voices)
                voices.listen()
            voices.stop()
        self._is_broken = True

    def _next_job(self) -> Job | None:
        for queue in (self._jobs, self._utterances):
            with suppress(IndexError):
                return queue.popleft()
        return None
