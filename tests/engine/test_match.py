from random import Random

import pytest

from game.engine.computer import Level
from game.engine.dice import throw
from game.engine.match import Match, Step
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.core import Expects, IllegalError, Roll, Rolloff
from game.rules.sums import Sum
from game.rules.terragon import TerragonOptions
from game.rules.territory import Claim, Pass, TerritoryOptions
from game.sums.notes import attempts_on, sum_on
from game.sums.working import Attempt
from tests.rules.players import VARIANTS, careless, eager, next_event

PEOPLE = (Seat(), Seat())
AGAINST_COMPUTER = (Seat(), Seat(level=Level.NORMAL))
TERRITORY = TerritoryOptions(first=1)
ONE_ROUND = ("roll 1 1 1 1", "claim c5", "roll 6 6 6 6", "claim b2")

every_variant = pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)


def played(*events, options=TERRITORY, seats=PEOPLE, real_dice=False):
    match = Match(Setup(options, seats, real_dice), seed=7)
    for text in events:
        match.play(options.parse_event(text))
    return match


def written(match):
    return tuple(map(str, match.events))


def advance(match, player, rng):
    rolling = match.state.expects in (Expects.ROLL, Expects.ROLLOFF)
    match.play(match.next_dice() if rolling else next_event(match.state, player, rng))


def play_out(match, player, rng):
    while match.state.expects:
        advance(match, player, rng)
    return match


def rolls(match):
    return [event for event in match.events if isinstance(event, Roll)]


def test_a_refused_event_changes_nothing():
    match = played(*ONE_ROUND)
    match.undo()
    before = (written(match), match.state, list(match.undone))
    with pytest.raises(IllegalError):
        match.play(Claim(0))
    assert (written(match), match.state, match.undone) == before


def test_replaying_keeps_the_steps_before_a_bad_one():
    match = played()
    with pytest.raises(IllegalError):
        match.extend([Step(Roll((1, 1, 1, 1))), Step(Claim(0)), Step(Pass())])
    assert written(match) == ONE_ROUND[:1]


def test_every_change_raises_the_revision():
    match = played(ONE_ROUND[0])
    for change in (
        lambda: match.annotate((*attempts_on(match.steps[-1]), Attempt(Sum((1, 1)), 3))),
        lambda: match.play(Pass()),
        match.undo,
        match.redo,
        lambda: match.reseat(1, Seat(sum_help=SumHelp.QUICK)),
    ):
        before = match.revision
        change()
        assert match.revision == before + 1


def test_a_roll_alone_cannot_be_undone():
    match = played("rolloff 2 1", ONE_ROUND[0], options=TerritoryOptions())
    match.undo()
    assert (match.can_undo, len(match.steps)) == (False, 2)


@pytest.mark.parametrize(("seats", "kept"), [(PEOPLE, 3), (AGAINST_COMPUTER, 1)])
def test_undo_goes_back_to_the_last_move_that_a_person_made(seats, kept):
    match = played(*ONE_ROUND, "roll 2 2 2 2", seats=seats)
    match.undo()
    assert written(match) == ONE_ROUND[:kept]
    match.redo()
    assert written(match) == (*ONE_ROUND, "roll 2 2 2 2")


def test_in_terragon_a_move_is_one_tile_and_the_clear_tiles_stay():
    events = ("start 0,0 1,0 2,0", "roll 3", "place red 3,0", "place pink 4,0")
    match = played(*events, options=TerragonOptions(first=1))
    for kept in (3, 2, 2):
        match.undo()
        assert written(match) == events[:kept]


def test_a_new_move_drops_what_could_be_redone():
    match = played(*ONE_ROUND)
    match.undo()
    match.play(Pass())
    match.redo()
    assert written(match) == (*ONE_ROUND[:3], "pass")


def test_rolls_that_the_seed_did_not_make_come_again_too():
    match = played(*ONE_ROUND, seats=AGAINST_COMPUTER)
    match.undo()
    match.play(Pass())
    assert match.next_dice() == Roll((6, 6, 6, 6))


def test_a_mistyped_roll_can_be_taken_back_but_not_the_computers():
    match = played(*ONE_ROUND, seats=AGAINST_COMPUTER, real_dice=True)
    match.undo()
    match.undo()
    assert written(match) == ()
    match.play(Roll((1, 1, 1, 2)))
    match.play(Pass())
    assert match.next_dice() == Roll((6, 6, 6, 6))


