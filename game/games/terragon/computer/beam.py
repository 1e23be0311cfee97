"""A beam search for the best ways to play the rest of a turn."""

from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.engine.tasks import Thinking
from game.games.terragon.computer.bits import Bits
from game.games.terragon.computer.board import Board
from game.games.terragon.computer.network import CERTAIN, Network, Score

# The network is blind to colour, so each shape is scored once and carries a few colourings along.
_COLOURINGS = 4


class Plan(NamedTuple):
    score: Score
    boards: list[Board]  # one shape in several colourings, the most varied hand first

    @property
    def board(self) -> Board:
        return self.boards[0]


def best_plans(board: Board, network: Network, width: int) -> Thinking[list[Plan]]:
    """Up to `width` ends of the turn, the best first. If all run out, those that last longest."""
    beam = [Plan(network.score(board.tiles, board.rocks, board.barred, board.counts), [board])]
    while beam[0].board.counts.to_place and beam[0].board.counts.held:
        options = []  # of plain numbers, which the garbage collector soon learns to ignore
        for index, plan in enumerate(beam):
            if plan.board.counts.held:
                options += [
                    (score, space, captured, index)
                    for score, space, captured in network.options(plan.board, ~plan.board.barred)
                ]
                yield
        options.sort(key=itemgetter(0), reverse=True)
        kept: dict[tuple[Bits, Bits], Plan] = {}
        for score, space, captured, index in options:
            plan = beam[index]
            shape = plan.board.tiles ^ space ^ captured, plan.board.barred
            if shape not in kept and (boards := _colourings(plan, space, captured)):
                kept[shape] = Plan(score if boards[0].counts.held else -CERTAIN, boards)
                if len(kept) == width:
                    break
                yield
        # Only now are colours known, and among rocks they may leave a good shape with no move.
        beam = sorted(kept.values(), key=attrgetter("score"), reverse=True)
    return beam


def _colourings(plan: Plan, space: Bits, captured: Bits) -> list[Board]:
    boards: list[Board] = []
    for board in plan.boards:
        boards += [board.placed(colour, space, captured) for colour in board.fitting(space)[:3]]
        if len(boards) >= _COLOURINGS:
            break
    return sorted(boards, key=attrgetter("variety"), reverse=True)[:_COLOURINGS]
