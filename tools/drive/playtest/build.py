"""The build under test: started as a player would start it, and watched from outside."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.platform.storage import HOME_VARIABLE
from game.saves.error_log import LOG_FILE

PATIENCE = 120  # seconds for any one thing, on however busy a machine
MISSED_SECONDS = 4  # after which a key or a click is taken to have been missed
POLL_SECONDS = 0.1


class PlaytestError(Exception):
    """The build did not do what a player would expect."""


@dataclass
class Build:
    command: list[str]
    folder: Path  # where it runs; the paths that it is given are relative, to suit Wine as well
    display: str
    _running: subprocess.Popen[str] | None = None

    @property
    def home(self) -> Path:
        return self.folder / "home"

    @property
    def recording(self) -> Path:
        """The samples that the latest run sent to the loudspeaker."""
        return self.folder / "sound.raw"

    @property
    def has_ended(self) -> bool:
        return self._running is not None and self._running.poll() is not None

    def answer(self, *words: str) -> str:
        """What a command prints into a pipe."""
        with self.running(*words) as process:
            return process.communicate(timeout=PATIENCE)[0]

    @contextmanager
    def running(self, *words: str) -> Iterator[subprocess.Popen[str]]:
        """The program, which must have ended well by the end of the block."""
        environment = os.environ | {
            HOME_VARIABLE: self.home.name,
            "DISPLAY": self.display,
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": self.recording.name,
        }
        for name in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "PYTHONPATH"):
            environment.pop(name, None)
        self._running = process = subprocess.Popen(
            [*self.command, *words],
            cwd=self.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        with process:
            try:
                yield process
                complaints = process.communicate(timeout=PATIENCE)[1]
            finally:
                _wind_up(process)
        self._check_log()
        if "Warning:" in complaints:  # as pygame gives for a module that was left out
            raise PlaytestError(f"It gave a warning:\n{complaints}")
        if process.returncode:
            raise PlaytestError(f"It ended with status {process.returncode}.")

    def wait_for(
        self,
        what: str,
        is_so: Callable[[], bool],
        nudge: Callable[[], None] | None = None,
        every: float = MISSED_SECONDS,
    ) -> None:
        """`nudge` is done at once, and again `every` so many seconds."""
        deadline, next_nudge = time.monotonic() + PATIENCE, 0.0
        while True:
            had_ended = self.has_ended
            if is_so():
                return
            self._check_log()
            if had_ended:
                raise PlaytestError(f"It ended before {what}.")
            if time.monotonic() > deadline:
                raise PlaytestError(f"Waited {PATIENCE} s for {what}.")
            if nudge and time.monotonic() > next_nudge:
                nudge()
                next_nudge = time.monotonic() + every
            time.sleep(POLL_SECONDS)

    def _check_log(self) -> None:
        log = self.home / LOG_FILE
        if log.exists():
            raise PlaytestError(f"It logged an error:\n{log.read_text(encoding='utf-8')}")


def _wind_up(process: subprocess.Popen[str]) -> None:
    """Show why it crashed, or stop it if it is still running."""
    if process.poll():
        sys.stderr.write(process.communicate(timeout=PATIENCE)[1])
    process.terminate()
    try:
        process.wait(MISSED_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
