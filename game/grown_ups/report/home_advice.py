"""How a parent can help with the sums on a sheet for home."""

from game.grown_ups.report.home_sums import Homework
from game.grown_ups.report.marks import Pupil
from game.language.messages import Text, msg, sentences
from game.rules.cards import DICE_NUMBERS, Card
from game.rules.sums import Sign, Skill, Sum, fact
from game.sums.marks.causes import MIXED_UP

PAST_TEN = range(4, 10)  # the numbers that are better added by making ten than by counting on
_ADVICE = {
    Skill.ADD: msg("Use buttons or coins. Start at the larger number, and count on the other."),
    Skill.SUBTRACT: msg(
        "Lay out the first number in buttons or coins. Take the second away, and see what is left."
    ),
    Skill.ADD_THREE: msg(
        "Add two of the numbers first, and then the third. Look for a double, or two that make ten."
    ),
    Skill.MIXED: msg(
        "Use buttons or coins, a step at a time: add some for +, and take some away for −."
    ),
    Skill.TIMES: msg("Lay out buttons or coins in rows: 3 × 4 is three rows of four."),
    Skill.DIVIDE: msg(
        "Share out buttons or coins: 12 ÷ 3 is twelve on three plates, or in groups of three."
    ),
    None: msg("These are some of the harder sums. Ask how each one was worked out."),
}


def advice_for(pupil: Pupil, homework: Homework) -> Text:
    sums, skill, card = homework
    told: list[Text] = [msg("Five minutes is plenty.")]
    if pupil.needs_practice:
        if (pattern := pupil.pattern(pupil.focus)) and pattern.cause in MIXED_UP:
            told.append(msg("Read each sum aloud first, and point to its sign."))
        if pupil.marks[pupil.focus].leans_on_help:
            told.append(msg("Let your child have a guess before you help. A wrong one is fine."))
    if skill or not card:
        told.append(_ADVICE[skill])
    if card:
        told += _for_card(card, set(sums))
    return sentences(*told)


def _for_card(card: Card, sums: set[Sum]) -> list[Text]:
    """For each way round that the page asks it, with one of its own facts as the example."""
    told = []
    if not sums.isdisjoint(card.steps):
        told.append(_how_to_work(card.step(6 if card.sign is Sign.TIMES else 9)))
    if not card.comes_first and not sums.isdisjoint(map(card.backwards, DICE_NUMBERS)):
        told.append(_how_to_work(card.backwards(9)))
    return told


def _how_to_work(made: Sum) -> Text:
    left, right = made.faces
    match made.signs[0]:
        case Sign.PLUS if right in PAST_TEN:
            told = msg("Make ten first: {sum} is the same as {easier}.")
            return told.filled(sum=made, easier=Sum((10, made.total - 10)))
        case Sign.PLUS:
            return _ADVICE[Skill.ADD]
        case Sign.MINUS:
            told = msg("Think of adding: {sum} asks what goes with {right} to make {left}.")
            return told.filled(sum=made, left=left, right=right)
        case Sign.TIMES:
            told = msg("Start from an easier sum: {sum} is {easier} and {right} more.")
            return told.filled(sum=made, easier=fact(left - 1, Sign.TIMES, right), right=right)
        case Sign.DIVIDE:
            told = msg("{sum} asks how many times {right} goes into {left}.")
            return told.filled(sum=made, left=left, right=right)
