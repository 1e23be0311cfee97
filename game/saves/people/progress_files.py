"""One player's progress, in files of which only the last grows, so that saving never slows."""

import re
from contextlib import suppress

from game.players.progress import Progress
from game.saves.data_folder import DataFolder
from game.saves.json_fields import document_bytes
from game.saves.people.merged_file import MergedFile
from game.saves.people.player_json import (
    ENTRIES_A_PART,
    PLAYER_ID,
    progress_from_json,
    progress_to_json,
)

PROGRESS_ENDING = ".progress"
PROGRESS_FILE = rf"({PLAYER_ID}|guest-\d+)(?:\.\d+)?{re.escape(PROGRESS_ENDING)}"
FULL = 32_000  # bytes, or some 150 rounds of Practice
LOOK_AHEAD = 8  # numbers, since a file may have been deleted and listing the folder is slow


class ProgressFiles:
    """Each is a progress file in its own right, and `value` is their union."""

    def __init__(self, folder: DataFolder, id: str) -> None:
        self.value = Progress()
        self._folder, self._id = folder, id
        self._files: dict[int, MergedFile[Progress]] = {}  # by number, the highest last
        self._open(1)
        self._open_later_ones()

    @property
    def is_unsaved(self) -> bool:
        return any(file.is_unsaved for file in self._files.values())

    @property
    def was_reached(self) -> bool:
        return self._files[1].was_reached

    def add(self, more: Progress) -> None:
        """What cannot be saved holds, and is tried again."""
        self._open_later_ones()
        if (news := more.beyond(self.value)) == Progress():
            return
        for number, part in enumerate(news.in_parts(ENTRIES_A_PART)):
            last = self._folder.storage.info(self._name(self._last))
            if number or (last and last.size >= FULL):
                self._open(self._last + 1)
            file = self._files[self._last]
            file.add(part)
            self.value |= file.value

    def save_all(self) -> None:
        """Take in another copy's changes, try again what failed, and put back what has gone."""
        self._open_later_ones()
        for file in self._files.values():
            before = file.value
            file.save_all()
            if file.value is not before:
                self.value |= file.value

    def give_up(self) -> None:
        """What is unsaved is no longer wanted."""
        for file in self._files.values():
            file.is_unsaved = False

    def remove(self) -> None:
        """Raises OSError."""
        for file in self._files.values():
            self._folder.remove(file.name)

    @property
    def _last(self) -> int:
        return next(reversed(self._files))

    def _name(self, number: int) -> str:
        return self._id + (f".{number}" if number > 1 else "") + PROGRESS_ENDING

    def _open(self, number: int) -> None:
        name = self._name(number)
        file = MergedFile(self._folder, name, Progress(), progress_from_json, progress_to_json)
        self._files[number] = file
        self.value |= file.value

    def _open_later_ones(self) -> None:
        number = self._last
        while (number := number + 1) <= self._last + LOOK_AHEAD:
            if self._folder.storage.info(self._name(number)):
                self._open(number)
                if self._files[number].value == Progress():
                    self._leave_no_gap(self._name(number))

    def _leave_no_gap(self, name: str) -> None:
        """Many damaged files in a row would otherwise hide the later ones, once set aside."""
        with suppress(OSError), self._folder.locked():
            if not self._folder.storage.info(name):
                self._folder.write(name, document_bytes(progress_to_json(Progress())))


def whose_progress(name: str) -> str | None:
    """The id of a player or a guest, if the file is one of theirs."""
    found = re.fullmatch(PROGRESS_FILE, name)
    return found[1] if found else None
