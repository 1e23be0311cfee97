"""What a move does, said truly and simply: as a hint before it, and as a story after."""

from collections.abc import Sequence

from game.games.territory.computer.map_masks import mask_grid
from game.language.messages import Text, msg, plural, sentences
from game.rules.core import Event, Player
from game.rules.grid import Square
from game.rules.sums import Sum
from game.rules.territory import COINS, Claim, Territory
from game.sums.computer.effects import MoveEffect, tell_turning_point
from game.sums.computer.masks import Mask, MaskGrid, mask_of

BIG_NUMBER = 13
HARD = 1 / 3  # of all rolls
ROOMY = 3  # free neighbours


class Effect(MoveEffect):
    ENDS_AHEAD = (
        msg("You are ahead, so passing wins the game."),
        msg("Turning point: {name} passed while ahead, and won."),
    )
    NOTHING_TO_MAKE = (
        msg("These dice cannot make any free square."),
        msg("Turning point: {name} could make no free square."),
    )
    ENDS_LEVEL = (
        msg("Passing ends the game in a draw."),
        msg("Turning point: {name} passed, and it was a draw."),
    )
    ONLY_STRAYS = (
        msg("Each square you can make would cost you points."),
        msg("Turning point: {name} passed, to lose no points."),
    )
    WAITS = (
        msg("No square would give you a better chance to win."),
        msg("Turning point: {name} chose to pass."),
    )
    FILLS_AND_WINS = (
        msg("It fills the board and wins the game."),
        msg("Turning point: {sum} filled the board for {name}."),
    )
    STARTS_WITH_ROOM = (
        msg("It has lots of room to grow."),
        msg("Turning point: {sum} gave {name} a roomy start."),
    )
    STARTS = (
        msg("It starts your territory."),
        msg("Turning point: {sum} was {name}’s first square."),
    )
    JOINS_BOTH = (
        msg("It joins your two groups."),
        msg("Turning point: {sum} joined {name}’s two groups."),
    )
    JOINS_TWO = (
        msg("It joins two of your groups."),
        msg("Turning point: {sum} joined two of {name}’s groups."),
    )
    JOINS_MANY = (
        msg("It joins several of your groups."),
        msg("Turning point: {sum} joined several of {name}’s groups."),
    )
    SPLITS = (
        msg("It keeps the other player’s groups apart."),
        msg("Turning point: {name} cut off a group with {sum}."),
    )
    WALLS_OFF = (
        msg("It shuts the other player out of some squares."),
        msg("Turning point: {name} built a wall with {sum}."),
    )
    TAKES_LINK = (
        msg("The other player could use it to join up."),
        msg("Turning point: {name} took a link with {sum}."),
    )
    TREASURE = (
        msg("This square counts twice."),
        msg("Turning point: {sum} counted twice for {name}."),
    )
    CROSSES = (
        msg("A bridge joins it to your territory."),
        msg("Turning point: {sum} took {name} over a bridge."),
    )
    HARD_GAIN = (
        msg("It is hard to make, and worth a lot."),
        msg("Turning point: {sum} won {name} a hard square."),
    )
    GROWS_AND_BLOCKS = (
        msg("It gains points and blocks the other player."),
        msg("Turning point: {name} blocked with {sum}."),
    )
    GROWS = (
        msg("It makes your territory bigger."),
        msg("Turning point: {sum} grew {name}’s territory."),
    )
    GAINS = (
        msg("It makes your score go up."),
        msg("Turning point: {sum} raised {name}’s score."),
    )
    BLOCKS = (
        msg("It gets in the other player’s way."),
        msg("Turning point: {name} got in the way with {sum}."),
    )
    PLAYS_ON = (
        msg("You are behind, and it keeps the game going."),
        msg("Turning point: {sum} kept {name} in the game."),
    )
    REACHES_OUT = (
        msg("You may be able to join it up later."),
        msg("Turning point: {name} reached out with {sum}."),
    )
    STRAYS = (
        msg("It gives you your best chance to win."),
        msg("Turning point: {sum} gave {name} a stray."),
    )


_AMONG_SEVERAL = {
    Effect.SPLITS: msg("It keeps another player’s groups apart."),
    Effect.WALLS_OFF: msg("It shuts another player out of some squares."),
    Effect.TAKES_LINK: msg("Another player could use it to join up."),
    Effect.GROWS_AND_BLOCKS: msg("It gains points and blocks another player."),
    Effect.BLOCKS: msg("It gets in another player’s way."),
}


# True, but no reason to prefer one move to another.
_SAY_LITTLE = (Effect.STARTS, Effect.GROWS, Effect.GAINS, Effect.STRAYS, Effect.WAITS)


def reason_for(state: Territory, move: Event) -> Text:
    """A hint owns up to a stray's cost, or it would look like a trick."""
    reason, cost = _reason(state, effect_of(state, move)), -_gain(state, move)
    if cost <= 0:
        return reason
    price = plural(
        "That is worth losing {count} point.", "That is worth losing {count} points.", cost
    )
    return sentences(reason, price)


