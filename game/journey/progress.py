"""How far the player at the screen has travelled, as their progress holds it.

These keys never change their meaning:

    stars/journey/STOP    the most stars won at a challenge, a duel or a whole game. They count even
                          if the stop is no longer on the path
    journey/puzzle/STOP   the same for a puzzle, whose stars count under the puzzle's own key
    journey/passed/STOP   1 once the way leads on from this stop
    journey/seen/THING    1 once "table", "ending", "idea/IDEA" or "lesson/GAME" has been shown
    journey/prizes        the number of stars up to which new hats and colours have been shown

An entry of the kind "journey game" ties a saved game to a stop: {"stop", "game"}, and then
"hinted" and "over" once they are true.
"""

from math import ceil

from game.engine.match import Match
from game.journey.plan import LANDS, STOPS, Land, Riddle, Stop, is_match, land_of
from game.players.looks import Look
from game.players.progress import STARS, Entry, Progress
from game.saves.store import Store

GAME = "journey game"
PRIZES = "journey/prizes"


def _stops_behind_each() -> dict[str, int]:
    """Release 2.0 had "farm-1" and so on. Each that has gone leads as far through its land."""
    behind: dict[str, int] = {}
    for land in LANDS:
        name, start = land.stops[-1].id.removesuffix("-match"), STOPS.index(land.stops[0])
        were, are = 8 if land is LANDS[0] else 9, len(land.stops) - 1
        behind |= {f"{name}-{n}": start + ceil(n * are / were) for n in range(1, were + 1)}
    return behind | {stop.id: number for number, stop in enumerate(STOPS, start=1)}


_PASSED = {f"journey/passed/{id}": number for id, number in _stops_behind_each().items()}


class JourneyProgress:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._counted = (Progress(), 0)  # a map asks for `stops_behind` many times in a frame

    @property
    def look(self) -> Look:
        return self._store.player.look if self._store.player else Look()

    # The way

    @property
    def stops_behind(self) -> int:
        if (progress := self._progress) is not self._counted[0]:
            passed = (number for key, number in _PASSED.items() if progress.figure(key))
            self._counted = progress, max(passed, default=0)
        return self._counted[1]

    @property
    def is_complete(self) -> bool:
        return self.stops_behind == len(STOPS)

    @property
    def land(self) -> Land:
        return LANDS[-1] if self.is_complete else land_of(STOPS[self.stops_behind])

    def has_reached(self, stop: Stop) -> bool:
        return STOPS.index(stop) <= self.stops_behind

    def has_passed(self, stop: Stop) -> bool:
        return STOPS.index(stop) < self.stops_behind

    def is_open(self, stop: Stop) -> bool:
        return self.has_reached(stop) or is_match(stop)

    def next_in(self, land: Land) -> Stop:
        """The way on; in a land ahead its rival; in a land behind, where most stars are left."""
        if not self.has_reached(land.stops[0]):
            return land.stops[-1]
        if land is self.land and not self.is_complete:
            return STOPS[self.stops_behind]
        return min(land.stops, key=self.stars_at)

    def stars_at(self, stop: Stop) -> int:
        return self._progress.figure(_stars_key(stop))

    def finish(self, stop: Stop, stars: int, *, is_won: bool = False) -> None:
        """Finishing leads on, however it went. Only a win leads on from a stop not yet reached."""
        self._raise(_stars_key(stop), stars)
        if is_won or self.has_reached(stop):
            self._raise(f"journey/passed/{stop.id}", 1)

    # What is shown only once

    def has_seen(self, thing: str) -> bool:
        return self._progress.figure(f"journey/seen/{thing}") > 0

    def see(self, thing: str) -> None:
        self._raise(f"journey/seen/{thing}", 1)

    def take_new_stars(self) -> range:
        """The totals that have been passed since this was last asked."""
        before, now = self._progress.figure(PRIZES), self._progress.stars
        self._raise(PRIZES, now)
        return range(before + 1, now + 1)

    # Saved games

    def begin_game(self, stop: Stop, match: Match) -> None:
        self._store.players.add_entry(self._id, GAME, {"stop": stop.id, "game": _name_of(match)})

    def stop_of(self, match: Match) -> Stop | None:
        return stop_of(self._progress, match)

    def has_game_at(self, stop: Stop) -> bool:
        bodies = (entry.body for entry in self._progress.entries_of(GAME))
        return any(body.get("stop") == stop.id and not body.get("over") for body in bodies)

    def is_marked(self, match: Match, mark: str) -> bool:
        entry = _entry_of(self._progress, match)
        return bool(entry and entry.body.get(mark))

    def mark(self, match: Match, mark: str) -> None:
        if (entry := _entry_of(self._progress, match)) and not entry.body.get(mark):
            self._store.players.add_entry(self._id, GAME, {**entry.body, mark: True}, entry)

    @property
    def _id(self) -> str | None:
        return self._store.player.id if self._store.player else None

    @property
    def _progress(self) -> Progress:
        return self._store.players.progress(self._id)

    def _raise(self, key: str, value: int) -> None:
        self._store.players.raise_figure(self._id, key, value)


def stop_of(progress: Progress, match: Match) -> Stop | None:
    """Where a game is being played, until it has given its stars."""
    entry = _entry_of(progress, match)
    if entry is None or entry.body.get("over"):
        return None
    return next((stop for stop in STOPS if stop.id == entry.body.get("stop")), None)


def _entry_of(progress: Progress, match: Match) -> Entry | None:
    name, entries = _name_of(match), progress.entries_of(GAME)
    return next((entry for entry in entries if entry.body.get("game") == name), None)


def _stars_key(stop: Stop) -> str:
    return f"journey/puzzle/{stop.id}" if isinstance(stop, Riddle) else f"{STARS}journey/{stop.id}"


def _name_of(match: Match) -> str:
    """A game that branches off another has the same dice, but begins at another time."""
    return f"{match.seed} {match.started.timestamp():.0f}"
