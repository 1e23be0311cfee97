"""Layouts and input methods. The presses are as SDL 2.32 reported them on X11, after setxkbmap."""
# ruff: noqa: RUF001

import pygame
import pytest

from game.platform.input import Key
from tests.play.positions import territory

SHIFT, CTRL, ALT_GR = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_RALT
# Key code, scancode, modifiers, and the text that followed.
ONE, TWO, SIX = (49, 30, 0, "1"), (50, 31, 0, "2"), (54, 35, 0, "6")
FRENCH_SIX, FRENCH_MINUS, FRENCH_E = (54, 35, SHIFT, "6"), (54, 35, 0, "-"), (50, 31, 0, "é")
RUSSIAN_PASTE = (1084, 25, CTRL, "м")


def events(key, scancode, mod, text):
    unicode = text or (chr(key) if key < 128 else "")  # pygame's guess, where there is no text
    press = {"key": key, "scancode": scancode, "mod": mod | pygame.KMOD_NUM, "unicode": unicode}
    typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
    return [pygame.Event(pygame.KEYDOWN, press), *typed, pygame.Event(pygame.KEYUP, press)]


def type_on(robot, *presses):
    for press in presses:
        robot.frame(*events(*press))


NAMES = {
    "German slash": ((55, 36, SHIFT, "/"), "/"),
    "Russian H": ((1088, 11, 0, "р"), "h"),
    "Russian H under Caps Lock": ((1088, 11, pygame.KMOD_CAPS, "Р"), "h"),
    "Russian Ctrl+V": (RUSSIAN_PASTE, "ctrl+v"),
    "M under Caps Lock": ((109, 16, pygame.KMOD_CAPS, "M"), "m"),
    "Swiss AltGr+2": ((50, 31, ALT_GR, "@"), "@"),
    "French comma": ((44, 16, 0, ","), ","),
    "Czech 1": ((49, 30, SHIFT, "1"), "1"),
    "Czech dead caron": ((1073741824, 46, SHIFT, ""), None),
    "Belgian plus": ((61, 56, SHIFT, "+"), "+"),
    "Arabic H": ((1575, 11, 0, "ا"), "h"),
    "Greek H": ((951, 11, 0, "η"), "h"),
    "Persian 2": ((50, 31, 0, "۲"), "2"),
    "Thai 2": ((51, 32, SHIFT, "๒"), "2"),
    "Dvorak D": ((100, 11, 0, "d"), "d"),
    "a dead key over a digit": ((51, 32, SHIFT, ""), None),
    "Alt+Tab": ((9, 43, pygame.KMOD_LALT, ""), None),
}


@pytest.mark.parametrize(("press", "name"), NAMES.values(), ids=NAMES)
def test_a_key_is_named_by_what_it_types(window, press, name):
    for event in events(*press):
        pygame.event.post(event)
    names = [given.name for given in window.inputs() if isinstance(given, Key)]
    assert names == ([name] if name else [])


BOARDS = {
    "German number pad": ([ONE, (1073741923, 99, 0, ","), TWO], ("1", "2")),
    "Russian": ([ONE, (46, 56, SHIFT, ","), TWO], ("1", "2")),
    "Persian": ([ONE, (55, 36, SHIFT, "،"), (50, 31, 0, "۲")], ("1", "2")),
    "French without Shift": ([(49, 30, 0, "&"), FRENCH_MINUS], ("16", "")),
    "Czech without Shift": ([(49, 30, 0, "+"), (50, 31, 0, "ě")], ("12", "")),
}


@pytest.mark.parametrize(("presses", "entries"), BOARDS.values(), ids=BOARDS)
def test_a_boards_numbers_are_read_as_typed(robot, presses, entries):
    robot.click(("territory", 1), "more", "own")
    type_on(robot, *presses)
    assert robot.scene._draft.entries[:2] == entries


SUMS = {
    "Swiss": ([SIX, (49, 30, SHIFT, "+"), TWO], 8),
    "Turkish": ([SIX, (52, 33, SHIFT, "+"), TWO], 8),
    "Czech": ([FRENCH_SIX, (49, 30, 0, "+"), (50, 31, SHIFT, "2")], 8),
    "French": ([FRENCH_SIX, FRENCH_MINUS, FRENCH_E], 4),
    "number pad without Num Lock": (
        [(pygame.K_KP6, 94, 0, ""), (pygame.K_KP_MINUS, 86, 0, "-"), (pygame.K_KP2, 90, 0, "")],
        4,
    ),
}


@pytest.mark.parametrize(("presses", "total"), SUMS.values(), ids=SUMS)
def test_a_sum_is_read_as_typed(robot, presses, total):
    territory(robot, "roll 6 2 1 3")
    type_on(robot, *presses)
    assert f"Mia, pick the {total}" in robot.words.split(" | ")


def test_a_cyrillic_shortcut_types_no_letter(robot, monkeypatch):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "Женя")
    robot.click(("territory", 2), ("seat", 1), "name")
    type_on(robot, RUSSIAN_PASTE)
    robot.click("done", "more", ("first", 1), "done", "start")
    assert robot.match.setup.seat(1).name == "Женя"


@pytest.fixture
def sdl(monkeypatch):
    """Whether SDL was last told to run the input method, and to report letters."""
    state = {}
    monkeypatch.setattr("pygame.key.start_text_input", lambda: state.update(ime=True, letters=True))
    monkeypatch.setattr(
        "pygame.key.stop_text_input", lambda: state.update(ime=False, letters=False)
    )
    monkeypatch.setattr("pygame.event.set_allowed", lambda _: state.update(letters=True))
    return state


def test_the_input_method_is_on_only_in_a_field(sdl, robot):
    assert sdl == {"ime": False, "letters": True}
    robot.click(("territory", 2), ("seat", 1), "name")
    assert sdl["ime"]
    robot.press("f1")
    assert sdl == {"ime": False, "letters": True}
    sdl["ime"] = True  # as SDL does when the window gets the focus
    robot.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert sdl == {"ime": False, "letters": True}


def test_an_input_method_that_composes_outside_a_field_gets_no_more_keys(sdl, robot):
    robot.frame(pygame.Event(pygame.TEXTEDITING, text="h", start=1, length=0))
    assert sdl == {"ime": False, "letters": False}
    robot.click(("territory", 2), ("seat", 1), "name")
    assert sdl == {"ime": True, "letters": True}
