"""Exact chances near the end of a game, where every line can be followed."""

from game.engine.computer import Chances
from game.engine.tasks import Thinking
from game.games.territory.computer.quick_rules import Position, QuickRules
from game.sums.computer.odds import Move

_POSITIONS_PER_PAUSE = 32


class Solver:
    """Everyone plays for their own chance. No run of passes repeats a position, so this ends."""

    def __init__(self, rules: QuickRules) -> None:
        self._rules = rules
        self._solved: dict[Position, Chances] = {}  # as the player who has just moved sees it

    def chances(self, position: Position) -> Thinking[dict[Move, Chances]]:
        """Everyone's chance after each move, the mover's first."""
        chances = {}
        for move, following in self._rules.successors(position).items():
            chances[move] = self._solved.get(following) or (yield from self._solve(following))
        return chances

    def _solve(self, position: Position) -> Thinking[Chances]:
        shares = self._rules.certain_result(position)
        if shares is None:
            shares = self._before_roll(position, (yield from self.chances(position)))
        others = shares[:-1]
        self._solved[position] = (max(0.0, 1 - sum(others)), *others)
        if len(self._solved) % _POSITIONS_PER_PAUSE == 0:
            yield
        return self._solved[position]

    def _before_roll(self, position: Position, after: dict[Move, Chances]) -> Chances:
        odds, mine, holding = self._rules.odds[position[-1]], position[0], self._rules.holding

        def chance_then_score(move: Move) -> tuple[float, int]:
            # A player with nothing to win still decides who does, and is taken to play for points.
            return round(after[move][0], 9), holding(mine if move < 0 else mine | (1 << move))[0]

        is_pair = self._rules.options.players == 2
        ranked = sorted(
            after, key=after.__getitem__ if is_pair else chance_then_score, reverse=True
        )
        totals = [0.0] * (len(position) - 1)
        for move, rolls in odds.picks(ranked):
            for seat, chance in enumerate(after[move]):
                totals[seat] += chance * rolls
        return tuple([total / odds.roll_count for total in totals])
