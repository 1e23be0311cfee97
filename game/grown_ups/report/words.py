"""What the report says, on the screen and on paper."""

from game.grown_ups.report.marks import Marks, Pupil, Verdict
from game.language.messages import Text, msg
from game.rules.sums import Skill
from game.sums.marks.causes import Cause

FORMS = {
    Skill.ADD: "a + b",
    Skill.SUBTRACT: "a − b",
    Skill.ADD_THREE: "a + b + c",
    Skill.MIXED: "a + b − c",
    Skill.TIMES: "a × b ÷ c",
}
SKILLS = {
    Skill.ADD: msg("Adding two dice"),
    Skill.SUBTRACT: msg("Subtracting"),
    Skill.ADD_THREE: msg("Adding three dice"),
    Skill.MIXED: msg("Adding and subtracting"),
    Skill.TIMES: msg("Times and dividing"),
}
_TO_PRACTISE = {
    Skill.ADD: msg("Adding two dice is the thing to practise."),
    Skill.SUBTRACT: msg("Subtracting is the thing to practise."),
    Skill.ADD_THREE: msg("Adding three dice is the thing to practise."),
    Skill.MIXED: msg("Sums with both + and − are the thing to practise."),
    Skill.TIMES: msg("Times and dividing are the thing to practise."),
}
_PATTERNS = {
    Cause.ADDED_FOR_MINUS: msg("In {times} of {misses} misses, the dice were added."),
    Cause.MINUS_FOR_PLUS: msg("In {times} of {misses} misses, a die was taken away."),
    Cause.ADDED_FOR_TIMES: msg("In {times} of {misses} misses, × was read as +."),
    Cause.TIMES_FOR_PLUS: msg("In {times} of {misses} misses, + was read as ×."),
    Cause.TIMES_FOR_DIVIDE: msg("In {times} of {misses} misses, ÷ was read as ×."),
    Cause.MINUS_FOR_DIVIDE: msg("In {times} of {misses} misses, ÷ was read as −."),
    Cause.ONE_OF_THREE_LEFT_OUT: msg("In {times} of {misses} misses, a die was left out."),
    Cause.ONE_OF_TWO_LEFT_OUT: msg("In {times} of {misses} misses, a die was left out."),
    Cause.BRACKETS: msg("In {times} of {misses} misses, the brackets were passed over."),
    Cause.ONE_OUT: msg("In {times} of {misses} misses, the answer was one out."),
    Cause.ROW_OUT: msg("In {times} of {misses} misses, the answer was one row out."),
}


def tell_standing(pupil: Pupil) -> Text:
    verdict = pupil.marks[pupil.focus].verdict
    if verdict in (Verdict.WEAK, Verdict.LEARNING):
        return _TO_PRACTISE[pupil.focus]
    if verdict is Verdict.SECURE:
        return msg("Most sums are right at the first try.")
    if verdict is Verdict.TOO_FEW:
        return msg("There are too few sums to tell yet.")
    if was_unmeasured(pupil):
        return msg("Nothing was measured, as the total was shown.")
    return msg("There are no sums yet.")


def was_unmeasured(pupil: Pupil) -> bool:
    return not pupil.overall.measured and (pupil.saw_totals or pupil.overall.sums > 0)


def tell_pattern(pupil: Pupil, skill: Skill) -> Text:
    if pattern := pupil.pattern(skill):
        return _PATTERNS[pattern.cause].filled(times=pattern.times, misses=pattern.misses)
    return ""


def tell_marks(marks: Marks) -> Text:
    if not marks.measured:
        return msg("not measured")
    told = msg("{right} of {sums} right at the first try")
    if marks.verdict is Verdict.TOO_FEW:
        told = msg("{right} of {sums} right at the first try: too few to tell")
    return told.filled(right=marks.right, sums=marks.measured)


def score(marks: Marks) -> str:
    return f"{marks.right}/{marks.measured}"
