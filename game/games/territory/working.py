"""A turn in the making: the sum so far, the square aimed at, and what to say about them."""

from dataclasses import dataclass
from enum import StrEnum

from game.arithmetic.draft import Draft
from game.engine.setup import SumHelp
from game.rules.grid import Square
from game.rules.sums import number_text
from game.rules.territory import Territory

SAID_WITH_AN = (8, 11, 18)


class Offer(StrEnum):
    """The label of the button that goes with a piece of advice."""

    SWAP = "Swap"
    CHECK = "Check"
    CLAIM = "Claim it"


@dataclass(frozen=True)
class Working:
    state: Territory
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

    def instruction(self) -> str:
        made = self.draft.sum
        if not self.state.claimable:
            return "no square can be made, so pass"
        if self.chosen is not None and self.chosen not in self.lit:
            return f"make {self.number(self.chosen)} with two or three dice"
        if not made:
            return "pick a lit square" if self.help is SumHelp.QUICK else "pick two or three dice"
        if self.help is SumHelp.WORK_IT_OUT:
            return "pick the square that your sum makes"
        if not self.lit:
            return "change your sum"
        article = "an" if made.total in SAID_WITH_AN else "a"
        return f"pick {article} {made.total} or change your sum"

    def advice(self) -> tuple[str, Offer | None]:
        made, chosen = self.draft.sum, self.chosen
        if not self.state.claimable:
            return "These dice make no free square. Bad luck!", None
        if not made and self.help is SumHelp.QUICK:
            return "A lit square shows what it does to your score.", None
        if not made:
            return "Tap dice to add them. Tap a + to turn it into −.", None
        if made.dips:
            return f"{made} goes below zero. Try {made.untangled()}.", Offer.SWAP
        if self.help is SumHelp.WORK_IT_OUT:
            if chosen is None:
                return f"What is {made}?", None
            return f"Does {made} make {self.number(chosen)}?", Offer.CHECK
        if chosen in self.lit:
            return f"Yes! {made.equation}.", Offer.CLAIM
        if self.lit:
            return "A lit square shows what it does to your score.", None
        return f"No free square shows {number_text(made.total)}.", None
