"""A plain solver that knows only game.rules, to check what the quick searches found."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from itertools import product
from typing import Any

from game.rules.core import FACES, Event, Expects, State
from game.rules.games import GAMES
from game.rules.hexes import Space, border, neighbours
from game.rules.sums import SumKind, reachable
from game.rules.terragon import Terragon
from game.rules.territory import Pass, Territory

MARGIN = 0.2
MOST_FREE = 7


def position_of(puzzle: Mapping[str, Any]) -> State:
    record = puzzle["record"]
    options = GAMES[record["game"]].from_json(record["options"])
    return reduce(State.apply, map(options.parse_event, record["events"]), options.opening())


def faults_of(puzzle: Mapping[str, Any]) -> list[str]:
    """Nothing, if the puzzle is sound. An illegal event raises."""
    state = position_of(puzzle)
    moves = list(map(state.options.parse_event, puzzle["solution"]))
    claims = {
        "waits for a move": state.expects is Expects.MOVE,
        "ends the turn": reduce(State.apply, moves, state).expects is not Expects.MOVE,
    }
    if isinstance(state, Terragon):
        claims |= _terragon(state, puzzle["goal"], moves)
    elif isinstance(state, Territory):
        claims |= _territory(state, puzzle["goal"], *moves)
    return [claim for claim, holds in claims.items() if not holds]


def _territory(state: Territory, goal: Mapping[str, int], move: Event) -> dict[str, bool]:
    others, seat = [each for each in state.legal_moves() if each != move], state.mover
    if "score" in goal:
        scores = [state.apply(each).points[seat - 1] for each in others]
        return {
            "reaches the score": state.apply(move).points[seat - 1] == goal["score"],
            "nothing else does": all(score < goal["score"] for score in scores),
        }
    if len(state.free) > MOST_FREE or len(state.claimable) < 2:
        return {"is a small ending with a choice": False}
    chance = _Ending(seat).chance
    best = chance(state.apply(move))
    return {"is clearly best": all(best - chance(state.apply(each)) >= MARGIN for each in others)}


class _Ending:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._known: dict[object, float] = {}

    def chance(self, state: Territory) -> float:
        """The seat's, before a roll, when both play their best. A draw counts half."""
        if state.outcome:
            return (self._seat in state.outcome.winners) / len(state.outcome.winners)
        key = (state.held, state.turn, state.pass_ends_game)
        if key not in self._known:
            self._known[key] = self._over_all_rolls(state)
        return self._known[key]

    def _over_all_rolls(self, state: Territory) -> float:
        after: dict[Event, float] = {}
        total, pick = 0.0, max if state.turn == self._seat else min
        numbers = frozenset(state.options.board[square] for square in state.free)
        for dice, share in _rolls(numbers, state.dice_to_roll, state.sum_kind):
            rolled = state.apply(state.options.parse_event(dice))
            for move in {*rolled.legal_moves(), Pass()} - after.keys():
                after[move] = self.chance(rolled.apply(move))
            total += share * pick(after[move] for move in rolled.legal_moves())
        return total


@cache
def _rolls(numbers: frozenset[int], count: int, kind: SumKind) -> list[tuple[str, float]]:
    """One roll for each set of these numbers that can be made, with its share of all rolls."""
    rolls = {dice: reachable(dice, kind) & numbers for dice in product(FACES, repeat=count)}
    shares, example = Counter(rolls.values()), {made: dice for dice, made in rolls.items()}
    return [
        (" ".join(["roll", *map(str, dice)]), shares[made] / len(rolls))
        for made, dice in example.items()
    ]


def _terragon(state: Terragon, goal: Mapping[str, int], moves: list[Event]) -> dict[str, bool]:
    held = len(reduce(Terragon.apply, moves, state).hands[state.mover - 1])
    claims = {"has no refills": not state.options.refills, "is survived": held > 0}
    if "survive" in goal:
        return claims | {"is in danger": state.to_place >= len(state.hand)}
    more = next(lines_capturing(state, goal["capture"] + 1), None)
    _most.cache_clear()
    return claims | {
        "makes the captures": held - len(state.hand) + len(moves) == goal["capture"],
        "no line makes more": more is None,
    }


def lines_capturing(state: Terragon, wanted: int) -> Iterator[tuple[Event, ...]]:
    """Every line that is survived with so many captures."""
    seat = state.mover
    if _most(frozenset(state.table), state.emptied, state.to_place) < wanted:
        return
    for move in state.legal_moves():
        after, rest = state.apply(move), wanted - len(state.captures(move.space))
        if after.expects is Expects.MOVE:
            yield from ((move, *line) for line in lines_capturing(after, rest))
        elif after.hands[seat - 1] and rest <= 0:
            yield (move,)


@cache
def _most(tiles: frozenset[Space], emptied: frozenset[Space], left: int) -> int:
    """The most captures that there could be, if any colour could go anywhere."""
    closing: dict[Space, set[Space]] = {}
    for tile in tiles:
        if len(gaps := [near for near in neighbours(tile) if near not in tiles]) == 1:
            closing.setdefault(gaps[0], set()).add(tile)
    if left == 1:
        return max((len(closing[space]) for space in closing.keys() - emptied), default=0)
    most = 0
    for space in set(border(tiles)) - emptied:
        taken = closing.get(space, set())
        most = max(most, len(taken) + _most((tiles - taken) | {space}, emptied | taken, left - 1))
    return most
