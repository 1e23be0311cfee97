"""A sum that is still being built."""

from dataclasses import dataclass, replace

from game.rules.core import Dice
from game.rules.sums import FEWEST_DICE, MOST_DICE, Sum


@dataclass(frozen=True)
class Draft:
    dice: Dice
    picked: tuple[int, ...] = ()  # places in `dice`, in the sum's order
    signs: tuple[int, ...] = (1, 1)  # before the second die and the third

    @classmethod
    def of(cls, made: Sum, dice: Dice) -> "Draft":
        draft = cls(dice)
        for term in made.terms:
            place = draft.unused_place(abs(term))
            assert place is not None, "the sum is made from these dice"
            draft = draft.with_next_sign(1 if term > 0 else -1).toggled(place)
        return draft

    @property
    def sum(self) -> Sum | None:
        if len(self.picked) < FEWEST_DICE:
            return None
        signed = zip((1, *self.signs), self.picked, strict=False)
        return Sum(tuple(sign * self.dice[place] for sign, place in signed))

    @property
    def is_full(self) -> bool:
        return len(self.picked) == MOST_DICE

    def unused_place(self, face: int) -> int | None:
        places = (p for p, die in enumerate(self.dice) if die == face and p not in self.picked)
        return next(places, None)

    def toggled(self, place: int) -> "Draft":
        """With a die put in, or taken out together with the sign before it."""
        if place not in self.picked:
            return replace(self, picked=(*self.picked, place))
        gap = max(0, self.picked.index(place) - 1)
        picked = tuple(other for other in self.picked if other != place)
        return Draft(self.dice, picked, (*self.signs[:gap], *self.signs[gap + 1 :], 1))

    def with_sign(self, gap: int, sign: int) -> "Draft":
        return replace(self, signs=(*self.signs[:gap], sign, *self.signs[gap + 1 :]))

    def with_next_sign(self, sign: int) -> "Draft":
        """The sign before the die that comes next; in a full sum, before the last."""
        return self.with_sign(min(max(0, len(self.picked) - 1), len(self.signs) - 1), sign)
