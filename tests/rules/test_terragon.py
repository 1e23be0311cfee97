"""Tables are drawn with a letter for each tile (K is pink), each row half a space further right.

The first mark of the top row is the space 0,0. A star is where the next tile goes, and the tiles
that it should capture are in lower case.
"""

from dataclasses import replace
from textwrap import dedent

import pytest

from game.rules.core import Expects, IllegalError, Outcome, Reason, Roll
from game.rules.terragon import COLOURS, Colour, Place, Refusal, TerragonOptions, hand_of
from tests.rules.players import BEND, LINE, TRIANGLE, after

LETTERS = dict(zip("ROYKGTBPC", COLOURS, strict=True))

ALMOST_RINGED = """
    . G T
     B c *
      P G ."""

# Two spaces in a ring of eight: a tile on either captures the tile on the other.
LOOP = """
    . G T B
     P c * P
      G T B ."""


def marks(picture):
    rows = dedent(picture).strip("\n").splitlines()
    return {(q, r): mark for r, row in enumerate(rows) for q, mark in enumerate(row.split())}


def tiles(letters):
    return hand_of(*(LETTERS[letter] for letter in letters))


def position(picture, hand="RRROOOYYY", other_hand="KKK", roll=3, refills=True, **fields):
    """Player 1 has just rolled."""
    table = {(s, LETTERS[mark.upper()]) for s, mark in marks(picture).items() if mark.isalpha()}
    rocks = tuple(space for space, mark in marks(picture).items() if mark == "#")
    opening = TerragonOptions(first=1, refills=refills, rocks=rocks).opening()
    hands = (tiles(hand), tiles(other_hand))
    return replace(opening, tiles=frozenset(table), hands=hands, **fields).apply(Roll((roll,)))


def on_star(picture, letter="R"):
    (space,) = (space for space, mark in marks(picture).items() if mark == "*")
    return Place(LETTERS[letter], space)


def test_each_hand_has_three_each_of_four_colours():
    state = TerragonOptions().opening()
    assert state.summary()["hands"] == [
        {"red": 3, "orange": 3, "yellow": 3, "pink": 3},
        {"green": 3, "teal": 3, "blue": 3, "purple": 3},
    ]


@pytest.mark.parametrize("start", [TRIANGLE, BEND, LINE])
def test_the_starter_lays_the_clears_in_any_joined_shape_and_rolls_first(start):
    state = after(TerragonOptions().opening(), "rolloff 1 2")
    assert (state.expects, state.turn) == (Expects.START, 2)
    state = state.apply(start)
    assert state.table == dict.fromkeys(start.spaces, Colour.CLEAR)
    assert (state.expects, state.turn) == (Expects.ROLL, 2)


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        (["start 0,0 1,0 3,0"], "must lie together"),
        (["start 0,0 1,1 2,2"], "must lie together"),
        (["start 0,0 1,0 0,0"], "three different spaces"),
        (["roll 3"], "clear tiles must be laid"),
        ([str(LINE), "roll 3 4"], "1 die, not 2"),
        ([str(LINE), "place red 0,1"], "roll must come next"),
        ([str(LINE), "roll 2", "place red 0,1", "roll 2"], "move must come next"),
    ],
)
def test_refusals_at_the_start(events, cause):
    with pytest.raises(IllegalError, match=cause):
        after(TerragonOptions(first=1).opening(), *events)


def test_a_turn_is_exactly_as_many_tiles_as_were_rolled():
    state = after(position("C C C", roll=2), "place red 3,0")
    assert (state.turn, state.to_place) == (1, 1)
    state = after(state, "place orange 4,0")
    assert (state.turn, state.expects, state.hands[0]) == (2, Expects.ROLL, tiles("RROOYYY"))


@pytest.mark.parametrize(
    ("picture", "letter", "refusal", "cause"),
    [
        ("C C R *", "R", Refusal.SAME_COLOUR, "touch another red"),
        ("G C *", "C", Refusal.SAME_COLOUR, "touch another clear"),
        ("C C . *", "R", Refusal.TOUCHES_NOTHING, "touches none"),
        ("C C *", "B", Refusal.NOT_IN_HAND, "holds no blue"),
        (ALMOST_RINGED, "C", Refusal.SAME_COLOUR, "clear"),  # though it would capture that tile
    ],
)
def test_a_refused_tile_says_why(picture, letter, refusal, cause):
    state, move = position(picture, hand="RRC"), on_star(picture, letter)
    assert state.refusal(move) is refusal
    with pytest.raises(IllegalError, match=cause):
        state.apply(move)


def test_a_space_holds_one_tile():
    assert position("C C C").refusal(Place(Colour.RED, (1, 0))) is Refusal.TAKEN


def test_the_table_has_no_edge():
    state = after(position("C " * 20), "place red 20,0", "place orange 21,0", "place red -1,0")
    assert len(state.table) == 23


CAPTURES = {
    "a tile with all six sides covered": ALMOST_RINGED,
    "nothing while one side is open": """
        . G T
         B C *
          P . .""",
    "the placer's own colour": """
        . G T
         B o *
          P G .""",
    "two neighbours together, though lifting either would free the other": """
        . G * T
         B c y P
          P G B .""",
    "two on opposite sides": """
        . G T B P
         B c * o G
          P G T B .""",
    "not a surrounded tile that it does not touch": """
        . G T .
         B C P *
          P G . .""",
    "not itself, when it fills a hole": """
        . G T
         B * P
          P G .""",
}


