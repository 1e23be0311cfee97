"""A link's version and check, round its parts. Links are handed out, so none of this may change."""

import re
from binascii import crc_hqx
from collections.abc import Sequence
from urllib.parse import unquote

from game.language.messages import msg, sentences
from game.saves.text_files import FileError

VERSION = 1
LONGEST = 2000  # characters; the longest that the game writes has under 400

COPY_IT_AGAIN = msg("Copy the whole link again, or ask for a new one.")
GET_NEWER = msg("Open the game again when you are online, to get its newest version.")

_DASHES = re.compile("[\u2010-\u2015\N{MINUS SIGN}]")
# What mail adds where it breaks or quotes a line, and marks that cannot be seen.
_ADDED = re.compile("[\\s=>+\xad\u200b-\u200f\u2060\ufeff]")
_ENCODINGS = 3  # each program that passes a link on may encode it once more


def wrapped(parts: Sequence[str]) -> str:
    body = "/".join([f"v{VERSION}", *parts])
    return f"{body}/check.{_check(body)}"


def unwrapped(fragment: str) -> list[str]:
    """Its parts, just as they were written. Raises FileError."""
    if len(fragment) > LONGEST:
        too_long = msg("The link is far longer than any that the game makes.")
        raise FileError(sentences(too_long, COPY_IT_AGAIN))
    text = _mended(fragment)
    start = re.match(r"v([1-9][0-9]*)(/|$)|v$", text)
    if not start:
        foreign = msg("The part after “#” is not one that the game makes.")
        raise FileError(sentences(foreign, COPY_IT_AGAIN))
    if int(start[1] or VERSION) > VERSION:
        raise FileError(sentences(msg("The link is from a newer version of the game."), GET_NEWER))
    whole = re.match(r"(.*?)/check\.(.{4})", text)  # what follows is not ours
    if not whole:
        raise FileError(sentences(msg("The end of the link is missing."), COPY_IT_AGAIN))
    body, check = whole.groups()
    if not re.fullmatch(r"v[0-9]+(/[a-z0-9.-]+)+", body) or check != _check(body):
        raise FileError(sentences(msg("Something in the link has been changed."), COPY_IT_AGAIN))
    return body.split("/")[1:]


def _check(body: str) -> str:
    return f"{crc_hqx(body.encode(), 0):04x}"


def _mended(fragment: str) -> str:
    for _ in range(_ENCODINGS):
        fragment = unquote(fragment)
    return _DASHES.sub("-", _ADDED.sub("", fragment)).lower()
