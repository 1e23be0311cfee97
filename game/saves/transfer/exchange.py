"""Exporting from this data folder, and bringing a bundle into it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from game.engine.tasks import Thinking
from game.language.messages import Text, msg
from game.players.profile import Profile, name_key
from game.players.progress import Progress
from game.players.roster import seat_key
from game.rules.core import Player
from game.saves.data_folder import may_be_game, new_name
from game.saves.games.bin import deleted_at
from game.saves.games.in_play import SavedGames
from game.saves.games.index import Summaries
from game.saves.people.players import Players
from game.saves.records import as_date, parse_record, parse_setup
from game.saves.text_files import FileError, MissingError, UnavailableError, cause_of
from game.saves.transfer.bundles import Bundle, Contents
from game.saves.transfer.copies import Copies, Copy, merged

_SEED = re.compile(rb'"seed": (\d{1,20})\b')


class Transfer:
    def __init__(self, games: SavedGames, players: Players) -> None:
        self._saved, self._folder, self._games = games, games.folder, games.games
        self._players = players

    def gather(self, id: str | None) -> Thinking[Bundle]:
        """Everybody and every game, or one player and nothing of whoever they played with."""
        roster = self._players.roster
        ids = roster.ids_of(id) if id else list(roster.facts)
        bundle = Bundle(Copies(self._games), roster.for_home(id) if id else roster.only(ids))
        for each in ids:
            yield
            if (progress := self._players.own_progress(each)) != Progress():
                bundle.progress[each] = progress

        def is_wanted(data: bytes) -> bool:
            return not id or roster.may_sit_at(id, parse_setup(data, self._games).seats)

        def add(copy: Copy) -> None:
            if share := self._share_of(id, copy) if id else copy:
                bundle.games.add(share)

        for found in self._copies(may_be_game, is_wanted, bundle.faults):
            yield
            if found:
                add(found[1])
        for match in self._saved.unsaved:
            add(Copy.of(match, self._games))
        return bundle

    def removed_among(self, bundle: Bundle) -> Thinking[list[str]]:
        """The names of those in a bundle who were removed from this computer."""
        ids = self._removed_ids(bundle)
        names = [profile.name for profile in bundle.roster.profiles if profile.id in ids]
        for copy in bundle.games.all():
            yield
            seats, owners = copy.summary.seats, self._owners(copy, bundle)
            removed = self._removed_seats(copy, bundle, ids)
            names += filter(None, (seats[p - 1].name for p in removed if not owners[p - 1]))
        return list({name_key(name): name for name in names}.values())

    def bring_in(self, bundle: Bundle, *, with_removed: bool = False) -> Thinking[Contents]:
        """Gives what is new here, with the games that were played further elsewhere.

        Raises FileError if the folder fails. Doing it again then finishes the work.
        """
        players, copies = self._players, bundle.games.all()
        if with_removed:
            players.mark_removed(filter(players.roster.is_removed, _keys_in(bundle)), False)
            yield
        gone, known = self._removed_ids(bundle), set(players.roster.facts)
        players.take_in(bundle.roster.only(bundle.roster.facts.keys() - gone))
        stars = sums = 0
        for id, progress in bundle.progress.items():
            yield
            before = players.progress(id)
            players.add_progress(id, progress)
            after = players.progress(id)
            stars, sums = stars + after.stars - before.stars, sums + after.sums - before.sums
        here, written = (yield from self._already_here(copies)), 0
        index = Summaries(self._folder)
        for copy in copies:
            yield
            if kept := copy.without(self._removed_seats(copy, bundle, gone), self._games):
                written += self._save(kept, here[kept.summary.key], index)
        index.flush()
        new_players = sum(each.id not in known for each in players.roster.profiles)
        return Contents(new_players, written, stars, sums)

    def _share_of(self, id: str, copy: Copy) -> Copy | None:
        roster, seats = self._players.roster, copy.summary.seats
        owners = roster.owners(copy.summary.key, seats)
        others = [
            player
            for player, (seat, owner) in enumerate(zip(seats, owners, strict=True), start=1)
            if not seat.is_computer and owner != roster.get(id)
        ]
        return copy.without(others, self._games) if roster.get(id) in owners else None

    def _owners(self, copy: Copy, bundle: Bundle) -> list[Profile | None]:
        return bundle.roster.owners(copy.summary.key, copy.summary.seats)

    def _removed_ids(self, bundle: Bundle) -> set[str]:
        """With any whom the other computer merged with them, unless those play here."""
        here, theirs = self._players.roster, bundle.roster
        doubles = {each for id in theirs.facts if here.is_removed(id) for each in theirs.ids_of(id)}
        return doubles - here.facts.keys()

    def _removed_seats(self, copy: Copy, bundle: Bundle, ids: set[str]) -> list[Player]:
        by_id = self._players.roster.removed_seats(copy.summary.key, copy.summary.seats)
        owners = enumerate(self._owners(copy, bundle), start=1)
        return [
            player for player, owner in owners if player in by_id or (owner and owner.id in ids)
        ]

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
                here[found[1].summary.key][found[0]] = found[1]
        return here

    def _save(self, copy: Copy, here: dict[str, Copy], index: Summaries) -> bool:
        """`here` is this game's files, and is kept up to date. False if nothing is new."""
        wanted = {each.data: each for each in merged([*here.values(), copy], self._games)}
        held = {each.data for each in here.values()}
        new = [each for data, each in wanted.items() if data not in held]
        outdated = sorted((name for name in here if here[name].data not in wanted), key=deleted_at)
        if not new:
            return False
        try:
            with self._folder.locked():
                for each in new:
                    name = next(filter(may_be_game, outdated), new_name(copy.summary.game))
                    self._folder.write(name, each.data, changed=each.started)
                    index.note(name, each.summary)
                    here[name], outdated = each, [old for old in outdated if old != name]
                    if each.can_go_on:
                        self._saved.unfinished.add([name])
                for old in outdated:
                    self._folder.remove(old)
                    del here[old]
        except OSError as error:
            refused = msg("Not all of it could be saved here: {cause}. Bring it in again later.")
            raise FileError(refused.filled(cause=cause_of(error))) from None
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


def _keys_in(bundle: Bundle) -> Iterator[str]:
    """Every player's id and every seat's key."""
    yield from bundle.roster.facts
    for copy in bundle.games.all():
        for player, seat in enumerate(copy.summary.seats, start=1):
            yield seat_key(copy.summary.key, player)
            yield seat.player_id or ""