@pytest.mark.parametrize("picture", CAPTURES.values(), ids=CAPTURES)
def test_a_tile_captures(picture):
    before, move = position(picture, hand="RK"), on_star(picture)
    captured = {space: mark.upper() for space, mark in marks(picture).items() if mark.islower()}
    state = before.apply(move)
    assert set(before.captures(move.space)) == set(captured)
    assert set(state.table) == {*before.table, move.space} - set(captured)
    assert state.hands == (tiles(["K", *captured.values()]), before.hands[1])


def test_a_captured_tile_may_be_placed_in_the_same_turn():
    state = after(position(ALMOST_RINGED), "place red 2,1", "place clear 3,1")
    assert state.table[3, 1] is Colour.CLEAR


@pytest.mark.parametrize("roll", [1, 2], ids=["at the end of the turn", "in the middle"])
def test_an_empty_hand_loses(roll):
    state = after(position("C C C", hand="R", roll=roll), "place red 3,0")
    assert state.outcome == Outcome(2, Reason.EMPTY_HAND)


def test_a_last_tile_that_captures_keeps_its_player_in():
    state = after(position(ALMOST_RINGED, hand="R", roll=1), "place red 2,1")
    assert (state.outcome, state.turn, state.hands[0]) == (None, 2, tiles("C"))


def test_rolling_6_with_4_in_hand_takes_three_captures_to_survive():
    state = position(LOOP, hand="RROY", roll=6)
    assert state.captures_needed == 3
    two_captures = after(state, "place red 2,1", "place orange 1,1")
    assert two_captures.captures_needed == 1
    far_off = ("place red 4,0", "place yellow 5,0", "place red 6,0")
    lost = after(two_captures, *far_off, "place clear 7,0")
    assert lost.outcome == Outcome(2, Reason.EMPTY_HAND)
    survived = after(two_captures, *far_off, "place clear 2,1")
    assert (survived.outcome, survived.turn, survived.hands[0]) == (None, 2, tiles("O"))


def test_no_refills_closes_an_emptied_space_until_the_next_turn():
    state = after(position(LOOP, roll=2, refills=False), "place red 2,1")
    assert state.refusal(Place(Colour.ORANGE, (1, 1))) is Refusal.NO_REFILLS
    state = after(state, "place orange 4,0", "roll 1", "place pink 1,1")
    assert state.hands[1] == tiles("RKK")


def go_round_the_loop(state, turns):
    """Turns of one tile, each capturing the one before."""
    for _ in range(turns):
        state = state if state.dice else after(state, "roll 1")
        state = state.apply(next(m for m in state.legal_moves() if m.space in [(1, 1), (2, 1)]))
    return state


@pytest.mark.parametrize("refills", [True, False])
@pytest.mark.parametrize(("other_hand", "winner"), [("KK", 1), ("KKK", None), ("KKKY", 2)])
def test_six_turns_with_no_new_highest_count_end_the_game(other_hand, winner, refills):
    state = position(LOOP, "ROY", other_hand, roll=1, refills=refills, highest_count=9)
    state = go_round_the_loop(state, 5)
    assert (state.outcome, state.turns_to_standstill) == (None, 1)
    assert go_round_the_loop(state, 1).outcome == Outcome(winner, Reason.STANDSTILL)


def test_the_first_highest_count_is_the_three_clears():
    state = after(TerragonOptions(first=1).opening(), str(LINE))
    assert (state.highest_count, state.turns_to_standstill) == (3, 6)


@pytest.mark.parametrize(("highest", "turns_left"), [(3, 6), (4, 1), (5, 1)])
def test_only_a_higher_count_than_ever_starts_the_six_turns_again(highest, turns_left):
    state = position("C C C", roll=1, highest_count=highest, quiet_turns=4)
    state = after(state, "place red 3,0")
    assert (state.turns_to_standstill, state.highest_count) == (turns_left, max(highest, 4))


def test_the_count_is_taken_after_the_turn_and_not_during_it():
    picture = CAPTURES["two on opposite sides"]
    state = position(picture, roll=2, highest_count=12, quiet_turns=2)
    state = after(state, "place yellow 5,0")
    assert len(state.table) == 13
    assert state.apply(on_star(picture)).quiet_turns == 3


def test_an_empty_hand_is_tested_before_a_standstill():
    state = position("C C C", hand="R", roll=1, highest_count=9, quiet_turns=5)
    assert after(state, "place red 3,0").outcome.reason is Reason.EMPTY_HAND


@pytest.mark.parametrize("start", ["1000,0 999,0 999,1", "-1000,1000 -1000,999 -999,999"])
def test_a_game_that_starts_at_the_limit_can_be_played_outwards_and_read_again(start):
    state = after(TerragonOptions(first=1).opening(), f"start {start}")
    while not state.outcome:
        if not state.dice:
            state = state.apply(Roll((2,)))
        for move in state.legal_moves():
            assert TerragonOptions.parse_event(str(move)) == move
        state = state.apply(max(state.legal_moves(), key=lambda move: abs(move.space[0])))
    assert max(abs(q) for q, _ in state.table) > 1020


def test_a_head_start_leaves_one_tile_each_of_the_first_colours_in_the_box():
    assert TerragonOptions(tiles=(8, 10)).opening().summary()["hands"] == [
        {"red": 2, "orange": 2, "yellow": 2, "pink": 2},
        {"green": 2, "teal": 2, "blue": 3, "purple": 3},
    ]
    assert TerragonOptions(tiles=(12, 11)).opening().points == (12, 11)
