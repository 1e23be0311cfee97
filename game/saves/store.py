"""All that the screens know of storage. Only `open_file` raises: other faults become notices."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tasks import Thinking
from game.rules.grid import Board, board_rows
from game.saves.erasing import NOT_ERASED, erase_games
from game.saves.error_log import log_error
from game.saves.folder import DataFolder, default_folder
from game.saves.notes import RecordedGames
from game.saves.past_games import PastGames
from game.saves.preferences import (
    BOARDS_FILE,
    SETTINGS_FILE,
    SETUPS_FILE,
    PreferenceFile,
    boards_from_json,
    setups_from_json,
)
from game.saves.saved_games import SavedGames
from game.saves.settings import Settings, settings_from_json
from game.saves.setups import options_to_json, players_to_json

RETRY_SECONDS = 2.0


class Store:
    """Making one reads and writes nothing."""

    def __init__(self, games: RecordedGames, folder: Path | None = None) -> None:
        self._folder = DataFolder(folder or default_folder())
        self._games = SavedGames(self._folder, games)
        self._settings = PreferenceFile(self._folder, SETTINGS_FILE, settings_from_json)
        self._setups = PreferenceFile(self._folder, SETUPS_FILE, partial(setups_from_json, games))
        self._boards = PreferenceFile(self._folder, BOARDS_FILE, boards_from_json)
        self._since_retry = 0.0

    @property
    def folder(self) -> Path:
        return self._folder.path

    @property
    def notices(self) -> list[str]:
        """Messages for the player. The screen removes each as it shows it."""
        return self._folder.notices

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @settings.setter
    def settings(self, wanted: Settings) -> None:
        if changes := vars(wanted).items() - vars(self.settings).items():
            self._settings.change(dict(changes))

    def keep_up(self, seconds: float) -> None:
        """Call after anything that may change a game, with the real time since the last call."""
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0.0
            self._games.retry()

    def last_setup(self, game: str, people: int) -> Setup | None:
        setup = self._setups.value.get(f"{game} {people}")
        return setup if setup and _setup_key(setup) == f"{game} {people}" else None

    def remember_setup(self, setup: Setup) -> None:
        self._setups.change({_setup_key(setup): _setup_json(setup)})

    @property
    def boards(self) -> dict[str, Board]:
        return dict(self._boards.value)

    def reload_boards(self) -> None:
        """Another copy of the game may have saved one."""
        self._boards.reload()

    def save_board(self, name: str, board: Board) -> bool:
        """False if it is kept only for this run."""
        return self._boards.change({name: board_rows(board)})

    def delete_board(self, name: str) -> None:
        self._boards.change({name: None})

    def keep(self, match: Match) -> None:
        """Save this match after every change from now on, and at once if it is a new game."""
        self._games.keep(match)

    def is_saved(self, match: Match) -> bool:
        return self._games.is_saved(match)

    def open_file(self, path: Path) -> Match:
        """Any record. One from outside the data folder is saved as a copy. Raises FileError."""
        return self._games.open_file(path)

    def latest_unfinished(self) -> Match | None:
        return self._games.latest_unfinished()

    def past_games(self) -> PastGames:
        return PastGames(self._games)

    def erase_games_and_names(self) -> Thinking[None]:
        self._games.forget_unsaved()
        self._setups.reload()
        nameless = {key: _setup_json(_nameless(setup)) for key, setup in self._setups.value.items()}
        if nameless and not self._setups.change(nameless):
            self._folder.tell(NOT_ERASED)
        yield from erase_games(self._folder)

    def log_error(self, error: BaseException) -> None:
        log_error(self._folder, error)


def _setup_key(setup: Setup) -> str:
    return f"{setup.options.game} {sum(not seat.is_computer for seat in setup.seats)}"


def _setup_json(setup: Setup) -> dict[str, object]:
    return options_to_json(setup.options) | players_to_json(setup)


def _nameless(setup: Setup) -> Setup:
    one, two = (replace(seat, name="") for seat in setup.seats)
    return replace(setup, seats=(one, two))
