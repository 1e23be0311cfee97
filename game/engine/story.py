"""A review's figures, put into words for a child."""

from collections.abc import Sequence

from game.engine.players import mind_for
from game.engine.review import Review, Turn
from game.rules.core import Player, other
from game.rules.sums import Sum

# Changes in the chance to win.
SOME_LUCK = 0.04
GREAT_LUCK = 0.15
CLEAR_EDGE = 0.15  # over a whole game
SLIGHT_LOSS = 0.01


def turning_point(review: Review) -> Turn | None:
    """The turn that moved the game furthest towards its winner, or either way if it has none."""
    winner = _winner(review)
    swings = _swings(review)
    if winner is None:
        return max(swings, key=lambda turn: abs(swings[turn]), default=None)
    return max(swings, key=lambda turn: _seen_by(winner, swings[turn]), default=None)


def turning_point_line(
    review: Review, names: tuple[str, str], sums: Sequence[Sum | None] = ()
) -> str:
    """`sums` may hold the players' own sums, one entry for each event."""
    turn = turning_point(review)
    if turn is None:
        return "Turning point: there has been none yet."
    name = names[turn.player - 1]
    rolled = review.states[turn.roll_index + 1]
    played = review.events[turn.roll_index + 1 : turn.end_index]
    backfired = _backfired(review, turn)
    if _is_slip(review, turn):
        clause = f"{name} missed a stronger move"
    elif backfired and turn.luck <= -SOME_LUCK and not review.states[turn.end_index].outcome:
        clause = f"{name}’s roll of {', '.join(map(str, rolled.dice))} was unlucky"
    else:
        made_with = sums[turn.end_index - 1] if sums else None
        clause = mind_for(rolled).describe(rolled, played, name, made_with)
    return f"Turning point: {clause}."


def closing_line(review: Review, names: tuple[str, str]) -> str:
    """Whether the dice or the moves decided the game."""
    winner = _winner(review)
    if winner is None:
        return _undecided_line(review, names)
    name = names[winner - 1]
    luck, skill = _edges(review, winner)
    turning = turning_point(review)
    # Slips on both sides cancel out in `skill`, but one that turned the game must not go unsaid.
    has_slip = turning is not None and _is_slip(review, turning)
    if luck >= CLEAR_EDGE:
        if skill >= max(CLEAR_EDGE, luck / 2):
            return f"{name} won with kind dice and good moves too."
        if has_slip:
            return f"The dice were kinder to {name}, but the moves mattered too."
        return f"The dice decided it: they were kinder to {name}."
    if skill < CLEAR_EDGE and not has_slip:
        return "The dice and the moves were about even."
    if luck <= -CLEAR_EDGE:
        return f"The dice were unkind to {name}, but good moves won it."
    return "The dice were about even, so the moves decided it."


def luck_line(turn: Turn, name: str) -> str:
    if abs(turn.luck) < SOME_LUCK:
        return f"An ordinary roll for {name}."
    if turn.luck > 0:
        return f"A {'very ' if turn.luck >= GREAT_LUCK else ''}lucky roll for {name}!"
    return f"{'A very' if turn.luck <= -GREAT_LUCK else 'An'} unlucky roll for {name}."


def move_line(turn: Turn, name: str) -> str:
    if turn.end_index == turn.roll_index + 1:
        return f"{name} has not moved yet."
    if turn.survivable:
        return f"{name} had a way to stay in the game."
    if turn.is_mistake:
        return f"{name} had a stronger move here."
    if turn.is_good_find:
        return f"Well spotted, {name}! That was a clever move."
    if turn.loss <= SLIGHT_LOSS:
        return f"{name} made the most of that roll."
    return f"A fair move by {name}."


def _undecided_line(review: Review, names: tuple[str, str]) -> str:
    luck, _ = _edges(review, 1)
    dice = "about even" if abs(luck) < CLEAR_EDGE else f"kinder to {names[luck < 0]}"
    if not review.states[-1].outcome:
        return f"So far the dice have been {dice}."
    return f"A draw, {'and' if abs(luck) < CLEAR_EDGE else 'though'} the dice were {dice}."


def _backfired(review: Review, turn: Turn) -> bool:
    return _seen_by(turn.player, _swings(review)[turn]) < 0


def _is_slip(review: Review, turn: Turn) -> bool:
    """Whether the turn went against its player more by the move than by the roll."""
    return _backfired(review, turn) and turn.is_mistake and turn.loss > -turn.luck


def _winner(review: Review) -> Player | None:
    outcome = review.states[-1].outcome
    return outcome.winner if outcome else None


def _swings(review: Review) -> dict[Turn, float]:
    """The step that each turn makes in the graph of player 1's chance."""
    swings, before = {}, None
    for turn in review.turns:
        own_doing = _seen_by(turn.player, turn.luck - turn.loss)
        swings[turn] = own_doing if before is None else turn.chance - before
        before = turn.chance
    return swings


def _edges(review: Review, player: Player) -> tuple[float, float]:
    """How much more the dice gave this player than the other, and how much less they gave away."""
    own = [turn for turn in review.turns if turn.player == player]
    rival = [turn for turn in review.turns if turn.player == other(player)]
    return (
        sum(turn.luck for turn in own) - sum(turn.luck for turn in rival),
        sum(turn.loss for turn in rival) - sum(turn.loss for turn in own),
    )


def _seen_by(player: Player, change: float) -> float:
    return change if player == 1 else -change
