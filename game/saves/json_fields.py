"""The JSON that records and settings share: one object with a format number, read warily."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from functools import reduce
from typing import Any, NoReturn, TypeAlias, TypeVar

from game.language.messages import Message, Text, alternatives, msg
from game.rules.core import described
from game.saves.text_files import LARGE_LIMIT, FileError, decode

NEWEST_FORMAT = 3  # every file is written in it
MOST_DIGITS = 100
MOST_VALUES = 500_000  # as in 16 MB of progress; 16 MB of `{},` would take 400 MB once read
DEEPEST = 100  # what we do not know is written back, which must not overflow the stack
YEARS = range(1970, 3000)  # about those that Windows can turn into local time
TOO_DEEP = msg("The file's lists or objects are nested too deeply.")
TOO_MANY_VALUES = msg("The file holds more values than the game can read.")

Document: TypeAlias = dict[str, Any]
Value = TypeVar("Value")
Word = TypeVar("Word", bound=StrEnum)

_MUST_BE: dict[type, Message] = {
    bool: msg("{what} must be true or false, not {value}."),
    int: msg("{what} must be a whole number, not {value}."),
    str: msg("{what} must be text in quotes, not {value}."),
    list: msg("{what} must be a list, not {value}."),
    dict: msg("{what} must be an object, not {value}."),
}


class NewerFormatError(FileError):
    """A later version of the game wrote the file, so it is not ours to judge or to change."""


def parse_document(data: bytes) -> Document:
    document = checked(_parse_json(data), dict, msg("The file's content"))
    number = field(document, "format", int)
    if number > NEWEST_FORMAT:
        newer = msg(
            "The file has format {found}, which is newer than this version of the game knows "
            "({known})."
        )
        raise NewerFormatError(newer.filled(found=described(number), known=NEWEST_FORMAT))
    if number < 1:
        raise not_one_of("format", [str(n + 1) for n in range(NEWEST_FORMAT)], number)
    return document


def document_bytes(content: Mapping[str, object]) -> bytes:
    """UTF-8 JSON with a line for each key."""
    lines = (f'  "{key}": {json.dumps(part, ensure_ascii=False)}' for key, part in content.items())
    # UTF-8 cannot hold half a surrogate pair, but Python's escape for one is also JSON's.
    body = (",\n".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")
    return b'{\n  "format": %d,\n' % NEWEST_FORMAT + body


def as_stored(content: Document) -> Document:
    """A copy, as it would be read back from a file."""
    return parse_document(document_bytes(content))


def json_text(data: bytes) -> str:
    """The game writes UTF-8. Only a file that an editor has saved otherwise needs a guess."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:  # as UTF-16 has
            return data.decode("utf-8-sig")
    return decode(data)


def is_too_large(data: bytes) -> bool:
    """Told without parsing, by the bracket or the comma that stands before each value."""
    return len(data) > LARGE_LIMIT or sum(map(data.count, b"[{,")) > MOST_VALUES


def is_too_deep(value: object, levels: int = DEEPEST) -> bool:
    parts = list(value.values()) if isinstance(value, dict) else value
    return isinstance(parts, list) and (
        not levels or any(is_too_deep(part, levels - 1) for part in parts)
    )


def checked(value: object, kind: type[Value], what: Text) -> Value:
    """`value`, if it is of this JSON type. JSON's true is not a number."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise FileError(_MUST_BE[kind].filled(what=what, value=described(value)))
    return value


def field(source: Document, key: str, kind: type[Value], default: Value | None = None) -> Value:
    """The value of a key, which must be there unless it has a default."""
    if key in source:
        value = source[key]
        return value if type(value) is kind else checked(value, kind, f'"{key}"')
    if default is None:
        raise FileError(msg('The key "{key}" is missing.', key=key))
    return default


def word_field(source: Document, key: str, default: Word) -> Word:
    """The value of a key that takes one of a few words: those of the default's kind."""
    words = type(default)
    value = source.get(key, default)
    if value not in list(words):
        raise not_one_of(key, [f'"{word}"' for word in words], value)
    return words(value)


def date_field(source: Document, key: str) -> datetime:
    text = field(source, key, str)
    with suppress(ValueError):
        date = datetime.fromisoformat(text)
        if date.year in YEARS:
            return date if date.tzinfo else date.replace(tzinfo=UTC)
    wrong = msg(
        '"{key}" must be a date from {first} to {last}, such as "2026-05-17T09:30:00+00:00", '
        "not {value}."
    )
    raise FileError(wrong.filled(key=key, first=YEARS[0], last=YEARS[-1], value=described(text)))


def not_one_of(key: str, allowed: Sequence[Text], value: object) -> FileError:
    choices = reduce(lambda first, last: alternatives([first, last]), allowed)
    text = msg('"{key}" must be {choices}, not {value}.')
    return FileError(text.filled(key=key, choices=choices, value=described(value)))


def _parse_json(data: bytes) -> object:
    if is_too_large(data):
        raise FileError(TOO_MANY_VALUES)
    text = json_text(data)
    if not text or text.isspace():
        raise FileError(msg("The file is empty."))
    try:
        return json.loads(
            text,
            object_pairs_hook=_without_repeats,
            parse_int=_short_number,
            parse_float=_finite_number,
            parse_constant=_refuse_constant,
        )
    except RecursionError:
        raise FileError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        invalid = msg("The file is not valid JSON. {cause} at line {line}, column {column}.")
        raise FileError(
            invalid.filled(cause=cause, line=error.lineno, column=error.colno)
        ) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Document:
    found: Document = {}
    for key, value in pairs:
        if key in found:
            raise FileError(msg("The key {key} appears twice.", key=described(key)))
        found[key] = value
    return found


def _short_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise FileError(
            msg("The file holds a number of more than {most} digits.", most=MOST_DIGITS)
        )
    return int(digits)


def _finite_number(digits: str) -> float:
    """Python reads 1e999 as infinity, and would write that back as no JSON at all."""
    return max(-sys.float_info.max, min(sys.float_info.max, float(digits)))


def _refuse_constant(name: str) -> NoReturn:
    raise FileError(
        msg("The file holds {name}, which is not a number that JSON allows.", name=name)
    )