def explain_better(state: Territory, better: Event, played: Event) -> Text:
    """What the better move costs or gains now, against the one played, and what it is good for."""
    effect, more = effect_of(state, better), _gain(state, better) - _gain(state, played)
    reason = "" if effect in _SAY_LITTLE else _reason(state, effect)
    room, old_room = _room_after(state, better), _room_after(state, played)
    is_roomier = room > old_room and not state.apply(played).outcome
    roomier = plural(
        "It leaves {count} free square beside your territory, not {old}.",
        "It leaves {count} free squares beside your territory, not {old}.",
        room,
        old=old_room,
    )
    gain = plural("It scores {count} point more.", "It scores {count} points more.", more)
    cost = plural(
        "It scores {count} point less for now, but gives you a better chance to win.",
        "It scores {count} points less for now, but gives you a better chance to win.",
        -more,
    )
    level = msg("It scores the same, but gives you a better chance to win.")
    return sentences(
        gain if more > 0 else cost if more else level, reason, roomier if is_roomier else ""
    )


def _reason(state: Territory, effect: Effect) -> Text:
    return _AMONG_SEVERAL.get(effect, effect.reason) if len(state.held) > 2 else effect.reason


def _gain(state: Territory, move: Event) -> int:
    return state.gain(move.square) if isinstance(move, Claim) else 0


def _room_after(state: Territory, move: Event) -> int:
    """The free squares beside the mover's territory, which are of no use once the game is over."""
    after = state.apply(move)
    _, land = _squares_of(after, state.mover)
    beside = mask_grid(state.options).spread(land) & mask_of(after.free)
    return 0 if after.outcome else beside.bit_count()


def describe(
    rolled: Territory, played: Sequence[Event], name: Text, made_with: Sum | None = None
) -> Text:
    return tell_turning_point(rolled, played, name, made_with, effect_of)


def effect_of(state: Territory, move: Event) -> Effect:
    if not isinstance(move, Claim):
        return _effect_of_pass(state)
    outcome = state.apply(move).outcome
    if outcome and outcome.winner == state.mover:
        return Effect.FILLS_AND_WINS
    grid, square = mask_grid(state.options), move.square
    hindrances = (_hindering(state, grid, square, rival) for rival in _rivals(state))
    return (
        _building(state, grid, square)
        or next(filter(None, hindrances), None)
        or _scoring(state, grid, square)
    )


def _effect_of_pass(state: Territory) -> Effect:
    if state.pass_ends_game and state.ahead == state.mover:
        return Effect.ENDS_AHEAD
    if not state.claimable:
        return Effect.NOTHING_TO_MAKE
    if state.pass_ends_game and state.mover in state.leaders:
        return Effect.ENDS_LEVEL
    costly = all(state.gain(square) < 0 for square in state.claimable)
    return Effect.ONLY_STRAYS if costly else Effect.WAITS


def _building(state: Territory, grid: MaskGrid, square: Square) -> Effect | None:
    mine = mask_of(state.held[state.mover - 1])
    if not mine:
        room = (grid.spread(1 << square) & mask_of(state.free)).bit_count() - 1
        return Effect.STARTS_WITH_ROOM if room >= ROOMY else Effect.STARTS
    joined = state.groups_joined(square)
    if joined == 2:
        return Effect.JOINS_BOTH if len(grid.groups_in(mine)) == 2 else Effect.JOINS_TWO
    return Effect.JOINS_MANY if joined > 2 else None


def _hindering(state: Territory, grid: MaskGrid, square: Square, rival: Player) -> Effect | None:
    theirs, land = _squares_of(state, rival)
    free, claimed = mask_of(state.free), 1 << square
    lost = grid.flood(land, theirs | free) & ~grid.flood(land, theirs | (free ^ claimed)) & ~claimed
    if lost & theirs:
        return Effect.SPLITS
    if lost.bit_count() > 1:
        return Effect.WALLS_OFF
    touched = [group for group in grid.groups_in(theirs) if grid.spread(group) & claimed]
    return Effect.TAKES_LINK if len(touched) > 1 else None


def _scoring(state: Territory, grid: MaskGrid, square: Square) -> Effect:
    mine, land = _squares_of(state, state.mover)
    blocks = grid.spread(1 << square) & sum(
        _squares_of(state, rival)[1] for rival in _rivals(state)
    )
    if state.gain(square) > 0:
        if prize := _prize(state, square):
            return prize
        if blocks:
            return Effect.GROWS_AND_BLOCKS
        return Effect.GROWS if grid.spread(1 << square) & land else Effect.GAINS
    if blocks:
        return Effect.BLOCKS
    if len(state.free) > 1 and state.pass_ends_game and state.mover not in state.leaders:
        return Effect.PLAYS_ON
    joinable = grid.flood(land, mine | mask_of(state.free)) & (1 << square)
    return Effect.REACHES_OUT if joinable else Effect.STRAYS


def _prize(state: Territory, square: Square) -> Effect | None:
    """What is special about a square that gains."""
    options, land = state.options, state.scores[state.mover - 1].territory
    if square in options.map.treasure:
        return Effect.TREASURE
    if options.neighbours[square] & land and not options.grid.neighbours[square] & land:
        return Effect.CROSSES
    return Effect.HARD_GAIN if _is_hard_and_rich(state, square) else None


def _is_hard_and_rich(state: Territory, square: Square) -> bool:
    number = state.options.board[square]
    if state.options.scoring == COINS or number < BIG_NUMBER:
        return False
    return state.chance_of(square) < HARD


def _rivals(state: Territory) -> list[Player]:
    return [seat for seat in state.options.seats if seat != state.mover]


def _squares_of(state: Territory, player: Player) -> tuple[Mask, Mask]:
    """All that a player holds, and the territory among it."""
    return mask_of(state.held[player - 1]), mask_of(state.scores[player - 1].territory)
