from dataclasses import replace

import pytest

from game.players.looks import Look
from game.rules.cards import CARDS, DICE_NUMBERS, Card, cards_from_text
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import sums_from_text, sums_to_text

TWO_AND_SEVEN = (Card.parse("x2"), Card.parse("x7"))


@pytest.mark.parametrize(
    ("card", "written"), [("x7", "63 ÷ 7"), ("+8", "17 − 8"), ("20-", "20 − 11")]
)
def test_a_fact_backwards(card, written):
    assert str(Card.parse(card).backwards(9)) == written


def test_every_fact_backwards_gives_the_dices_number_and_can_be_stored():
    backwards = [(n, card.backwards(n)) for card in CARDS for n in DICE_NUMBERS]
    counted = [CountedSum(made, n, False, True) for n, made in backwards]
    assert not any(each.is_missed for each in counted)
    assert sums_from_text(sums_to_text(counted)) == counted


def test_what_is_no_card_is_passed_over():
    assert cards_from_text("x7 x99 junk x2 x7") == TWO_AND_SEVEN


def test_a_players_cards_are_kept_and_leave_their_level_alone(robot, launch):
    players = robot.app.services.store.players
    id = players.add("Mia", table_key="up-to-12").id
    players.change(id, cards=CARDS)
    mia = launch().app.services.store.players.roster.get(id)
    assert mia.cards == CARDS and mia.table.key == "up-to-12"


def test_a_guest_takes_their_cards_to_their_new_player(robot):
    visit = robot.app.services.store.visit
    visit.set_cards(TWO_AND_SEVEN)
    assert visit.add_the_guest("Mia", Look()).cards == TWO_AND_SEVEN
    assert visit.cards == ()


def test_on_a_shared_computer_a_guests_cards_last_for_their_visit(robot):
    visit = robot.app.services.store.visit
    visit.settings = replace(visit.settings, shared=True)
    visit.set_cards(TWO_AND_SEVEN)
    assert visit.cards == TWO_AND_SEVEN
    visit.end()
    assert visit.cards == ()
