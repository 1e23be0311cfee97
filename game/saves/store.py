"""What is kept between runs. Only `open_file` raises: other faults are tried again, or told."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tasks import Thinking
from game.language.messages import Text
from game.platform.storage import Storage
from game.players.profile import Profile, name_key
from game.rules.grid import Board, board_rows
from game.saves.data_folder import BOARDS_FILE, SETTINGS_FILE, SETUPS_FILE, DataFolder
from game.saves.erasing import NOT_ERASED, erase_games, is_set_aside
from game.saves.error_log import log_error
from game.saves.games.in_play import SavedGames
from game.saves.games.past import PastGames
from game.saves.games.summary import Summary
from game.saves.notes import RecordedGames
from game.saves.people.players import Players
from game.saves.preferences import PreferenceFile, boards_from_json, setups_from_json
from game.saves.records import options_to_json, players_to_json
from game.saves.removal import Removal, Stake
from game.saves.settings import Settings, settings_from_json
from game.saves.visit import NEW_GUEST, Visit

if TYPE_CHECKING:
    from game.saves.transfer.exchange import Transfer

RETRY_SECONDS = 2.0
NOT_WORTH_A_WARNING = {"window", "maximised", "player"}  # the game notes these unasked


class Store:
    """Making one reads and writes nothing."""

    def __init__(self, games: RecordedGames, storage: Storage) -> None:
        folder = self._folder = DataFolder(storage, games)
        self._settings = PreferenceFile(folder, SETTINGS_FILE, settings_from_json)
        read_setups = partial(setups_from_json, games)
        self._setups = PreferenceFile(folder, SETUPS_FILE, read_setups)
        self._boards = PreferenceFile(folder, BOARDS_FILE, boards_from_json)
        self.players = Players(folder, games, lambda: self._settings.value.shared)
        self._games = SavedGames(folder, games, self.players.fresh_roster)
        self.visit = Visit(self._settings, self.players)
        self._since_try = self._unsaved_for = 0.0

    @property
    def transfer(self) -> "Transfer":
        from game.saves.transfer.exchange import Transfer  # the menu need not wait for it

        return Transfer(self._games, self.players)

    @property
    def folder(self) -> Path | None:
        return self._folder.storage.path

    @property
    def notices(self) -> list[Text]:
        """Messages for the player. The screen removes each as it shows it."""
        return self._folder.notices

    # Saving

    @property
    def has_unsaved(self) -> bool:
        settings = self._settings.unsaved.keys() - NOT_WORTH_A_WARNING
        files = (settings, self._setups.unsaved, self._boards.unsaved)
        is_behind = self._folder.storage.is_behind
        return any((self._games.unsaved, *files, self.players.has_unsaved, is_behind))

    def keep_up(self, seconds: float) -> None:
        """Call before each frame is shown, with the real time since the last call."""
        self._since_try += seconds
        self._unsaved_for = self._unsaved_for + seconds if self.has_unsaved else 0.0
        # Soon at first, as a virus scanner seldom holds a file for long, and then less often.
        if self._since_try >= min(RETRY_SECONDS, self._unsaved_for / 2 or RETRY_SECONDS):
            self.save_all()
        else:
            self._games.save_changes()

    def save_all(self) -> bool:
        """Try again now, and put back files that have gone. False if anything is still unsaved."""
        self._since_try = 0.0
        self._games.save_all()
        for file in (self._settings, self._setups, self._boards, self.players):
            file.save_all()
        return not self.has_unsaved

    def close(self) -> None:
        if not self.save_all():
            self._games.rescue()
        self._games.put_away()

    # What nearly every screen asks of the visit

    @property
    def player(self) -> Profile | None:
        """None for a guest."""
        return self.visit.player

    @player.setter
    def player(self, profile: Profile | None) -> None:
        self.visit.player = profile

    @property
    def settings(self) -> Settings:
        return self.visit.settings

    @settings.setter
    def settings(self, wanted: Settings) -> None:
        self.visit.settings = wanted

    # Setups and boards

    def last_setup(self, game: str, people: int) -> Setup | None:
        setup = self._setups.value.get(f"{game} {people}")
        return setup if setup and _setup_key(setup) == f"{game} {people}" else None

    def remember_setup(self, setup: Setup) -> None:
        roster = self.players.fresh_roster()
        has_leaver = any(roster.is_removed(seat.player_id) for seat in setup.seats)
        kept = setup.without_names() if self.settings.shared or has_leaver else setup
        # One button opens a team's game for any number of people, so only the last is kept.
        keys = [f"{setup.options.game} {people}" for people in (1, 2)] * setup.options.is_team
        self._setups.change({**dict.fromkeys(keys), _setup_key(setup): _setup_json(kept)})

    @property
    def boards(self) -> dict[str, Board]:
        return dict(self._boards.value)

    def reload_boards(self) -> None:
        """Another copy of the game may have saved one."""
        self._boards.reload()

    def save_board(self, name: str, board: Board) -> bool:
        """False if it has not reached the disk yet."""
        return self.save_boards({name: board})

    def save_boards(self, boards: Mapping[str, Board]) -> bool:
        return self._boards.change({name: board_rows(board) for name, board in boards.items()})

    def delete_board(self, name: str) -> bool:
        """False if it has not left the disk yet."""
        return self._boards.change({name: None})

    # Games

    def keep(self, match: Match) -> None:
        """This is the game in play. `keep_up` saves its changes, and a new one is saved at once."""
        self._games.keep(match)

    def put_away(self) -> None:
        """No game is in play, so one whose file is now deleted or erased elsewhere stays gone."""
        self._games.put_away()

    def is_in_folder(self, match: Match) -> bool:
        """A record from outside is not, until it is played on."""
        return self._games.name_of(match) is not None

    def is_saved(self, match: Match) -> bool:
        return match not in self._games.unsaved and not self._folder.storage.is_behind

    def open_file(self, path: Path) -> Match:
        """Any record. One from outside the data folder is saved as a copy. Raises FileError."""
        return self._games.open_file(path)

    def latest_unfinished(self, is_wanted: Callable[[Match], bool] = bool) -> Match | None:
        return self._games.latest_unfinished(is_wanted)

    def find_newcomers(self) -> Thinking[None]:
        return self._games.find_newcomers()

    def own_unfinished(self) -> Match | None:
        """The latest game that whoever is at the screen may go on with."""
        if not self.visit.is_guarded:
            return self.latest_unfinished()
        roster, player = self.players.roster, self.player
        return self._games.latest_unfinished(
            lambda match: self.visit.owns_game(match.key, match.setup.seats),
            lambda setup: not player or roster.may_sit_at(player.id, setup.seats),
        )

    def past_games(self, *, only_own: bool = False) -> PastGames:
        def is_own(summary: Summary) -> bool:
            return self.visit.owns_game(summary.key, summary.seats)

        return PastGames(self._games, self.players.roster, is_own if only_own else None)

    # Erasing

    def erase_games_and_names(self) -> Thinking[bool]:
        """False, with a notice, if anything is left."""
        self._games.forget()
        nameless = {
            key: _setup_json(old.without_names()) for key, old in self._setups.reload().items()
        }
        has_setups = nameless or self._folder.storage.info(SETUPS_FILE)
        is_nameless = not has_setups or self._setups.change(nameless)
        is_nameless &= self.players.remove_all()
        self.player = None
        self.visit.end()
        # With no marks, the next exchange leaves alone an export that was kept as a backup.
        self.settings = replace(self.settings, exchange_marks="", **NEW_GUEST)
        faults = yield from erase_games(self._folder)
        self.notices[:] = sorted(faults if is_nameless else faults | {NOT_ERASED}, key=str)
        return not self.notices

    def stake_of(self, id: str) -> Thinking[Stake]:
        self.save_all()
        return Removal(self._folder, self._games.games, self.players, id).count()

    def remove_player(self, id: str) -> Thinking[bool]:
        """False if something of theirs is left, and then so is the player, to remove again."""
        if not self.save_all():
            return False
        self._games.forget()
        ids, names = self.players.roster.ids_of(id), self.players.roster.names_of(id)
        typed = set(map(name_key, names))
        setups = {
            key: _setup_json(setup.without_names())
            for key, setup in self._setups.reload().items()
            if any(seat.player_id in ids or name_key(seat.name) in typed for seat in setup.seats)
        }
        if setups and not self._setups.change(setups):
            return False
        return (yield from Removal(self._folder, self._games.games, self.players, id).run())

    def stray_files(self) -> list[str]:
        """Files of ours that were set aside, or hold the progress of nobody who plays here."""
        names = (file.name for file in self._folder.files())
        return sorted(name for name in names if is_set_aside(name) or self.players.is_stray(name))

    def erase_file(self, name: str) -> None:
        """Raises OSError."""
        self._folder.remove(name)

    def log_error(self, error: BaseException) -> None:
        log_error(self._folder, error)


def _setup_key(setup: Setup) -> str:
    """A game's setup is remembered for one person alone, and for two or more."""
    return f"{setup.options.game} {min(2, sum(not seat.is_computer for seat in setup.seats))}"


def _setup_json(setup: Setup) -> dict[str, object]:
    return options_to_json(setup.options) | players_to_json(setup)
