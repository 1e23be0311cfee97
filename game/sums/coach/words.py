"""What the coach says. Until a picture's last stage, none of it gives the total."""

from game.language.messages import Text, msg, sentences
from game.rules.sums import Sum, SumKind
from game.sums.coach.pictures import Count, told
from game.sums.marks.causes import Cause, causes_of
from game.sums.working import Working, is_solved, misses_at

# Of those that fit an answer, the coach says the first.
_CAUSES = {
    Cause.ADDED_FOR_MINUS: msg("Did you add? The − means take away."),
    Cause.MINUS_FOR_PLUS: msg("Did you take away? The + means add."),
    Cause.ADDED_FOR_TIMES: msg("Did you add? The × means times."),
    Cause.TIMES_FOR_PLUS: msg("Did you do times? The + means add."),
    Cause.TIMES_FOR_DIVIDE: msg("Did you do times? The ÷ means share out."),
    Cause.MINUS_FOR_DIVIDE: msg("Did you take away? The ÷ means share out."),
    Cause.ONE_OF_THREE_LEFT_OUT: msg("Did you leave out a die? Use all three."),
    Cause.BRACKETS: msg("Work out the brackets first."),
    Cause.ONE_OUT: msg("So close! You are just one out."),
    Cause.ROW_OUT: msg("So close! You are one row out."),
    Cause.ONE_OF_TWO_LEFT_OUT: msg("Did you leave out a die? Use both."),
}


def cause_of_miss(made: Sum, answer: int, kind: SumKind) -> Text:
    """Empty where the answer shows none."""
    causes = causes_of(made, answer, frozenset(kind.signs))
    return next((said for cause, said in _CAUSES.items() if cause in causes), "")


def tell_first_miss(made: Sum, answer: int, kind: SumKind) -> Text:
    denied = msg("Not {answer}.", answer=answer)
    return sentences(denied, cause_of_miss(made, answer, kind), msg("Try again."))


def tell_card_left_out(answer: int) -> Text:
    return sentences(msg("Not {answer}.", answer=answer), msg("Use both numbers on the card."))


def tell_trouble(made: Sum) -> Text:
    """For a sum that goes below zero or is not whole."""
    why = msg("{sum} goes below zero.") if made.dips else msg("{sum} does not share out evenly.")
    return sentences(why.filled(sum=made), msg("Try {sum}.", sum=made.swap) if made.swap else "")


def tell_count(count: Count) -> Text:
    """The stage's own words, and in a sum of three dice where each step begins and ends."""
    made, stage = count.picture.sum, count.stage
    if not count.taps and len(count.pictures) > 1:
        step = msg("Now {sum}.") if count.step else msg("First {sum}.")
        return sentences(step.filled(sum=made), stage.words)
    return tell_total(count) if count.is_step_done and not count.is_done else stage.words


def tell_total(count: Count) -> Text:
    """At a picture's end, after the working that is still to be told."""
    made = count.sum if count.is_done else count.picture.sum
    found = msg("So {sum} = {total}.", sum=made, total=made.total)
    is_worked = not count.picture.is_counted and count.picture.sum not in count.stage.facts
    return sentences(told(*count.stage.facts) if is_worked else "", found)


def praise(working: Working, made: Sum) -> Text:
    if not is_solved(working, made):
        return ""
    return msg("You kept going, and you got it!") if misses_at(working, made) else msg("Right!")
