"""Up to format 2, a seat with no id went by its name. Such seats are given to that player, once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from game.engine.setup import Seat
from game.players.profile import name_key
from game.players.roster import GIVEN, ONCE_CALLED, Dated, Roster, seat_key
from game.saves.data_folder import DataFolder, may_be_game
from game.saves.games.bin import deleted_at
from game.saves.json_fields import Document
from game.saves.notes import RecordedGames
from game.saves.records import as_date, parse_record, parse_setup
from game.saves.text_files import FileError

LAST_FORMAT_BY_NAME = 2
ASSIGNED = "assigned:"  # a grown-up had said that games under this name were the player's
LONG_AGO = Dated(1, True)  # so that taking a game back outranks any later reading of an old file


class OldNames:
    """Only for the games of the very folder or export that the roster is from."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._owners = _owners_of_names(roster)

    def settle(self, games: Iterable[tuple[str, Sequence[Seat]]]) -> Roster:
        """The roster, with the seats of these games given to those who went by their names."""
        facts = {
            id: {key: fact for key, fact in own.items() if not key.startswith(ASSIGNED)}
            for id, own in self._roster.facts.items()
        }
        for key, seats in games:
            for player, id in self._named_in(seats).items():
                facts[id][GIVEN + seat_key(key, player)] = LONG_AGO
        return Roster(facts, self._roster.removed, self._roster.guests)

    def games_in(
        self, folder: DataFolder, games: RecordedGames
    ) -> Iterator[tuple[str, Sequence[Seat]]]:
        """Those with a name that fits, in the bin too."""
        for file in folder.files() if self._owners else ():
            if may_be_game(file.name) or deleted_at(file.name):
                with suppress(FileError):
                    data = folder.read(file.name)
                    if self._named_in(parse_setup(data, games).seats):
                        match = parse_record(data, games, as_date(file.changed))
                        yield match.key, match.setup.seats

    def _named_in(self, seats: Sequence[Seat]) -> dict[int, str]:
        """A seat with an id that this roster lacks is another computer's child, and no name's."""
        names = {
            player: name_key(str(seat.label(player)))
            for player, seat in enumerate(seats, start=1)
            if not seat.is_computer and not seat.player_id
        }
        return {player: self._owners[n] for player, n in names.items() if n in self._owners}


def goes_by_names(roster: Document) -> bool:
    return bool(roster["format"] <= LAST_FORMAT_BY_NAME)


def _owners_of_names(roster: Roster) -> dict[str, str]:
    """The player to whom a grown-up gave each name, or else the only one who ever had it."""
    names = [(id, name_key(str(facts["name"].value))) for id, facts in roster.facts.items()]
    names += [(id, name) for id, name, _ in roster.facts_starting(ONCE_CALLED)]
    fitting, first_ids = defaultdict(set), {id: min(roster.ids_of(id)) for id in roster.facts}
    for id, name in names:
        fitting[name].add(first_ids[id])
    assigned = sorted((fact.time, id, name) for id, name, fact in roster.facts_starting(ASSIGNED))
    only = {name: min(ids) for name, ids in fitting.items() if len(ids) == 1}
    return only | {name: id for _, id, name in assigned}
