"""What each placed tile did for its player, which decides how much is made of it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, cast

from game.engine.match import Match
from game.games.terragon.loop import loop_at
from game.rules.core import Player, Roll
from game.rules.hexes import Space
from game.rules.terragon import Place, Terragon


class Deed(Enum):
    PLACED = auto()
    LOOPED = auto()  # a capture in a loop, or between two spaces that this player has used before
    CAPTURED = auto()
    DOUBLED = auto()
    SURVIVED = auto()  # by a capture with the last tile


class Placing(NamedTuple):
    deed: Deed
    run: int  # the tiles captured in its turn so far, but for those of a loop

    @property
    def has_gained(self) -> bool:
        return self.deed not in (Deed.PLACED, Deed.LOOPED)


def placings(match: Match) -> Iterator[Placing]:
    """One for each tile that has been placed, in order."""
    used: set[tuple[Player, frozenset[Space]]] = set()
    run = 0
    for before, event in zip(cast(list[Terragon], match.states), match.events, strict=False):
        if isinstance(event, Roll):
            run = 0
        elif isinstance(event, Place):
            captures = before.captures(event.space)
            spaces = (before.mover, frozenset((event.space, *captures)))
            is_repeat = spaces in used or loop_at(before, event.space) is not None
            deed = _deed(len(captures), len(before.hand), is_repeat)
            used.add(spaces)
            run += 0 if deed is Deed.LOOPED else len(captures)
            yield Placing(deed, run)


def _deed(captured: int, held: int, is_repeat: bool) -> Deed:
    if captured != 1:
        return Deed.DOUBLED if captured else Deed.PLACED
    if is_repeat:
        return Deed.LOOPED
    return Deed.SURVIVED if held == 1 else Deed.CAPTURED
