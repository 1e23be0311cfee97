"""A sum that is still being built."""

from dataclasses import dataclass, replace

from game.language.messages import Message, msg
from game.rules.cards import DICE_NUMBERS, Card
from game.rules.core import Dice
from game.rules.sums import Sign, Sum, SumKind, reachable
from game.sums.marks.counting import in_any_order


@dataclass(frozen=True)
class Draft:
    dice: Dice
    kind: SumKind
    picked: tuple[int, ...]  # places in `dice`, in the sum's order
    signs: tuple[Sign, ...]  # before the second die and the third
    card: Card | None = None

    @classmethod
    def empty(cls, dice: Dice, kind: SumKind, card: Card | None = None) -> "Draft":
        first = Sign.MINUS if kind.facts.must_subtract else Sign.PLUS
        return cls(dice, kind, (), (first, Sign.PLUS), card)

    def holding(self, made: Sum) -> "Draft":
        draft = self.cleared
        for sign, face in zip((Sign.PLUS, *made.signs), made.faces, strict=True):
            place = draft.unused_place(face)
            assert place is not None, "the sum is made from these dice"
            draft = draft.with_next_sign(sign).toggled(place)
        return draft

    @property
    def cleared(self) -> "Draft":
        return Draft.empty(self.dice, self.kind, self.card)

    @property
    def sum(self) -> Sum | None:
        if len(self.picked) < self.kind.fewest_dice:
            return None
        return self._so_far

    @property
    def on_card(self) -> int | None:
        """The dice's number, once the card can take it."""
        made = self.sum
        return made.total if self.card and made and made.total in DICE_NUMBERS else None

    @property
    def worked(self) -> Sum | None:
        """The sum whose total is sought: the dice's own, or else the card's step."""
        if not self.card:
            return self.sum
        return self.card.step(self.on_card) if self.on_card else None

    @property
    def refusal(self) -> Message | None:
        """Why a whole sum is not one that the player may use."""
        if self.sum and not self.worked:
            told = msg("{sum}, but the card needs 1 to 12.")
            return told.filled(sum=self.sum.equation)
        return self.kind.refusal(self.sum) if self.sum else None

    def asked_as(self, fact: Sum) -> Sum | None:
        """A fact of two numbers as a sum that this roll could be worked as, if there is one."""
        if not self.card:
            return fact if fact.is_made_from(self.dice) and not self.kind.refusal(fact) else None
        steps = map(self.card.step, reachable(self.dice, self.kind))
        return next((step for step in steps if in_any_order(step) == in_any_order(fact)), None)

    def as_written(self, awaits_die: bool) -> str:
        """So far. It ends in a sign while a die is still to come."""
        if not self.picked:
            return ""
        so_far = str(self._so_far)
        is_open = awaits_die or not self.sum
        return f"{so_far} {self.signs[len(self.picked) - 1]}" if is_open else so_far

    @property
    def _so_far(self) -> Sum:
        faces = [self.dice[place] for place in self.picked]
        return Sum.of(faces, self.signs[: len(faces) - 1])

    @property
    def is_full(self) -> bool:
        return len(self.picked) == self.kind.most_dice

    def unused_place(self, face: int) -> int | None:
        places = (p for p, die in enumerate(self.dice) if die == face and p not in self.picked)
        return next(places, None)

    def toggled(self, place: int) -> "Draft":
        """With a die put in, or taken out together with the sign before it."""
        if place not in self.picked:
            return replace(self, picked=(*self.picked, place))
        gap = max(0, self.picked.index(place) - 1)
        picked = tuple(other for other in self.picked if other != place)
        if len(picked) < 2:
            return replace(self.cleared, picked=picked)
        return replace(self, picked=picked, signs=(self.signs[1 - gap], Sign.PLUS))

    def with_sign(self, gap: int, sign: Sign) -> "Draft":
        return replace(self, signs=(*self.signs[:gap], sign, *self.signs[gap + 1 :]))

    def with_next_sign(self, sign: Sign) -> "Draft":
        """The sign before the die that comes next; in a full sum, before the last."""
        return self.with_sign(min(max(0, len(self.picked) - 1), self.kind.most_dice - 2), sign)
