"""One turn weighed for the review: what the roll offered, and what the player made of it."""

from collections.abc import Sequence
from random import Random

from game.engine.computer import Verdict, between_two
from game.engine.tasks import Thinking
from game.games.terragon.computer.board import Board, board_of, followed, moves_of
from game.games.terragon.computer.casual import favourite, greedy
from game.games.terragon.computer.expert import Judged, best_turn, judge
from game.rules.core import FACES, Event
from game.rules.terragon import Place, Terragon

NOISE = 0.16  # see "The review" in docs/developers/opponents.md


def weigh(rolled: Terragon, played: Sequence[Event], rng: Random) -> Thinking[Verdict]:
    board = board_of(rolled)
    by_roll = {}
    for roll in FACES:
        by_roll[roll] = yield from _finished(board.rolled(roll))
    reached = followed(rolled, [move for move in played if isinstance(move, Place)])
    made = yield from _finished(reached)
    obvious = yield from _finished(_beginners_turn(board, rng))
    best = max(made, by_roll[rolled.to_place], obvious, key=_merit)
    by_roll[rolled.to_place] = best
    return Verdict(
        before=sum(turn.chance for turn in by_roll.values()) / len(FACES),
        best=best.chance,
        played=between_two(rolled.mover, made.chance),
        noise=NOISE,
        better=tuple(moves_of(rolled, best.end.line)),
        obvious=obvious.chance,
        survivable=reached.counts.result == 0 and best.end.counts.result != 0,
    )


def _merit(turn: Judged) -> tuple[float, bool]:
    """Staying in the game beats losing at once, even when nothing can save it afterwards."""
    return turn.chance, turn.end.counts.result != 0


def _finished(board: Board) -> Thinking[Judged]:
    """What is left of the turn is played as Expert would. All turns then face the same judge."""
    if board.counts.to_place and board.counts.held:
        board = (yield from best_turn(board)).end
    return (yield from judge(board))


def _beginners_turn(board: Board, rng: Random) -> Board:
    while board.counts.to_place and board.counts.held:
        colour, space = favourite(board, board.blocked, greedy, rng)
        [(_, captured)] = board.placements(space)
        board = board.placed(colour, space, captured)
    return board
