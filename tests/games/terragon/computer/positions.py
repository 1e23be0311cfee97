"""Positions for the tests: drawn ones, and ones from seeded games."""

from dataclasses import replace
from functools import cache
from random import Random

from game.engine.tasks import finish
from game.games.terragon.computer import MIND
from game.rules.core import Expects, Roll, other
from game.rules.terragon import TerragonOptions, hand_of
from tests.rules.players import careless, eager, whole_game

# The four gaps of the clear tile in the middle are the only way to a capture.
FOUR_GAPS = "G C T"


@cache
def games(refills):
    options = TerragonOptions(first=1, refills=refills)
    return [whole_game(options, (eager, careless)[seed % 3 == 2], seed) for seed in range(9)]


def to_move(refills):
    return [s for _, states in games(refills) for s in states if s.expects is Expects.MOVE]


def in_danger(refills, count, most_held=3):
    """Tables from real games, where a small hand has rolled at least its size."""
    rng = Random(count)
    tables = [s for _, states in games(refills) for s in states if s.expects is Expects.ROLL]
    for state in rng.choices([state for state in tables if len(state.tiles) > 7], k=count):
        hand = hand_of(*rng.sample(state.hand, min(len(state.hand), rng.randint(1, most_held))))
        hands = (hand, state.hands[1]) if state.mover == 1 else (state.hands[0], hand)
        yield replace(state, hands=hands).apply(Roll((rng.randint(len(hand), 6),)))


def play_turn(state, level, seed=0):
    """The moves of the rest of the turn, each chosen afresh, and the position after them."""
    moves = []
    while state.expects is Expects.MOVE:
        moves.append(finish(MIND.choose(state, level, Random(f"{seed} {len(moves)}"))).move)
        state = state.apply(moves[-1])
    return moves, state


def applied(state, moves):
    for move in moves:
        state = state.apply(move)
    return state


def has_lost(player, state):
    return state.outcome is not None and state.outcome.winner == other(player)
