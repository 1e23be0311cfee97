"""Playing Snake well: growing one snake, and leaving no strays."""

from random import Random

from game.engine.journey_goals import JourneyGoals, Turn
from game.language.messages import msg
from game.rules.claiming import Claim
from game.rules.snake import Snake, SnakeOptions
from game.rules.tables import Table
from game.sums.board_codes import board_for, new_code


class SnakeGoals(JourneyGoals[Snake]):
    knack = msg("Grow one snake, and keep blue out of its way")

    def options(self, table: Table, is_small: bool, rng: Random) -> SnakeOptions:
        board = board_for(new_code(rng, table, 4 if is_small else table.side))
        return SnakeOptions(board=board, sums=(table.sums,), first=1).with_players(1)

    def shows_knack(self, turn: Turn[Snake]) -> bool | None:
        """A claim should touch the snake. A block should not, and neither should lose at once."""
        state, (move,), after = turn
        grid, moves = state.options.grid, state.legal_moves()
        if not state.green or all(map(state.loss_from, moves)):
            return None
        (square,) = after.taken - state.taken
        touches = bool(grid.neighbours[square] & state.green)
        return touches == isinstance(move, Claim) and not state.loss_from(move)
