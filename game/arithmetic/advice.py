"""What to say of a turn in the making: the sum so far, and the square that it is aimed at."""

from dataclasses import dataclass
from enum import Enum

from game.arithmetic.draft import Draft
from game.engine.setup import SumHelp
from game.language.messages import Message, Text, msg
from game.rules.claiming import ClaimingState
from game.rules.grid import Square
from game.rules.sums import Sum, number_text


class Offer(Enum):
    """The button that goes with a piece of advice, and its label."""

    SWAP = msg("Swap")
    CHECK = msg("Check")
    CLAIM = msg("Claim it")


def tell_miss(made: Sum, answer: int) -> Text:
    total = number_text(made.total)
    return msg("{sum} makes {total}, not {answer}.", sum=made, total=total, answer=answer)


@dataclass(frozen=True)
class Adviser:
    """For a position in which some square can be made."""

    state: ClaimingState
    help: SumHelp
    draft: Draft
    chosen: Square | None = None  # picked first, with the dice to follow

    def number(self, square: Square) -> int:
        return self.state.options.board[square]

    @property
    def lit(self) -> list[Square]:
        made = self.draft.sum
        if self.help is SumHelp.QUICK and not made:
            return list(self.state.claimable)
        if not made or self.help is SumHelp.WORK_IT_OUT:
            return []
        return [square for square in self.state.claimable if self.number(square) == made.total]

    def instruction(self) -> Message:
        """It is still to be given the player's `name`."""
        made = self.draft.sum
        if self.chosen is not None and self.chosen not in self.lit:
            number = self.number(self.chosen)
            return msg("{name}, make {number} with two or three dice", number=number)
        if not made and self.help is SumHelp.QUICK:
            return msg("{name}, pick a lit square")
        if not made:
            return msg("{name}, pick two or three dice")
        if self.help is SumHelp.WORK_IT_OUT:
            return msg("{name}, pick the square that your sum makes")
        if not self.lit:
            return msg("{name}, change your sum")
        return msg("{name}, pick the {number} or change your sum", number=made.total)

    def advice(self, about_lit_squares: Text) -> tuple[Text, Offer | None]:
        made, chosen = self.draft.sum, self.chosen
        if not made and self.help is SumHelp.QUICK:
            return about_lit_squares, None
        if not made:
            return msg("Tap dice to add them. Tap a + to turn it into −."), None
        if made.dips:
            text = msg("{sum} goes below zero. Try {other}.", sum=made, other=made.untangled())
            return text, Offer.SWAP
        if self.help is SumHelp.WORK_IT_OUT:
            if chosen is None:
                return msg("What is {sum}?", sum=made), None
            number = self.number(chosen)
            return msg("Does {sum} make {number}?", sum=made, number=number), Offer.CHECK
        if chosen in self.lit:
            return msg("Yes! {sum}.", sum=made.equation), Offer.CLAIM
        if self.lit:
            return about_lit_squares, None
        return msg("No free square shows {number}.", number=number_text(made.total)), None
