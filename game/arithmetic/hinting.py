"""A hint about which square to take: the square, then its dice, then its sum."""

from functools import partial

from game.arithmetic.coach.desk import Desk
from game.arithmetic.guide import nearest_sum, only_adds_to
from game.language.messages import Text, msg, sentences
from game.screens.play.area import Note

SQUARE, DICE, SUM = 1, 2, 3


def give_hint(desk: Desk, number: int, reason: Text, step: int) -> Note | None:
    """Whatever the player has built stays, until they choose to give it up."""
    made = nearest_sum(desk.draft, number)
    if step == SQUARE:
        stuck = msg("For help with {sum}, press Show me.", sum=desk.sum)
        told = sentences(msg("Try the {number}.", number=number), stuck if desk.asks else reason)
        return Note(told, is_urgent=True)
    desk.note_shown(made)
    if step == DICE:
        desk.edit(desk.draft)  # which brings the dice back into sight
        return Note(msg("The gold dice can make {number}.", number=number), is_urgent=True)
    take_it = partial(desk.edit, desk.draft.holding(made))
    if only_adds_to(desk.draft, made):
        take_it()
        return None
    return Note(msg("You could make {sum}.", sum=made.equation), True, msg("Use it"), take_it)


def hinted_dice(desk: Desk, number: int, step: int) -> tuple[int, ...]:
    return desk.draft.holding(nearest_sum(desk.draft, number)).picked if step == DICE else ()
