"""Seeded games, each stopped just before something that is costly to show."""

from collections.abc import Hashable

from game.engine.match import Match
from game.engine.setup import Seat, SumHelp
from game.rules.core import Expects, Options
from game.rules.terragon import Place, Terragon, TerragonOptions
from game.rules.territory import Territory, TerritoryOptions
from tools.drive.screens.games import game_where

QUICK = (Seat("Mia", sum_help=SumHelp.QUICK), Seat("Dad", sum_help=SumHelp.QUICK))


def before_throw() -> Match:
    return game_where(lambda s: len(s.free) < 14 and s.expects is Expects.ROLL, TerritoryOptions())


def before_join() -> tuple[Match, list[Hashable]]:
    """With the tap that makes it."""

    def taps(state: Territory) -> list[Hashable]:
        joins = [square for square in state.claimable if state.groups_joined(square) > 1]
        return [("square", square) for square in joins[:1]]

    match = game_where(lambda s: s.turn and len(s.free) < 14 and taps(s), TerritoryOptions(), QUICK)
    assert isinstance(match.state, Territory)
    return match, taps(match.state)


def before_double_capture() -> tuple[Match, list[Hashable]]:
    """With the taps that make it."""

    def taps(state: Terragon) -> list[Hashable]:
        moves = [move for move in state.legal_moves() if len(state.captures(move.space)) > 1]
        return [("colour", moves[0].colour), ("space", moves[0].space)] if moves else []

    match = game_where(lambda s: len(s.tiles) > 15 and taps(s), TerragonOptions())
    assert isinstance(match.state, Terragon)
    return match, taps(match.state)


def before_run_of_captures() -> tuple[Match, list[Place]]:
    match = game_where(lambda s: len(_captures_in_a_row(s)) >= 3, TerragonOptions())
    assert isinstance(match.state, Terragon)
    return match, _captures_in_a_row(match.state)


def won(options: Options) -> Match:
    return game_where(lambda s: s.outcome and s.outcome.winner, options)


def _captures_in_a_row(state: Terragon) -> list[Place]:
    """The mover takes the most that they can with each tile, for as long as they can."""
    moves = [move for move in state.legal_moves() if isinstance(move, Place)]
    best = max(moves, key=lambda move: len(state.captures(move.space)), default=None)
    if not best or not state.captures(best.space):
        return []
    return [best, *_captures_in_a_row(state.apply(best))]
