"""Games of the network against itself, and the chances that it should have given in them."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.engine.tasks import finish
from game.games.terragon.computer.beam import best_plans
from game.games.terragon.computer.board import Board, Step, board_of
from game.games.terragon.computer.features import count_features, shape_features
from game.games.terragon.computer.network import Network, chance_of
from game.rules.core import FACES
from game.rules.terragon import TerragonOptions

SLIP_RATE = 0.3  # of turns get one random tile, so that the network meets poor positions too
TRACE = 0.6  # the lambda of TD(lambda): how much of a surprise reaches the turn before


class Lesson(NamedTuple):
    features: bytes
    chance: float


class Turn(NamedTuple):
    luck: float  # what the roll gave, in the network's eyes
    planned: list[Board]  # every position from the roll to the end of the best plan
    played: list[Board]  # the same list, or the positions from a random tile onwards


class SelfPlay:
    def __init__(self, network: Network, refills: bool, width: int, rng: Random) -> None:
        self._network, self._refills, self._width, self._rng = network, refills, width, rng

    def lessons(self) -> Iterator[Lesson]:
        """Play one game, and go through it backwards."""
        turns = list(self._turns())
        target = self._chance(turns[-1].played[-1])
        for luck, planned, played in reversed(turns):
            end = played[-1]
            if end.counts.result is None:
                yield _lesson(end, target)
            for line in [planned] if planned is played else [planned, played]:
                yield from (_lesson(board, self._chance(line[-1])) for board in line[:-1])
            # After a random tile, what followed says little about the plan that was not played.
            worth = self._chance(planned[-1])
            if planned is played:
                worth += TRACE * (target - worth)
            # Luck averages to nothing, so leaving it out removes noise and adds no bias.
            target = 1 - (worth - luck)

    def _turns(self) -> Iterator[Turn]:
        opening = TerragonOptions(first=1, refills=self._refills).opening()
        board = board_of(opening.apply(self._rng.choice(opening.options.starts)))
        while board.counts.result is None:
            chances = {roll: self._chance(board.rolled(roll)) for roll in FACES}
            roll = self._rng.choice(FACES)
            planned = played = self._plan(board.rolled(roll))
            if self._rng.random() < SLIP_RATE:
                played = self._plan(self._slip(self._rng.choice(planned[:-1])))
            yield Turn(chances[roll] - fmean(chances.values()), planned, played)
            if not played[-1].counts.held:
                return
            board = played[-1].handed_over()

    def _plan(self, board: Board) -> list[Board]:
        end = finish(best_plans(board, self._network, self._width))[0].board
        return list(accumulate(end.line[len(board.line) :], _after, initial=board))

    def _slip(self, board: Board) -> Board:
        space, captured = self._rng.choice(list(board.placements(~board.blocked)))
        return board.placed(board.fitting(space)[0], space, captured)

    def _chance(self, board: Board) -> float:
        return chance_of(self._network.score(board.tiles, board.rocks, board.barred, board.counts))


def _after(board: Board, step: Step) -> Board:
    colour, space = step
    [(_, captured)] = board.placements(space)
    return board.placed(colour, space, captured)


def _lesson(board: Board, chance: float) -> Lesson:
    barred = board.barred if board.counts.to_place else 0
    features = count_features(board.counts) + shape_features(board.tiles, board.rocks, barred)
    return Lesson(bytes(features), min(1.0, max(0.0, chance)))
