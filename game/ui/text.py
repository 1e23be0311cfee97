"""The bundled type: which letters it has, and making words fit a box."""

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
        lines = _wrapped(text, face, width) if most_lines > 1 else [text]
        if len(lines) <= most_lines and all(face.size(line)[0] <= width for line in lines):
            return Fitted(pixels, tuple(lines))
        if pixels <= smallest:
            kept = [*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])]
            return Fitted(pixels, tuple(_cut(line, face, width) for line in kept), is_cut=True)
        pixels = max(smallest, min(pixels - 1, round(pixels * 0.92)))


def _wrapped(text: str, face: pygame.Font, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and face.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and face.size(word)[0] > width:  # a folder's path, say
            head = _longest_start(word, face, width) or word[0]
            lines.append(head)
            word = word[len(head) :]
        lines.append(word)
    return lines


def _cut(line: str, face: pygame.Font, width: int) -> str:
    if face.size(line)[0] <= width:
        return line
    return _longest_start(line, face, width - face.size("…")[0]).rstrip() + "…"


def _longest_start(text: str, face: pygame.Font, width: int) -> str:
    length = bisect(range(1, len(text) + 1), width, key=lambda n: face.size(text[:n])[0])
    return text[:length]


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
