from functools import reduce

from game.games.terragon.tutorial import EXERCISES, TUTORIAL
from game.rules.core import Expects, Outcome, Reason, Roll
from game.rules.terragon import Place, Terragon

WON = Outcome(1, Reason.EMPTY_HAND)


def after(state, events):
    return reduce(Terragon.apply, map(TUTORIAL.options.parse_event, events), state)


def every_ending(exercise, rolled):
    """Of the learner's turn, by every accepted move in every order."""
    states = {rolled}
    for _ in range(rolled.to_place):
        later = set()
        for state in states:
            tries = (Place(colour, s) for colour in set(state.hand) for s in state.open_spaces)
            moves = [m for m in tries if exercise.accepts(state, m) and not state.refusal(m)]
            assert moves, f"stranded in {exercise.instruction}"
            later.update(map(state.apply, moves))
        states = later
    return states


def test_no_accepted_choice_strands_the_learner_and_every_one_ends_in_a_win():
    states = set()
    for exercise in EXERCISES:
        if exercise.new_table:
            states = {after(TUTORIAL.options.opening(), exercise.new_table)}
        starts = (after(state, exercise.computer_first) for state in states)
        ends = {e for s in starts for e in every_ending(exercise, s.apply(Roll(exercise.dice)))}
        assert all(end.turn == 2 for end in ends)
        states = {after(end, exercise.computer_after) for end in ends}
    assert {state.outcome for state in states} == {WON}
    # With fewer, a child takes it for a race to get rid of tiles.
    assert {state.points for state in states} == {(4, 0)}
    # The computer does not throw the game: its last tile loses wherever it goes.
    for cornered in (after(end, exercise.computer_after[:1]) for end in ends):
        assert len(cornered.hand) == 1 and not any(map(cornered.captures, cornered.open_spaces))


def test_a_learner_who_only_plays_what_is_lit_survives_a_close_call_and_wins(robot):
    robot.click("tutorials", "terragon")
    turns, read, close_calls = robot.scene.turns, "", []
    for _ in EXERCISES:
        if turns.person_must(Expects.ROLL):
            robot.click("roll")
        assert not turns.has_done_set_turn
        close_calls.append((turns.state.dice, len(turns.state.hand)))
        while not turns.has_done_set_turn:
            read += robot.words
            robot.click(robot.steps_for(turns.wanted_moves()[-1])[0])
        robot.click("note")
    assert ((4,), 4) in close_calls
    assert turns.state.outcome == WON and "Player 1 wins!" in robot.words
    assert "closes the ring round a tile next to it" in read
    assert "all six sides is captured" not in read and "gold" not in read
