"""The few kinds of input that screens understand."""

import unicodedata
from collections.abc import Hashable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias

HOME_KEYS = "asdfjkl;"  # under the resting fingers, as an American keyboard has them

CHANGED_BY_SHIFT = ("tab", "left", "right", "home", "end")
_FIRST_NON_LATIN = "\u0370"
_SIGNS = {"\N{MINUS SIGN}": "-", "\N{ARABIC COMMA}": ",", "\N{ARABIC DECIMAL SEPARATOR}": ","}


def name_of_key(typed: str, letter: str) -> str:
    """By what it types. `letter` is any that an American keyboard has in its place."""
    if typed.isdecimal():
        return str(unicodedata.decimal(typed))
    if typed in _SIGNS:
        return _SIGNS[typed]
    if typed >= _FIRST_NON_LATIN and letter:  # so that shortcuts work in any script
        return letter
    return typed.lower()[:1] if typed.isprintable() else ""


def home_key_label(home: int, typed: str) -> str:
    """What it types, unless that cannot stand alone, as an accent cannot."""
    if len(typed) != 1 or unicodedata.category(typed)[0] not in "LNPS":
        typed = HOME_KEYS[home]
    return typed.upper() if len(typed.upper()) == 1 else typed


class Touch(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()  # whatever is held is let go, and nothing comes of it


class Pointer(NamedTuple):
    touch: Touch
    pixel: tuple[int, int]
    with_shift: bool = False


class Finger(NamedTuple):
    """It has come down while another finger is the pointer."""

    pixel: tuple[int, int]


class Face(Enum):
    """A gamepad's four face buttons, by their place, numbered as in the standard layout."""

    SOUTH, EAST, WEST, NORTH = range(4)

    @classmethod
    def of(cls, button: int) -> "Face | None":
        return next((face for face in cls if face.value == button), None)


class Key(NamedTuple):
    name: str  # "a", "7", "+", "enter", "ctrl+z", "shift+tab" and so on
    is_repeat: bool = False
    digit: str | None = None  # also on that key, and meant where what it types has no use
    is_pad_button: bool = False  # a gamepad's button stands in for it
    pad: int | None = None  # the gamepad that it came from, for as long as that is plugged in
    face: Face | None = None
    home: int | None = None  # its place in HOME_KEYS, whatever it types. Its name may then be empty


class Plugged(NamedTuple):
    """A gamepad has come or gone."""

    pads: frozenset[int]  # all that there are now


class Typed(NamedTuple):
    text: str
    is_composing: bool = False  # an input method's draft, which the next one replaces


class Chosen(NamedTuple):
    """A screen reader has pressed a target's signpost."""

    id: Hashable


class Followed(NamedTuple):
    """A link has led to the game."""

    fragment: str  # what stands after its "#"


class WindowChange(Enum):
    CLOSING = auto()
    HIDDEN = auto()
    SHOWN = auto()
    RESIZED = auto()
    FOCUS_LOST = auto()
    FOCUS_GAINED = auto()


# A Path is a dropped file.
Input: TypeAlias = (
    Pointer | Finger | Key | Plugged | Typed | Chosen | Followed | WindowChange | Path
)
