"""What a move does, said truly and simply: as a hint before it, and as a story after."""

from collections.abc import Sequence
from enum import Enum

from game.games.territory.computer.bits import Mask, flood, groups_in, mask_of, spread
from game.rules.core import Event, Player, other
from game.rules.grid import Square
from game.rules.sums import Sum, simplest_sum
from game.rules.territory import Claim, Territory

HARD_NUMBER = 13  # fewer than a third of all rolls make this, or more
ROOMY = 3  # free neighbours


class Effect(Enum):
    """The most telling thing about a move, as a reason for it and as a clause about it."""

    ENDS_AHEAD = "You are ahead, so passing wins the game.", "{name} passed while ahead, and won"
    NOTHING_TO_MAKE = "These dice cannot make any free square.", "{name} could make no free square"
    ENDS_LEVEL = "Passing ends the game in a draw.", "{name} passed, and it was a draw"
    ONLY_STRAYS = (
        "Each square you can make would cost you points.",
        "{name} passed, to lose no points",
    )
    WAITS = "No square would give you a better chance to win.", "{name} chose to pass"
    FILLS_AND_WINS = "It fills the board and wins the game.", "{sum} filled the board for {name}"
    STARTS_WITH_ROOM = "It has lots of room to grow.", "{sum} gave {name} a roomy start"
    STARTS = "It starts your territory.", "{sum} was {name}’s first square"
    JOINS_BOTH = "It joins your two groups.", "{sum} joined {name}’s two groups"
    JOINS_TWO = "It joins two of your groups.", "{sum} joined two of {name}’s groups"
    JOINS_MANY = "It joins several of your groups.", "{sum} joined several of {name}’s groups"
    SPLITS = "It keeps the other player’s groups apart.", "{name} cut off a group with {sum}"
    WALLS_OFF = "It shuts the other player out of some squares.", "{name} built a wall with {sum}"
    TAKES_LINK = "The other player could use it to join up.", "{name} took a link with {sum}"
    HARD_GAIN = "It is hard to make, and worth a lot.", "{sum} won {name} a hard square"
    GROWS_AND_BLOCKS = "It gains points and blocks the other player.", "{name} blocked with {sum}"
    GROWS = "It makes your territory bigger.", "{sum} grew {name}’s territory"
    GAINS = "It makes your score go up.", "{sum} raised {name}’s score"
    BLOCKS = "It gets in the other player’s way.", "{name} got in the way with {sum}"
    PLAYS_ON = "You are behind, and it keeps the game going.", "{sum} kept {name} in the game"
    REACHES_OUT = "You may be able to join it up later.", "{name} reached out with {sum}"
    STRAYS = "It gives you your best chance to win.", "{sum} gave {name} a stray"

    def __init__(self, reason: str, clause: str) -> None:
        self.reason = reason
        self.clause = clause


def reason_for(state: Territory, move: Event) -> str:
    """A hint owns up to a stray's cost, or it would look like a trick."""
    reason = effect_of(state, move).reason
    cost = -state.gain(move.square) if isinstance(move, Claim) else 0
    if cost <= 0:
        return reason
    return f"{reason} That is worth losing {cost} point{'' if cost == 1 else 's'}."


def describe(
    rolled: Territory, played: Sequence[Event], name: str, made_with: Sum | None = None
) -> str:
    """What a turn did. Without the player's own sum, the simplest one is shown."""
    if not played:
        return f"{name} rolled {' '.join(map(str, rolled.dice))}"
    move = played[0]
    if isinstance(move, Claim) and not made_with:
        made_with = simplest_sum(rolled.dice, rolled.options.board[move.square])
    return effect_of(rolled, move).clause.format(name=name, sum=made_with and made_with.equation)


def effect_of(state: Territory, move: Event) -> Effect:
    if not isinstance(move, Claim):
        return _effect_of_pass(state)
    outcome = state.apply(move).outcome
    if outcome and outcome.winner == state.mover:
        return Effect.FILLS_AND_WINS
    return (
        _building(state, move.square)
        or _hindering(state, move.square)
        or _scoring(state, move.square)
    )


def _effect_of_pass(state: Territory) -> Effect:
    if state.pass_ends_game and state.ahead == state.mover:
        return Effect.ENDS_AHEAD
    if not state.claimable:
        return Effect.NOTHING_TO_MAKE
    if state.pass_ends_game and state.ahead is None:
        return Effect.ENDS_LEVEL
    costly = all(state.gain(square) < 0 for square in state.claimable)
    return Effect.ONLY_STRAYS if costly else Effect.WAITS


def _building(state: Territory, square: Square) -> Effect | None:
    mine = mask_of(state.held[state.mover - 1])
    if not mine:
        room = (spread(1 << square) & mask_of(state.free)).bit_count() - 1
        return Effect.STARTS_WITH_ROOM if room >= ROOMY else Effect.STARTS
    joined = state.groups_joined(square)
    if joined == 2:
        return Effect.JOINS_BOTH if len(groups_in(mine)) == 2 else Effect.JOINS_TWO
    return Effect.JOINS_MANY if joined > 2 else None


def _hindering(state: Territory, square: Square) -> Effect | None:
    theirs, land = _squares_of(state, other(state.mover))
    free, claimed = mask_of(state.free), 1 << square
    lost = flood(land, theirs | free) & ~flood(land, theirs | free ^ claimed) & ~claimed
    if lost & theirs:
        return Effect.SPLITS
    if lost.bit_count() > 1:
        return Effect.WALLS_OFF
    touched = [group for group in groups_in(theirs) if spread(group) & claimed]
    return Effect.TAKES_LINK if len(touched) > 1 else None


def _scoring(state: Territory, square: Square) -> Effect:
    mine, land = _squares_of(state, state.mover)
    blocks = spread(1 << square) & _squares_of(state, other(state.mover))[1]
    if state.gain(square) > 0:
        if state.options.board[square] >= HARD_NUMBER:
            return Effect.HARD_GAIN
        if blocks:
            return Effect.GROWS_AND_BLOCKS
        return Effect.GROWS if spread(1 << square) & land else Effect.GAINS
    if blocks:
        return Effect.BLOCKS
    if len(state.free) > 1 and state.pass_ends_game and state.ahead == other(state.mover):
        return Effect.PLAYS_ON
    joinable = flood(land, mine | mask_of(state.free)) >> square & 1
    return Effect.REACHES_OUT if joinable else Effect.STRAYS


def _squares_of(state: Territory, player: Player) -> tuple[Mask, Mask]:
    """All that a player holds, and the territory among it."""
    return mask_of(state.held[player - 1]), mask_of(state.scores[player - 1].territory)
