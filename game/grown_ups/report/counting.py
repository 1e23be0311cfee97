"""Giving each game's sums and each round's to the child who did them, once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from game.engine.setup import Seat
from game.engine.tasks import Thinking
from game.grown_ups.report.marks import Pupil
from game.players.assignments import assignments_of
from game.players.profile import Profile, name_key, sort_key
from game.players.progress import Progress
from game.players.roster import Roster, seat_key
from game.players.topics import cards_in
from game.rules.cards import Cards
from game.rules.core import Player
from game.saves.games.summary import Summary
from game.solo.practice.history import KIND
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import sums_from_text, sums_to_text, text_of_round
from game.sums.notes import SeatSums

ROUNDS_A_STEP = 20


class _Copies(NamedTuple):
    """One seat of a game, in every copy of the game."""

    began: str
    shows_totals: bool = False
    sums: tuple[str, ...] = ()
    card: str = ""


class Counting:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._players = {
            each.id: Pupil(each.name, each.id, each, _cards_set(roster, each))
            for each in roster.profiles
        }
        self._strangers: dict[tuple[str, str], Pupil] = {}

    @property
    def pupils(self) -> list[Pupil]:
        """Every player, and then the names under which guests have done sums."""
        strangers = [each for each in self._strangers.values() if each.has_sums]
        strangers.sort(key=lambda each: (sort_key(each.name), each.name, each.id))
        return [*self._players.values(), *strangers]

    def gather(
        self, games: Iterable[Summary], progress_of: Callable[[str], Progress]
    ) -> Thinking[None]:
        """It takes a step for each game, each seat and each player."""
        found: dict[Pupil, dict[str, _Copies]] = defaultdict(dict)
        for game in games:
            if isinstance(game.digest, list):
                self._note(game, map(SeatSums._make, game.digest), found)
            yield
        for pupil, sittings in found.items():
            for began, shows_totals, copies, card in sittings.values():
                pupil.add(datetime.fromisoformat(began), _united(copies), shows_totals, card)
                yield
        yield from self._add_rounds(progress_of)

    def _note(
        self,
        game: Summary,
        sums: Iterable[SeatSums],
        found: dict[Pupil, dict[str, _Copies]],
    ) -> None:
        seats = zip(game.seats, self._roster.owners(game.key, game.seats), sums, strict=True)
        for player, (seat, owner, done) in enumerate(seats, start=1):
            if pupil := self._players[owner.id] if owner else self._stranger_at(seat, player):
                key = seat_key(game.key, player)
                began, shows_totals, copies, _ = found[pupil].get(key, _Copies(game.began))
                found[pupil][key] = _Copies(
                    min(began, game.began),
                    shows_totals or done.saw_totals,
                    (*copies, done.sums),
                    done.card,
                )

    def _add_rounds(self, progress_of: Callable[[str], Progress]) -> Thinking[None]:
        for id, pupil in self._players.items():
            for number, entry in enumerate(progress_of(id).entries.values(), start=1):
                topic = str(entry.body.get(KIND))
                pupil.add(entry.date, text_of_round(entry.body), topic=topic)
                if number % ROUNDS_A_STEP == 0:
                    yield
            yield

    def _stranger_at(self, seat: Seat, player: Player) -> Pupil | None:
        if seat.is_computer or seat.is_empty or self._roster.is_removed(seat.player_id):
            return None
        name = str(seat.label(player))
        pupil = self._strangers.setdefault(
            row_of(name, seat.player_id), Pupil(name, seat.player_id or "")
        )
        # Whichever spelling came first, the same one is shown.
        pupil.name = min(pupil.name, name, key=lambda name: (not name.istitle(), name))
        return pupil


def row_of(name: str, id: str | None) -> tuple[str, str]:
    """Guests' games are shown together by name, which says nothing of whose they are."""
    return (id, "") if id else ("", name_key(name))


def _cards_set(roster: Roster, profile: Profile) -> Cards:
    tasks = assignments_of(roster, profile.id)
    return (*profile.cards, *(card for task in tasks for card in cards_in(task.sums)))


def _united(copies: tuple[str, ...]) -> str:
    """Copies of a game may have been played on apart. What they share counts once."""
    if len(copies) == 1:
        return copies[0]
    united = Counter[CountedSum]()
    for copy in copies:
        united |= Counter(each._replace(is_solved=True) for each in sums_from_text(copy))
    return sums_to_text(united.elements())
