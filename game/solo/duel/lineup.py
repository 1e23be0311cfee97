"""Who meets in a duel, and on what terms."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.art.bodies import Die
from game.art.players import shortened
from game.engine.computer import Level
from game.engine.setup import Seat, labels_of
from game.language.messages import Text
from game.play.prize import Choice
from game.players.looks import Look
from game.players.profile import Profile
from game.players.topics import Topic
from game.rules.core import Player
from game.scene.base import Services
from game.solo.duel.rules import PLAYERS, Duel, Side
from game.ui.seat_colours import Seats, seat_colours

GAME = "dice duel"  # its name in a player's progress


class Entrant(NamedTuple):
    """A player, a rival, or with neither a guest."""

    topic: Topic
    profile: Profile | None = None
    rival: Level | None = None

    @property
    def id(self) -> str | None:
        return self.profile.id if self.profile else None

    @property
    def seat(self) -> Seat:
        return Seat(shortened(self.profile.name) if self.profile else "", self.rival)


@dataclass(frozen=True)
class Lineup:
    entrants: tuple[Entrant, Entrant]  # on the left and on the right; the first is a person
    takes_turns: bool = False
    land: Level | None = None  # if not the rival's own, or among people a new one each time
    head_starts: tuple[int, ...] = (0, 0)
    crowns: tuple[int, ...] = (0, 0)  # duels won since they sat down
    # Told of each duel that is played to its end. A way on that it returns is the gold button.
    on_result: Callable[[Duel], Choice | None] = lambda _: None

    def of(self, player: Player) -> Entrant:
        return self.entrants[player - 1]

    @property
    def rival(self) -> Level | None:
        return self.entrants[1].rival

    @property
    def people(self) -> list[Player]:
        return [player for player in PLAYERS if not self.of(player).rival]

    @cached_property
    def colours(self) -> Seats:
        return seat_colours(*(e.profile.look.colour if e.profile else None for e in self.entrants))

    def name(self, player: Player) -> Text:
        return labels_of([entrant.seat for entrant in self.entrants])[player - 1]

    def look(self, player: Player) -> Look:
        """In their colour at this table, which may not be their own."""
        profile, colour = self.of(player).profile, self.colours.of(player).name
        return Look(colour, profile.look.hat) if profile else Look(colour)

    def who(self, player: Player) -> Die | Level:
        return self.of(player).rival or Die.of(self.look(player))

    def new_duel(self, seed: int) -> Duel:
        left, right = (Side(self.of(p).topic, self.head_starts[p - 1]) for p in PLAYERS)
        return Duel(seed, (left, right), self.takes_turns)

    def after(self, duel: Duel) -> "Lineup":
        """For another go, which starts level."""
        crowns = tuple(self.crowns[p - 1] + (p == duel.winner) for p in PLAYERS)
        return replace(self, crowns=crowns, head_starts=(0, 0))


def needs_turns(services: Services) -> bool:
    """Nobody can race with one switch, or by ear."""
    return services.store.settings.one_switch or services.is_surely_listening


def against_rival(services: Services, rival: Level, topic: Topic) -> Lineup:
    """For whoever is at the screen. The rival does the same sums."""
    entrants = Entrant(topic, services.player), Entrant(topic, rival=rival)
    return Lineup(entrants, needs_turns(services))
