"""The coach's pictures and words, for every sum that the dice can make and every fact of a card.

What is drawn and said is read back as a child would read it, and checked with plain arithmetic.
"""

import math
import operator
import re
from collections import Counter
from itertools import combinations, product

import pytest

from game.rules.cards import CARDS, DICE_NUMBERS
from game.rules.sums import Sign, Sum, SumKind
from game.sums.coach.mats import lay_out
from game.sums.coach.picture_view import PictureView
from game.sums.coach.pictures import Count, Look, Mat
from game.sums.coach.strategies import begin_count, has_picture, looks_of_dice
from game.sums.coach.words import cause_of_miss, tell_count, tell_first_miss
from game.sums.order import in_working_order, steps_of
from game.ui.canvas import Canvas
from game.ui.geometry import Box

WORK = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
EQUATION = re.compile(r"(\d+) ([+−×÷]) (\d+) = (\d+)")
ROOM = Box(100, 100, 532, 174)

OF_DICE = [
    Sum.of(faces, signs)
    for count in (2, 3)
    for faces in product(range(1, 7), repeat=count)
    for signs in product(Sign, repeat=count - 1)
]
PICTURED = list(filter(has_picture, OF_DICE))
FACTS = [
    fact
    for card, made in product(CARDS, DICE_NUMBERS)
    for step in [card.step(made)]
    for fact in (
        step,
        card.backwards(made),
        Sum.of((step.total, made), [Sign.DIVIDE]) if card.sign.scales else step,
        Sum((step.total, -made)) if card.sign is Sign.PLUS else step,
    )
]
FACTS += [
    Sum.of((made * back, back, on), (Sign.DIVIDE, Sign.TIMES))
    for made, back, on in product(DICE_NUMBERS[1:], repeat=3)
    if back == 13 - on  # Practice's chains, whose every step is among the facts above
]


@pytest.fixture(scope="module")
def pictures():
    """Each different one, for a beginner too."""
    sums = {*FACTS, *(step for made in PICTURED for step in steps_of(in_working_order(made)))}
    found = [
        begin_count(made, kind).picture
        for made, kind in product(sums, (SumKind.ADD_TWO, SumKind.TIMES))
    ]
    return list({(each.sum, each.title): each for each in found}.values())


def numbers_in(text):
    return list(map(int, re.findall(r"\d+", str(text))))


def answer_to(picture):
    left, sign, right = str(picture.sum).split()
    return WORK[sign](int(left), int(right))


def seen(counters):
    return [each for each in counters if each.look in (Look.FIRST, Look.SECOND)]


def heap_sizes(counters):
    return list(Counter(each.heap for each in counters).values())


def dealt(stage):
    return [each for each in stage.counters if each.heap]


def begin(text, kind=SumKind.TIMES):
    return begin_count(Sum.parse_worked(text), kind)


def told(text, kind=SumKind.TIMES):
    return [str(tell_count(count)) for count in begin(text, kind).to_the_end()]


def test_every_sum_that_can_take_a_square_has_a_picture_and_none_below_zero_does():
    assert {made.total for made in PICTURED} == {0, *SumKind.TIMES.numbers}
    assert all(has_picture(made) for made in OF_DICE + FACTS if made.total > 0)
    assert not any(made.value < 0 for made in PICTURED)


def test_the_steps_use_each_number_once_and_end_at_the_total():
    for made in {*PICTURED, *FACTS}:
        first, *rest = begin_count(made, SumKind.TIMES).pictures
        used, reached = list(first.sum.faces), answer_to(first)
        for second in rest:
            used += second.sum.faces
            used.remove(reached)
            reached = answer_to(second)
        assert (sorted(used), reached) == (sorted(made.faces), made.value), made


