"""Own boards, codes and printing, on the screen."""

import pytest

from game.rules.grid import board_rows
from game.scenes.opening import open_board
from game.scenes.setup import SetupScene
from game.storage.board_codes import board_for

SMALL = tuple(1 + n % 12 for n in range(25))
AS_TEXT = "\n".join("\t".join(map(str, row)) for row in board_rows(SMALL))


@pytest.fixture
def editor(robot):
    robot.click(("territory", 2), "Your own")
    return robot


def copy(monkeypatch, text):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: text)


def started_board(robot):
    robot.click("Start")
    return robot.match.setup.options.board


def test_a_board_is_typed(editor):
    for number in SMALL:
        for key in (*str(number), "space"):
            editor.strike(key)
    editor.press("enter")
    assert started_board(editor) == SMALL
    assert editor.app.services.store.boards == {"My board": SMALL}


def test_a_board_is_tapped_in_and_shows_how_often_each_number_comes(editor):
    for number in SMALL:
        editor.tap(("number", number))
    assert "2%" in editor.words.split(" | ")
    editor.click(("dice", 3))
    assert "0.5%" in editor.words.split(" | ")
    editor.click("Use this board")
    assert started_board(editor) == SMALL


def test_a_number_out_of_range_is_refused(editor):
    editor.press("2", "5")
    assert "1 to 18, not 25" in editor.words


def test_what_was_typed_survives_a_bad_paste_a_good_one_and_escape(editor, monkeypatch):
    editor.click(("number", 17), ("number", 18))
    copy(monkeypatch, AS_TEXT.replace("7", "x", 1))
    editor.press("ctrl+v")
    assert "23 squares to fill" in editor.words
    assert "row 2" in editor.words.lower()
    copy(monkeypatch, AS_TEXT)
    editor.click("Paste")
    assert "to fill" not in editor.words
    editor.click("Undo")
    editor.press("escape")
    editor.click("Keep working")
    assert "23 squares to fill" in editor.words


def test_saving_never_replaces_another_board_and_deleting_asks(editor, monkeypatch):
    store = editor.app.services.store
    store.save_board("Friday", SMALL[::-1])
    copy(monkeypatch, f"Friday\n{AS_TEXT}")
    editor.click("Paste", "Save")
    assert store.boards == {"Friday": SMALL[::-1], "Friday 2": SMALL}
    editor.click("Saved boards", ("delete", "Friday"), "Delete")
    assert list(store.boards) == ["Friday 2"]


def test_a_board_file_opens_on_the_setup_for_one_or_two(robot, tmp_path):
    path = tmp_path / "Class 2.csv"
    path.write_text(AS_TEXT.replace("\t", ";"), encoding="utf-8-sig")
    open_board(robot.app.services, path)
    robot.settle()
    assert isinstance(robot.scene, SetupScene)
    assert "Class 2" in robot.words
    robot.click(("people", 2))
    assert started_board(robot) == SMALL
    assert not robot.match.setup.seat(2).is_computer


def test_a_mistyped_code_is_refused_and_the_right_one_gives_its_board(robot):
    robot.click(("territory", 1), "Enter a code")
    robot.press(*"48217323", "enter")
    assert "No board has this code" in robot.words
    robot.press("backspace", "2", "enter")
    assert "4821-7322" in robot.words
    assert started_board(robot) == board_for("4821-7322")


def test_printing_opens_the_file_says_where_it_is_and_overwrites_nothing(robot, monkeypatch):
    opened = []
    monkeypatch.setattr("game.scenes.territory.printing.open_in_viewer", opened.append)
    robot.click("Print boards", "Make the PDF", "OK", ("kind", "shuffled"))
    robot.press("3")
    assert "3 boards on 2 pages" in robot.words
    robot.click("Make the PDF")
    first, second = opened
    assert str(second) in robot.words
    assert first.read_bytes().startswith(b"%PDF")
    assert first.read_bytes() != second.read_bytes()
