"""What is said for a better move is true of the position, whichever two moves are compared."""

import re
from random import Random

from game.games.terragon import words
from game.games.territory.computer.words import explain_better
from game.rules.core import Roll
from game.rules.terragon import Start, TerragonOptions
from game.rules.territory import TerritoryOptions


def figure(told, up, down):
    found = [re.search(pattern, told) for pattern in (up, down)]
    return sum(sign * int(match[1]) for sign, match in zip((1, -1), found, strict=True) if match)


def room(state, player):
    land, grid = state.scores[player - 1].territory, state.options.grid
    return sum(any(near in land for near in grid.neighbours[square]) for square in state.free)


def test_territorys_points_and_room():
    rng, said = Random(1), ""
    for players, scoring in [(2, 1), (2, 2), (3, 3), (4, 1)] * 3:
        options = TerritoryOptions.from_json({"players": players, "scoring": scoring, "first": 1})
        state = options.opening()
        while not state.outcome:
            rolled = state.apply(Roll(tuple(rng.choices(range(1, 7), k=4))))
            moves, mover = rng.choices(rolled.legal_moves(), k=2), rolled.mover
            better, state = map(rolled.apply, moves)
            said += (told := str(explain_better(rolled, *moves)))
            more = better.points[mover - 1] - state.points[mover - 1]
            assert figure(told, r"(\d+) points? more", r"(\d+) points? less") == more
            if rooms := re.search(r"leaves (\d+) free .* not (\d+)", told):
                assert (int(rooms[1]), int(rooms[2])) == (room(better, mover), room(state, mover))
    assert "points more" in said and "points less" in said and "free squares" in said


def some_turn(state, rng):
    moves = []
    while state.to_place:
        tries = rng.choices(state.legal_moves(), k=6)
        moves.append(min(tries, key=lambda m: sum(map(abs, (*m.space, sum(m.space))))))
        state = state.apply(moves[-1])
    return moves, state


def test_terragons_captures():
    rng, said = Random(1), ""
    for _ in range(12):
        state = TerragonOptions(first=1).opening().apply(Start(((0, 0), (1, 0), (0, 1))))
        while True:
            rolled = state.apply(Roll((rng.randint(1, 4),)))
            (moves, better), (old_moves, state) = some_turn(rolled, rng), some_turn(rolled, rng)
            if better.outcome:
                break
            said += (told := str(words.explain_better(rolled, moves, old_moves)))
            assert (told == "It keeps you in the game.") is bool(state.outcome)
            if state.outcome:
                break
            more = better.points[rolled.mover - 1] - state.points[rolled.mover - 1]
            assert figure(told, r"(\d+) tiles? more", r"(\d+) tiles? fewer") == more
            if "no quick capture" in told:
                replies = better.apply(Roll((1,))).legal_moves()
                assert not any(better.captures(reply.space) for reply in replies)
    assert all(part in said for part in ("more", "fewer", "no quick capture", "keeps you in"))
