"""What the report says, on the screen and on paper."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from game.art.players import shortened
from game.grown_ups.report.facts import CardFact, Grasp, count_grasps
from game.grown_ups.report.marks import Marks, Pupil, Verdict
from game.language.dates import day_and_month
from game.language.messages import Text, msg, plural, sentences, series
from game.players.looks import COLOURS, HATS
from game.players.profile import Profile, name_key
from game.rules.cards import Card
from game.rules.sums import Skill
from game.sums.marks.causes import Cause


class Flag(StrEnum):
    """What stands beside a score, so that no colour is needed."""

    NONE = ""
    SECURE = "tick"
    WEAK = "!"
    ASKS = "?"


KEY: dict[Flag, Text] = {
    Flag.SECURE: msg("Mostly right"),
    Flag.WEAK: msg("Under half right"),
    Flag.ASKS: msg("Often asks for help"),
}
GRASPS = {Grasp.KNOWN: msg("Known"), Grasp.SHAKY: msg("Shaky"), Grasp.UNMET: msg("Not yet met")}
GRASP_FLAGS = {Grasp.KNOWN: Flag.SECURE, Grasp.SHAKY: Flag.WEAK, Grasp.UNMET: Flag.NONE}
FACTS = msg("Number facts")
FORMS = {
    Skill.ADD: "a + b",
    Skill.SUBTRACT: "a − b",
    Skill.ADD_THREE: "a+b+c",
    Skill.MIXED: "a+b−c",
    Skill.TIMES: "a × b",
    Skill.DIVIDE: "a ÷ b",
}
SKILLS = {
    Skill.ADD: msg("Adding two numbers"),
    Skill.SUBTRACT: msg("Subtracting"),
    Skill.ADD_THREE: msg("Adding three dice"),
    Skill.MIXED: msg("Adding and subtracting"),
    Skill.TIMES: msg("Multiplying"),
    Skill.DIVIDE: msg("Dividing"),
}
_TO_PRACTISE = {
    Skill.ADD: msg("Adding two numbers is the thing to practise."),
    Skill.SUBTRACT: msg("Subtracting is the thing to practise."),
    Skill.ADD_THREE: msg("Adding three dice is the thing to practise."),
    Skill.MIXED: msg("Sums with both + and − are the thing to practise."),
    Skill.TIMES: msg("Multiplying is the thing to practise."),
    Skill.DIVIDE: msg("Dividing is the thing to practise."),
}
_PATTERNS = {
    Cause.ADDED_FOR_MINUS: msg("In {times} of {misses} misses, the numbers were added."),
    Cause.MINUS_FOR_PLUS: msg("In {times} of {misses} misses, a number was taken away."),
    Cause.ADDED_FOR_TIMES: msg("In {times} of {misses} misses, × was read as +."),
    Cause.TIMES_FOR_PLUS: msg("In {times} of {misses} misses, + was read as ×."),
    Cause.TIMES_FOR_DIVIDE: msg("In {times} of {misses} misses, the numbers were multiplied."),
    Cause.MINUS_FOR_DIVIDE: msg("In {times} of {misses} misses, the numbers were subtracted."),
    Cause.ONE_OF_THREE_LEFT_OUT: msg("In {times} of {misses} misses, a number was left out."),
    Cause.ONE_OF_TWO_LEFT_OUT: msg(
        "In {times} of {misses} misses, the answer was a number from the sum itself."
    ),
    Cause.BRACKETS: msg("In {times} of {misses} misses, the brackets were passed over."),
    Cause.ONE_TOO_FEW: msg("In {times} of {misses} misses, the answer was one too few."),
    Cause.ONE_TOO_MANY: msg("In {times} of {misses} misses, the answer was one too many."),
    Cause.ONE_OUT: msg("In {times} of {misses} misses, the answer was one out."),
    Cause.ROW_OUT: msg(
        "In {times} of {misses} misses, the answer was one step out in the times table."
    ),
    Cause.TEN_OUT: msg("In {times} of {misses} misses, the answer was ten out."),
    Cause.ONES_BACKWARDS: msg(
        "In {times} of {misses} misses, the ones were swapped, as if 13 − 5 were 15 − 3."
    ),
}


def flag_of(marks: Marks) -> Flag:
    if marks.leans_on_help:
        return Flag.ASKS
    return {Verdict.SECURE: Flag.SECURE, Verdict.WEAK: Flag.WEAK}.get(marks.verdict, Flag.NONE)


def names_of(pupils: Sequence[Pupil]) -> list[Text]:
    namesakes = defaultdict(list)
    for each in pupils:
        if each.profile:
            namesakes[name_key(each.name)].append(each.profile)
    return [
        series(each.label, *_what_differs(each.profile, namesakes[name_key(each.name)]))
        if each.profile
        else msg("{name} (guest)", name=each.label)
        for each in pupils
    ]


def _what_differs(profile: Profile, namesakes: Sequence[Profile]) -> list[Text]:
    """Their group, and then as much of their face as it takes, since the rows show no faces."""
    colour, hat = profile.look
    in_group = [each for each in namesakes if each.group == profile.group]
    in_colour = [each for each in in_group if each.look.colour == colour]
    return [
        shortened(profile.group) if len(in_group) < len(namesakes) else "",
        COLOURS[colour].label if len(in_colour) < len(in_group) else "",
        HATS[hat].label if len(in_colour) > 1 else "",
    ]


def tell_period(weeks: int | None) -> Text:
    return plural("Last {count} week", "Last {count} weeks", weeks) if weeks else msg("All time")


def tell_days(first_day: date | None, today: date) -> Text:
    if not first_day:
        return msg("All sums so far")
    told = msg("Sums from {first} to {last}")
    return told.filled(first=day_and_month(first_day), last=day_and_month(today))


def tell_standing(pupil: Pupil) -> Text:
    if not pupil.overall.measured:
        return tell_none(pupil)
    if pupil.needs_practice:
        return _TO_PRACTISE[pupil.focus]
    if pupil.overall.verdict is Verdict.SECURE:
        return msg("Most sums are right at the first try.")
    return msg("There are too few sums to tell yet.")


def tell_none(pupil: Pupil) -> Text:
    """Why nothing was measured."""
    if pupil.saw_totals:
        return msg("Nothing was measured, as the total was shown.")
    has_older = pupil.since(None).has_played
    return msg("There are no sums in these weeks.") if has_older else msg("There are no sums yet.")


def tell_trouble(pupil: Pupil, skill: Skill) -> Text:
    """What lies behind the sums that were not right, as far as they show it."""
    marks, pattern, told = pupil.marks[skill], pupil.pattern(skill), list[Text]()
    if marks.leans_on_help:
        asked = msg("Help was asked for in {asked} of {sums} sums.")
        told.append(asked.filled(asked=marks.asked, sums=marks.measured))
    if pattern:
        told.append(_PATTERNS[pattern.cause].filled(times=pattern.times, misses=pattern.misses))
    return sentences(*told)


def tell_marks(marks: Marks) -> Text:
    if not marks.measured:
        return msg("not measured")
    right = msg("{right} of {sums} right at the first try", right=marks.right, sums=marks.measured)
    asked = plural("{count} with help", "{count} with help", marks.asked) if marks.asked else ""
    return series(right, asked, msg("too few to tell") if marks.verdict is Verdict.TOO_FEW else "")


def tell_facts(facts: Sequence[CardFact]) -> Text:
    grasps = count_grasps(facts)
    told = msg("{known} known, {shaky} shaky, {unmet} not yet met")
    return told.filled(
        known=grasps[Grasp.KNOWN], shaky=grasps[Grasp.SHAKY], unmet=grasps[Grasp.UNMET]
    )


def tell_row_of_facts(card: Card, facts: Sequence[CardFact]) -> Text:
    shaky = [str(fact.step) for fact in facts if fact.grasp is Grasp.SHAKY]
    return series(card.label, tell_facts(facts), GRASPS[Grasp.SHAKY] if shaky else "", *shaky)


def score(marks: Marks) -> str:
    return f"{marks.right}/{marks.measured}"
