"""What to say of a turn in the making: the sum so far, its square, and each step of a hint."""

from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple

from game.engine.setup import SumHelp
from game.language.messages import Message, Text, msg, sentences
from game.play.area import Note
from game.rules.claiming import ClaimingState
from game.rules.grid import Square
from game.rules.sums import Sum, SumKind, number_text
from game.sums.coach.desk import Desk
from game.sums.coach.words import tell_trouble
from game.sums.draft import Draft
from game.sums.taps import nearest_sum, only_adds_to

SQUARE, DICE, SUM = 1, 2, 3


class Offer(Enum):
    """The button that goes with a piece of advice, and its label."""

    SWAP = msg("Swap")
    CHECK = msg("Check")


class DiceWords(NamedTuple):
    pick: Message
    aim: Message


# By the fewest and the most dice in a sum.
WORDS = {
    (2, 2): DiceWords(
        msg("{name}, pick two dice"),
        msg("{name}, make {number} with two dice"),
    ),
    (2, 3): DiceWords(
        msg("{name}, pick two or three dice"),
        msg("{name}, make {number} with two or three dice"),
    ),
    (3, 3): DiceWords(
        msg("{name}, pick three dice"),
        msg("{name}, make {number} with three dice"),
    ),
}
AIM_WITH_CARD = msg("{name}, make {number} with two dice and the card")
# By how many signs there are.
HOW_TO_BUILD = {
    1: msg("Tap dice to add them."),
    2: msg("Tap dice to add them. Tap a + to turn it into −."),
    4: msg("Tap dice, and tap the sign that you want."),
}


def tell_miss(made: Sum, answer: int) -> Text:
    if made.value != int(made.value):
        return msg("{sum} does not make a whole number.", sum=made)
    total = number_text(made.total)
    return msg("{sum} makes {total}, not {answer}.", sum=made, total=total, answer=answer)


@dataclass(frozen=True)
class Adviser:
    """For a position in which some square can be made."""

    state: ClaimingState
    help: SumHelp
    draft: Draft
    chosen: Square | None = None  # picked first, with the dice to follow
    poor: frozenset[Square] = frozenset()  # they would cost the player, so no button leads there

    def number(self, square: Square) -> int:
        return self.state.options.board[square]

    @property
    def _dice(self) -> tuple[int, int]:
        return self.draft.kind.fewest_dice, self.draft.kind.most_dice

    def why_not(self, square: Square) -> Text:
        """For a free square that the dice cannot make."""
        if self.draft.card:
            why = msg("These dice and the card cannot make {number}. Try another square.")
        elif self.draft.kind in (SumKind.PUBLISHED, SumKind.TIMES):
            why = msg("No two or three of these dice make {number}. Try another square.")
        else:
            why = msg("Your sums cannot make {number} with these dice. Try another square.")
        return why.filled(number=self.number(square))

    @property
    def lit(self) -> list[Square]:
        made = self.draft.worked
        if self.help is SumHelp.QUICK and not self.draft.sum:
            return list(self.state.claimable)
        if not made or self.help is SumHelp.WORK_IT_OUT or self.draft.refusal:
            return []
        return [square for square in self.state.claimable if self.number(square) == made.total]

    def instruction(self) -> Message:
        """It is still to be given the player's `name`."""
        made = self.draft.worked
        if self.chosen is not None and self.chosen not in self.lit:
            aim = AIM_WITH_CARD if self.draft.card else WORDS[self._dice].aim
            return aim.filled(number=self.number(self.chosen))
        if self.draft.sum and not made:
            return msg("{name}, change your sum")
        if not made and self.help is SumHelp.QUICK:
            return msg("{name}, pick a lit square")
        if not made:
            return WORDS[self._dice].pick
        if self.help is SumHelp.WORK_IT_OUT:
            return msg("{name}, pick the square that your sum makes")
        if not self.lit:
            return msg("{name}, change your sum")
        if self.poor.issuperset(self.lit):
            return msg("{name}, pick the {number} or change your sum", number=made.total)
        return msg("{name}, pick the {number}", number=made.total)

    def advice(self, about_lit_squares: Text) -> tuple[Text, Offer | None]:
        draft, chosen = self.draft, self.chosen
        made = draft.worked or draft.sum
        if not made:
            return about_lit_squares if self.help is SumHelp.QUICK else self._how_to_build(), None
        if draft.refusal and not (draft.card and made.dips):
            return draft.refusal, None
        if made.dips or not made.is_whole:
            return tell_trouble(made), Offer.SWAP if made.swap else None
        if self.help is SumHelp.WORK_IT_OUT:
            if chosen is None or chosen in self.poor:
                how = msg("Tap its square, or tap ? to type it.")
                return sentences(msg("What is {sum}?", sum=made), how), None
            number = self.number(chosen)
            return msg("Does {sum} make {number}?", sum=made, number=number), Offer.CHECK
        if chosen in self.lit:
            return msg("Yes! {sum}.", sum=made.equation), None
        if self.lit:
            return about_lit_squares, None
        return msg("No free square shows {number}.", number=number_text(made.total)), None

    def _how_to_build(self) -> Text:
        kind, card = self.draft.kind, self.draft.card
        if card and self.chosen is not None:
            aim = f"{card.question} = {self.number(self.chosen)}"
            return msg("{sum}. What must the dice make?", sum=aim)
        if kind.facts.must_subtract:
            return msg("Tap a die, and then the die to take away.")
        return HOW_TO_BUILD[len(kind.signs)]


def give_hint(desk: Desk, number: int, reason: Text, step: int) -> Note | None:
    """Whatever the player has built stays, until they choose to give it up."""
    made = nearest_sum(desk.draft, number)
    whole = desk.draft.holding(made)
    if step == SQUARE:
        stuck = msg("For help with {sum}, press Show me.", sum=desk.sum)
        told = sentences(msg("Try the {number}.", number=number), stuck if desk.asks else reason)
        return Note(told, is_urgent=True)
    desk.note_shown(whole.worked)
    if step == DICE:
        desk.edit(desk.draft)  # which brings the dice back into sight
        return Note(msg("The gold dice can make {number}.", number=made.total), is_urgent=True)
    take_it = partial(desk.edit, whole)
    if only_adds_to(desk.draft, made):
        take_it()
        return None
    return Note(msg("You could make {sum}.", sum=made.equation), True, msg("Use it"), take_it)


def hinted_dice(desk: Desk, number: int, step: int) -> tuple[int, ...]:
    return desk.draft.holding(nearest_sum(desk.draft, number)).picked if step == DICE else ()
