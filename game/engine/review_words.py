"""A review's figures, put into words for a child."""

from collections.abc import Collection, Sequence

from game.engine.computer import Position
from game.engine.review import Review, Turn
from game.language.messages import Text, msg, series
from game.rules.core import Player

# Changes in the chance to win.
SOME_LUCK = 0.04
GREAT_LUCK = 0.15
SLIGHT_LOSS = 0.01
FAIR_LOSS = 0.16  # a larger one that is not surely a mistake gets no word at all


def turning_point(review: Review[Position]) -> Turn | None:
    """The turn that moved the game furthest towards its result, or any way if it has none."""
    options, outcome = review.states[-1].options, review.states[-1].outcome

    def step(turn: Turn) -> float:
        if outcome and options.is_team:
            return _swing(review, turn, 1) * (1 if outcome.winners else -1)
        if outcome and outcome.winner:
            return _swing(review, turn, outcome.winner)
        return max(abs(_swing(review, turn, seat)) for seat in options.seats)

    return max(review.turns, key=step, default=None)


def own_turning_point(review: Review[Position], people: Collection[Player]) -> Turn | None:
    """The turn of these players' that has most to teach them. If they had none, the game's."""
    turning = turning_point(review)

    def interest(turn: Turn) -> tuple[bool, bool, float, float]:
        loss = turn.loss if turn.is_mistake else 0
        return turn.survivable, turn is turning, loss, abs(_swing(review, turn, turn.player))

    own = (turn for turn in review.turns if turn.player in people)
    return max(own, key=interest, default=turning)


def turning_point_line(
    review: Review[Position], names: Sequence[Text], notes: Sequence[object] = ()
) -> Text:
    """`notes` may hold the note of each step, such as a player's own sum."""
    turn = turning_point(review)
    if turn is None:
        return msg("Turning point: there has been none yet.")
    name = names[turn.player - 1]
    state, roll, played = review.replayed(turn.roll_index, turn.end_index)
    if _is_slip(review, turn):
        return msg("Turning point: {name} missed a stronger move.", name=name)
    backfired = _swing(review, turn, turn.player) < 0
    if backfired and turn.luck <= -SOME_LUCK and not review.states[turn.end_index].outcome:
        dice = series(*map(str, roll.dice))
        return msg("Turning point: {name}’s roll of {dice} was unlucky.", name=name, dice=dice)
    note = notes[turn.end_index - 1] if notes else None
    return review.computer.describe(state, roll, played, name, note)


def luck_line(turn: Turn, name: Text) -> Text:
    if turn.luck >= GREAT_LUCK:
        return msg("A very lucky roll for {name}!", name=name)
    if turn.luck >= SOME_LUCK:
        return msg("A lucky roll for {name}!", name=name)
    if turn.luck > -SOME_LUCK:
        return msg("An ordinary roll for {name}.", name=name)
    if turn.luck > -GREAT_LUCK:
        return msg("An unlucky roll for {name}.", name=name)
    return msg("A very unlucky roll for {name}.", name=name)


def move_line(turn: Turn, name: Text) -> Text:
    """Empty where there is nothing that can be said for sure."""
    if turn.end_index == turn.roll_index + 1:
        if not turn.better:
            return msg("{name} had no move to make.", name=name)
        return msg("{name} has not moved yet.", name=name)
    if turn.survivable:
        return msg("{name} had a way to stay in the game.", name=name)
    if turn.is_mistake:
        return msg("{name} had a stronger move here.", name=name)
    if turn.is_good_find:
        return msg("Well spotted, {name}! That was a clever move.", name=name)
    if turn.loss <= SLIGHT_LOSS:
        return msg("{name} made the most of that roll.", name=name)
    return msg("A fair move by {name}.", name=name) if turn.loss <= FAIR_LOSS else ""


def _is_slip(review: Review[Position], turn: Turn) -> bool:
    """Whether the turn went against its player more by the move than by the roll."""
    return _swing(review, turn, turn.player) < 0 and turn.is_mistake and turn.loss > -turn.luck


def _swing(review: Review[Position], turn: Turn, seat: Player) -> float:
    """The step that a turn makes in the graph of a seat's chance."""
    if number := review.turns.index(turn):
        return turn.chances[seat - 1] - review.turns[number - 1].chances[seat - 1]
    options, own_doing = review.states[0].options, turn.luck - turn.loss
    is_own = seat == turn.player or options.is_team
    return own_doing if is_own else -own_doing / (options.players - 1)
