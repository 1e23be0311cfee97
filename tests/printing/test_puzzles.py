import pytest

from game.cli import main
from game.games import GAMES
from game.paper.page import PAPERS
from game.rules.tables import TABLES
from tests.paper.reading import pages_of, words_of


@pytest.fixture
def out(tmp_path):
    return tmp_path / "puzzles.pdf"


def test_the_print_screen_prints_a_tier_with_its_answers_last(robot, monkeypatch):
    opened = []
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", opened.append)
    robot.click("grown-ups", "print", "puzzles", ("table", "next"), ("tier", 2), "make", "ok")
    *sheets, answers = words_of(opened[0].read_bytes())
    book = GAMES["territory"].kit.puzzles
    assert len(sheets) == 3
    assert all("Territory puzzles, Times" in sheet and "Make " not in sheet for sheet in sheets)
    for number, puzzle in enumerate(book.puzzles(TABLES["times"], 2), start=1):
        assert str(book.tell_goal(puzzle)) in sheets[(number - 1) // 4]
        assert f"Tier 2, puzzle {number}. {book.printed_answer(puzzle)}" in answers


def test_the_command_prints_within_the_margins(out, capsys):
    words = ["--game", "terragon", "--puzzles", "8", "--paper", "letter"]
    assert main(["print", "--out", str(out), *words]) == 0
    assert "Wrote 18 puzzles" in capsys.readouterr().out
    width, height = PAPERS["letter"]
    for _, left, right, base in (piece for page in pages_of(out.read_bytes()) for piece in page):
        assert 28 < left < right < width - 28
        assert 28 < base < height - 28
    assert words_of(out.read_bytes())[-1].count("One way, in order:") == 18


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--puzzles 9", "not 9"),
        ("--puzzles easy", 'not "easy"'),
        ("--puzzles 1 --game snake", "Snake has no puzzles"),
        ("--puzzles 1 --shuffled 3", "--shuffled"),
        ("--puzzles 1 --game terragon --table times", "--table"),
        ("--puzzles 1 --layout halves", "page or large"),
    ],
)
def test_the_command_names_what_is_wrong_and_writes_nothing(out, capsys, words, cause):
    assert main(["print", "--out", str(out), *words.split()]) == 1
    assert cause in capsys.readouterr().err
    assert not out.exists()
