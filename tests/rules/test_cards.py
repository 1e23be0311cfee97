import pytest

from game.rules.cards import CARD_SUMS, CARDS, DICE_NUMBERS, Card, cards_of
from game.rules.core import UnreadableError
from game.rules.sums import Sign, Sum, SumKind
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import sums_from_text, sums_to_text


@pytest.mark.parametrize(
    ("spelling", "label", "made", "equation"),
    [
        ("x7", "× 7", 9, "9 × 7 = 63"),
        ("+8", "+ 8", 7, "7 + 8 = 15"),
        ("20-", "20 −", 7, "20 − 7 = 13"),
    ],
)
def test_a_card_turns_the_dice_number_into_another(spelling, label, made, equation):
    card = Card.parse(spelling)
    assert (str(card), card.label, card.step(made).equation) == (spelling, label, equation)
    assert card.needs(card.step(made).total) == made


def test_every_card_has_twelve_numbers_above_zero_and_reads_back():
    assert len(set(CARDS)) == 11 + 12 + 8
    assert set(DICE_NUMBERS) == CARD_SUMS.numbers
    for card in CARDS:
        assert len(set(card.numbers)) == 12
        assert min(card.numbers) > 0
        assert Card.parse(str(card)) == Card.parse(card.label) == card
    assert [card.number for card in cards_of(Sign.TIMES)] == list(range(2, 13))


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("x13", 'from "x2" to "x12", so there is no "x13"'),
        ("x1", 'from "x2" to "x12"'),
        ("+0", 'from "+1" to "+12"'),
        ("12-", 'from "13-" to "20-"'),
        ("-7", 'like "x7", "+8" or "20-", not "-7"'),
        ("", 'not ""'),
        (7, "not 7"),
        (["x7"], "not a list"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(value, cause):
    with pytest.raises(UnreadableError) as refusal:
        Card.parse(value)
    assert cause in str(refusal.value)


def test_every_step_and_its_reverse_is_stored_and_read_back():
    facts = [step for card in CARDS for step in card.steps]
    facts += [Sum.of([144, 12], [Sign.DIVIDE]), Sum.of([24, 12], [Sign.MINUS])]
    counted = [CountedSum(fact, 132, is_helped=True, is_solved=False) for fact in facts]
    assert sums_from_text(sums_to_text(counted)) == counted


@pytest.mark.parametrize("text", ["145-1", "13x12", "7/0", "0+7", "7+7+7"])
def test_a_fact_has_two_numbers_up_to_144(text):
    with pytest.raises(UnreadableError):
        Sum.parse_worked(text)


def test_a_sum_of_dice_still_takes_only_dice():
    with pytest.raises(UnreadableError):
        Sum.parse("9x7", SumKind.TIMES)
