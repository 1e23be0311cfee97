"""What the coach says. Until the picture has counted itself, none of it gives the total."""

from game.arithmetic.coach.pictures import Count
from game.arithmetic.working import Working, is_solved, misses_at
from game.language.messages import Text, msg, sentences
from game.rules.sums import Sign, Sum

# By the sum's sign, and the one that the answer would be right for.
_MIXED_UP = {
    (Sign.MINUS, Sign.PLUS): msg("Did you add? The − means take away."),
    (Sign.PLUS, Sign.MINUS): msg("Did you take away? The + means add."),
    (Sign.TIMES, Sign.PLUS): msg("Did you add? The × means times."),
    (Sign.PLUS, Sign.TIMES): msg("Did you do times? The + means add."),
    (Sign.DIVIDE, Sign.TIMES): msg("Did you do times? The ÷ means share out."),
    (Sign.DIVIDE, Sign.MINUS): msg("Did you take away? The ÷ means share out."),
}
_HOW_TO_COUNT = {
    Sign.PLUS: msg("Start at {left}. Tap each new counter, and count on."),
    Sign.MINUS: msg("Start with {left}. Tap to take away {right}."),
    Sign.TIMES: msg("Each row has {left}. Tap the rows, and count on."),
    Sign.DIVIDE: msg("Tap the pile, and share out {left} fairly."),
}


def cause_of_miss(made: Sum, answer: int) -> Text:
    """Empty where the answer shows none."""
    faces, signs = made.faces, made.signs
    for gap, sign in enumerate(signs):
        for (meant, used), told in _MIXED_UP.items():
            other = Sum.of(faces, (*signs[:gap], used, *signs[gap + 1 :]))
            if sign is meant and other.value == answer:
                return told
    if len(faces) == 3:
        pairs = ((faces[:2], signs[:1]), (faces[::2], signs[1:]), (faces[1:], signs[1:]))
        if any(Sum.of(*pair).value == answer for pair in pairs):
            return msg("Did you leave out a die? Use all three.")
    if made.has_brackets and signs[0].work(faces[0], Sum.of(faces[1:], signs[1:]).total) == answer:
        return msg("Work out the brackets first.")
    if abs(answer - made.total) == 1:
        return msg("So close! You are just one out.")
    if signs[-1] is Sign.TIMES and abs(answer - made.total) in (made.steps[-2], faces[-1]):
        return msg("So close! You are one row out.")
    return msg("Did you leave out a die? Use both.") if len(faces) == 2 and answer in faces else ""


def tell_first_miss(made: Sum, answer: int) -> Text:
    denied = msg("Not {answer}.", answer=answer)
    return sentences(denied, cause_of_miss(made, answer), msg("Try again."))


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
