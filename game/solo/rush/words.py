"""What Dice Rush says of the sum in the making."""

from functools import partial

from game.language.messages import Text, msg, plural, sentences
from game.play.area import Note
from game.play.by_ear import tell_dice
from game.rules.sums import Sum
from game.solo.rush.rules import ROLLS, Rush
from game.sums.advice import HOW_TO_BUILD, Offer
from game.sums.by_ear import tell_card
from game.sums.coach.desk import Desk
from game.sums.coach.words import tell_trouble
from game.sums.draft import Draft


def headline(rush: Rush, desk: Desk) -> Text:
    if rush.is_swept:
        return msg("You found them all!")
    if desk.asks:
        return desk.headline() or msg("Tap the square that your sum makes")
    left = len(rush.numbers_left)
    return plural("Make a sum: {count} number to find", "Make a sum: {count} numbers to find", left)


def tell_roll(rush: Rush) -> Text:
    return sentences(tell_dice(rush.dice), tell_card(rush.card) if rush.card else "")


def tell_hint(rush: Rush, number: int) -> Text:
    if rush.card:
        question = f"{rush.card.question} = {number}"
        return msg("{sum}. What must the dice make?", sum=question)
    return msg("These dice can make {number}.", number=number)


def tell_standing(rush: Rush, seconds: int | None) -> Text:
    if seconds is None:
        left = msg("Roll {number} of {count}.", number=rush.rolls, count=ROLLS)
    else:
        left = plural("{count} second left.", "{count} seconds left.", seconds)
    return sentences(
        plural("You have {count} point.", "You have {count} points.", rush.score), left
    )


def usual_note(desk: Desk) -> Note:
    made, kind = desk.draft.worked or desk.draft.sum, desk.draft.kind
    if remark := desk.remark():
        return Note(remark, is_urgent=True)
    if not made:
        return Note(HOW_TO_BUILD[len(kind.signs)], is_routine=True)
    if made.swap and not kind.refusal(made):
        swap = partial(desk.edit, desk.draft.holding(made.swap))
        return Note(tell_trouble(made), True, Offer.SWAP.value, swap)
    if not desk.sum or made.total <= 0:
        return Note(tell_no_answer(desk.draft, made))
    if not desk.asks:
        return Note(msg("You have done {sum}.", sum=made.equation))
    how = msg("Tap its square, or tap ? to type it.")
    return Note(sentences(msg("What is {sum}?", sum=made), how))


def tell_no_answer(draft: Draft, made: Sum) -> Text:
    """For a sum of another kind, or one whose total can be on no square."""
    nothing = msg("No square shows {number}.", number=0)
    return draft.refusal or (tell_trouble(made) if made.value else nothing)
