"""A child takes a seat at a table that a link has laid."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.setup import Setup
from game.players.profile import Profile
from game.rules.claiming import ClaimingOptions, numbers_allowed
from game.rules.core import Options, Player

ENOUGH_SQUARES = 0.6  # the share of a board that a child's own sums must be able to make


def with_child(
    setup: Setup, player: Player, child: Profile, can_be_won: Callable[[Options], bool]
) -> Setup:
    """They bring their own help, and their own sums if the board can be played with those."""
    seated, options, own = setup.with_seat(player, child.seat), setup.options, child.sums
    if not own or not isinstance(options, ClaimingOptions):
        return seated
    sums = (*options.sums[: player - 1], own, *options.sums[player:])
    theirs, board = replace(options, sums=sums), options.board
    suits_board = (
        sum(number in own.numbers for number in board) >= ENOUGH_SQUARES * len(board)
        and numbers_allowed(sums).issuperset(board)
        and can_be_won(theirs)
    )
    return replace(seated, options=theirs) if suits_board else seated
