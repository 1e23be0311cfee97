"""A child's own cards: which facts are asked, and which cards come next."""

from datetime import date
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from game.rules.cards import CARDS, cards_from_text, cards_to_text
from game.rules.sums import Sum, SumKind
from game.solo.duel.rules import deal
from game.solo.practice.fact_desk import dice_making
from game.solo.practice.questions import question_for
from game.solo.practice.screen import numbers_for
from game.solo.practice.syllabus import PRODUCTS, TIMES_CARDS, facts_of, harder_cards, random_chains
from game.solo.practice.tutor import Tutor
from game.solo.ratings import fact_of
from game.solo.rush.rules import Rush
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import sums_from_text, sums_to_text
from tests.solo.test_rush_rules import BOARD
from tests.solo.test_tutor import asked
from tools.bench.duel import guessers_losses

SEVENS = cards_from_text("x7")
worked = Sum.parse_worked


@pytest.mark.parametrize(
    ("card", "made", "questions"),
    [
        ("x7", "9*7", {"9 × 7 = ?"}),
        ("x7", "63/7", {"63 ÷ 7 = ?", "7 × ? = 63"}),
        ("+8", "15-8", {"15 − 8 = ?", "8 + ? = 15"}),
        ("20-", "20-13", {"20 − 13 = ?", "20 − ? = 13"}),
    ],
)
def test_the_ways_in_which_a_fact_is_asked(card, made, questions):
    ways = (question_for(worked(made), cards_from_text(card), Random(n)) for n in range(20))
    assert {" ".join(each.parts) for each in ways} == questions


def test_every_question_is_true_can_be_answered_on_its_board_and_is_stored():
    random = Random(1)
    for made in (*facts_of(CARDS), *islice(random_chains(random), 300)):
        question = question_for(made, CARDS, random)
        left, right = question.equation.split(" = ")
        assert worked(left).total == int(right)
        assert made.total in numbers_for(CARDS, made.total)
        thrown = dice_making(question.made)
        assert thrown.total == question.made and max(thrown.faces) <= 6
        counted = [CountedSum(made, made.total, False, True)]
        assert sums_from_text(sums_to_text(counted)) == counted


def test_all_twelve_facts_are_met_and_none_gives_the_next_away():
    facts = list(map(fact_of, asked(Tutor(SEVENS, Random(1)), 30)))
    assert len(set(facts)) == 12
    assert all(len(set(facts[n : n + 4])) == 4 for n in range(27))


def test_a_weak_fact_is_found_and_asked_both_ways():
    weak = {worked("4*7"), worked("28/7")}
    sums = asked(Tutor(SEVENS, Random(1)), 80, is_right=lambda made: made not in weak)[20:]
    assert weak <= set(sums) and fmean(made in weak for made in sums) >= 2 / 12


def test_facts_and_sums_of_dice_do_not_come_back_among_each_other():
    tutor = Tutor(SumKind.TIMES, Random(1))
    tutor.note(worked("4*7"), False, date(2026, 3, 2))
    assert all(max(made.faces) <= 6 for made in asked(tutor, 10))


def test_three_in_ten_sums_of_times_are_plain_products():
    assert sum(made in PRODUCTS for made in asked(Tutor(SumKind.TIMES, Random(1)), 60)) >= 18


def test_cards_are_not_mastered_while_many_of_their_facts_are_unmet():
    tutor = Tutor(cards_from_text("x2 x10"), Random(1))
    for made in facts_of(cards_from_text("x2")) * 3:
        tutor.note(made, True, date(2026, 3, 2))
    assert not tutor.has_mastered()
    asked(tutor, 30)
    assert tutor.has_mastered()


@pytest.mark.parametrize(
    ("own", "harder"),
    [
        ("+1", "+1 +2 +10 +3"),
        ("+12", "20- 13- 14- 15-"),
        ("19-", "x2"),
        ("+8 x2", "x2 x10"),
        ("x2 x7", "x2 x10 x7"),
        ("x12", cards_to_text(TIMES_CARDS)),
    ],
)
def test_the_next_cards(own, harder):
    assert cards_to_text(harder_cards(cards_from_text(own))) == harder


def test_every_card_leads_to_all_the_tables():
    for card in CARDS:
        cards = (card,)
        for _ in CARDS:
            cards = harder_cards(cards) or cards
        assert cards == TIMES_CARDS


@pytest.mark.parametrize(
    ("cards", "is_right", "has_chains"),
    [(TIMES_CARDS, True, True), (TIMES_CARDS, False, False), (SEVENS, True, False)],
)
def test_chains_are_for_a_child_who_finds_every_table_easy(cards, is_right, has_chains):
    sums = asked(Tutor(cards, Random(1)), 40, is_right=lambda _: is_right)
    assert any(len(made.terms) == 3 for made in sums) is has_chains


def test_in_dice_rush_the_cards_take_turns_and_change_the_board():
    rush = Rush(BOARD, SumKind.TWO, cards=cards_from_text("20- x7")).rolled((2, 3, 5))
    assert rush.numbers == {21, 35, 49, 56} and rush.finding(49).found == [1, 11]
    assert rush.rolled((2, 3, 5)).numbers == {17, 15, 13, 12}


def test_a_duels_number_has_been_through_one_of_the_cards():
    cards = cards_from_text("+8 x7")
    deals = [deal(1, 1, number, cards) for number in range(12)]
    assert {each.card for each in deals} == set(cards)
    assert all(each.card.needs(each.number) == each.answer.total > 1 for each in deals)


def test_guessing_loses_with_cards_too():
    assert guessers_losses(SEVENS, games=50) >= 0.9
