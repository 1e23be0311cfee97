"""How far the snake is from crossing the board, and the plain way to play for that."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import TypeAlias

from game.rules.grid import Square
from game.rules.snake import Snake
from game.sums.computer.masks import Mask, MaskGrid, mask_of, squares_in
from game.sums.computer.odds import Odds
from game.sums.computer.trials import Luck

# The cost of reaching each goal: the left, right, top and bottom edges, then each group of strays.
Costs: TypeAlias = tuple[float, ...]

NEVER = 100_000.0  # the cost of a square that no player can make, or of a goal that is cut off
FAR = 100.0  # any cost above this is as bad
OTHER_WAY = 0.25  # how much it counts to come nearer to the other two edges as well
CLOSE = 4  # in turns: what a square beside the snake, or next but one, is worth keeping


def _to_go(costs: Costs) -> float:
    return min(costs[0] + costs[1], costs[2] + costs[3]) + sum(costs[4:])


def _promise(costs: Costs) -> float:
    """Lower is better."""
    return _to_go(costs) + OTHER_WAY * min(FAR, sum(costs[:4]))


class Routes:
    """The cheapest routes in one position. A free square costs the turns that it takes to make."""

    def __init__(self, state: Snake, odds: list[Odds]) -> None:
        self._state, self._odds = state, odds
        self._grid = MaskGrid(state.options.grid)
        self._green, self._free = mask_of(state.green), mask_of(state.free)
        self._snake = mask_of(state.snake)
        self._price = dict.fromkeys(state.green, 0.0)
        for square in state.free:
            made = sum(seat.to_make[square] for seat in odds)
            self._price[square] = len(odds) / made if made else NEVER
        goals = [*self._grid.edges.values(), *self._grid.groups_in(self._green ^ self._snake)]
        self._beyond = list(zip(*map(self._costs_to, goals), strict=True))
        self._costs = self._beyond[min(state.snake)] if state.snake else (NEVER,) * len(goals)

    @property
    def is_hopeless(self) -> bool:
        """Whether no dice could cross the board and join every stray."""
        if self._snake:
            return _to_go(self._costs) >= NEVER
        return all(self._price[at] + _to_go(self._beyond[at]) >= NEVER for at in self._state.free)

    @property
    def to_go(self) -> float:
        return _to_go(self._costs)

    def claims(self, made: Mask) -> list[Square]:
        """Those of these squares that would grow the snake, the best first."""
        growing = squares_in(made & self._beside(self._snake))
        return sorted(growing, key=lambda square: _promise(self._with(square, self._costs)))

    def blocks(self) -> list[Square]:
        """Every free square, the least useful first."""
        return sorted(self._state.free, key=self._uselessness(self._snake, self._costs))[::-1]

    def play_on(self, luck: Luck) -> int:
        """How many more turns a team that plays the first of these takes to win; 0 if it loses."""
        green, free, snake, costs = self._green, self._free, self._snake, self._costs
        spare, seat = len(self._state.green) - len(self._state.blue), self._state.mover - 1
        for turn, number in enumerate(luck):
            odds = self._odds[(seat + turn) % len(self._odds)]
            made = odds.squares_by_roll[number % odds.roll_count] & free & self._beside(snake)
            options = []
            for square in squares_in(made):
                after = self._with(square, costs)
                if after[0] + after[1] and after[2] + after[3]:
                    options.append((_promise(after), square, after))
                elif spare >= 0 and not any(after[4:]):
                    return turn + 1
            if options and min(options)[0] < NEVER:
                _, square, costs = min(options)
                green |= 1 << square
                snake, spare = self._grid.flood(snake | (1 << square), green), spare + 1
            else:
                square = max(squares_in(free), key=self._uselessness(snake, costs))
                spare -= 1
            free ^= 1 << square
            if spare + free.bit_count() <= 0 or not free:
                break
        return 0

    def _beside(self, snake: Mask) -> Mask:
        return self._grid.spread(snake) or self._grid.every_square

    def _with(self, square: Square, costs: Costs) -> Costs:
        return tuple(map(min, costs, self._beyond[square]))

    def _uselessness(self, snake: Mask, costs: Costs) -> Callable[[Square], float]:
        """High for a square that is dear, far from the snake, and no nearer to its goals."""
        beside = self._grid.spread(snake)
        near = self._grid.spread(beside)

        def uselessness(square: Square) -> float:
            closeness = ((beside >> square) & 1) + ((near >> square) & 1)
            return self._price[square] + _to_go(self._with(square, costs)) - CLOSE * closeness

        return uselessness

    def _costs_to(self, goal: Mask) -> list[float]:
        """For each square, the cost of the cheapest route from it to the goal, itself left out."""
        neighbours, price = self._state.options.grid.neighbours, self._price
        costs = [NEVER] * len(neighbours)
        waiting = [(0.0, square) for square in squares_in(goal) if square in price]
        while waiting:
            cost, square = heappop(waiting)
            if cost < costs[square]:
                costs[square] = cost
                for near in neighbours[square]:
                    if costs[near] == NEVER and near in price:
                        heappush(waiting, (cost + price[square], near))
        return costs
