"""Each saved game's result, so that the tallies need not replay every game every time."""

import json
from contextlib import suppress

from game.engine.tasks import Thinking
from game.rules.games import GAMES
from game.saves.folder import DataFolder
from game.saves.game_files import GameFile
from game.saves.tallies import Result

RESULTS_FILE = "results.cache"
LINES_A_STEP = 500


class ResultCache:
    """A line for each game: a stamp that changes with its file, a tab, and its result as JSON."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._lines: dict[bytes, bytes] = {}
        self._unused: set[bytes] = set()
        self.unsaved_count = 0

    def load(self) -> Thinking[None]:
        with suppress(OSError):
            lines = (self._folder.path / RESULTS_FILE).read_bytes().splitlines()
            for number, line in enumerate(lines):
                if number % LINES_A_STEP == 0:
                    yield
                stamp = line.partition(b"\t")[0]
                self._lines[stamp] = line
                self._unused.add(stamp)

    def get(self, file: GameFile) -> Result | None:
        """None for an unfinished game. Raises KeyError if the file must be read."""
        stamp = _stamp(file)
        self._unused.discard(stamp)
        with suppress(ValueError, RecursionError):
            match json.loads(self._lines[stamp].partition(b"\t")[2].decode()):
                case None:
                    return None
                case [str(game), [str(one), str(two)], None | int(1 | 2) as winner] if (
                    game in GAMES
                ):
                    return Result(game, (one, two), winner)
        raise KeyError(file.name)

    def put(self, file: GameFile, result: Result | None) -> None:
        stamp = _stamp(file)
        self._lines[stamp] = stamp + b"\t" + json.dumps(result).encode()
        self.unsaved_count += 1

    def save(self) -> None:
        self.unsaved_count = 0
        with suppress(OSError):
            self._folder.write(RESULTS_FILE, b"\n".join(self._lines.values()))

    def finish(self) -> None:
        """Save, without the lines that nobody asked for: their files have changed or gone."""
        for stamp in self._unused:
            del self._lines[stamp]
        if self._unused or self.unsaved_count:
            self.save()


def _stamp(file: GameFile) -> bytes:
    return f"{file.name!a} {file.changed} {file.size}".encode()
