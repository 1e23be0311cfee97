"""A child with cards: their grid, what is said of their misses, and their sheet for home."""

import json

import pytest

from game.cli import main
from game.grown_ups.report.facts import Grasp
from game.grown_ups.report.home_advice import advice_for
from game.grown_ups.report.home_sums import Homework
from game.grown_ups.report.words import tell_trouble
from game.players.assignments import Assignment
from game.rules.cards import CARDS, DICE_NUMBERS, Card, cards_from_text
from game.rules.sums import Sign, Skill
from game.solo.practice.history import KIND, PRACTICE
from game.sums.marks.counting import in_any_order, skill_of
from game.sums.marks.rounds import sums_from_text
from game.sums.working import sum_text
from tests.grown_ups.report.games import record
from tests.grown_ups.report.test_marks import NOON, pupil_with
from tests.grown_ups.report.test_screen import open_report
from tests.grown_ups.report.test_sheets import TODAY, sheet_of, sums_for

MARKS = {Grasp.KNOWN: "k", Grasp.SHAKY: "!", Grasp.UNMET: "."}


def with_cards(cards, *rounds):
    pupil = pupil_with(*rounds)
    pupil.set_cards = cards_from_text(cards)
    return pupil


def rows_of(pupil):
    return {str(card): "".join(MARKS[f.grasp] for f in row) for card, row in pupil.facts.items()}


def write_game_with_card(folder, id):
    """The dice 2 3 5 6 make 8 and 9, and 8 × 7 is missed."""
    game = json.loads(record(tries=("8*7=49", "9*7=63"), player_id=id))
    game["options"] |= {"card": "x7", "board": [[7, 14, 56, 63]] * 4}
    (folder / "card.json").write_text(json.dumps(game | {"format": 3}))


@pytest.mark.parametrize(
    ("card", "rounds", "row"),
    [
        ("x7", ["2*7=14 7*3=21 28/7=4 5*7=30 6*7=42h 7+7=14"], ".kkk!!......"),
        ("x7", ["1*7=8 2*7=9 3*7=21", "1*7=7 2*7=14 3*7=20", "14/7=2"], "!k!........."),
        ("+8", ["7+8=15 17-8=8"], "......k.!..."),
        ("13-", ["13-5=12 13-8=5"], "....!..k...."),
        ("20-", ["20-13=7"], "......k....."),
    ],
)
def test_a_fact_goes_by_its_latest_two_tries_either_way_round(card, rounds, row):
    assert rows_of(with_cards(card, *rounds)) == {card: row}


def test_a_fact_from_before_the_period_is_not_called_unmet_but_a_shown_total_is():
    pupil = with_cards("x7", "2*7=14")
    pupil.add(NOON, "3*7=21h", shows_totals=True, topic="x3")
    assert rows_of(pupil.since(TODAY)) == rows_of(pupil) == {"x7": ".k.........."}


def test_a_card_that_was_only_used_is_shown_within_its_period():
    pupil = with_cards("x7")
    pupil.add(NOON, "20-3=17", topic="20- x2")
    assert list(rows_of(pupil)) == ["20-", "x2", "x7"]
    assert list(rows_of(pupil.since(TODAY))) == ["x7"]


@pytest.mark.parametrize(
    ("misses", "told"),
    [
        ("7*8=49 8*7=63 6*7=35", "one step out in the times table"),
        ("7*8=15 9*7=16 6*7=13", "× was read as +"),
        ("13-5=12 15-7=12 14-9=15", "as if 13 − 5 were 15 − 3"),
        ("13-5=18 15-7=22 20-9=29", "the numbers were added"),
        ("13-5=9 15-7=9 20-9=12", "one too many"),
        ("8+7=5 9+8=7 6+8=4", "ten out"),
        ("63/7=7 56/7=7 21/7=7", "a number from the sum itself"),
    ],
)
def test_a_cause_is_true_of_a_cards_sums(misses, told):
    trouble = str(tell_trouble(pupil_with(misses), sums_from_text(misses)[0].skill))
    assert told in trouble and "3 of 3" in trouble


