"""The bundled type: which letters it has, and making words fit a box."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

import pygame

from game import assets_folder

LINE_HEIGHT = 1.22
SMALLEST_SHARE = 0.55  # text shrinks this far to fit, and only then is cut
LONGEST_TEXT = 600
NO_BREAK = "\N{NO-BREAK SPACE}"
_NO_LETTER = "\uffff"


@lru_cache(maxsize=40)
def font(pixels: int, bold: bool) -> pygame.Font:
    name = "Nunito-ExtraBold.ttf" if bold else "Nunito-SemiBold.ttf"
    return pygame.Font(assets_folder() / "fonts" / name, max(1, pixels))


@lru_cache(maxsize=1024)
def can_draw(letter: str) -> bool:
    if not letter.isprintable():
        return letter == NO_BREAK
    if letter.isascii():
        return True
    # A letter that the font lacks is measured as its "missing" box, or not at all.
    probe = font(96, True)
    return probe.metrics(letter) not in ([None], probe.metrics(_NO_LETTER))


def drawable(text: str) -> str:
    """The text with accents joined to their letters, and ? for what the font lacks."""
    words = unicodedata.normalize("NFC", text[:LONGEST_TEXT]).replace("\n", " ")
    return "".join(letter if can_draw(letter) else "?" for letter in words)


class Fitted(NamedTuple):
    pixels: int
    lines: tuple[str, ...]
    is_cut: bool = False


@lru_cache(maxsize=512)
def fit(text: str, pixels: int, bold: bool, room: tuple[int, int], wrap: bool) -> Fitted:
    """The largest type, up to `pixels`, in which the text fits the room."""
    text = drawable(text)
    width, height = room
    smallest = max(1, round(pixels * SMALLEST_SHARE))
    while True:
        face = font(pixels, bold)
        most_lines = max(1, int(height / (pixels * LINE_HEIGHT))) if wrap else 1
        lines = _wrapped(_pieces(text), face, width) if most_lines > 1 else [text]
        if len(lines) <= most_lines and all(face.size(line.rstrip())[0] <= width for line in lines):
            return Fitted(pixels, tuple(_without_stub(lines, face, width)))
        if pixels <= smallest:
            lines = _wrapped(list(text), face, width) or [text]
            kept = [*lines[: most_lines - 1], "".join(lines[most_lines - 1 :])]
            is_cut = len(lines) > most_lines
            return Fitted(pixels, tuple(_cut(line, face, width) for line in kept), is_cut)
        pixels = max(smallest, min(pixels - 1, round(pixels * 0.92)))


def _pieces(text: str) -> list[str]:
    """A line may end after a space, a hyphen or a folder's name."""
    return re.split(r"(?<=[ /\\-])", text)


def _wrapped(pieces: list[str], face: pygame.Font, width: int) -> list[str]:
    lines = pieces[:1]
    for piece in pieces[1:]:
        if face.size((lines[-1] + piece).rstrip())[0] <= width:
            lines[-1] += piece
        else:
            lines.append(piece)
    return lines


def _without_stub(lines: list[str], face: pygame.Font, width: int) -> list[str]:
    """A last line of one short word is hard on a new reader, so the last two lines share."""
    if len(lines) > 1 and face.size(lines[-1])[0] < width / 3:
        both = lines[-2] + lines[-1]
        shared = _wrapped(_pieces(both), face, min(width, face.size(both)[0] * 2 // 3))
        lines = [*lines[:-2], *shared] if len(shared) == 2 else lines
    return [line.rstrip() for line in lines]


def _cut(line: str, face: pygame.Font, width: int) -> str:
    if face.size(line)[0] <= width:
        return line
    length = bisect(range(1, len(line)), width, key=lambda n: face.size(line[:n] + "…")[0])
    return line[:length].rstrip() + "…"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