def test_a_picture_takes_a_handful_of_taps_and_begins_with_the_numbers_of_its_sum(pictures):
    for picture in pictures:
        (left, right), opening = picture.sum.faces, picture.stages[0]
        assert 1 <= len(picture.stages) - 1 <= 5, picture.sum
        assert len({len(stage.counters) for stage in picture.stages}) == 1
        sign, looks = picture.sum.signs[0], Counter(each.look for each in opening.counters)
        if sign is Sign.PLUS:
            assert (looks[Look.FIRST], looks.total()) == (left, left + right)
            assert left >= right, "it starts at the larger"
        elif sign is Sign.MINUS and looks[Look.WAITING]:
            assert (looks[Look.SECOND], looks[Look.WAITING]) == (right, left - right)
            assert set(heap_sizes(opening.counters)) == {left}
        elif sign is Sign.MINUS:
            assert (looks[Look.SECOND], looks.total()) == (right, left)
        elif sign is Sign.TIMES and left * right:
            assert heap_sizes(seen(opening.counters) or opening.counters) == [right] * left
        elif sign is Sign.DIVIDE:
            assert (looks.total(), dealt(opening)) == (left, [])


def test_the_last_stage_shows_the_answer_and_says_it(pictures):
    for picture in pictures:
        last, answer, right = picture.stages[-1], answer_to(picture), picture.sum.faces[1]
        gap = [each for each in last.counters if each.look is Look.GAP]
        if picture.mat is Mat.PLATES:
            assert heap_sizes(last.counters) == heap_sizes(dealt(last)) == [answer] * right
        elif picture.mat is Mat.GROUPS:
            assert heap_sizes(last.counters) == heap_sizes(dealt(last)) == [right] * int(answer)
        else:
            assert len(gap or seen(last.counters)) == answer, picture.sum
        assert numbers_in(last.words)[0 if picture.mat is Mat.GROUPS else -1] == answer


def test_no_stage_but_the_last_gives_the_answer(pictures):
    for picture in pictures:
        answer = answer_to(picture)
        for taps, stage in enumerate(picture.stages[:-1]):
            lines = " | ".join(map(str, [stage.words, *(tag.text for tag in stage.tags)]))
            if picture.mat in (Mat.GROUPS, Mat.PLATES):
                reached = [numbers_in(tag.text)[0] for tag in stage.tags]
            else:
                reached = [int(found[3]) for found in EQUATION.findall(lines)]
                reached += numbers_in(stage.words)[-1:] * (picture.is_counted and taps > 0)
            assert answer not in reached, (picture.sum, lines)
            assert f"{picture.sum} =" not in lines
        assert answer % 10 or not re.search("Fill the ten|to a ten", str(picture.title))


def test_every_equation_is_true_and_is_known_to_have_been_shown(pictures):
    for picture in pictures:
        shown = set()
        for stage in picture.stages:
            shown |= {fact.equation for fact in stage.facts}
            for text in (stage.words, *(tag.text for tag in stage.tags)):
                for found in EQUATION.finditer(str(text)):
                    assert WORK[found[2]](int(found[1]), int(found[3])) == int(found[4])
                    assert found[0] in shown


def test_every_tag_is_true_of_the_counters_that_it_runs_along(pictures):
    tags = ((p, stage, tag) for p in pictures for stage in p.stages for tag in stage.tags)
    for picture, stage, tag in tags:
        counters, text = [stage.counters[n] for n in tag.counters], str(tag.text)
        number, *others = numbers_in(text)
        if "×" in text:
            assert heap_sizes(counters) == [others[0]] * number
        elif "group" in text:
            assert heap_sizes(counters) == [picture.sum.faces[1]] * number
        elif "ten" in text:
            assert sorted(each.place for each in seen(counters)) == list(range(10 * number))
        elif str(picture.title) == "Count the gap":
            assert len(counters) == number == picture.sum.faces[0]
        elif text.startswith("−"):
            assert [each.look for each in counters] == [Look.GONE] * number
        else:
            assert len(seen(counters)) == len(counters) == number


def test_a_number_on_a_counter_counts_up_to_it(pictures):
    for stage in (stage for picture in pictures for stage in picture.stages):
        for counter in (each for each in stage.counters if each.number is not None):
            row = [each for each in stage.counters if each.heap == counter.heap]
            row = [each for each in row if (each.look is Look.GAP) == (counter.look is Look.GAP)]
            assert counter.number == sum(each.place <= counter.place for each in row)


