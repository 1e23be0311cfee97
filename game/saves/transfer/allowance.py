"""How much one export may hold, so that reading it never uses up a small computer's memory."""

from collections import Counter

from game.language.messages import msg
from game.saves.json_fields import MOST_VALUES
from game.saves.text_files import SIZE_LIMIT, FileError
from game.saves.transfer.copies import Copy

MOST_PLAYERS = 5_000
MOST_GAMES = 50_000
MOST_MEMORY = 240 * SIZE_LIMIT

# The most bytes that each of these takes in memory.
_KEPT_BYTE = 4  # one emoji makes every letter of its text this wide
_PARSED_BYTE = 12  # the line, its text, its values, and the record that is written from them
_VALUE = 200
_EVENT = 1_000  # with the position that it leads to
_GAME = 1_500  # beside its record and its summary's text

_TOO_MUCH = msg("This is more than one file of players can hold. Export a player at a time.")


class Allowance:
    """Writing and reading reckon alike, so the game exports nothing that it would refuse.

    Each method raises FileError once there is too much.
    """

    def __init__(self, players: int, games: int) -> None:
        if players > MOST_PLAYERS or games > MOST_GAMES:
            limits = msg(
                "One file can hold {players:,} players and {games:,} games. "
                "Export a player at a time."
            )
            raise FileError(limits.filled(players=MOST_PLAYERS, games=MOST_GAMES))
        self._left = MOST_MEMORY
        self._parsing: Counter[str] = Counter()  # what each game's records take, once parsed
        self._records: Counter[str] = Counter()

    def take_players(self, line: bytes) -> None:
        """The roster, or one player's progress, all of which is kept."""
        values = _VALUE * _values_in(line)
        self._check(_PARSED_BYTE * len(line) + values)
        self._take(_KEPT_BYTE * len(line) + values)

    def check_game(self, line: bytes) -> None:
        """Before it is parsed, which takes far more than is kept."""
        self._check(_parsing(line))

    def take_game(self, copy: Copy) -> None:
        self._take(_GAME + len(copy.data) + _KEPT_BYTE * len(copy.summary_text))
        key = copy.key
        self._parsing[key] += _parsing(copy.data)
        self._records[key] += 1
        if self._records[key] > 1:
            # All of that game's records are parsed again, and each pair is compared. The memory
            # comes back but the time does not, so a share is kept.
            self._check(self._parsing[key])
            self._take(self._parsing[key] // 8 + _GAME * self._records[key] ** 2)

    def _check(self, size: int) -> None:
        if size > self._left:
            raise FileError(_TOO_MUCH)

    def _take(self, size: int) -> None:
        self._check(size)
        self._left -= size


def _parsing(record: bytes) -> int:
    return _PARSED_BYTE * len(record) + _EVENT * _values_in(record)


def _values_in(line: bytes) -> int:
    """A line with more than the most is never parsed."""
    return min(MOST_VALUES, sum(map(line.count, b"[{,")))
