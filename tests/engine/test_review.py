from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.engine.computer import Verdict, between_two
from game.engine.review import Review
from game.engine.tasks import finish
from game.games.terragon.computer import MIND as TERRAGON
from game.games.territory.computer import MIND as TERRITORY
from game.rules.core import Roll
from game.rules.terragon import TerragonOptions
from game.rules.territory import Pass, TerritoryOptions
from tests.rules.players import careless, eager, whole_game

EVEN = Verdict(before=0.5, best=0.5, played=(0.5, 0.5), noise=0.08, better=(Pass(),), obvious=0.5)


def record(options, *texts):
    events, states = list(map(options.parse_event, texts)), [options.opening()]
    for event in events:
        states.append(states[-1].apply(event))
    return states, events


def reviewed(states, events, computer=TERRITORY):
    review = Review(states, events, computer)
    finish(review.run())
    return review


def turn_judged(played=0.5, **figures):
    """Player 2's turn, as the review reports a verdict with these figures."""

    def weigh(*_):
        yield
        return replace(EVEN, played=between_two(2, played), **figures)

    game = record(TerritoryOptions(first=2), "roll 1 2 3 4", "pass")
    return reviewed(*game, SimpleNamespace(weigh=weigh)).turns[0]


def test_chance_is_player_1s_while_luck_and_loss_are_the_movers():
    turn = turn_judged(before=0.4, best=0.7, played=0.6)
    assert (turn.player, turn.chance, turn.luck, turn.loss) == pytest.approx((2, 0.4, 0.3, 0.1))


@pytest.mark.parametrize(
    ("figures", "is_mistake", "is_good_find"),
    [
        ({"played": 0.43}, False, False),
        ({"played": 0.43, "noise": 0}, True, False),
        ({"played": 0.49, "noise": 0}, False, False),
        ({"played": 0.3}, True, False),
        ({"obvious": 0.3}, False, True),
        ({"obvious": 0.3, "noise": 0.25}, False, False),
        ({"obvious": 0.1, "played": 0.3}, True, False),
    ],
)
def test_blame_and_praise_must_stand_out_of_the_noise(figures, is_mistake, is_good_find):
    turn = turn_judged(**figures)
    assert (turn.is_mistake, turn.is_good_find) == (is_mistake, is_good_find)


@pytest.mark.parametrize(
    ("options", "player", "computer"),
    [(TerritoryOptions(dice=(3, 4)), eager, TERRITORY), (TerragonOptions(), careless, TERRAGON)],
)
def test_a_whole_game_has_a_turn_for_each_roll_and_ends_on_its_result(
    options, player, computer, hasty
):
    events, states = whole_game(options, player, seed=4)
    turns = reviewed(states, events, computer).turns
    rolls = [index for index, event in enumerate(events) if isinstance(event, Roll)]
    assert [turn.roll_index for turn in turns] == rolls
    assert [turn.end_index for turn in turns] == [*rolls[1:], len(events)]
    assert turns[-1].chance == {1: 1, 2: 0, None: 0.5}[states[-1].outcome.winner]
    for turn in turns:
        state = states[turn.roll_index + 1]
        assert state.mover == turn.player
        assert 0 <= turn.chance <= 1
        assert turn.loss >= 0
        for move in turn.better:
            state = state.apply(move)
        assert state.turn != turn.player


def test_a_roll_with_no_move_yet_has_luck_but_no_loss_or_praise(hasty):
    [turn] = reviewed(*record(TerritoryOptions(first=1), "roll 1 1 1 1")).turns
    assert turn.luck < 0
    assert (turn.loss, turn.is_mistake, turn.is_good_find) == (0, False, False)


def test_a_game_with_no_roll_is_done_at_once():
    review = Review(*record(TerritoryOptions(), "rolloff 3 1"), TERRITORY)
    assert (review.turn_count, review.done, list(review.run())) == (0, True, [])


def test_dropped_and_overlapping_runs_give_the_same_figures(hasty):
    game = record(TerritoryOptions(first=1), *["roll 2 3 5 6", "claim c3", "roll 1 1 1 1", "pass"])
    review = Review(*game, TERRITORY)
    first = review.run()
    while not review.turns:
        next(first)
    next(first), next(first)
    assert (review.turn_count, review.done) == (2, False)
    finish(review.run())
    finish(first)
    assert review.turns == reviewed(*game).turns


def test_a_review_keeps_the_game_as_it_was_given(hasty):
    states, events = record(TerritoryOptions(first=1), "roll 2 3 5 6", "claim c3")
    review = Review(states, events, TERRITORY)
    del states[1:], events[:]
    finish(review.run())
    assert len(review.turns) == 1
