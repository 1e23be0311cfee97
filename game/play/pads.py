"""Whose each gamepad is, so that nobody plays another's turn."""

from collections.abc import Collection, Sequence

from game.rules.core import Player


class Pads:
    """A pad takes a seat when it is first used: the mover's, or else the next that has none."""

    def __init__(self) -> None:
        self._plugged: set[int] = set()
        self._seats: dict[int, Player] = {}

    @property
    def plugged(self) -> list[int]:
        return sorted(self._plugged)

    def plug(self, pads: Collection[int]) -> None:
        """All that there are now. One that has gone leaves its seat free."""
        self._plugged = set(pads)
        self._seats = {pad: seat for pad, seat in self._seats.items() if pad in pads}

    def free_all(self) -> None:
        self._seats.clear()

    def may_play(self, pad: int, mover: Player | None, people: Sequence[Player]) -> bool:
        """A lone pad is passed round, and a player for whom none is left borrows any."""
        self._plugged.add(pad)
        if len(self._plugged) < 2 or len(people) < 2 or mover not in people:
            return True
        padless = [player for player in people if player not in self._seats.values()]
        if padless and pad not in self._seats:
            self._seats[pad] = mover if mover in padless else padless[0]
        must_borrow = mover in padless and self._plugged <= self._seats.keys()
        return must_borrow or self._seats.get(pad) == mover
