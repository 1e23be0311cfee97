"""Comparing moves by quick games that are played on from each with the same luck."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import add
from random import Random
from struct import unpack
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from game.engine.computer import Chances
from game.engine.tasks import Thinking

Tried = TypeVar("Tried")
Luck: TypeAlias = Sequence[int]  # a large random number for each turn

_TURNS = 128  # a game that lasts longer is judged as it stands


def new_luck(rng: Random) -> Luck:
    return unpack(f"<{_TURNS}I", rng.randbytes(4 * _TURNS))


class Result(NamedTuple):
    merit: float  # the mover's chance, with a little more for winning well or losing narrowly
    chances: Chances


class Trials(Generic[Tried]):
    """The games played so far. `play` plays one game on from a move."""

    def __init__(self, play: Callable[[Tried, Luck], Result], rng: Random) -> None:
        self._play = play
        self._rng = rng
        self._totals: dict[Tried, list[float]] = {}  # games, merit, and each seat's chance

    def merit(self, move: Tried) -> float:
        games, merit, *_ = self._totals[move]
        return merit / games

    def chances(self, move: Tried) -> Chances:
        games, _, *wins = self._totals[move]
        return tuple(won / games for won in wins)

    def run(self, moves: Iterable[Tried], games: int) -> Thinking[None]:
        """So many more games for each move."""
        moves = list(dict.fromkeys(moves))
        for _ in range(games):
            luck = new_luck(self._rng)
            for move in moves:
                merit, chances = self._play(move, luck)
                totals = self._totals.setdefault(move, [0] * (2 + len(chances)))
                totals[:] = map(add, totals, (1, merit, *chances))
                yield

    def winner(self, leaning: Mapping[Tried, float], games: int) -> Thinking[Tried]:
        """Spend so many games in all, dropping the worse half of the moves after each round.

        `leaning` has the moves, each with what is added to its merit.
        """
        moves = list(leaning)
        rounds = max(1, math.ceil(math.log2(len(moves))))
        for _ in range(rounds):
            yield from self.run(moves, math.ceil(games / rounds / max(2, len(moves))))
            moves.sort(key=lambda move: self.merit(move) + leaning[move], reverse=True)
            del moves[math.ceil(len(moves) / 2) :]
        return moves[0]
