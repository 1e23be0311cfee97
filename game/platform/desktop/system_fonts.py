"""The machine's own fonts, read while the game goes on.

pygame's list of them stalls for up to a second, and says nothing of their letters. So a thread
reads each font's table of letters, which is nearly all waiting for the disk.
"""

from collections.abc import Iterable
from pathlib import Path
from threading import Thread

from game.platform.font_files import FontFiles

THREAD = "system fonts"


class SystemFonts(FontFiles):
    """Ask it only when it is ready."""

    def __init__(self, folders: Iterable[Path]) -> None:
        super().__init__()
        self._reading = Thread(target=self.read, name=THREAD, args=(folders,), daemon=True)
        self._reading.start()

    @property
    def is_ready(self) -> bool:
        return not self._reading.is_alive()
