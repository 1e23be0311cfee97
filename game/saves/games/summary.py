"""All that the tallies and the report need of one game, small enough for the index to keep."""

import json
from typing import NamedTuple

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat
from game.saves.notes import RecordedGames


class Summary(NamedTuple):
    key: str  # the same in every copy of the game
    game: str
    began: str
    seats: tuple[Seat, ...]  # without their help
    is_over: bool
    winners: tuple[int, ...]  # one seat, a whole team, or nobody: a shared lead is a draw
    can_go_on: bool
    digest: object  # the game's own, for the report

    @classmethod
    def of(cls, match: Match, games: RecordedGames) -> "Summary":
        options, outcome = match.setup.options, match.state.outcome
        return cls(
            match.key,
            options.game,
            match.started.isoformat(),
            tuple(Seat(s.name, s.level, player_id=s.player_id) for s in match.setup.seats),
            outcome is not None,
            outcome.winners if outcome and (options.is_team or outcome.winner) else (),
            match.can_go_on,
            games[options.game].notes.digest(match),
        )

    def to_text(self) -> str:
        seats = [(seat.name, seat.level, seat.player_id) for seat in self.seats]
        return json.dumps((*self[:3], seats, *self[4:]), separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Summary":
        key, game, began, stored, is_over, winners, can_go_on, digest = json.loads(text)
        seats = tuple(
            Seat(name, level and Level(level), player_id=id) for name, level, id in stored
        )
        return cls(key, game, began, seats, is_over, tuple(winners), can_go_on, digest)
