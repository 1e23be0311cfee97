"""Exporting from this data folder, and bringing a bundle into it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from game.engine.setup import Seat
from game.engine.tasks import Thinking
from game.language.messages import Text, msg
from game.players.profile import name_key
from game.players.progress import Progress
from game.rules.core import Player
from game.saves.causes import cause_of
from game.saves.data_folder import may_be_game, new_name
from game.saves.games.bin import deleted_at
from game.saves.games.in_play import SavedGames
from game.saves.moving.bundles import Bundle
from game.saves.moving.copies import Copy, without_players
from game.saves.people.players import Players
from game.saves.records import as_date, parse_record, parse_setup
from game.saves.text_files import FileError, MissingError, UnavailableError

_SEED = re.compile(rb'"seed": (\d{1,20})\b')


class Brought(NamedTuple):
    players: int
    games: int  # new ones, and those that were played further elsewhere


class Transfer:
    def __init__(self, games: SavedGames, players: Players) -> None:
        self._saved, self._folder, self._games = games, games.folder, games.games
        self._players = players

    def gather(self, id: str | None) -> Thinking[Bundle]:
        """One player with their games, or with no id everybody and every game."""
        roster = self._players.roster
        ids = roster.ids_of(id) if id else list(roster.facts)
        bundle = Bundle(roster.only(ids))
        for each in ids:
            yield
            if (progress := self._players.own_progress(each)) != Progress():
                bundle.progress[each] = progress

        def is_theirs(seats: tuple[Seat, ...]) -> bool:
            return not id or roster.get(id) in map(roster.owner, seats)

        def is_wanted(data: bytes) -> bool:
            return not id or is_theirs(parse_setup(data, self._games).seats)

        for found in self._copies(may_be_game, is_wanted, bundle.faults):
            yield
            if found:
                bundle.games.add(found[1])
        for match in self._saved.unsaved:
            if is_theirs(match.setup.seats):
                bundle.games.add(Copy.of(match, self._games))
        return bundle

    def removed_among(self, bundle: Bundle) -> Thinking[list[str]]:
        """The names of those in a bundle who were removed from this computer."""
        ids = self._removed_ids(bundle)
        names = [profile.name for profile in bundle.roster.profiles if profile.id in ids]
        for copy in bundle.games.all():
            yield
            seats = (copy.seats[player - 1] for player in self._removed_seats(copy, bundle, ids))
            names += [seat.name for seat in seats if seat.name and not bundle.roster.owner(seat)]
        return list({name_key(name): name for name in names}.values())

    def bring_in(self, bundle: Bundle, *, with_removed: bool = False) -> Thinking[Brought]:
        """Raises FileError if the folder fails. Doing it again then finishes the work."""
        players, copies = self._players, bundle.games.all()
        if with_removed:
            seats = (copy.seat_key(n + 1) for copy in copies for n in range(len(copy.seats)))
            keys = [*bundle.roster.facts, *seats, *(s.player_id for c in copies for s in c.seats)]
            players.mark_removed(filter(None, filter(players.roster.is_removed, keys)), False)
            yield
        gone, before = self._removed_ids(bundle), set(players.roster.facts)
        players.take_in(bundle.roster.only(bundle.roster.facts.keys() - gone))
        for id, progress in bundle.progress.items():
            yield
            players.add_progress(id, progress)
        here, written = (yield from self._already_here(copies)), 0
        for copy in copies:
            yield
            if kept := self._without(copy, self._removed_seats(copy, bundle, gone)):
                written += self._save(kept, here[kept.key])
        return Brought(sum(each.id not in before for each in players.roster.profiles), written)

    def _removed_ids(self, bundle: Bundle) -> set[str]:
        """With any whom the other computer merged with them, unless those play here."""
        here, theirs = self._players.roster, bundle.roster
        merged = {each for id in theirs.facts if here.is_removed(id) for each in theirs.ids_of(id)}
        return merged - here.facts.keys()

    def _removed_seats(self, copy: Copy, bundle: Bundle, ids: set[str]) -> list[Player]:
        is_removed = self._players.roster.is_removed
        return [
            player
            for player, seat in enumerate(copy.seats, start=1)
            if is_removed(seat.player_id)
            or is_removed(copy.seat_key(player))
            or ((owner := bundle.roster.owner(seat)) and owner.id in ids)
        ]

    def _without(self, copy: Copy, players: list[Player]) -> Copy | None:
        if not players:
            return copy
        left = without_players(parse_record(copy.data, self._games), players)
        return Copy.of(left, self._games) if left else None

    def _already_here(self, coming: list[Copy]) -> Thinking[dict[str, dict[str, Copy]]]:
        """By key and file name. The bin counts, or a game could be brought back twice."""
        seeds = {copy.seed for copy in coming}
        here: dict[str, dict[str, Copy]] = defaultdict(dict)

        def may_be_coming(data: bytes) -> bool:
            return not (seed := _SEED.search(data)) or int(seed[1]) in seeds

        def is_game(name: str) -> bool:
            return bool(may_be_game(name) or deleted_at(name))

        for found in self._copies(is_game, may_be_coming, []):
            yield
            if found:
                here[found[1].key][found[0]] = found[1]
        return here

    def _save(self, copy: Copy, here: dict[str, Copy]) -> bool:
        if any(map(copy.is_within, here.values())):
            return False
        outdated = sorted((name for name in here if here[name].is_within(copy)), key=deleted_at)
        name = next(filter(may_be_game, outdated), new_name(copy.game))
        try:
            with self._folder.index.changing():
                self._folder.write(name, copy.data, changed=copy.started)
                for old in set(outdated) - {name}:
                    self._folder.storage.remove(old)
        except OSError as error:
            refused = msg("Not all of it could be saved here: {cause}. Bring it in again later.")
            raise FileError(refused.filled(cause=cause_of(error))) from None
        for old in outdated:
            del here[old]
        here[name] = copy
        return True

    def _copies(
        self,
        is_game: Callable[[str], bool],
        is_wanted: Callable[[bytes], bool],
        faults: list[tuple[str, Text]],
    ) -> Iterator[tuple[str, Copy] | None]:
        """Something for each file in the folder, so that the caller can pause after each."""
        for file in self._folder.files():
            found = None
            try:
                if is_game(file.name) and is_wanted(data := self._folder.read(file.name)):
                    match = parse_record(data, self._games, as_date(file.changed))
                    found = file.name, Copy.of(match, self._games)
            except FileError as error:
                with suppress(UnavailableError):
                    if not isinstance(error, MissingError) and self._folder.is_game(file.name):
                        faults.append((file.name, error.message))
            yield found