@pytest.mark.parametrize("card", CARDS, ids=str)
@pytest.mark.parametrize("child", ["new", "weak", "strong"])
def test_the_sums_for_home_are_the_cards(card, child):
    done = [f"{sum_text(step)}={step.total + (child == 'weak')}" for step in card.steps[4:9]]
    sums = sums_for(with_cards(str(card), " ".join(done * (child != "new"))))
    forth, back = (
        {in_any_order(way(n)) for n in DICE_NUMBERS} for way in (card.step, card.backwards)
    )
    asked = set(map(in_any_order, sums))
    assert len(set(sums)) == len(sums) >= (12 if card.comes_first else 16)
    assert asked <= forth | back if child == "strong" else asked == forth


def test_shaky_facts_come_first_as_they_were_missed():
    pupil = with_cards("x2 x5 x7 x8", "56/7=9 9*8=64 " + "3*2=6 " * 20)
    for seed in range(5):
        assert {"56 ÷ 7", "9 × 8"} < set(map(str, sums_for(pupil, seed)))


def test_a_child_who_is_weak_only_backwards_divides():
    sums = sums_for(with_cards("x7", "9*7=63 " * 9 + "63/7=8 " * 9))
    assert sum(skill_of(made) is Skill.DIVIDE for made in sums) == 12


def test_a_weak_skill_that_no_card_covers_gets_half_the_page():
    pupil = with_cards("x2", "6-2=8 " * 9 + "9*2=18 " * 9)
    assert list(map(skill_of, sums_for(pupil))) == [Skill.SUBTRACT] * 8 + [Skill.TIMES] * 8
    assert "see what is left" in sheet_of(pupil) and "5 × 2 and 2 more" in sheet_of(pupil)


@pytest.mark.parametrize(
    ("card", "way", "advice"),
    [
        ("x7", Card.step, "6 × 7 is 5 × 7 and 7 more"),
        ("x7", Card.backwards, "how many times 7 goes into 63"),
        ("+8", Card.step, "9 + 8 is the same as 10 + 7"),
        ("+8", Card.backwards, "what goes with 8 to make 17"),
        ("+2", Card.step, "count on"),
        ("13-", Card.step, "13 − 9 asks what goes with 9 to make 13"),
    ],
)
def test_advice_is_for_the_card_and_the_way_round(card, way, advice):
    card = Card.parse(card)
    told = str(advice_for(pupil_with(), Homework([way(card, 7)], card=card)))
    assert advice in told and "harder" not in told


def test_a_sheet_has_the_grid_of_the_shakiest_cards():
    sheet = sheet_of(with_cards(" ".join(map(str, CARDS)), "11*12=121 " * 5))
    grid = sheet[sheet.index("Number facts") : sheet.index("Sums to try")]
    assert "× 12" in grid and "× 11" in grid and "× 7" not in grid
    assert grid.count("!") == 3  # the key's, and the fact in each of its rows


def test_the_childs_screen_shows_the_grid_and_says_it(robot, data_folder):
    players = robot.scene.store.players
    mia = players.add("Mia", cards=(Card(Sign.PLUS, 8),))
    write_game_with_card(data_folder, mia.id)
    open_report(robot)
    robot.choose_by_keys(("pupil", 0))
    for shown in ("1 known, 1 shaky, 22 not yet met", "+ 8 | × 7 | !", "To look at again | 8 × 7"):
        assert shown in robot.words
    assert "× 7, 1 known, 1 shaky, 10 not yet met, Shaky, 8 × 7" in map(str, robot.app.page.lines)
    robot.choose_by_keys(("skill", Skill.TIMES))
    assert "by week" in robot.words and "Not yet met" not in robot.words
    robot.choose_by_keys("facts")
    assert "Not yet met" in robot.words


def test_in_the_csv_a_step_counts_under_its_sign(tmp_path, capsys):
    write_game_with_card(tmp_path, None)
    assert main(["report", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == ["Mia,2026-03-09,times,2,1,0,"]


def test_a_tasks_cards_are_shown_before_it_is_begun_and_after_it_is_taken_off(robot):
    players = robot.scene.store.players
    mia, leo = players.add_all(["Mia", "Leo"])
    players.assign({mia.id: Assignment("a", cards_from_text("x7"), 10, TODAY)})
    players.add_entry(leo.id, PRACTICE, {KIND: "x2 x5", "sums": "9*5=45"})
    open_report(robot)
    robot.click(("pupil", 1))
    assert "0 known, 0 shaky, 12 not yet met" in robot.words
    robot.click("back", ("pupil", 0))
    assert "1 known, 0 shaky, 23 not yet met" in robot.words
