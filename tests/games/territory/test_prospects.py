"""Who can still win, held against every way in which a small ending can go."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest

from game.games.territory.prospects import best_score, is_pass_risky, is_shut_in, sure_winner
from game.rules.core import FACES, Roll
from game.rules.grid import parse_square
from game.rules.maps import NO_MAP, Map
from game.rules.sums import SumKind, reachable
from game.rules.territory import COINS, SCORINGS, Pass, TerritoryOptions

ENDINGS = 40  # for each scoring and number of players; half of them on maps
CANAL = Map(("..#..", "..=..", ".*#*.", "..#..", "..#.."))


def position(*held, **options):
    """On the first published board, at the start of a round."""
    squares = tuple(frozenset(map(parse_square, names.split())) for names in held)
    opening = TerritoryOptions(players=len(held), first=1, **options).opening()
    return replace(opening, held=squares)


@cache
def roll_making(number, kind):
    rolls = combinations_with_replacement(FACES, 4)
    return next((Roll(dice) for dice in rolls if number in reachable(dice, kind)), None)


def random_ending(rng, scoring, players, has_map):
    rows = tuple("".join(rng.choices(".#=*", (10, 1, 1, 3), k=4)) for _ in range(4))
    options = TerritoryOptions(
        players=players,
        first=rng.randint(1, players),
        scoring=scoring,
        board=tuple(rng.choices(range(1, 19), k=16)),
        sums=tuple(rng.choices((SumKind.PUBLISHED, SumKind.ADD_TWO), k=players)),
        map=Map(rows) if has_map else NO_MAP,
    )
    free = rng.sample(options.squares, rng.randint(1, 7 - players))
    owners, owner = {}, 1
    for square in sorted(set(options.squares) - set(free)):  # in runs, so that groups form
        owner = owners[square] = owner if rng.random() < 0.6 else rng.randint(1, players)
    held = tuple(frozenset(s for s in owners if owners[s] == seat) for seat in options.seats)
    return replace(options.opening(), held=held)


def can_be_caught(start, leader):
    """By the rules themselves, through every claim and pass of everybody else."""
    seen, left = set(), [start]
    while left:
        state = left.pop()
        key = state.held, state.turn, state.pass_ends_game, state.passing
        if state.outcome and state.outcome.winner != leader:
            return True
        if state.outcome or key in seen:
            continue
        seen.add(key)
        left.append(state.apply(Roll((1, 1, 1, 1))).apply(Pass()))
        for square in state.free if state.mover != leader else ():
            if roll := roll_making(state.options.board[square], state.sum_kind):
                left.append(state.apply(roll).apply(state.options.claim(square)))
    return False


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("scoring", SCORINGS)
def test_a_game_is_decided_just_when_no_line_catches_the_leader(scoring, players):
    rng, verdicts = Random(10 * scoring + players), set()
    for number in range(ENDINGS):
        state = random_ending(rng, scoring, players, has_map=number % 2)
        is_safe = state.ahead and not can_be_caught(state, state.ahead)
        truth = state.ahead if is_safe else None
        may_miss = scoring == COINS and state.options.map.treasure
        assert sure_winner(state) in ({truth, None} if may_miss else {truth}), state
        verdicts.add(bool(sure_winner(state)))
        for seat, score in enumerate(state.scores, start=1):
            can_grow = any(state.options.neighbours[s] & score.territory for s in state.free)
            assert is_shut_in(state, seat) == bool(score.territory and not can_grow), state
    assert verdicts == {True, False}


def test_a_player_who_is_shut_in_may_start_again_elsewhere():
    state = position("a1", "b1 b2 a2")
    assert is_shut_in(state, 1) and not is_shut_in(state, 2)
    everything = sum(map(state.options.worth, state.free))
    assert (best_score(state, 1), sure_winner(state)) == (everything - 10, None)


def test_a_chance_of_a_draw_keeps_a_game_open():
    rest = "c1 d1 e1 b2 c2 d2 e2 b3 c3 d3 e3 b4 c4 d4 e4 b5 c5 d5 e5"
    board = (10, 9, *[1] * 3, *[1] * 20)
    state = position("a1 a2 a3 a4 a5", rest, board=board, scoring=2)
    assert (state.points, best_score(state, 1), sure_winner(state)) == ((14, 19), 23, None)
    for number, winner in ((5, None), (4, 2)):
        options = replace(state.options, board=(10, number, *board[2:]))
        assert sure_winner(replace(state, options=options)) == winner


def test_water_shuts_a_player_in_and_a_bridge_lets_them_out():
    assert is_shut_in(position("b1", "a1 b2", map=CANAL), 1)
    assert not is_shut_in(position("b1 b2", "a1 a2 b3", map=CANAL), 1)
    assert is_shut_in(position("b1 b2", "a1 a2 b3 d2", map=CANAL), 1)


def test_a_pass_is_risky_only_for_a_player_who_could_claim_and_still_win():
    behind = position("a1", "c1 c2")
    assert is_pass_risky(behind.apply(Roll((6, 2, 3, 5))))
    assert not is_pass_risky(position("c1 c2", "a1").apply(Roll((6, 2, 3, 5))))
    assert not is_pass_risky(position("a3", "b1 c5 c4 c3 c2 c1").apply(Roll((1, 1, 1, 1))))
    hopeless = position("a1", "b1 a2 b2 c2 d2 e2 c3 c4 c5 a4 b4 d4 e4")
    assert not is_pass_risky(hopeless.apply(Roll((6, 2, 3, 5))))