def test_a_corrected_rolloff_does_not_hand_a_persons_roll_to_the_computer():
    setup = {"options": TerritoryOptions(), "seats": AGAINST_COMPUTER, "real_dice": True}
    match = played("rolloff 6 1", "roll 1 1 1 1", **setup)
    match.undo()
    match.undo()
    match.play(Rolloff((1, 6)))
    assert match.next_dice() == played("rolloff 1 6", **setup).next_dice()


@every_variant
def test_the_nth_roll_follows_from_the_seed_whatever_was_played(options):
    match = play_out(played(options=options), careless, Random(1))
    for number, roll in enumerate(rolls(match)):
        assert roll.dice == throw(match.seed, "roll", number, len(roll.dice))


def test_a_tied_rolloff_gets_new_dice():
    match = played(options=TerritoryOptions())
    first = match.next_dice()
    match.play(Rolloff((3, 3)))
    assert match.next_dice() != first


def test_tries_at_a_sum_outlive_an_undo_and_the_sum_comes_back_with_redo():
    match, made = played(ONE_ROUND[0]), Sum((1, 1))
    match.annotate((*attempts_on(match.steps[-1]), Attempt(made, 3)))
    match.annotate((*attempts_on(match.steps[-1]), Attempt(made, 2)))
    match.play(Claim(10), made)
    match.undo()
    assert [attempt.is_right for attempt in attempts_on(match.steps[-1])] == [False, True]
    match.redo()
    assert sum_on(match.steps[-1]) == made


def test_each_players_faces_are_counted_without_the_rolloff():
    match = played("rolloff 2 3", *ONE_ROUND, "roll 1 2 2 5", options=TerritoryOptions())
    assert (match.faces_rolled(1), match.faces_rolled(2)) == ({6: 4}, {1: 5, 2: 2, 5: 1})


@pytest.mark.parametrize(("rolloff", "first"), [("rolloff 6 1", 2), ("rolloff 1 6", 1)])
def test_in_a_rematch_the_other_player_starts(rolloff, first):
    match = played(rolloff, options=TerritoryOptions(scoring=2), seats=AGAINST_COMPUTER)
    assert match.rematch() == Setup(TerritoryOptions(scoring=2, first=first), AGAINST_COMPUTER)


def test_a_computers_thinking_repeats_and_leaves_the_dice_alone():
    match = played()
    dice = match.next_dice()
    assert match.thinking_random().random() == played().thinking_random().random()
    assert match.thinking_random().random() != played(*ONE_ROUND).thinking_random().random()
    assert match.next_dice() == dice


def test_a_branch_has_the_same_dice_to_come_and_leaves_its_game_alone():
    match = played(*ONE_ROUND)
    branch = match.branch(1)
    branch.play(Pass())
    assert branch.next_dice() == Roll((6, 6, 6, 6))
    assert written(match) == ONE_ROUND


@every_variant
def test_other_moves_after_an_undo_meet_the_same_dice(options):
    rng = Random(1)
    match = play_out(played(options=options), eager, rng)
    first_time = rolls(match)
    while match.can_undo:
        match.undo()
    second_time = rolls(play_out(match, careless, rng))
    shared = min(len(first_time), len(second_time))
    assert shared > 1
    assert first_time[:shared] == second_time[:shared]


@every_variant
@pytest.mark.parametrize("seats", [PEOPLE, AGAINST_COMPUTER], ids=["people", "computer"])
@pytest.mark.parametrize("real_dice", [False, True], ids=["game dice", "real dice"])
def test_redo_exactly_reverses_any_run_of_undos(options, seats, real_dice):
    rng = Random(2)
    match = played(options=options, seats=seats, real_dice=real_dice)
    while match.state.expects:
        advance(match, eager, rng)
        passed = []
        while match.can_undo and rng.random() < 0.6:
            passed.append((list(match.steps), list(match.states), list(match.rolls_ahead)))
            match.undo()
            assert match.steps == passed[-1][0][: len(match.steps)] != passed[-1][0]
            assert len(match.states) == len(match.steps) + 1
            assert not (match.seat_to_play and match.seat_to_play.is_computer)
        for snapshot in reversed(passed):
            match.redo()
            assert (match.steps, match.states, match.rolls_ahead) == snapshot
        assert match.undone == []
