"""What the coach says. Until the picture has counted itself, none of it gives the total."""

from game.language.messages import Text, msg, sentences
from game.rules.sums import Sign, Sum, SumKind
from game.sums.coach.pictures import Count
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
_HOW_TO_COUNT = {
    Sign.PLUS: msg("Start at {left}. Tap each new counter, and count on."),
    Sign.MINUS: msg("Start with {left}. Tap to take away {right}."),
    Sign.TIMES: msg("Each row has {left}. Tap the rows, and count on."),
    Sign.DIVIDE: msg("Tap the pile, and share out {left} fairly."),
}


def cause_of_miss(made: Sum, answer: int, kind: SumKind) -> Text:
    """Empty where the answer shows none."""
    causes = causes_of(made, answer, frozenset(kind.signs))
    return next((told for cause, told in _CAUSES.items() if cause in causes), "")


def tell_first_miss(made: Sum, answer: int, kind: SumKind) -> Text:
    denied = msg("Not {answer}.", answer=answer)
    return sentences(denied, cause_of_miss(made, answer, kind), msg("Try again."))


def tell_card_left_out(answer: int) -> Text:
    return sentences(msg("Not {answer}.", answer=answer), msg("Use both numbers on the card."))


def tell_trouble(made: Sum) -> Text:
    """For a sum that goes below zero or is not whole."""
    told = msg("{sum} goes below zero.") if made.dips else msg("{sum} does not share out evenly.")
    return sentences(told.filled(sum=made), msg("Try {sum}.", sum=made.swap) if made.swap else "")


def tell_count(count: Count) -> Text:
    """What to do, and then the numbers so far, as they are said aloud."""
    picture = count.picture
    if not count.taps:
        how = _HOW_TO_COUNT[picture.sign].filled(left=picture.left, right=picture.right)
        step = msg("Now {sum}.") if count.step else msg("First {sum}.")
        return sentences(step.filled(sum=str(picture)) if len(count.pictures) > 1 else "", how)
    if count.is_step_done and not count.is_done:
        return msg("So {sum} = {total}.", sum=str(picture), total=count.number)
    start, *rest = picture.counts[: count.taps + 1]
    said = ", ".join(map(str, rest))
    said = said if picture.sign.scales else f"{start} … {said}"
    if not count.is_done:
        return f"{said} …"
    asked = {
        Sign.MINUS: msg("{numbers}. How many are left?"),
        Sign.DIVIDE: msg("{numbers}. How many are on each plate?"),
    }
    return asked.get(picture.sign, msg("{numbers}. How many in all?")).filled(numbers=said)


def praise(working: Working, made: Sum) -> Text:
    if not is_solved(working, made):
        return ""
    return msg("You kept going, and you got it!") if misses_at(working, made) else msg("Right!")
