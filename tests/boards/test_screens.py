"""Own boards, codes and printing, on the screen."""

import json
from random import Random

import pygame
import pytest

from game.boards.editor import BoardEditor
from game.boards.editor_parts import VIEWS
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.play.setup.scene import SetupScene
from game.rules.grid import GRIDS, board_rows
from game.rules.snake import SnakeOptions
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.saves.store import Store
from game.shell.opening import open_board, open_file
from game.sums.board_codes import board_for, code_of, new_code

BOARD = VIEWS[GRIDS[5]]
SMALL = tuple(1 + n % 12 for n in range(25))
AS_TEXT = "\n".join("\t".join(map(str, row)) for row in board_rows(SMALL))


@pytest.fixture
def editor(robot):
    robot.click(("territory", 2), "more", "own")
    return robot


def copy(monkeypatch, text):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: text)


def denied(*_):
    raise PermissionError(13, "Permission denied")


def started_board(robot):
    robot.click("start")
    return robot.match.setup.options.board


def type_in(robot, text):
    for letter in text:
        robot.strike({" ": "space", "\t": "tab", "\n": "enter"}.get(letter, letter))


@pytest.mark.parametrize(("between", "row_end"), [("\t", "\n"), (" ", " \n"), (", ", ",")])
def test_a_board_is_typed(editor, between, row_end):
    type_in(editor, f"{AS_TEXT}\n".replace("\t", between).replace("\n", row_end).rstrip("\n") + " ")
    editor.press("enter")
    assert started_board(editor) == SMALL
    assert editor.app.services.store.boards == {"My board": SMALL}


def test_a_board_is_tapped_in_and_shows_how_often_each_number_comes(editor):
    for number in SMALL:
        editor.tap(("number", number))
    assert "2%" in editor.words.split(" | ")
    editor.click(("dice", 3))
    assert "0.5%" in editor.words.split(" | ")
    editor.click("use")
    assert started_board(editor) == SMALL


@pytest.mark.parametrize(
    ("slip", "cause"), [("19", "from 1 to 18"), ("0", "from 1 to 18"), ("1o", "a number")]
)
def test_a_slip_in_quick_typing_stays_in_sight_until_it_is_mended(editor, slip, cause):
    type_in(editor, " ".join(["01", slip, *map(str, SMALL[2:]), ""]))
    assert f'Row 1, column b holds "{slip}", which is not {cause}' in editor.words
    assert editor.app.page.find("use") is None
    editor.tap_at(BOARD.cells[1].center)
    editor.press("2")
    editor.click("use")
    assert started_board(editor) == SMALL


@pytest.mark.parametrize("mark", ",.;- ")
def test_any_mark_stands_between_two_numbers(editor, mark):
    type_in(editor, mark.join(map(str, (1, 5, *SMALL[2:]))))
    editor.click("use")
    assert started_board(editor) == (1, 5, *SMALL[2:])


def spoilt(separator="\t", **slips):
    rows = [list(map(str, row)) for row in board_rows(SMALL)]
    for (letter, row), slip in slips.items():
        rows[int(row) - 1]["abcde".index(letter)] = slip
    return "\n".join(map(separator.join, rows))


def mend(editor, *squares):
    for square in squares:
        assert editor.app.page.find("use") is None
        editor.tap_at(BOARD.cells[square].center)
        editor.click(("number", SMALL[square]))


@pytest.mark.parametrize(
    ("text", "squares", "cause"),
    [
        (spoilt(e2="0"), [9], 'Row 2, column e holds "0"'),
        (spoilt(a1="1O", c3="2,5", e5="1.000"), [0, 12, 24], 'Row 1, column a holds "1O"'),
        (spoilt(",", b4=""), [16], "Row 4, column b is empty"),
        (spoilt(" ", e3=""), [14], "Row 3 has only 4"),
        (spoilt(" ", e3="3 9"), [14], 'Row 3 has an extra "9" after column e'),
        (json.dumps(board_rows((None, *SMALL[1:]))), [0], 'Row 1, column a holds "null"'),
    ],
)
def test_a_pasted_board_with_slips_fills_the_grid(editor, monkeypatch, text, squares, cause):
    copy(monkeypatch, text)
    editor.click("paste")
    assert cause in editor.words
    assert set("abcde") <= set(editor.words.split(" | "))
    mend(editor, *squares)
    editor.click("use")
    assert started_board(editor) == SMALL


@pytest.mark.parametrize("way_in", [(), (("territory", 1),), (("territory", 1), "more", "own")])
def test_a_dropped_board_with_slips_opens_in_the_editor(robot, tmp_path, way_in):
    path = tmp_path / "Class 2.csv"
    path.write_text(spoilt(a2="x", b2="0"), encoding="utf-8")
    robot.click(*way_in)
    robot.drop(path)
    assert robot.words.split(" | ").count("1 to 18") == 2
    mend(robot, 5, 6)
    robot.click("use")
    assert started_board(robot) == SMALL
    assert robot.app.services.store.boards == {"Class 2": SMALL}


