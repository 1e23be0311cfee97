"""Where a line may end."""

import re
from itertools import pairwise

from game.language.scripts.letters import clusters, is_plain

# After a space, a hyphen or a folder's name, but not within a sum or by spaced punctuation.
_BETWEEN_WORDS = r"(?<=[ /\\-])(?<![+−×÷=·–«] )(?<![0-9)?] : )(?![+−×÷=·–—] |[:;!?»])(?<![0-9]/)"
_NEVER_FIRST = "、。，．：；！？）］｝〉》」』】〕”’…—·・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"  # noqa: RUF001
_NEVER_FIRST += " \xa0,.:;!?)]%"
_NEVER_LAST = "（［｛〈《「『【〔“‘([\xa0"  # noqa: RUF001
_CLAUSE_ENDS = tuple("，。：；！？")  # noqa: RUF001
_THAI_OPENERS, _THAI_CLOSERS = "เแโใไ", "ะำๆฯ"  # they always begin or end a syllable
LONGEST_THAI_WORD = 16  # more letters than this with no space are several words


def pieces(line: str) -> list[str]:
    """The stretches that stay together, each with the space that follows it."""
    words = re.split(_BETWEEN_WORDS, line)
    return words if is_plain(line) else [piece for word in words for piece in _parted(word)]


def clauses(line: str) -> list[str]:
    """In Chinese, only punctuation shows for sure where a word ends."""
    found = [""]
    for piece in pieces(line):
        if found[-1].endswith(_CLAUSE_ENDS):
            found.append("")
        found[-1] += piece
    return found


def _parted(word: str) -> list[str]:
    """Chinese, Japanese and Thai put no spaces between their words."""
    letters = clusters(word)
    parts = letters[:1] or [""]
    for before, letter in pairwise(letters):
        is_open = _is_square(before) or _is_square(letter)
        if len(letters) > LONGEST_THAI_WORD:
            is_open = is_open or letter[0] in _THAI_OPENERS or before[-1] in _THAI_CLOSERS
        if is_open and letter[0] not in _NEVER_FIRST and before[0] not in _NEVER_LAST:
            parts.append(letter)
        else:
            parts[-1] += letter
    return parts


def _is_square(letter: str) -> bool:
    """Han, kana and their punctuation. Korean has spaces."""
    return (
        "\u2e80" <= letter < "\u3130"
        or "\u3400" <= letter < "\ua000"
        or "\uff00" < letter < "\uffa0"
    )
