"""Who plays what, and how."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine.computer import Level
from game.language.messages import Text, msg
from game.rules.core import Options, Player

RIVAL_NAMES = {
    Level.CHICK: msg("Chick"),
    Level.FROG: msg("Frog"),
    Level.RABBIT: msg("Rabbit"),
    Level.CAT: msg("Cat"),
    Level.FOX: msg("Fox"),
    Level.OCTOPUS: msg("Octopus"),
    Level.OWL: msg("Owl"),
    Level.DRAGON: msg("Dragon"),
}


class SumHelp(StrEnum):
    WORK_IT_OUT = "work_it_out"
    SHOW_TOTAL = "show_total"
    QUICK = "quick"


@dataclass(frozen=True)
class Seat:
    name: str = ""  # as typed; empty stands for the default name
    level: Level | None = None  # None for a person
    sum_help: SumHelp = SumHelp.SHOW_TOTAL
    player_id: str | None = None  # None for a guest or the computer

    @property
    def is_computer(self) -> bool:
        return self.level is not None

    @property
    def is_empty(self) -> bool:
        return self.player_id == EMPTY_SEAT.player_id

    def label(self, player: Player) -> Text:
        usual = msg("Player {seat}", seat=player)
        if self.level:
            usual = RIVAL_NAMES.get(self.level, msg("Computer"))
        return " ".join(self.name.split()) or usual


EMPTY_SEAT = Seat(player_id="removed")  # its player was removed, or left out of an export


def labels_of(seats: Sequence[Seat]) -> tuple[Text, ...]:
    """The names to show: never empty, and never the same."""
    plain = {n: seat.label(n) for n, seat in enumerate(seats, start=1)}
    folded = [str(name).casefold() for name in plain.values()]
    return tuple(
        _numbered(name, n) if folded.count(folded[n - 1]) > 1 else name for n, name in plain.items()
    )


def default_name(stored: str, level: Level | None = None) -> Text:
    """What "Player 2" or "Fox 3" stands for among `Setup.names`. Nothing, for a typed name."""
    seat = int(stored[-1]) if stored[-1:].isdecimal() else 0
    usual = Seat(level=level).label(seat)
    labels = (usual, _numbered(usual, seat))
    return next((label for label in labels if str(label) == stored), "")


def _numbered(name: Text, seat: Player) -> Text:
    return msg("{name} {seat}", name=name, seat=seat)


@dataclass(frozen=True)
class Setup:
    options: Options
    seats: tuple[Seat, ...] = (Seat(), Seat())
    real_dice: bool = False  # people roll their own dice and tap in the faces
    one_game: bool = False  # chosen in place of rounds
    keeps_board: bool = False  # in every round, since it was typed, coded or linked
    visits_lands: bool = False  # each game takes the map or the rocks of the land that it is in

    @property
    def may_have_rounds(self) -> bool:
        """Whether people play against each other."""
        return len(self.people) > 1 and not self.options.is_team

    @property
    def has_rounds(self) -> bool:
        return self.may_have_rounds and not self.one_game

    @property
    def people(self) -> list[Player]:
        return [player for player, seat in enumerate(self.seats, start=1) if not seat.is_computer]

    @property
    def is_deserted(self) -> bool:
        return all(seat.is_computer or seat.is_empty for seat in self.seats)

    def without_names(self) -> "Setup":
        seats = tuple(replace(seat, name="", player_id=None) for seat in self.seats)
        return replace(self, seats=seats)

    def seat(self, player: Player) -> Seat:
        return self.seats[player - 1]

    def with_seat(self, player: Player, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[: player - 1], seat, *self.seats[player:]))

    @property
    def labels(self) -> tuple[Text, ...]:
        return labels_of(self.seats)

    @property
    def names(self) -> tuple[str, ...]:
        """The labels in English, for what must stay the same in every language."""
        return tuple(map(str, self.labels))

    def name(self, player: Player) -> str:
        return self.names[player - 1]
