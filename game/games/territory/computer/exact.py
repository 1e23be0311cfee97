"""Exact chances near the end of a game, where every line can be followed."""

from game.engine.tasks import Thinking
from game.games.territory.computer.quick_rules import Move, Position, QuickRules, successors

_POSITIONS_PER_PAUSE = 64


class Solver:
    """No run of passes repeats a position, so plain recursion ends."""

    def __init__(self, rules: QuickRules) -> None:
        self._rules = rules
        self._solved: dict[Position, float] = {}

    def chances(self, position: Position) -> Thinking[dict[Move, float]]:
        """The mover's chance after each move."""
        chances = {}
        for move, following in successors(position).items():
            theirs = self._solved.get(following)
            if theirs is None:
                theirs = yield from self._solve(following)
            chances[move] = 1 - theirs
        return chances

    def _solve(self, position: Position) -> Thinking[float]:
        chance = self._rules.certain_result(position)
        if chance is None:
            chances = yield from self.chances(position)
            chance = self._rules.odds[position[2]].mean_of_best(chances)
        self._solved[position] = chance
        if len(self._solved) % _POSITIONS_PER_PAUSE == 0:
            yield
        return chance
