"""The few kinds of input that screens understand."""

from collections.abc import Hashable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias


class Touch(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()  # whatever is held is let go, and nothing comes of it


class Pointer(NamedTuple):
    touch: Touch
    pixel: tuple[int, int]
    with_shift: bool = False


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
Input: TypeAlias = Pointer | Key | Plugged | Typed | Chosen | Followed | WindowChange | Path
