from dataclasses import replace

import pytest

from game.engine.computer import RIVALS, Level
from game.engine.reactions import Feat, Mood, Reactions
from game.engine.rival_lines import Occasion, lines_for
from game.rules.core import Outcome, Roll
from game.rules.snake import SnakeOptions
from game.rules.territory import Pass, TerritoryOptions

MIAS = TerritoryOptions(first=1).opening().apply(Roll((1, 1, 1, 1)))
OWLS = MIAS.apply(Pass()).apply(Roll((1, 1, 1, 1)))


def after(feat, state, times=8):
    reactions, said = Reactions({2: Level.OWL}, seed=1), []
    for _ in range(times):
        reactions.forget()
        reactions.see_move(state, replace(state, turn=3 - state.turn), feat)
        said.append(reactions.remark and reactions.remark.words)
    return reactions, said


@pytest.mark.parametrize(
    ("state", "feat", "mood", "occasion"),
    [
        (MIAS, Feat.GREAT, Mood.STARTLED, Occasion.THEIR_FEAT),
        (MIAS, Feat.GOOD, Mood.CALM, Occasion.THEIR_FEAT),
        (MIAS, Feat.SETBACK, Mood.CALM, None),
        (OWLS, Feat.GOOD, Mood.GLAD, Occasion.OWN_FEAT),
        (OWLS, Feat.SETBACK, Mood.STARTLED, Occasion.SETBACK),
        (SnakeOptions().opening(), Feat.GOOD, Mood.GLAD, Occasion.THEIR_FEAT),
    ],
)
def test_a_rival_takes_a_move_as_it_deserves(state, feat, mood, occasion):
    reactions, said = after(feat, state)
    words = set(filter(None, said))
    assert reactions.mood(2, MIAS) is mood
    assert bool(words) == bool(occasion)
    assert not occasion or words <= set(lines_for(Level.OWL, occasion))


def test_a_rival_thinks_once_it_has_rolled():
    reactions = Reactions({2: Level.OWL}, seed=1)
    moods = [reactions.mood(2, state) for state in (MIAS.apply(Pass()), OWLS)]
    assert moods == [Mood.CALM, Mood.THINKING]


def test_a_rival_pauses_between_remarks_and_never_repeats_one():
    _, said = after(Feat.GREAT, MIAS, times=30)
    words = list(filter(None, said))
    assert len(words) == len(set(words)) == 5
    assert not any(said[1::2])


@pytest.mark.parametrize(("winner", "occasion"), [(1, Occasion.LOST), (2, Occasion.WON)])
def test_the_last_words_fit_the_result(winner, occasion):
    reactions = Reactions({2: Level.OWL}, seed=1)
    reactions.see_ending(replace(MIAS, turn=None, outcome=Outcome(winner, "passes")))
    assert reactions.remark.words in lines_for(Level.OWL, occasion)


def test_every_rival_has_short_words_for_every_occasion():
    for rival in RIVALS:
        for occasion in Occasion:
            assert 0 < max(len(str(line)) for line in lines_for(rival, occasion)) <= 28
