"""What `web/host/inputs.js` has queued, as the few kinds of input that screens understand."""

from typing import Any

from game.platform.input import (
    CHANGED_BY_SHIFT,
    Face,
    Input,
    Key,
    Plugged,
    Pointer,
    Touch,
    Typed,
    WindowChange,
    name_of_key,
)

_NAMED_KEYS = {
    " ": "space",
    **{f"Arrow{way}": way.lower() for way in ("Left", "Right", "Up", "Down")},
    **{key: key.lower() for key in ("Enter", "Escape", "Tab", "Backspace", "Delete")},
    **{key: key.lower() for key in ("F1", "F2", "F3", "F8", "F11")},
    **{key: key.lower() for key in ("Home", "End", "PageUp", "PageDown")},
}
HOME_PLACES = ("KeyA", "KeyS", "KeyD", "KeyF", "KeyJ", "KeyK", "KeyL", "Semicolon")
_PLAIN_PAD = {0: "enter", 1: "escape"}
_STANDARD_PAD = {
    **_PLAIN_PAD,
    **{2: "u", 3: "h", 4: "shift+tab", 5: "tab", 9: "escape"},
    **{12: "up", 13: "down", 14: "left", 15: "right"},
}


def input_for(happening: list[Any]) -> Input | None:
    match happening:
        case ["pointer", touch, x, y, with_shift]:
            return Pointer(Touch[touch], (x, y), with_shift)
        case ["key", typed, place, is_command, with_shift, is_repeat]:
            key = _key_for(typed, place, is_command, with_shift)
            if place in HOME_PLACES and not is_command:
                key = (key or Key(""))._replace(home=HOME_PLACES.index(place))
            return key._replace(is_repeat=is_repeat) if key else None
        case ["named key", name]:
            return Key(name)
        case ["text", text, is_composing]:
            return Typed(text, is_composing)
        case ["window", change]:
            return WindowChange[change]
        case ["pad button", pad, number, is_standard]:
            names = _STANDARD_PAD if is_standard else _PLAIN_PAD
            name = names.get(number, "button")
            return Key(name, is_pad_button=True, pad=pad, face=Face.of(number))
        case ["pads", *pads]:
            return Plugged(frozenset(pads))
        case ["pad stick", pad, way]:
            return Key(way, pad=pad)
    raise ValueError(f"The page sent an unknown input: {happening}")


def _key_for(typed: str, place: str, is_command: bool, with_shift: bool) -> Key | None:
    """`place` is what the key in that place says on an American keyboard, as in "KeyA"."""
    shift = "shift+" if with_shift else ""
    # French and Czech digits need Shift, and the number pad's need Num Lock. Here they do not.
    digit = place[-1] if place[:-1] in ("Digit", "Numpad") and not with_shift else None
    named = None if digit else _NAMED_KEYS.get(typed)
    name = named or _name_of(typed, place) or digit
    if not name:
        return None
    if is_command:
        return Key(f"ctrl+{shift}{name}")
    if name in CHANGED_BY_SHIFT:
        return Key(shift + name)
    return Key(name, digit=None if name.isdecimal() else digit)


def _name_of(typed: str, place: str) -> str:
    if len(typed) != 1:  # such as "Shift" or "Dead"
        return ""
    return name_of_key(typed, place[-1].lower() if place[:-1] == "Key" else "")
