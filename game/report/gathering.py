"""Giving each game's sums and each round's to the child who did them, once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime

from game.arithmetic.marks.counting import CountedSum
from game.arithmetic.marks.digest import Digest, SeatSums, digest_from_json
from game.arithmetic.marks.rounds import sums_from_text, sums_to_text, text_of_round
from game.engine.setup import Seat
from game.engine.tasks import Thinking
from game.players.profile import name_key, sort_key
from game.players.progress import Progress
from game.players.roster import Roster
from game.report.marks import Pupil

ROUNDS_A_STEP = 20


class Gathering:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._players = {each.id: Pupil(each.name, each.id, each) for each in roster.profiles}
        self._strangers: dict[tuple[str, str], Pupil] = {}

    @property
    def pupils(self) -> list[Pupil]:
        """Every player, and then the names that have sums but fit no player."""
        strangers = [each for each in self._strangers.values() if each.overall.sums]
        strangers.sort(key=lambda each: (sort_key(each.name), each.name, each.id))
        return [*self._players.values(), *strangers]

    def gather(
        self, digests: Iterable[object], progress_of: Callable[[str], Progress]
    ) -> Thinking[None]:
        """It takes a step for each game, each seat and each player."""
        # For each child and each seat of a game, when it began and its sums in every copy.
        found: dict[Pupil, dict[str, tuple[str, ...]]] = defaultdict(dict)
        for stored in digests:
            if stored:
                self._note(digest_from_json(stored), found)
            yield
        for pupil, sittings in found.items():
            for began, *copies in sittings.values():
                pupil.add(datetime.fromisoformat(began), _united(copies))
                yield
        yield from self._add_rounds(progress_of)

    def _note(self, digest: Digest, found: dict[Pupil, dict[str, tuple[str, ...]]]) -> None:
        for place, seat in enumerate(digest.seats):
            if pupil := self._pupil_at(seat):
                pupil.saw_totals |= seat.saw_totals
                key = f"{digest.key} {place}"
                began, *copies = found[pupil].get(key, (digest.began,))
                found[pupil][key] = (min(began, digest.began), *copies, seat.sums)

    def _add_rounds(self, progress_of: Callable[[str], Progress]) -> Thinking[None]:
        for id, pupil in self._players.items():
            for number, entry in enumerate(progress_of(id).entries.values(), start=1):
                pupil.add(entry.date, text_of_round(entry.body))
                if number % ROUNDS_A_STEP == 0:
                    yield
            yield

    def _pupil_at(self, seat: SeatSums) -> Pupil | None:
        if not seat.name or self._roster.is_removed(seat.player_id):
            return None
        if owner := self._roster.owner(Seat(seat.name, player_id=seat.player_id)):
            return self._players[owner.id]
        key = (seat.player_id, "" if seat.player_id else name_key(seat.name))
        if key not in self._strangers:
            self._strangers[key] = Pupil(seat.name, seat.player_id)
        pupil = self._strangers[key]
        # Whichever spelling came first, the same one is shown.
        pupil.name = min(pupil.name, seat.name, key=lambda name: (not name.istitle(), name))
        return pupil


def _united(copies: list[str]) -> str:
    """Copies of a game may have been played on apart. What they share counts once."""
    if len(copies) == 1:
        return copies[0]
    united = Counter[CountedSum]()
    for copy in copies:
        united |= Counter(each._replace(is_solved=True) for each in sums_from_text(copy))
    return sums_to_text(united.elements())
