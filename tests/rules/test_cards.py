from dataclasses import replace
from random import Random

import pytest

from game.rules.cards import CARD_SUMS, CARDS, DICE_NUMBERS, Card, cards_of
from game.rules.core import FACES, IllegalError, Roll, UnreadableError
from game.rules.maps import Map
from game.rules.snake import SnakeOptions
from game.rules.sums import Sign, Sum, SumKind
from game.rules.tables import CARD_TABLE
from game.rules.territory import COINS, TerritoryOptions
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


SEVENS = [[7, 14, 21, 28], [35, 42, 49, 56], [63, 70, 77, 84], [7, 14, 21, 63]]


def test_the_dice_claim_what_the_card_makes_of_them():
    options = TerritoryOptions.from_json({"board": SEVENS, "card": "x7", "first": 1})
    rolled = options.opening().apply(Roll((6, 3, 3, 3)))
    assert {options.board[square] for square in rolled.claimable} == {21, 42, 63}
    assert rolled.apply(options.parse_event("claim a3")).points == (63, 0)
    with pytest.raises(IllegalError, match="make 12, which the card turns into the 84 on d3"):
        rolled.apply(options.parse_event("claim d3"))
    assert (options.sums, options.scoring, options.oldest_format) == ((SumKind.TWO,) * 2, 1, 3)


@pytest.mark.parametrize("game", [TerritoryOptions, SnakeOptions])
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"card": "x7"}, 'needs the option "board"'),
        ({"board": SEVENS, "card": "x6"}, 'a1 .* that the card "x6" makes, not 7'),
        ({"sums": ["two", "times"], "board": SEVENS, "card": "x7"}, '"two", not "times"'),
        ({"board": SEVENS, "card": None}, "not null"),
    ],
)
def test_options_that_do_not_fit_the_card_are_refused(game, given, cause):
    with pytest.raises(UnreadableError, match=cause):
        game.from_json(given)


def test_a_number_under_water_must_be_the_cards_too():
    given = {"card": "x7", "board": [[8, 7, 7, 7], *SEVENS[1:]], "map": ["#...", *["...."] * 3]}
    with pytest.raises(UnreadableError, match="Square a1"):
        TerritoryOptions.from_json(given)


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_a_game_with_a_card_goes_just_as_up_to_12_does(card):
    rng = Random(str(card))
    canal = Map(("..#..", "..=..", ".*#*.", "..=..", "..#.."))
    board = tuple(rng.sample(CARD_TABLE.numbers(), 25))
    for game in (TerritoryOptions(scoring=COINS, map=canal, first=1), SnakeOptions()):
        plain = replace(game, board=board, sums=(CARD_SUMS,)).with_players(rng.randint(2, 4))
        options = replace(plain, card=card).with_board(board)
        assert (options.dice_board, options.from_json(options.to_json())) == (board, options)
        one, other = plain.opening(), options.opening()
        while not one.outcome:
            event = Roll(tuple(rng.choices(FACES, k=one.dice_to_roll)))
            event = rng.choice(one.legal_moves()) if one.dice else event
            one, other = one.apply(event), other.apply(event)
            assert (other.legal_moves(), other.points) == (one.legal_moves(), one.points)
        assert other.outcome == one.outcome
