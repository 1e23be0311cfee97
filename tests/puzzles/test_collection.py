"""The stored puzzles. `python -m tools.puzzles --check` proves all of them, and this a sample."""

from collections import Counter
from datetime import date, timedelta
from functools import reduce
from hashlib import sha256
from random import Random
from shutil import copytree

import pytest

from game import assets_folder
from game.engine.tasks import finish
from game.games import GAMES
from game.games.terragon.computer.board import board_of
from game.games.terragon.computer.captures import capturing_line
from game.play import puzzle_book
from game.play.puzzle import Puzzle, stars_for
from game.puzzles.daily import TIERS_BY_TABLE, daily_puzzle
from game.rules.core import Expects, State
from game.rules.tables import TABLES, table_of
from tools.puzzles import proof, territory
from tools.puzzles.__main__ import stored
from tools.puzzles.grading import Found, id_of

BOOKS = TERRITORY, TERRAGON = GAMES["territory"].kit.puzzles, GAMES["terragon"].kit.puzzles
CLASSIC = TABLES["classic"]
STORED = stored()
GOALS = {"territory": ("score", "best"), "terragon": ("capture", "survive")}
FIRST_SETS = {
    "territory-first-sums": "f9190e440a40",
    "territory-up-to-12": "8ac92a456ec4",
    "territory-classic": "8d1667db7e78",
    "territory-times": "138793eaab6c",
    "terragon": "d95ea6d3c3d2",
}


def with_goal(goal):
    return [puzzle for puzzle in STORED if goal in puzzle["goal"]]


def is_quick(puzzle):
    if "best" in puzzle["goal"]:
        return len(proof.position_of(puzzle).free) <= 4
    return "capture" not in puzzle["goal"] or len(puzzle["solution"]) <= 3


def quick_sample(goal, count):
    shuffled = Random(goal).sample(with_goal(goal), len(with_goal(goal)))
    return [puzzle for puzzle, _ in zip(filter(is_quick, shuffled), range(count), strict=False)]


def test_every_puzzle_has_the_format_and_an_id_made_from_its_question():
    assert len({puzzle["id"] for puzzle in STORED}) == len(STORED) >= 300
    for puzzle in STORED:
        assert list(puzzle) == ["id", "tier", "record", "goal", "solution", "idea"]
        record, (goal,) = puzzle["record"], puzzle["goal"]
        assert puzzle["id"] == id_of(record, puzzle["goal"])
        assert puzzle["tier"] in range(1, 9)
        assert goal in GOALS[record["game"]]
        assert puzzle["idea"] in GAMES[record["game"]].kit.puzzles.ideas
        read = Puzzle(GAMES[record["game"]].options, **puzzle)
        assert (read.rolled.expects, read.rolled.turn) == (Expects.MOVE, 1)
        assert reduce(State.apply, read.moves, read.rolled).expects is not Expects.MOVE


def test_the_first_sets_never_change():
    """Stars refer to these ids, and the daily puzzle is drawn from them. Add a new set instead."""
    digests = {
        book.shelf_name(table): sha256(
            " ".join(f"{each.id} {each.tier}" for each in book.first_set(table)).encode()
        ).hexdigest()[:12]
        for book in BOOKS
        for table in TABLES.values()
    }
    assert digests == FIRST_SETS


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_table_has_its_own_rules_and_several_easy_puzzles_of_each_first_idea(table):
    for puzzle in TERRITORY.puzzles(table):
        options = puzzle.options
        assert (table_of(options.board), options.scoring) == (table, table.scoring)
        assert set(options.sums) == {table.sums}
    easy = Counter(each.idea for book in BOOKS for each in book.puzzles(table) if each.tier <= 4)
    wanted = ["growing", "joining", "blocking", "passing", *TERRAGON.ideas]
    assert min(easy[idea] for idea in wanted) >= 4
    assert easy["strays"] >= 4 if table.scoring < 3 else not easy["strays"]


@pytest.mark.parametrize("goal", ["score", "best", "capture", "survive"])
def test_a_plain_solver_proves_a_sample(goal):
    sample = quick_sample(goal, 5)
    assert [proof.faults_of(puzzle) for puzzle in sample] == [[]] * 5


