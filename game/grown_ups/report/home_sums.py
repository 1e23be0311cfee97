"""The sums on a sheet for home: what the child needs next, and neither too easy nor too hard."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from game.grown_ups.report.facts import CardFact, Grasp, facts_in, slips_in
from game.grown_ups.report.marks import Pupil, Verdict
from game.rules.cards import Card
from game.rules.core import FACES
from game.rules.sums import Sign, Skill, Sum
from game.sums.marks.counting import in_any_order, skill_of

COUNT = 16
MOST_MISSED = COUNT // 2  # so that at least half of the page is new
EASIEST = 20  # to choose from, for a child who is weak at the skill
LARGEST = 48  # of any step


class Homework(NamedTuple):
    sums: list[Sum]
    skill: Skill | None = None  # of any that are to practise with dice
    card: Card | None = None  # that most of any facts are from


def homework_for(pupil: Pupil, rng: Random) -> Homework:
    """A child with cards gets their facts, and half a page of any other skill that is weak."""
    if not pupil.facts:
        return _dice_homework(pupil, rng)
    facts = facts_in(pupil.facts)
    skills = {skill_of(made) for fact in facts for made in (fact.step, fact.backwards)}
    others = Homework([])
    if pupil.needs_practice and pupil.focus not in skills:
        others = _dice_homework(pupil, rng, COUNT // 2)
    sums = _card_sums(pupil, facts, rng)[: COUNT - len(others.sums)]
    card = max(pupil.facts, key=lambda card: _times_asked(pupil.facts[card], sums))
    return Homework(others.sums + rng.sample(sums, len(sums)), others.skill, card)


def _card_sums(pupil: Pupil, facts: list[CardFact], rng: Random) -> list[Sum]:
    """The most wanted first. Only a child who is secure, or needs to, does them backwards."""
    is_secure = pupil.overall.verdict is Verdict.SECURE and not pupil.needs_practice

    def order(fact: CardFact) -> tuple[bool, bool, float]:
        is_easy = 1 in fact.step.faces or (is_secure and not {2, 10}.isdisjoint(fact.step.faces))
        size = max(fact.step.steps) * rng.uniform(0.5, 1)
        return is_easy, fact.grasp is Grasp.KNOWN, -size if is_secure else size

    facts = sorted(facts, key=order)
    slips = slips_in(facts)
    rest = [fact for fact in facts if not fact.slip]
    steps, backwards = [f.step for f in rest], [f.backwards for f in rest]
    if pupil.needs_practice:
        forth, back = ([m for m in way if skill_of(m) is pupil.focus] for way in (steps, backwards))
        fresh = (forth or back) + steps
    elif is_secure:
        fresh = [made for pair in zip(steps, backwards, strict=True) for made in pair]
    else:
        fresh = steps
    sums = _different_first([*slips[:MOST_MISSED], *fresh, *slips])
    # One card has too few facts for a page, so some come twice: 8 × 7, and then 7 × 8.
    again = [f.step for f in facts if f.slip] + steps
    return list(dict.fromkeys([*sums, *again, *map(_turned, again)]))


def _turned(step: Sum) -> Sum:
    return step if Sign.MINUS in step.signs else Sum.of(step.faces[::-1], step.signs)


def _times_asked(facts: Iterable[CardFact], sums: list[Sum]) -> int:
    return sum((fact.step in sums) + (fact.backwards in sums) for fact in facts)


def _dice_homework(pupil: Pupil, rng: Random, count: int = COUNT) -> Homework:
    if not pupil.overall.measured:  # older sums are a better guide than none
        pupil = pupil.since(None)
    secure = [skill for skill in Skill if pupil.marks[skill].verdict is Verdict.SECURE]
    if secure and not pupil.needs_practice:
        skill, skills = None, secure[-2:]
        missed = list(filter(_is_worth_a_thought, pupil.to_look_at(skills[-1])))
        others = [made for each in skills for made in rng.sample(_hardest(each), COUNT)]
    else:
        skill = _skill_to_practise(pupil)
        skills, missed, others = [skill], pupil.to_look_at(skill), _within_reach(pupil, skill)
    missed = [
        made for made in missed if skill_of(made) in skills and made.is_whole and not made.dips
    ]
    sums = _different_first(missed[: count // 2] + rng.sample(others, len(others)))[:count]
    return Homework(rng.sample(sums, len(sums)), skill)


def _different_first(sums: list[Sum]) -> list[Sum]:
    """4 + 3 joins 3 + 4 only where the page cannot be filled without it."""
    different: dict[object, Sum] = {}
    for made in sums:
        different.setdefault(in_any_order(made), made)
    return list(dict.fromkeys([*different.values(), *sums]))


def _skill_to_practise(pupil: Pupil) -> Skill:
    """Where there are too few sums to judge, any misses decide, and then the child's level."""
    if pupil.needs_practice:
        return pupil.focus
    if pupil.overall.not_right:
        return pupil.most_missed
    if (profile := pupil.profile) and profile.has_level:
        return (profile.sums or profile.table.sums).facts.skill
    return pupil.focus


def _within_reach(pupil: Pupil, skill: Skill) -> list[Sum]:
    """Those that the child does not know yet come before the rest, and small ones first."""
    sums = sorted(_basic(skill), key=pupil.knows)
    is_weak = pupil.marks[skill].verdict is Verdict.WEAK
    return sums[: EASIEST if is_weak else max(EASIEST, len(sums) * 2 // 3)]


@cache
def _basic(skill: Skill) -> list[Sum]:
    """The smallest first. Two dice subtract and divide in few ways, so these undo + and × too."""
    pairs = list(product(FACES, repeat=2))
    if skill is Skill.SUBTRACT:
        sums = [Sum.of((a + b, b), [Sign.MINUS]) for a, b in pairs]
    elif skill is Skill.DIVIDE:
        sums = [Sum.of((a * b, b), [Sign.DIVIDE]) for a, b in pairs if a > 1]
    else:
        sums = _of_dice(skill, 3 if skill in (Skill.ADD_THREE, Skill.MIXED) else 2)
    return sorted((made for made in sums if not _is_trivial(made)), key=_size)


@cache
def _hardest(skill: Skill) -> list[Sum]:
    sums = _of_dice(skill, 3) if skill in (Skill.TIMES, Skill.DIVIDE) else _basic(skill)
    sums = sorted(filter(_is_worth_a_thought, sums), key=_size)
    return sums[-max(COUNT, len(sums) // 2) :]


def _of_dice(skill: Skill, count: int) -> list[Sum]:
    every = (
        Sum.of(faces, signs)
        for signs in product(Sign, repeat=count - 1)
        if skill_of(Sum.of([1] * count, signs)) is skill
        for faces in product(FACES, repeat=count)
    )
    return [
        made
        for made in every
        if made.is_whole and 0 < min(made.steps) <= max(made.steps) <= LARGEST
    ]


def _is_worth_a_thought(made: Sum) -> bool:
    """For a child who is secure."""
    return 1 not in (*made.faces, *made.steps) and not _is_trivial(made)


def _is_trivial(made: Sum) -> bool:
    """As are 4 × 1, 6 + 3 − 3 and 4 × 5 ÷ 4, where a step changes nothing or undoes another."""
    scales_one = any(
        sign.scales and step == 1 for sign, step in zip(made.signs, made.steps, strict=False)
    )
    first, second, *rest = made.faces
    cancels_first = rest == [first] and made.total == second
    return scales_one or cancels_first or len(set(made.steps)) < len(made.steps)


def _size(made: Sum) -> tuple[int, float, int]:
    return len(made.faces), float(max(made.steps)), sum(made.faces)
