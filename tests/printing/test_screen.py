import errno
from random import Random

import pytest

from game.games import GAMES
from game.rules.tables import TABLES
from game.sums.board_codes import new_code
from tests.paper.reading import words_of


@pytest.fixture
def printed(robot, monkeypatch):
    """Presses "Make the PDF", and gives the text of its pages."""
    opened = []
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", opened.append)

    def make():
        robot.click("make", "ok")
        return words_of(opened[-1].read_bytes())

    return make


def test_every_game_prints_from_its_tab(robot, printed):
    robot.click("grown-ups", "print")
    for name, game in GAMES.items():
        robot.click(("tab", name))
        assert str(game.credit) in " ".join(printed())
    robot.press("escape")
    assert robot.app.page.find("print")


def test_a_table_prints_at_any_size_for_three_in_large_print(robot, printed):
    robot.click("grown-ups", "print", ("kind", "shuffled"), ("table", "next"), ("size", "next"))
    robot.click(("players", "next"), ("layout", "next"), ("paper", "next"))
    robot.press("2")
    assert "2 boards on 6 pages" in robot.words
    pages = printed()
    assert len(pages) == 6
    assert all(text in pages[0] for text in ("Times, board 1", " f 6 ", "multiply or divide"))
    assert "Player 3" in pages[2]
    assert robot.app.services.store.settings.paper == "letter"


def test_a_code_prints_with_its_tables_rules(robot, printed):
    code = new_code(Random(1), TABLES["first-sums"])
    robot.click("grown-ups", "print", ("kind", "code"))
    robot.press(*code.replace("-", ""), "enter")
    (page,) = printed()
    assert all(text in page for text in (code, "Add two of them.", "= Coins"))


def test_a_saved_board_of_larger_numbers_prints_with_times(robot, printed):
    robot.click("grown-ups", "print", ("kind", "saved"))
    assert not robot.app.page.find("make")
    robot.app.services.store.save_board("Owls {3}", (48,) * 16)
    robot.click(("kind", "saved"))
    (page,) = printed()
    assert all(text in page for text in ("Owls {3}", "48 " * 16, "multiply or divide"))


def test_a_full_disk_is_named(robot, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("game.platform.desktop.outbox._created", full)
    robot.click("grown-ups", "print", "make")
    assert "No space left on device" in robot.words
