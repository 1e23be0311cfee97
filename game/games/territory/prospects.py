"""What a player of Territory can still hope for, whatever the dice."""

from game.rules.core import Player
from game.rules.territory import COINS, Pass, Territory


def best_score(state: Territory, player: Player) -> int:
    """The most that they could score, if every roll suited them and everybody else passed.

    A territory lies within one region of their own and free squares, and is best when it fills it.
    With coins and treasure it may be too high: the largest group counts there, not the richest.
    """
    options, held = state.options, state.held[player - 1]
    numbers = options.sums[player - 1].numbers
    within_reach = held.union(at for at in state.free if options.dice_board[at] in numbers)
    regions = options.groups(within_reach)
    if options.scoring == COINS:  # strays count too
        worths = [sum(map(options.worth, region)) for region in regions]
        return sum(worths) + max(worths, default=0)
    return max((options.score(held | region).total for region in regions), default=0)


def has_chance(state: Territory, player: Player) -> bool:
    """Whether they could still win, or share the win."""
    return best_score(state, player) >= max(state.points)


def sure_winner(state: Territory) -> Player | None:
    """In a game that is not yet over, a leader whom nobody can catch even if they only pass."""
    leader = None if state.outcome else state.ahead
    others = (seat for seat in state.options.seats if seat != leader)
    return None if not leader or any(has_chance(state, seat) for seat in others) else leader


def is_pass_risky(state: Territory) -> bool:
    """Whether a pass may throw away a chance that some claim would keep.

    It would end the game without a win, or let the next player end it with one.
    """
    passed = state.apply(Pass())
    if passed.outcome:
        may_lose = state.ahead != state.mover
    else:
        may_lose = passed.pass_ends_game and passed.ahead == passed.mover
    claims = map(state.options.claim, state.claimable)
    return may_lose and any(has_chance(state.apply(claim), state.mover) for claim in claims)


def is_shut_in(state: Territory, player: Player) -> bool:
    """Whether squares are still free, and none of them would join the player's territory."""
    territory = state.scores[player - 1].territory
    return bool(state.free) and territory in state.options.groups(territory.union(state.free))
