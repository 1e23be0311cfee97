"""Playing Terragon well: taking the captures that are there, and staying in."""

from collections.abc import Sequence
from random import Random

from game.engine.computer import Care
from game.engine.journey_goals import Goal, JourneyGoals, Turn
from game.engine.tasks import Thinking, finish
from game.games.terragon.computer import MIND
from game.games.terragon.computer.board import board_of
from game.games.terragon.computer.captures import capturing_line
from game.games.terragon.words import count_captures
from game.language.messages import msg, plural
from game.rules.core import Event
from game.rules.tables import Table
from game.rules.terragon import Terragon, TerragonOptions


def _captured(turns: Sequence[Turn[Terragon]]) -> int:
    return sum(count_captures(turn.rolled, turn.moves) for turn in turns)


def _lasted(turns: Sequence[Turn[Terragon]]) -> int:
    return sum(after.turn not in (None, rolled.mover) for rolled, _, after in turns)


def _planned_move(state: Terragon, rng: Random) -> Thinking[Event]:
    return (yield from MIND.choose_with(state, Care.PLANNED, rng)).move


GOALS = {
    "capture": Goal(
        lambda count: plural("Capture {count} tile", "Capture {count} tiles", count),
        _captured,
        _planned_move,
    ),
    "last": Goal(
        lambda count: plural("Survive {count} turn", "Survive {count} turns", count),
        _lasted,
        _planned_move,
    ),
}


class TerragonGoals(JourneyGoals[Terragon]):
    knack = msg("Capture a tile when you can")
    goals = GOALS

    def options(self, table: Table, is_small: bool, rng: Random) -> TerragonOptions:
        return TerragonOptions(refills=False, first=1)

    def shows_knack(self, turn: Turn[Terragon]) -> bool | None:
        if count_captures(turn.rolled, turn.moves):
            return True
        return False if finish(capturing_line(board_of(turn.rolled), 1)) else None
