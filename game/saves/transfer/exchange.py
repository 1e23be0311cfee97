"""Exporting from this data folder, and bringing a bundle into it."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from game.engine.tasks import Thinking
from game.language.messages import msg
from game.players.profile import name_key
from game.players.progress import Progress
from game.players.roster import seat_key
from game.rules.core import Player
from game.saves.data_folder import may_be_game, new_name
from game.saves.games.bin import deleted_at
from game.saves.games.in_play import SavedGames
from game.saves.games.index import Summaries
from game.saves.games.summary import Summary
from game.saves.people.players import Players
from game.saves.text_files import FileError, cause_of
from game.saves.transfer.bundles import GUEST, Bundle, Contents, Intake
from game.saves.transfer.copies import Copies, Copy, merged
from game.saves.transfer.holdings import Held, Holdings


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

        def add(copy: Copy) -> None:
            if share := self._share_of(id, copy) if id else copy:
                bundle.games.add(share)

        def add_held(held: Held) -> None:
            is_wanted = not id or roster.may_sit_at(id, held.summary.seats)
            if is_wanted and may_be_game(held.file.name):
                add(holdings.copy_of(held))

        holdings = Holdings(self._saved)
        yield from holdings.visit(add_held)
        for match in self._saved.unsaved:
            add(Copy.of(match, self._games))
        bundle.faults = holdings.faults
        return bundle

    def intake(self) -> Thinking[Intake]:
        """For reading sources, which then cost by what is not here yet."""
        return Intake(self._games, (yield from Holdings(self._saved).known()))

    def removed_among(self, bundle: Bundle) -> Thinking[list[str]]:
        """The names of those in a bundle who were removed from this computer."""
        ids = self._removed_ids(bundle)
        names = [profile.name for profile in bundle.roster.profiles if profile.id in ids]
        for copy in bundle.games if self._players.roster.removed else ():
            yield
            game = copy.summary
            owners = bundle.roster.owners(game.key, game.seats)
            removed = self._removed_seats(game, bundle, ids)
            names += filter(None, (game.seats[p - 1].name for p in removed if not owners[p - 1]))
        return list({name_key(name): name for name in names}.values())

    def bring_in(self, bundle: Bundle, *, with_removed: bool = False) -> Thinking[Contents]:
        """Gives what is new here, with the games that were played further elsewhere.

        Raises FileError if the folder fails. Doing it again then finishes the work.
        """
        players = self._players
        if with_removed:
            players.mark_removed(filter(players.roster.is_removed, _keys_in(bundle)), False)
            yield
        gone, known = self._removed_ids(bundle), set(players.roster.facts)
        players.take_in(bundle.roster.only(bundle.roster.facts.keys() - gone))
        stars = sums = 0
        for id, progress in bundle.progress.items():
            yield
            if id != GUEST:  # who may be somebody else here
                new = take_progress(players, id, progress)
                stars, sums = stars + new.stars, sums + new.sums
        written = (yield from self._take_games(bundle, gone)) if bundle.games else 0
        new_players = sum(each.id not in known for each in players.roster.profiles)
        return Contents(new_players, written, stars, sums)

    def _share_of(self, id: str, copy: Copy) -> Copy | None:
        roster, seats = self._players.roster, copy.summary.seats
        owners = roster.owners(copy.key, seats)
        others = [
            player
            for player, (seat, owner) in enumerate(zip(seats, owners, strict=True), start=1)
            if not seat.is_computer and owner != roster.get(id)
        ]
        return copy.without(others, self._games) if roster.get(id) in owners else None

    def _removed_ids(self, bundle: Bundle) -> set[str]:
        """With any whom the other computer merged with them, unless those play here."""
        here, theirs = self._players.roster, bundle.roster
        doubles = {each for id in theirs.facts if here.is_removed(id) for each in theirs.ids_of(id)}
        return doubles - here.facts.keys()

    def _removed_seats(self, game: Summary, bundle: Bundle, ids: set[str]) -> list[Player]:
        by_id = self._players.roster.removed_seats(game.key, game.seats)
        owners = enumerate(bundle.roster.owners(game.key, game.seats), start=1)
        return [
            player for player, owner in owners if player in by_id or (owner and owner.id in ids)
        ]

    def _take_games(self, bundle: Bundle, gone: set[str]) -> Thinking[int]:
        """Gives how many were written. The bin counts, or a game could be brought back twice."""
        holdings, index, written = Holdings(self._saved), Summaries(self._folder), 0
        names = yield from holdings.names_of(bundle.games)
        for key, copies in groupby(bundle.games, attrgetter("key")):
            here = holdings.replayed(names.get(key, ()))
            for copy in copies:
                yield
                removed = self._removed_seats(copy.summary, bundle, gone)
                if kept := copy.without(removed, self._games):
                    written += self._save(kept, here, index)
        index.flush()
        return written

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
                    game = each.summary
                    name = next(filter(may_be_game, outdated), new_name(game.game))
                    began = int(datetime.fromisoformat(game.began).timestamp())
                    self._folder.write(name, each.data, changed=began * 10**9)
                    index.note(name, game)
                    here[name], outdated = each, [old for old in outdated if old != name]
                    if game.can_go_on:
                        self._saved.unfinished.add([name])
                for old in outdated:
                    self._folder.remove(old)
                    del here[old]
        except OSError as error:
            refused = msg("Not all of it could be saved here: {cause}. Bring it in again later.")
            raise FileError(refused.filled(cause=cause_of(error))) from None
        return True


def take_progress(players: Players, id: str | None, more: Progress) -> Contents:
    """Gives the stars and sums that are new to a player, or with None to the guest."""
    before = players.progress(id)
    players.add_progress(id, more)
    after = players.progress(id)
    return Contents(stars=after.stars - before.stars, sums=after.sums - before.sums)


def _keys_in(bundle: Bundle) -> Iterator[str]:
    """Every player's id and every seat's key."""
    yield from bundle.roster.facts
    for copy in bundle.games:
        for player, seat in enumerate(copy.summary.seats, start=1):
            yield seat_key(copy.key, player)
            yield seat.player_id or ""
