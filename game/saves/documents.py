"""The JSON that records and settings share: one object with a format number, read warily."""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NoReturn, TypeAlias, TypeVar

from game.rules.core import quoted
from game.saves.files import FileError, decode

FORMAT = 1
MOST_DIGITS = 100

Document: TypeAlias = dict[str, Any]
Value = TypeVar("Value")
Word = TypeVar("Word", bound=StrEnum)

_KIND_NAMES: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text in quotes",
    list: "a list",
    dict: "an object",
}


class NewerFormatError(FileError):
    """A later version of the game wrote the file, so it is not ours to judge or to change."""


def parse_document(data: bytes) -> Document:
    document = checked(_parse_json(decode(data)), dict, "The file's content")
    number = field(document, "format", int)
    if number > FORMAT:
        raise NewerFormatError(
            f"The file has format {quoted(number)}, which is newer than this version of the "
            f"game knows ({FORMAT})."
        )
    if number < FORMAT:
        raise FileError(f'"format" must be {FORMAT}, not {quoted(number)}.')
    return document


def document_bytes(content: Mapping[str, object]) -> bytes:
    """UTF-8 JSON with a line for each key."""
    lines = (
        f'  "{key}": {json.dumps(value, ensure_ascii=False)}'
        for key, value in {"format": FORMAT, **content}.items()
    )
    # UTF-8 cannot hold half a surrogate pair, but Python's escape for one is also JSON's.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")


def checked(value: object, kind: type[Value], what: str) -> Value:
    """`value`, if it is of this JSON type. JSON's true is not a number."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise FileError(f"{what} must be {_KIND_NAMES[kind]}, not {quoted(value)}.")
    return value


def field(source: Document, key: str, kind: type[Value], default: Value | None = None) -> Value:
    """The value of a key, which must be there unless it has a default."""
    if key in source:
        return checked(source[key], kind, f'"{key}"')
    if default is None:
        raise FileError(f'The key "{key}" is missing.')
    return default


def word_field(source: Document, key: str, default: Word) -> Word:
    """The value of a key that takes one of a few words: those of the default's kind."""
    words = type(default)
    value = source.get(key, default)
    if value not in list(words):
        choices = " or ".join(f'"{word}"' for word in words)
        raise FileError(f'"{key}" must be {choices}, not {quoted(value)}.')
    return words(value)


def _parse_json(text: str) -> object:
    if not text.strip():
        raise FileError("The file is empty.")
    try:
        return json.loads(
            text,
            object_pairs_hook=_without_repeats,
            parse_int=_short_number,
            parse_constant=_refuse_constant,
        )
    except RecursionError:
        raise FileError("The file's lists or objects are nested too deeply.") from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise FileError(
            f"The file is not valid JSON. {cause} at line {error.lineno}, column {error.colno}."
        ) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Document:
    found: Document = {}
    for key, value in pairs:
        if key in found:
            raise FileError(f"The key {quoted(key)} appears twice.")
        found[key] = value
    return found


def _short_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise FileError(f"The file holds a number of more than {MOST_DIGITS} digits.")
    return int(digits)


def _refuse_constant(name: str) -> NoReturn:
    raise FileError(f"The file holds {name}, which is not a number that JSON allows.")
