"""The one place where text gets its marks of direction, on its way to a screen or a page."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePath

from game.language.languages import Language
from game.language.messages import Catalogue, Message, Text
from game.language.scripts.direction import (
    CLOSE,
    has_right_to_left,
    isolated,
    starts_from_right,
    unmarked,
    with_sums_isolated,
)


@lru_cache(maxsize=256)
def marked(text: Text, catalogue: Catalogue) -> str:
    """A sentence runs as its language does, whatever the names in it."""
    if not isinstance(text, Message):
        return marked_alone(text)
    words = unmarked(text.in_words(catalogue))
    if not has_right_to_left(words):
        return words
    words = with_sums_isolated(_with_names_isolated(text).in_words(catalogue))
    words = words.replace(f".{CLOSE}.", f".{CLOSE}")  # "Mia J." needs no second stop
    is_turned = isinstance(catalogue, Language) and catalogue.is_right_to_left
    return isolated(words, from_right=True) if is_turned else words


def marked_alone(name: str) -> str:
    """A name by itself runs as its first letter does."""
    name = unmarked(name)
    if not has_right_to_left(name):
        return name
    return isolated(with_sums_isolated(name), from_right=starts_from_right(name))


def _with_names_isolated(message: Message) -> Message:
    return replace(message, values=tuple((key, _apart(value)) for key, value in message.values))


def _apart(value: object) -> object:
    if isinstance(value, Message):
        return _with_names_isolated(value)
    if isinstance(value, PurePath):
        return _path_from_left(value)
    if not isinstance(value, str):
        return value
    text = unmarked(value)
    is_name = any(map(str.isalpha, text))  # a number may be part of a sum in the sentence
    return isolated(text, from_right=starts_from_right(text)) if is_name else text


def _path_from_left(path: PurePath) -> str:
    """Its folders, its name and its ending keep their order, whatever the script of each."""
    text = re.sub(r"[^/\\.]+", lambda part: marked_alone(part[0]), str(path))
    return isolated(text, from_right=False)
