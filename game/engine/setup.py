"""Who plays what, and how."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine.mind import Level
from game.rules.core import Options, Player

COMPUTER_NAME = "Computer"


class SumHelp(StrEnum):
    WORK_IT_OUT = "work_it_out"
    SHOW_TOTAL = "show_total"
    QUICK = "quick"


@dataclass(frozen=True)
class Seat:
    name: str = ""  # as typed; empty stands for the default name
    level: Level | None = None  # None for a person
    sum_help: SumHelp = SumHelp.SHOW_TOTAL

    @property
    def is_computer(self) -> bool:
        return self.level is not None


@dataclass(frozen=True)
class Setup:
    options: Options
    seats: tuple[Seat, Seat] = (Seat(), Seat())
    real_dice: bool = False  # people roll their own dice and tap in the faces

    def seat(self, player: Player) -> Seat:
        return self.seats[player - 1]

    def with_seat(self, player: Player, seat: Seat) -> "Setup":
        return replace(self, seats=(seat, self.seats[1]) if player == 1 else (self.seats[0], seat))

    @property
    def names(self) -> tuple[str, str]:
        """The names to show: never empty, and never the same."""
        one, two = (
            " ".join(seat.name.split()) or (COMPUTER_NAME if seat.is_computer else f"Player {n}")
            for n, seat in enumerate(self.seats, start=1)
        )
        return (f"{one} 1", f"{two} 2") if one.casefold() == two.casefold() else (one, two)

    def name(self, player: Player) -> str:
        return self.names[player - 1]