def test_what_is_said_of_a_stage_is_true_of_its_counters(pictures):
    used = set()
    for picture in pictures:
        for stage in picture.stages:
            for pattern, meant in claims_of(picture, stage).items():
                if found := re.search(pattern, str(stage.words)):
                    assert numbers_in(found[0]) == meant, (picture.sum, found[0])
                    used.add(pattern)
    assert used == set(claims_of(picture, stage))


def claims_of(picture, stage):
    """Each thing that may be said, and the numbers with which it would be true."""
    (left, right), ringed = picture.sum.faces, [stage.counters[n] for n in stage.to_tap]
    there, rows = len(seen(stage.counters)), heap_sizes(ringed)
    gap = sum(each.look is Look.GAP for each in stage.counters)
    counted = len(dealt(stage)) / right if picture.mat is Mat.PLATES else gap or there
    split = [right, len(ringed) // max(1, len(rows))]
    return {
        r"\d+(?= …$|\. How many (in all|are)|\. The gap)": [counted],
        r"Start at \d+": [there],
        r"Start with \d+\. Tap to take away \d+": [there, right],
        r"Start with \d+ × \d+": [len(rows), *rows[:1]],
        r"double: \d+ \+ \d+": rows,
        r"from \d+ up to \d+": [*heap_sizes(seen(stage.counters))[:1], left],
        r"Move \d+ across to make \d+": [len(ringed), left + len(ringed)],
        r"(add|take away) \d+ more\.|Take away \d+ first": [len(ringed)],
        r"(add|take away) \d+ (more )?row": [len(rows)],
        r"Split \d+ into \d+ and \d+": [*split, split[0] - split[1]],
        r"\d+ tens? and \d+ ones?": list(divmod(there, 10)),
        r"\d+ rows of \d+": [left, right],
        r"Each row has \d+": rows,
        r"groups of \d+ are in \d+": [right, there],
        r"share out \d+": [there],
        r"That leaves \d+": [there - len(dealt(stage))],
    }


def test_every_counter_has_a_place_of_its_own_on_the_mat(pictures):
    for picture in pictures:
        layout = lay_out(ROOM, picture)
        assert layout.pitch >= 12, picture.sum
        assert all(ROOM.inflate(1, 1).contains(tray) for tray in layout.trays), picture.sum
        for stage in picture.stages:
            assert len({each[:2] for each in stage.counters}) == len(stage.counters)
        for heap in layout.heaps:
            assert all(math.dist(*two) > layout.pitch * 0.99 for two in combinations(heap[:40], 2))
            assert all(any(tray.collidepoint(at) for tray in layout.trays) for at in heap)
        assert not any(a.inflate(-1, -1).overlaps(b) for a, b in combinations(layout.trays, 2))


@pytest.mark.slow
def test_every_stage_is_drawn_inside_its_box_with_no_words_cut_or_touching(robot, pictures):
    well = ROOM.inflate(12, 8)
    for picture in pictures:
        for count in Count(picture.sum, (picture,)).to_the_end():
            canvas = Canvas((1280, 720), robot.app.page.fonts)
            view = PictureView(canvas, ROOM, count)
            view.draw((0, 0), {}, 1, 1)
            view.draw_ring()
            areas = (Box(*area) for area, _, _ in canvas.strokes)
            assert all(map(well.inflate(4, 8).contains, areas)), picture.sum
            assert all(not label.is_cut and label.pixels >= 16 for label in canvas.labels)
            lines = [Box(*label.strokes[0][0]).inflate(0, -10) for label in canvas.labels]
            assert not any(a.overlaps(b) for a, b in combinations(lines, 2)), picture.sum


@pytest.mark.parametrize(
    ("text", "title", "working"),
    [
        ("2+6", "Start at the larger number", "6 … 7 … | 6 … 7, 8. How many in all?"),
        ("6+5", "A double and one more", "5 + 5 = 10. Now add 1 more. | 10 + 1 = 11."),
        ("8+7", "Fill the ten", "8 + 2 = 10. Now add 5 more. | 10 + 5 = 15."),
        ("30+4", "Tens and ones", "30 + 4 = 34."),
        ("6-5", "Count the gap", "1. The gap is the answer."),
        ("13-5", "Go back to a ten", "13 − 3 = 10. Now take away 2 more. | 10 − 2 = 8."),
        ("17-12", "Take the ten first", "17 − 10 = 7. Now take away 2 more. | 7 − 2 = 5."),
        ("20-7", "Tens and ones", "10 − 7 = 3. That is 1 ten and 3 ones. | 10 + 3 = 13."),
        ("9*7", "Start from one you know", "10 × 7 = 70. Now take away 1 row. | 70 − 7 = 63."),
        ("6/3", "Share them out", "1 … | 1, 2. How many are on each plate?"),
        ("8/4", "Make groups of 4", "1 × 4 = 4. That leaves 4. | 2 × 4 = 8. How many groups?"),
    ],
)
def test_each_sum_has_its_quick_way(text, title, working):
    assert (str(begin(text).picture.title), " | ".join(told(text)[1:])) == (title, working)


def test_a_beginner_counts_on_where_others_use_a_double():
    assert told("5+6", SumKind.ADD_TWO)[-1] == "6 … 7, 8, 9, 10, 11. How many in all?"


def test_two_that_make_ten_go_first_and_their_dice_are_coloured():
    counts = begin("4+5+6").to_the_end()
    assert told("4+5+6") == [
        "First 6 + 4. Put them together.",
        "So 6 + 4 = 10.",
        "Now 10 + 5. That is 1 ten and 5 ones.",
        "10 + 5 = 15.",
    ]
    assert looks_of_dice(counts[0]) == {0: Look.SECOND, 2: Look.FIRST}
    assert looks_of_dice(counts[-1]) == {0: Look.FIRST, 1: Look.SECOND, 2: Look.FIRST}


def test_the_dice_of_a_colour_add_up_to_the_counters_of_that_colour():
    for made in (each for each in PICTURED if set(each.signs) == {Sign.PLUS}):
        start = begin_count(made, SumKind.ADD)
        for count in (each for each in start.to_the_end() if not each.taps):
            looks = looks_of_dice(count).items()
            first = sum(made.faces[term] for term, look in looks if look is Look.FIRST)
            assert first == sum(each.look is Look.FIRST for each in count.stage.counters)


def test_a_first_miss_names_no_number_but_the_wrong_one():
    for made in PICTURED[::7]:
        for answer in {1, made.total + 1, made.faces[0], sum(made.faces)} - {made.total}:
            assert re.findall(r"\d+", str(tell_first_miss(made, answer, SumKind.TIMES))) == [
                str(answer)
            ]


@pytest.mark.parametrize(
    ("text", "answer", "cause"),
    [
        ("6-2", 8, "Did you add? The − means take away."),
        ("6+2", 4, "Did you take away? The + means add."),
        ("3*4", 7, "Did you add? The × means times."),
        ("6/2", 4, "Did you take away? The ÷ means share out."),
        ("6+5-2", 11, "Did you leave out a die? Use all three."),
        ("5+3", 5, "Did you leave out a die? Use both."),
        ("5+3", 7, "So close! You are just one out."),
        ("4*6", 20, "So close! You are one row out."),
        ("2+4*5", 22, "Work out the brackets first."),
        ("5+3", 18, ""),
    ],
)
def test_the_cause_of_a_miss_is_named(text, answer, cause):
    assert str(cause_of_miss(Sum.parse(text, SumKind.TIMES), answer, SumKind.TIMES)) == cause


def test_the_coach_names_no_sign_that_the_table_lacks():
    assert "times" in str(cause_of_miss(Sum((3, 4)), 12, SumKind.TIMES))
    assert not cause_of_miss(Sum((3, 4)), 12, SumKind.PUBLISHED)
    assert not cause_of_miss(Sum((6, 2)), 4, SumKind.ADD_TWO)
    assert "one out" in str(cause_of_miss(Sum((1, 3)), 3, SumKind.PUBLISHED))


def test_three_dice_go_a_step_at_a_time():
    assert told("6+2-1") == [
        "First 6 + 2. Start at 6. Tap each new counter, and count on.",
        "6 … 7 …",
        "So 6 + 2 = 8.",
        "Now 8 − 1. Start with 8. Tap to take away 1.",
        "8 … 7. How many are left?",
    ]
