"""What counts as one letter, and which text needs none of the care that other scripts do."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

JOINERS = "\u200c\u200d"  # they part or join their neighbours, as Persian and Hindi spelling needs
STRAY_JOINER = f"(?<![\u0620-\u0dff])[{JOINERS}]"  # after a letter of neither Arabic nor India
GAP = "\N{OBJECT REPLACEMENT CHARACTER}"  # a blank square, left for a picture
# Letters and signs that Nunito has, and that stand side by side from left to right.
_NOT_PLAIN = re.compile(
    "[^ -~\xa0-\xac\xae-\u0131\u0134-\u017e\u0400-\u045f\u0490\u0491\u2018-\u201a“”„•…−–—]"
)
# Unicode's "default ignorable" characters, other than its controls and format characters.
_BLANK_MARKS = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_VIRAMA = 9  # the combining class of a mark that ties a consonant to the next
_THAI_AM = "\u0e33"  # a vowel that puts a ring over the letter before it
_SKIN_TONES = range(0x1F3FB, 0x1F400)


def is_plain(text: str) -> bool:
    return not _NOT_PLAIN.search(text)


@lru_cache(maxsize=2048)
def is_mark(letter: str) -> bool:
    """Whether it belongs to the letter before it."""
    is_combining = unicodedata.category(letter).startswith("M")
    return is_combining or letter in JOINERS + _THAI_AM or ord(letter) in _SKIN_TONES


def has_stacked_marks(text: str) -> bool:
    return not is_plain(text) and any(is_mark(a) and is_mark(b) for a, b in pairwise(text))


def clusters(text: str) -> list[str]:
    """The letters as a reader counts them, each with its marks. Text is parted only between."""
    if is_plain(text):
        return list(text)
    found: list[str] = []
    for letter in text:
        if found and (is_mark(letter) or (letter.isalpha() and _ties(found[-1][-1]))):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def clipped(text: str, most: int) -> str:
    """Its first `most` characters, or fewer if that would part a letter from its marks."""
    return text if len(text) <= most else "".join(clusters(text[: most + 1])[:-1])


def visible(text: str, keeping: str = "") -> str:
    """With plain spaces, and without the unseen marks that come along when text is copied."""
    kept = ""
    for letter in text if text.isascii() else re.sub(f"{_BLANK_MARKS}|{STRAY_JOINER}", "", text):
        if letter in keeping + JOINERS:
            kept += letter
        elif letter.isspace():
            kept += " "
        elif unicodedata.category(letter) not in ("Cc", "Cf", "Cs"):
            kept += letter
    return kept


def is_east_asian(text: str) -> bool:
    """Whether it is all Han, kana or Hangul."""
    return bool(text) and all(unicodedata.east_asian_width(letter) == "W" for letter in text)


def _ties(letter: str) -> bool:
    return unicodedata.combining(letter) == _VIRAMA
