"""The page of rules about cards, for any number game."""

from game.art.dice import DiceView
from game.language.messages import msg
from game.play.kit import RulesPage
from game.rules.cards import CARD_SUMS, Card
from game.rules.sums import Sum
from game.sums.card_view import draw_card_in_sum
from game.sums.draft import Draft
from game.sums.tray import WELL_HEIGHT, lay_out_sum
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, rows

EXAMPLES = {"x7": "6 + 3", "+8": "4 + 3", "20-": "6 − 1"}


def _draw_examples(dice: DiceView, box: Box) -> None:
    canvas = dice.canvas
    for (card, written), row in zip(EXAMPLES.items(), rows(box, 3, 0), strict=True):
        made = Sum.parse(written)
        draft = Draft.empty(made.faces, CARD_SUMS, Card.parse(card)).holding(made)
        layout = lay_out_sum(row.inflate(48, 0).centred(height=WELL_HEIGHT), draft)
        for face, term in zip(made.faces, layout.terms, strict=True):
            dice.die(face, term.center, term.width)
        canvas.text(made.signs[0], layout.signs[0], 42, SOFT)
        draw_card_in_sum(canvas, draft, layout, flight=1)
        canvas.text("=", layout.equals, 42, SOFT)
        canvas.text(str(draft.worked and draft.worked.total), layout.total, 62, GOLD)


CARD_RULES = RulesPage(
    msg("This game has a card"),
    (
        msg("Add or subtract just two dice. Their number goes on the card."),
        msg("Work out the card. Its answer is the number of your square."),
    ),
    _draw_examples,
    msg("Cards are ours. The card is the same for everyone at the table."),
    is_only_for=lambda options: options.card,
)
