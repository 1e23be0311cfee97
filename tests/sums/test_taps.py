from random import Random

import pytest

from game.rules.sums import SumKind, reachable
from game.sums.draft import Draft
from game.sums.taps import makes, taps_to_make


def tapped(draft, tap):
    match tap:
        case ("die", place):
            return draft.toggled(place)
        case ("sign", gap):
            return draft.with_sign(gap, *set(draft.kind.signs) - {draft.signs[gap]})
        case (("sign", gap), sign):
            return draft.with_sign(gap, sign)


def test_dice_that_will_do_stay_in_whatever_their_order():
    draft = Draft.empty((3, 6, 4, 6), SumKind.PUBLISHED)
    assert taps_to_make(draft.toggled(0), 7) == [("die", 2)]
    assert taps_to_make(draft.toggled(2), 7) == [("die", 0)]
    assert taps_to_make(draft.toggled(1).toggled(2), 2) == [("sign", 0)]


def test_of_four_signs_each_is_one_tap_away():
    draft = Draft.empty((6, 2, 1, 1), SumKind.TIMES).toggled(0).toggled(1)
    for number, sign in ((4, "−"), (12, "×"), (3, "÷")):
        assert taps_to_make(draft, number) == [(("sign", 0), sign)]


@pytest.mark.parametrize("kind", SumKind)
def test_the_first_tap_always_leads_on_to_the_number(kind):
    rng = Random(kind.value)
    for _ in range(40):
        draft = Draft.empty(tuple(rng.choices(range(1, 7), k=4)), kind)
        for place in rng.sample(range(4), rng.randint(0, kind.most_dice)):
            draft = draft.toggled(place).with_next_sign(rng.choice(kind.signs))
        number = rng.choice(sorted(reachable(draft.dice, kind)))
        for _ in taps_to_make(draft, number):
            if taps := taps_to_make(draft, number):
                draft = tapped(draft, taps[0])
        assert makes(draft, number)
