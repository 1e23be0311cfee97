"""What is said of a puzzle's move is true of it. ALL_PUZZLES=1 reads all, and not a sample."""

import os
import re
from functools import reduce
from itertools import product
from random import Random

import pytest

from game.engine.tasks import finish
from game.games import GAMES
from game.rules.core import FACES, State
from game.rules.hexes import neighbours
from game.rules.sums import reachable
from game.rules.tables import TABLES
from game.rules.territory import Claim
from tools.puzzles.proof import lines_capturing

TERRITORY, TERRAGON = GAMES["territory"].kit.puzzles, GAMES["terragon"].kit.puzzles


def sample(book, idea):
    tables = TABLES.values() if book.follows_table else [TABLES["classic"]]
    every = [each for table in tables for each in book.puzzles(table, idea=idea)]
    return every if os.getenv("ALL_PUZZLES") else Random(idea).sample(every, min(4, len(every)))


def is_true(said, checks, *given):
    """Each sentence has a check, which is given the figures that were said."""
    said = str(said).replace("−", "-")
    [(check, found)] = [(check, m) for words, check in checks if (m := re.search(words, said))]
    return check(*given, *map(int, found.groups()))


def gain(state, move, seat=1):
    """By playing it, and not by asking the rules for a gain as the sentences do."""
    if isinstance(move, Claim):
        before = state.held[seat - 1]
        return state.options.score(before | {move.square}).total - state.points[seat - 1]
    return 0


def claims_of(state, number=None):
    claims = (each for each in state.legal_moves() if isinstance(each, Claim))
    return [each for each in claims if number in (None, state.options.board[each.square])]


def adds_most(state, move, points):
    others = (gain(state, each) for each in state.legal_moves() if each != move)
    return gain(state, move) == points > max(others)


def joins(state, move, groups, points):
    before, after = (len(state.options.groups(s.held[0])) for s in (state, state.apply(move)))
    return before - after == groups - 1 > 0 and gain(state, move) == points > 0


def beats_a_stray(state, move, points, number):
    is_costly = max(gain(state, each) for each in claims_of(state, number)) < 0
    return is_costly and number > state.options.board[move.square] and gain(state, move) == points


def reaches(state, move, number):
    after, wanted = state.apply(move), state.scores[0].territory | {move.square}

    def are_joined(*more):
        return any(wanted <= group for group in state.options.groups(after.held[0].union(more)))

    stones = (each for each in after.free if state.options.board[each] == number)
    return not are_joined() and any(map(are_joined, stones))


def is_rarer(state, move, number):
    made = [reachable(dice, state.sum_kind) for dice in product(FACES, repeat=4)]
    hard, easy = (
        sum(n in each for each in made) for n in (state.options.board[move.square], number)
    )
    return hard < easy and claims_of(state, number)


def wins_by_passing(state, move, *points):
    return state.points == points and state.apply(move).outcome.winner == 1


TERRITORY_CHECKS = [
    (r"adds (\d+) to your score. No other move adds as much", adds_most),
    (r"joins (\d+) groups into one, and adds (\d+)", joins),
    (r"adds (\d+). The (\d+) is bigger, but would cost", beats_a_stray),
    (r"would add (\d+) to their score", lambda state, move, n: gain(state, move, 2) == n > 0),
    (r"Take the (\d+) later", reaches),
    (r"The (\d+) is easier", is_rarer),
    (r"You lead by (-?\d+) to (-?\d+), and a pass ends", wins_by_passing),
    ("Every square", lambda state, _: all(gain(state, each) < 0 for each in claims_of(state))),
]


@pytest.mark.parametrize("idea", TERRITORY.ideas)
def test_why_a_claim_or_a_pass_is_best(idea):
    for puzzle in sample(TERRITORY, idea):
        why = finish(TERRITORY.verdict(puzzle, puzzle.moves)).why
        assert is_true(why, TERRITORY_CHECKS, puzzle.rolled, *puzzle.moves), (puzzle.id, str(why))


def captures(state, line):
    states = [reduce(State.apply, line[:n], state) for n in range(len(line))]
    return [each.captures(move.space) for each, move in zip(states, line, strict=True)]


def saved(state, counts, held, roll, made):
    return (held, roll, made) == (len(state.hand), state.to_place, sum(counts)) and held <= roll


TURN_CHECKS = [
    (r"You had (\d+) in your hand, and rolled (\d+). Capturing (\d+)", saved),
    (r"One tile closed (\d+) rings at once", lambda _, counts, n: n in counts),
    (r"You closed (\d+) ring", lambda _, counts, n: sum(counts) == counts.count(1) == n),
]
STEP_CHECKS = [
    (r"It closes (\d+) ring", lambda _, taken, n: len(taken[0]) == n),
    ("It helps", lambda move, taken: any(move.space in neighbours(t) for ts in taken for t in ts)),
    ("It keeps the goal in reach", lambda _, taken: not taken[0]),
]


@pytest.mark.parametrize("idea", TERRAGON.ideas)
def test_why_a_line_of_tiles_is_best_and_what_each_tile_is_for(idea):
    for puzzle in sample(TERRAGON, idea):
        state, line = puzzle.rolled, puzzle.moves
        taken, verdict = captures(state, line), finish(TERRAGON.verdict(puzzle, line))
        counts = list(map(len, taken))
        assert is_true(verdict.why, TURN_CHECKS, state, counts), (puzzle.id, str(verdict.why))
        assert verdict.is_met and verdict.nearness.reached >= verdict.nearness.wanted > 0
        if "No other way" in str(verdict.why) and (len(line) < 4 or os.getenv("ALL_PUZZLES")):
            assert next(lines_capturing(state, sum(counts) + 1), None) is None
        for made, move in enumerate(line):
            hint = finish(TERRAGON.hint(puzzle, line[:made]))
            assert hint.move == move and is_true(hint.reason, STEP_CHECKS, move, taken[made:])
