from dataclasses import replace
from itertools import combinations, pairwise, permutations, product

import pytest

from game.engine.computer import RIVALS, Level
from game.rules.sums import Sum, SumKind, lone_sums
from game.solo.duel import rules
from game.solo.duel.rules import FREEZE_SECONDS, NEW_DICE_SECONDS, TURNS, Deal, Duel, Side, deal
from tools.bench.duel import as_picker, guessers_losses, played, seconds_a_pull, steady

TWO_SIDES = (Side(SumKind.PUBLISHED), Side(SumKind.PUBLISHED))
THREES, FIVE, ONE = (0, 2), 1, 3  # the places of the dice below


@pytest.fixture
def duel(monkeypatch):
    """Every roll is 3 5 3 1, and every number 8."""
    monkeypatch.setattr(rules, "deal", lambda *_: Deal((3, 5, 3, 1), Sum((5, 3))))
    return Duel(0, TWO_SIDES, now=0)


def pulled(duel, *players):
    for player in players:
        duel = duel.picking(player, FIVE).picking(player, THREES[0])
    return duel


def makes(faces, number, kind):
    signs = product(kind.signs, repeat=len(faces) - 1)
    sums = (Sum.of(order, each) for each in signs for order in permutations(faces))
    return any(s.value == number and s.is_whole and not (s.dips or kind.refusal(s)) for s in sums)


def test_like_faces_are_one_choice():
    sums = lone_sums((3, 5, 3, 1), SumKind.ADD_TWO)
    assert sorted(sums) == [4, 8]  # 6 is 3 + 3 or 5 + 1


@pytest.mark.parametrize("kind", SumKind)
def test_just_one_choice_of_the_dice_makes_each_number(kind):
    for number in range(15):
        dice, answer, _ = deal(1, 1, number, kind)
        choices = {tuple(sorted(faces)) for n in (2, 3) for faces in combinations(dice, n)}
        right = [faces for faces in choices if makes(faces, answer.total, kind)]
        assert right == [tuple(sorted(answer.faces))]
        assert answer.total not in dice


def test_the_seed_gives_each_side_its_own_dice_and_sums_of_one_length():
    def deals(seed, player):
        return [deal.__wrapped__(seed, player, number, SumKind.PUBLISHED) for number in range(8)]

    assert deals(2, 1) != deals(1, 1) == deals(1, 1) != deals(1, 2)
    left, right = ([len(each.answer.terms) for each in deals(1, player)] for player in (1, 2))
    assert left == right
    assert set(left) == {2, 3}


def test_about_half_of_the_sums_take_away_where_that_is_allowed():
    sums = [deal(1, 1, number, SumKind.PUBLISHED).answer for number in range(40)]
    assert 12 <= sum(min(each.terms) < 0 for each in sums) <= 28


@pytest.mark.parametrize("three", THREES)
def test_either_of_two_like_dice_pulls_the_rope_in_any_order(duel, three):
    after = duel.picking(1, three).picking(1, FIVE)
    assert (after.lead(1), after.lead(2), after.side(1).picks) == (1, -1, ())
    assert not after.after(NEW_DICE_SECONDS - 0.01).may_pick(1)
    assert after.after(NEW_DICE_SECONDS).may_pick(1)


def test_a_second_tap_puts_a_die_back(duel):
    assert duel.picking(1, FIVE).picking(1, FIVE) == duel


@pytest.mark.parametrize("picks", [(ONE,), (FIVE, ONE), THREES])
def test_a_pick_that_cannot_lead_to_the_number_freezes_only_that_side(duel, picks):
    for place in picks:
        duel = duel.picking(1, place)
    assert (duel.side(1).picks, duel.lead(1)) == ((), 0)
    frozen = duel.after(FREEZE_SECONDS - 0.01)
    assert pulled(frozen, 1) == frozen
    assert pulled(frozen, 2).lead(2) == 1
    assert pulled(duel.after(FREEZE_SECONDS), 1).lead(1) == 1


def test_nobody_picks_during_the_count_in():
    duel = Duel(0, TWO_SIDES).after(2.9)
    assert (duel.picking(1, 0), duel.seconds_left) == (duel, 60)


@pytest.mark.parametrize(("head_start", "pulls"), [(0, 4), (1, 3)])
def test_four_steps_win(duel, head_start, pulls):
    duel = replace(duel, sides=(TWO_SIDES[0], Side(SumKind.PUBLISHED, head_start)))
    for _ in range(pulls):
        assert not duel.is_over
        duel = pulled(duel, 2).after(2)
    assert duel.winner == 2
    assert pulled(duel, 1) == duel


def test_a_pull_in_the_same_instant_as_the_winning_one_counts(duel):
    duel = replace(duel, sides=(Side(SumKind.PUBLISHED, 3), TWO_SIDES[1]))
    after = pulled(duel, 1, 2).after(0.02)
    assert (after.is_over, after.lead(1)) == (False, 3)


@pytest.mark.parametrize(("pullers", "winner"), [((1,), 1), ((2,), 2), ((1, 2), None), ((), None)])
def test_after_a_minute_the_lead_wins_and_level_is_a_draw(duel, pullers, winner):
    duel = pulled(duel, *pullers).after(59.9)
    assert (duel.is_over, duel.winner) == (False, None)
    assert (duel.after(0.2).is_over, duel.after(0.2).winner) == (True, winner)


def test_turns_have_no_clock_and_pass_on_after_each_go(duel):
    duel = replace(duel, takes_turns=True)
    for turn in range(TURNS):
        duel = duel.after(1000)
        assert (duel.is_over, duel.may_pick(1), duel.may_pick(2)) == (False, True, False)
        duel = pulled(duel, 1).after(1000)
        assert (duel.may_pick(1), duel.may_pick(2)) == (False, True)
        duel = pulled(duel, 2) if turn else duel.picking(2, ONE)
    assert (duel.after(0).winner, duel.lead(1)) == (1, 1)


@pytest.mark.parametrize("kind", SumKind)
def test_guessing_loses_nine_games_in_ten_to_being_right_every_six_seconds(kind):
    assert guessers_losses(kind, games=50) >= 0.9


def test_each_rival_is_quicker_than_the_last_and_slower_at_harder_sums():
    paces = [seconds_a_pull(rival, SumKind.ADD_TWO, games=2) for rival in RIVALS]
    assert all(slower > quicker for slower, quicker in pairwise(paces))
    assert seconds_a_pull(Level.DRAGON, SumKind.TIMES, games=2) > 1.3 * paces[-1]


@pytest.mark.parametrize(("rival", "winner"), [(Level.CHICK, 1), (Level.DRAGON, 2)])
def test_a_steady_player_beats_chick_and_loses_to_dragon(rival, winner):
    assert played(Duel(1, TWO_SIDES), steady(7), as_picker(rival)).winner == winner
