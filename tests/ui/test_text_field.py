"""The one text field, as a name, a board's code and a number of boards."""

import pygame
import pytest

from tests.every_screen.text_checks import text_faults

NAME = "name"
LONG = "Anna-Maria Kowalska-Wiśniewska von Hohenzollern-Sigmaringen!"


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr("pygame.scrap.get_text", lambda: held[-1])
    monkeypatch.setattr("pygame.scrap.put_text", held.append)
    return held


@pytest.fixture
def naming(robot):
    robot.click(("territory", 2), ("seat", 1), NAME)
    return robot


def strike(robot, keys):
    for key in keys.split():
        robot.strike(key)


def started_name(robot):
    robot.settle()
    robot.click("done", "more", ("first", 1), "done", "start")
    return robot.match.setup.seat(1).name


def gap_after(robot, text):
    box = robot.target(NAME).box
    return box.x + 16 + robot.app.page.width_of(text, 25), box.centery


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("left left left left left left i", "Emily Ann"),
        ("home left left x", "xEmly Ann"),
        ("home delete delete end right e", "ly Anne"),
        ("shift+left shift+left backspace", "Emly A"),
        ("shift+home shift+right z", "Ez"),
        ("home shift+end left x", "xEmly Ann"),
        ("ctrl+left ctrl+backspace", "Ann"),
        ("home ctrl+shift+right ctrl+x end ctrl+v", "AnnEmly"),
        ("ctrl+a ctrl+c right ctrl+v", "Emly AnnEmly Ann"),
        ("tab shift+tab x", "x"),
    ],
)
def test_editing_keys(naming, clipboard, keys, name):
    naming.write("Emly Ann")
    strike(naming, keys)
    assert naming.app.page.attention.focused == NAME
    assert started_name(naming) == name


def test_a_click_places_the_caret_and_a_double_click_selects_all(naming):
    naming.write("Emly")
    naming.tap_at(gap_after(naming, "Em"))
    naming.write("i")
    assert "Emily" in naming.words
    naming.settle()
    for _ in range(2):
        naming.tap_at(gap_after(naming, "Em"))
    naming.write("Mia")
    assert started_name(naming) == "Mia"


def test_a_drag_selects(naming):
    naming.write("Emily")
    naming.frame(naming.mouse(pygame.MOUSEBUTTONDOWN, gap_after(naming, "E")))
    naming.frame(naming.mouse(pygame.MOUSEBUTTONUP, gap_after(naming, "Emil")))
    naming.write("v")
    assert started_name(naming) == "Evy"


def test_a_click_with_shift_selects(naming, monkeypatch):
    naming.write("Emily")
    monkeypatch.setattr("pygame.key.get_mods", lambda: pygame.KMOD_LSHIFT)
    naming.tap_at(gap_after(naming, "Em"))
    naming.write("ma")
    assert started_name(naming) == "Emma"


def test_a_long_name_scrolls_with_the_caret(naming):
    naming.write(LONG)
    assert "Sigmaringen!" in naming.words
    naming.strike("home")
    assert "Sigmaringen!" not in naming.words


def test_sixty_letters_are_kept_whole_and_more_are_refused_in_words(naming, launch):
    naming.write(LONG)
    naming.write("x")
    assert "There is room for 60 letters." in naming.words
    assert started_name(naming) == LONG
    naming.click("roll")
    again = launch()
    again.click("continue")
    assert again.match.setup.seat(1).name == LONG
    again = launch()
    again.click(("territory", 2), ("seat", 1))
    assert started_name(again) == LONG


def test_every_screen_has_room_for_the_longest_names(naming, window):
    naming.write(LONG)
    naming.click("done", ("seat", 2), NAME)
    naming.write(LONG.upper())
    steps = [
        "done",
        "more",
        ("first", 1),
        "done",
        "start",
        "roll",
        "pass",
        "roll",
        "pass",
        "end",
        "look back",
        "back",
    ]
    for step in [*steps, "menu", "player", "past games"]:
        assert list(text_faults(naming.app.page)) == [], step
        naming.click(step)
    assert list(text_faults(naming.app.page)) == []


@pytest.mark.parametrize(
    "copied", ["Mi\u200ba", "\ufeffMia\r\n", "\u202aM\u00adi\u2060a\u202c", "\u00a0Mia\ufe0f\u3164"]
)
def test_what_cannot_be_seen_is_not_pasted(naming, clipboard, copied):
    clipboard.append(copied)
    naming.strike("ctrl+v")
    assert started_name(naming) == "Mia"


def test_a_composition_is_shown_and_keeps_the_keys_until_it_is_settled(naming):
    naming.write("Z")
    naming.frame(pygame.Event(pygame.TEXTEDITING, text="oe", start=2, length=0))
    strike(naming, "backspace enter")
    assert "Zoe" in naming.words
    naming.write("oë")
    assert started_name(naming) == "Zoë"


def test_a_code_is_mended_in_the_middle(robot):
    robot.click(("territory", 1), "more", "code")
    robot.write("\uff14\uff18\uff12-7322")
    strike(robot, "home right right right 1 9")
    assert "There is room for 8 digits." in robot.words
    robot.press("enter")
    assert "4821-7322" in robot.words


def test_a_number_of_boards_is_never_taken_for_another(robot):
    robot.click("grown-ups", "print", ("kind", "shuffled"))
    strike(robot, "2 5 0")
    assert "250" in robot.words
    assert not robot.app.page.find("make")
    strike(robot, "home delete x")
    assert "Only digits go here." in robot.words
    assert "50 boards on 25 pages" in robot.words
    assert robot.app.page.find("make")
