"""Looking ahead from a position, deepest along the lines that good play and likely dice take."""

import math
from collections.abc import Collection
from random import Random

from game.engine.tasks import Thinking
from game.games.territory.computer.network import Network
from game.games.territory.computer.quick_rules import Position, QuickRules
from game.sums.computer.odds import Move

# How much worse than the best a move may look and still be tried. It shrinks with each visit.
FIRST_CURIOSITY = 0.3
LATER_CURIOSITY = 0.1


class Search:
    """A tree whose leaves are the network's guesses, and whose forks average over every roll.

    Dice are drawn only to pick the next leaf to open, so they add no noise to the chances.
    """

    def __init__(self, rules: QuickRules, network: Network, rng: Random) -> None:
        self._rules = rules
        self._network = network
        self._rng = rng
        self._chances: dict[Position, float] = {}
        self._visits: dict[Position, float] = {}  # infinite where the result is certain
        self._opened: dict[Position, dict[Move, Position]] = {}

    def chances(self, position: Position) -> dict[Move, float]:
        """The mover's chance after each move, as far as is known."""
        if position not in self._opened:
            self._open(position)
        known = self._chances
        return {move: 1 - known[after] for move, after in self._opened[position].items()}

    def study(self, position: Position, moves: Collection[Move], visits: int) -> Thinking[None]:
        """Look further into the most promising of these moves."""
        self.chances(position)
        for _ in range(visits):
            self._descend(position, moves, FIRST_CURIOSITY)
            yield

    def _open(self, position: Position) -> None:
        self._opened[position] = self._rules.successors(position)
        for after in self._opened[position].values():
            if after not in self._chances:
                certain = self._rules.certain_result(after)
                self._chances[after] = (
                    self._network.chance(after) if certain is None else certain[0]
                )
                self._visits[after] = 1 if certain is None else math.inf

    def _descend(self, position: Position, moves: Collection[Move], curiosity: float) -> None:
        following, chances, visits = self._opened[position], self._chances, self._visits
        uncertain = [following[move] for move in moves if visits[following[move]] < math.inf]
        if not uncertain:
            return
        after = min(uncertain, key=lambda p: chances[p] - curiosity / math.sqrt(visits[p]))
        odds = self._rules.odds[after[2]]
        if after in self._opened:
            roll = 1 << self._rng.randrange(odds.roll_count)
            allowed = [move for move in self._opened[after] if odds.allowing[move] & roll]
            self._descend(after, allowed, LATER_CURIOSITY)
        visits[after] += 1
        chances[after] = odds.mean_of_best(self.chances(after))
