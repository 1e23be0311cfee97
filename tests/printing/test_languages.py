"""Print-outs follow the language. tests/languages_in_full checks that all of them fit."""

import re
from dataclasses import replace

import pytest

from game.cli import main
from game.language.languages import LANGUAGES
from game.language.messages import msg
from game.paper.page import PAPERS
from game.printing.board_choice import published_sheets
from game.rules.territory import TerritoryOptions
from tests.paper.proofing import faults_in
from tests.paper.reading import drawings, pdf_bytes, pieces_of, words_of

GERMAN, ARABIC = LANGUAGES["de"], LANGUAGES["ar"]
BOARD = published_sheets(TerritoryOptions())[:1]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


@pytest.fixture
def printed(out):
    def run(*words):
        assert main(["print", "--out", str(out), "--force", *words]) == 0
        return out.read_bytes()

    return run


@pytest.mark.parametrize("word", ["de", "DE", "de_AT"])
def test_the_command_prints_in_the_language_named_and_the_file_says_so(printed, word):
    data = printed("--language", word)
    assert b"/Lang (de)" in data
    assert msg("Board {number}", number=1).in_words(GERMAN) in words_of(data)[0]
    assert "Take turns" not in words_of(data)[0]


def test_the_command_is_english_whatever_the_system_speaks(printed, monkeypatch):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert printed() == printed("--language", "en")


def test_a_language_that_the_game_lacks_is_refused_with_the_choices(out, capsys):
    assert main(["print", "--out", str(out), "--language", "xx"]) == 2
    assert re.search(r'no language "xx".* de \(Deutsch\)', capsys.readouterr().err)
    assert not out.exists()


def test_arabic_is_laid_out_from_the_right_and_its_board_is_not():
    (english,), (arabic,) = (
        pieces_of(pdf_bytes(BOARD, "a4", language=LANGUAGES[code])) for code in ("en", "ar")
    )
    assert arabic[0].right == pytest.approx(PAPERS["a4"][0] - english[0].left, abs=0.01)
    board = slice(1, 36)  # its letters, its row numbers and its squares
    assert [each.text for each in arabic[board]] == [each.text for each in english[board]]
    moves = [
        one.left - other.left for one, other in zip(arabic[board], english[board], strict=True)
    ]
    assert moves == pytest.approx([moves[0]] * 35, abs=0.01)


@pytest.mark.parametrize("code", ["de", "ar", "zh"])
def test_the_rules_wrap_within_their_panel(code):
    assert list(faults_in(pdf_bytes(BOARD, "letter", language=LANGUAGES[code]))) == []


def test_the_print_screen_prints_in_the_windows_language(robot, data_folder):
    store = robot.app.services.store
    store.settings = replace(store.settings, language="de")
    robot.click("grown-ups", "print", "make")
    name = msg("Territory boards").in_words(GERMAN)
    assert b"/Lang (de)" in (data_folder / f"{name}.pdf").read_bytes()


def test_each_child_takes_home_a_sheet_in_their_own_language(robot, data_folder):
    players = robot.app.services.store.players
    players.add("Mia")
    players.change(players.add("علي").id, settings={"language": "ar"})
    robot.click("grown-ups", "report")
    robot.pass_gate()
    robot.settle()
    robot.click("print")
    data = (data_folder / "Sheets for home.pdf").read_bytes()
    (mia, ali), heading = words_of(data), msg("Sums to try together")
    assert str(heading) in mia
    assert heading.in_words(ARABIC)[::-1] in ali
    assert re.search(r"\d \+ \d = \d", ali)
    assert ["/Lang (ar)" in page for page in drawings(data)] == [False, True]


def test_answers_have_the_signs_of_the_countrys_schools(printed):
    answers = words_of(printed("--puzzles", "1", "--table", "times", "--language", "de"))[-1]
    assert re.search(r"\d · \d", answers)
    assert not set(answers) & set("×÷")
