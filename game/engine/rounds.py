"""A match of rounds: a small value, which travels with the record of each round."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.core import Options, Player, leaders

CROWNS_TO_WIN = 2  # between two players
ROUNDS_FOR_MORE = 3  # three or four play them all


class Crowns(NamedTuple):
    won: tuple[int, ...]  # by each seat
    places: int  # the most that one seat could have


@dataclass(frozen=True)
class Rounds:
    id: int  # the seed of its first round
    chosen: Options  # as they were set up, with no handicap
    winners: tuple[Player | None, ...] = ()  # of each round so far, and None for a draw
    helped: tuple[Player, ...] = ()  # a seat for each handicap that has been given
    rounds_before: int = 0  # in the matches that this one has followed, so that no board repeats
    has_gone_on: bool = False  # the round after this record's has been begun

    @property
    def number(self) -> int:
        """Of the round that is played next."""
        return len(self.winners) + 1

    @property
    def seed(self) -> int:
        """Of that round. Among people, the next seed is in the next land."""
        return self.id + len(self.winners)

    @property
    def crowns(self) -> Crowns:
        won = tuple(map(self.winners.count, self.chosen.seats))
        return Crowns(won, CROWNS_TO_WIN if len(won) == 2 else ROUNDS_FOR_MORE)

    @property
    def is_over(self) -> bool:
        if self.chosen.players == 2:
            return max(self.crowns.won) >= CROWNS_TO_WIN
        return len(self.winners) >= ROUNDS_FOR_MORE

    @property
    def champions(self) -> tuple[Player, ...]:
        """Nobody until it is over. A tie is shared."""
        return leaders(self.crowns.won) if self.is_over else ()

    @property
    def is_deciding(self) -> bool:
        """Whether a win in the next round ends the match, and it matters whose."""
        endings = {self.after(winner).champions for winner in self.chosen.seats}
        return all(endings) and len(endings) > 1

    def after(self, winner: Player | None) -> "Rounds":
        return replace(self, winners=(*self.winners, winner), has_gone_on=False)

    def helping(self, player: Player) -> "Rounds":
        return replace(self, helped=(*self.helped, player))

    def anew(self, id: int) -> "Rounds":
        """The next match between the same players."""
        return Rounds(id, self.chosen, rounds_before=self.rounds_before + len(self.winners))