def test_a_file_that_is_no_board_leaves_the_screen_as_it_was(robot, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear parents", encoding="utf-8")
    robot.click("settings")
    before = robot.scene
    robot.drop(tmp_path / "letter.txt")
    assert "no board here" in robot.words
    robot.click("ok")
    assert robot.scene is before


def test_a_number_too_many_replaces_nothing(editor):
    type_in(editor, " ".join(map(str, (*SMALL, 17, ""))))
    assert "one number too many" in editor.words
    editor.click(("number", 18), "use")
    assert started_board(editor) == SMALL


def test_closing_the_window_asks_about_a_typed_board(editor):
    close = (pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    editor.press("7")
    editor.frame(*close)
    editor.settle()
    editor.click("keep")
    assert "24 squares to fill" in editor.words
    editor.frame(*close)
    editor.frame(*close)
    assert editor.app.running
    editor.wait(2)
    editor.frame(*close)
    assert editor.app.running
    editor.click("confirm")
    assert not editor.app.running


def test_what_was_typed_survives_a_bad_paste_a_good_one_and_escape(editor, monkeypatch):
    editor.click(("number", 17), ("number", 18))
    copy(monkeypatch, "Dear parents")
    editor.press("ctrl+v")
    assert "23 squares to fill" in editor.words
    assert "no board here" in editor.words
    copy(monkeypatch, AS_TEXT)
    editor.click("paste")
    assert "to fill" not in editor.words
    editor.click("undo")
    editor.press("escape")
    editor.click("keep")
    assert "23 squares to fill" in editor.words


def test_replacing_or_deleting_a_board_asks_first(editor, monkeypatch):
    store = editor.app.services.store
    store.save_board("Friday", SMALL[::-1])
    copy(monkeypatch, f"Friday\n{AS_TEXT}")
    editor.click("paste", "save", "keep")
    assert store.boards == {"Friday": SMALL[::-1], "Friday 2": SMALL}
    editor.click(("number", 18), "save", "confirm", "shelf")
    editor.click(("delete", "Friday"), "confirm")
    assert store.boards == {"Friday 2": (18, *SMALL[1:])}


def test_a_board_that_another_copy_has_just_saved_is_not_replaced(editor, monkeypatch):
    copy(monkeypatch, AS_TEXT)
    editor.click("paste")
    Store(GAMES, DiskStorage()).save_board("My board", SMALL[::-1])
    editor.click("save")
    assert Store(GAMES, DiskStorage()).boards == {"My board": SMALL[::-1], "My board 2": SMALL}


def test_a_board_that_could_not_be_saved_is_not_called_saved(editor, monkeypatch):
    monkeypatch.setattr("game.platform.desktop.storage.write_atomically", denied)
    copy(monkeypatch, AS_TEXT)
    editor.click("paste", "save")
    assert "could not save the board" in editor.words


@pytest.mark.parametrize("open_it", [open_board, open_file])
def test_a_board_file_opens_on_the_setup_for_one_or_two(robot, tmp_path, open_it):
    path = tmp_path / "Class 2.csv"
    path.write_text(AS_TEXT.replace("\t", ";"), encoding="utf-8-sig")
    open_it(robot.app.services, path)
    robot.settle()
    assert isinstance(robot.scene, SetupScene)
    assert "Class 2" in robot.words
    robot.click(("seat", 2), ("who", False), "done")
    assert started_board(robot) == SMALL
    assert not robot.match.setup.seat(2).is_computer


def as_text(board):
    return "\n".join("\t".join(map(str, row)) for row in board_rows(board))


def shown(robot):
    return robot.words.split(" | ")


@pytest.mark.parametrize("side", [4, 6])
def test_a_board_of_another_size_is_typed_saved_and_opened_again(editor, launch, side):
    board = (SMALL * 2)[: side * side]
    editor.click(("size", side))
    type_in(editor, " ".join(map(str, board)))
    editor.click("use")
    assert editor.scene.options.board == board
    later = launch()
    later.click(("territory", 2), "more", "own", "shelf", ("open", "My board"), "use")
    assert later.scene.options.board == board


def test_trying_another_size_loses_nothing(editor):
    type_in(editor, " ".join(map(str, SMALL)))
    editor.click(("size", 6))
    assert "11 squares to fill" in editor.words
    editor.click(("size", 4), ("size", 5), "use")
    assert editor.scene.options.board == SMALL


def test_a_paste_says_its_size_and_is_read_again_at_another(editor, monkeypatch):
    inner = (9, 8, 7, 6) * 4
    copy(monkeypatch, "1 1 2 3 4\n" + "\n".join(f"{row} 9 8 7 6" for row in "1234"))
    editor.click("paste")
    assert "This was read as 5×5. It could also be 4×4." in shown(editor)
    editor.click(("number", 2), ("size", 4), "use")
    assert editor.scene.options.board == inner


def test_times_is_offered_for_a_pasted_board_that_needs_it(editor, monkeypatch, launch):
    board = (216, *SMALL[1:])
    copy(monkeypatch, as_text(board))
    editor.click("paste")
    assert editor.app.page.find("use") is None
    editor.click("times", "use")
    options = editor.scene.options
    assert (options.board, options.sums) == (board, (SumKind.TIMES,) * 2)
    assert launch().app.services.store.boards == {"My board": board}


def test_times_is_offered_while_typing_and_kept_only_if_it_is_needed(editor):
    editor.press("4", "8", "enter")
    assert 'holds "48"' in editor.words
    editor.press("enter")
    assert editor.app.page.find("times") is None
    editor.click(("next", "numbers"), ("number", 20), "clear")
    type_in(editor, " ".join(map(str, SMALL)))
    editor.click("use")
    assert editor.scene.options.sums == (SumKind.PUBLISHED,) * 2


def test_a_board_file_that_needs_times_opens_with_the_offer(robot, tmp_path):
    board = TABLES["times"].numbers(6)
    (tmp_path / "Year 5.csv").write_text(as_text(board), encoding="utf-8")
    open_board(robot.app.services, tmp_path / "Year 5.csv")
    robot.settle()
    robot.press("enter", "enter")
    assert (robot.scene.options.board, robot.scene.options.sums[0]) == (board, SumKind.TIMES)


def test_chances_follow_the_sums_of_each_player(robot):
    def beside(number):
        words = shown(robot)[shown(robot).index("5 dice") :]
        return words[words.index(str(number)) + 1]

    options = SnakeOptions(sums=(SumKind.ADD_TWO, SumKind.THREE), dice=(4, 4))
    robot.app.stack.push(BoardEditor(robot.app.services, options, print))
    robot.settle()
    for chances in (["never", "64%", "13%"], ["77%", "69%", "36%"], ["100%", "94%", "91%"]):
        assert [beside(number) for number in (1, 7, 12)] == chances
        robot.click("sums")


@pytest.mark.parametrize(("key", "side"), [("first-sums", 4), ("times", 6)])
def test_a_code_sets_the_table_the_size_and_the_board(robot, key, side):
    table = TABLES[key]
    code = new_code(Random(1), table, side)
    robot.click(("territory", 1), "more", "code")
    type_in(robot, f"{code}\n")
    options = robot.scene.options
    assert options.board == board_for(code)
    assert (options.grid.side, options.sums[0], options.scoring) == (
        side,
        table.sums,
        table.scoring,
    )


def test_a_mistyped_code_is_refused_and_the_right_one_gives_its_board(robot):
    robot.click(("territory", 1), "more", "code")
    robot.press(*"48217323", "enter")
    assert "No board has this code" in robot.words
    robot.press("backspace", "2", "enter")
    assert "4821-7322" in robot.words
    assert started_board(robot) == board_for("4821-7322")


def test_a_coded_board_stays_when_it_is_tapped_and_its_code_is_large(robot):
    robot.click(("territory", 1), "more", "code")
    robot.press(*"48217322", "enter")
    robot.click(("table", "classic"), ("table", "classic"))
    code = next(label for label in robot.app.page.labels if "4821-7322" in label.text)
    assert code.width > 250
    assert started_board(robot) == board_for("4821-7322")


def test_shuffling_is_a_button_of_its_own(robot):
    robot.click(("territory", 1), "more", "code")
    robot.press(*"48217322", "enter")
    robot.click("more", "shuffle", "done")
    words = robot.words
    assert "4821-7322" not in words
    assert code_of(started_board(robot)) in words


def test_printing_opens_the_file_says_where_it_is_and_overwrites_nothing(robot, monkeypatch):
    opened = []
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", opened.append)
    robot.click("grown-ups", "print", "make", "ok", ("kind", "shuffled"))
    robot.press("3")
    assert "3 boards on 2 pages" in robot.words
    robot.click("make")
    first, second = opened
    assert str(second) in robot.words
    assert first.read_bytes().startswith(b"%PDF")
    assert first.read_bytes() != second.read_bytes()


def test_boards_are_printed_to_the_data_folder_if_documents_is_barred(robot, monkeypatch):
    opened = []
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", opened.append)
    monkeypatch.setattr("platformdirs.user_documents_path", denied)
    monkeypatch.delenv("ROLL_AND_CLAIM_HOME")
    robot.click("grown-ups", "print", "make")
    assert [path.parent for path in opened] == [robot.app.services.store.folder]
