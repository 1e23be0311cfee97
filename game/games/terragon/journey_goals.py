"""Playing Terragon well: taking the captures that are there, using rocks, and staying in."""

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
from game.rules.hexes import neighbours
from game.rules.tables import Table
from game.rules.terragon import Place, Terragon, TerragonOptions

Turns = Sequence[Turn[Terragon]]


def _captured(_: Terragon, turns: Turns) -> int:
    return sum(count_captures(turn.rolled, turn.moves) for turn in turns)


def _most_in_a_turn(_: Terragon, turns: Turns) -> int:
    return max((count_captures(turn.rolled, turn.moves) for turn in turns), default=0)


def _captured_by_rocks(now: Terragon, turns: Turns) -> int:
    beside_rocks, count = {near for rock in now.options.rocks for near in neighbours(rock)}, 0
    for state, moves, _ in turns:
        for move in moves:
            assert isinstance(move, Place)
            count += len(beside_rocks.intersection(state.captures(move.space)))
            state = state.apply(move)
    return count


def _lasted(_: Terragon, turns: Turns) -> int:
    return sum(after.turn not in (None, rolled.mover) for rolled, _, after in turns)


def _planned_move(state: Terragon, rng: Random) -> Thinking[Event]:
    return (yield from MIND.choose_with(state, Care.PLANNED, rng)).move


def capture(count: int) -> Goal[Terragon]:
    words = plural("Capture {count} tile", "Capture {count} tiles", count)
    return Goal(words, _captured, _planned_move)


def rock(count: int) -> Goal[Terragon]:
    words = plural(
        "Capture {count} tile next to a rock", "Capture {count} tiles next to a rock", count
    )
    return Goal(words, _captured_by_rocks, _planned_move)


def sweep(count: int) -> Goal[Terragon]:
    words = plural(
        "Capture {count} tile with one roll", "Capture {count} tiles with one roll", count
    )
    return Goal(words, _most_in_a_turn, _planned_move)


def last(count: int) -> Goal[Terragon]:
    words = plural("Survive {count} turn", "Survive {count} turns", count)
    return Goal(words, _lasted, _planned_move)


GOALS = {"capture": capture, "rock": rock, "sweep": sweep, "last": last}


class TerragonGoals(JourneyGoals[Terragon]):
    knack = msg("Capture a tile when you can")
    goals = GOALS

    def options(self, table: Table, is_small: bool, rng: Random) -> TerragonOptions:
        return TerragonOptions(refills=False, first=1)

    def shows_knack(self, turn: Turn[Terragon]) -> bool | None:
        if count_captures(turn.rolled, turn.moves):
            return True
        return False if finish(capturing_line(board_of(turn.rolled), 1)) else None