def test_the_plain_solver_refuses_false_puzzles():
    (score,), (best,) = quick_sample("score", 1), quick_sample("best", 1)
    assert "reaches the score" in proof.faults_of(score | {"goal": {"score": 999}})
    legal = map(str, proof.position_of(best).legal_moves())
    other = next(move for move in legal if move not in best["solution"])
    assert proof.faults_of(best | {"solution": [other]}) == ["is clearly best"]
    double = next(each for each in with_goal("capture") if each["idea"] == "double")
    assert "no line makes more" in proof.faults_of(double | {"goal": {"capture": 1}})


def test_every_line_to_the_goal_is_right_and_has_a_double_if_that_is_the_idea():
    doubles = [each for each in TERRAGON.puzzles(CLASSIC, idea="double") if len(each.moves) == 2]
    for puzzle in doubles[:3]:
        state, wanted = puzzle.rolled, puzzle.goal["capture"]
        lines = list(proof.lines_capturing(state, wanted))
        assert len(lines) > 1
        for first, second in lines:
            assert finish(TERRAGON.verdict(puzzle, [first, second])).is_met
            made = state.captures(first.space), state.apply(first).captures(second.space)
            assert max(map(len, made)) > 1
        assert finish(capturing_line(board_of(state), wanted + 1)) is None
    assert doubles


def test_the_highest_score_now_solves_tier_1_and_none_of_tiers_6_to_8():
    for puzzle in (each for table in TABLES.values() for each in TERRITORY.puzzles(table)):
        if puzzle.tier in (1, 6, 7, 8):
            scores = {m: puzzle.rolled.apply(m).points[0] for m in puzzle.rolled.legal_moves()}
            highest = [move for move, score in scores.items() if score == max(scores.values())]
            assert (highest == puzzle.moves) == (puzzle.tier == 1)


def test_the_tool_repeats_itself_and_grades_by_rates(monkeypatch):
    monkeypatch.setattr(territory, "GAMES", 2)
    once, again = (list(map(Found.to_json, territory.find(CLASSIC, 7))) for _ in range(2))
    assert once == again != []
    found = next(territory.find(CLASSIC, 7))
    rates = [(1, 0.8), (0.9, 0.9), (0.2, 0), (0, 0.2), (0, 0)]
    tiers = [found._replace(rates={"obvious": one, "other": two}).tier for one, two in rates]
    assert tiers == [1, 2, 5, 7, 8]


@pytest.mark.parametrize(
    ("tries", "nudged", "shown", "stars"),
    [
        (0, False, False, 3),
        (1, False, False, 2),
        (1, True, False, 2),
        (2, False, False, 1),
        (0, True, True, 1),
    ],
)
def test_stars(tries, nudged, shown, stars):
    assert stars_for(tries, nudged, shown) == stars


def days_of_puzzles(table):
    daily_puzzle.cache_clear()
    return [daily_puzzle(BOOKS, table, date(2027, 3, 1) + timedelta(n)) for n in range(90)]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_the_daily_puzzle_suits_the_table_and_is_new_for_ninety_days(table):
    days = days_of_puzzles(table)
    assert len({puzzle.id for puzzle in days}) == len(days)
    assert {puzzle.tier for puzzle in days} <= set(TIERS_BY_TABLE[table.key])
    assert {puzzle.game for puzzle in days} == {"territory", "terragon"}


def test_the_daily_puzzle_is_the_same_everywhere_and_after_more_are_added(tmp_path, monkeypatch):
    before, count = [each.id for each in days_of_puzzles(CLASSIC)], len(TERRAGON.puzzles(CLASSIC))
    assert before[:2] == ["7086373216", "bceaddb226"]
    folder = copytree(assets_folder() / "puzzles", tmp_path / "puzzles")
    (folder / "terragon.2.jsonl").write_bytes((folder / "terragon.jsonl").read_bytes())
    monkeypatch.setattr(puzzle_book, "assets_folder", lambda: tmp_path)
    monkeypatch.setattr(puzzle_book, "_read", puzzle_book._read.__wrapped__)
    assert len(TERRAGON.puzzles(CLASSIC)) == 2 * count
    assert [each.id for each in days_of_puzzles(CLASSIC)] == before
    daily_puzzle.cache_clear()
