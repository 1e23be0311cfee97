"""Written lines as a voice should get them. Voices skip or misread the signs of a sum."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from game.language.languages import Language
from game.language.messages import Message, Text, msg

_BETWEEN_NUMBERS = {
    # Translators: read aloud, so use words and no signs. {right} is empty while a sum is built.
    "+": msg("{left} plus {right}"),
    # Translators: read aloud. {left} is empty for a number below zero.
    "−": msg("{left} minus {right}"),
    # Translators: read aloud, so use words and no signs.
    "×": msg("{left} times {right}"),
    # Translators: read aloud, so use words and no signs.
    "÷": msg("{left} divided by {right}"),
    # Translators: read aloud, so use words and no signs.
    "=": msg("{left} equals {right}"),
}
_ALONE = {
    # Translators: the name of +, read aloud in place of the sign.
    "+": msg("plus sign"),
    # Translators: the name of −, read aloud in place of the sign.
    "−": msg("minus sign"),
    # Translators: the name of ×, read aloud in place of the sign.
    "×": msg("times sign"),
    # Translators: the name of ÷, read aloud in place of the sign.
    "÷": msg("divide sign"),
    # Translators: the name of ?, read aloud in place of the sign.
    "?": msg("question mark"),
}
# Translators: a board's size, 4×4, read aloud.
_SIZE = msg("{down} by {across}")

# Translators: read aloud for the number that is missing from a sum: "what times 7 equals 63".
_MISSING = msg("what")

_SUM = re.compile(
    r"(?:(?:\((?=\d [+−] \d\) ))?[+−]?\d+|\?(?= [+−×÷] \d))"
    r"(?:\)? [+−×÷=] (?:−?\d+|\?(?= =)))*(?:\)? [+−×÷=]$)?"
)
_STEP = re.compile(r"(\)?) ([+−×÷=]) ?(−?\d+|\?|$)")
_FIRST_NUMBER = re.compile(r"\(?([+−]?\d+|\?)")
_BOARD_SIZE = re.compile(r"(\d+)×(\d+)")
# Not the + of Ctrl+Z, nor the ? that ends a French question.
_LONE_SIGN = re.compile(r"[−×÷]|(?<![A-Za-z])\+|(?<= )\?(?= [^A-ZÀ-Þ\d])")
# A letter by itself is a square's or a key's.
_NAMELESS = re.compile(r"(?:[\d +−×÷=·:().,/%?…–-]|[A-Za-z](?![A-Za-z]))*")
_SECONDS_A_LETTER = 0.065
_LETTERS_IN_A_SYLLABLE = 5  # as which a digit or a Chinese character counts
_BREATH = 0.2


def plain(words: str) -> str:
    """Without the invisible marks that only steer the drawing."""
    return " ".join("".join(c for c in words if unicodedata.category(c) != "Cf").split())


def without_names(text: Text, stand_in: Text = "") -> Text:
    """Only the game's own sentences, numbers, sums and squares. All else may have been typed."""
    if not isinstance(text, Message):
        return text if _NAMELESS.fullmatch(plain(text)) else stand_in
    return replace(text, values=tuple((key, _nameless(key, value)) for key, value in text.values))


def _nameless(key: str, value: object) -> object:
    if isinstance(value, int | float):
        return value
    text = value if isinstance(value, Message) else str(value)
    return without_names(text, msg("Player") if key == "name" else "")


def with_signs_in_words(line: str, language: Language) -> str:
    """6 minus 2 equals 4. A closing bracket becomes a short pause."""

    def words(text: Text) -> str:
        return text.in_words(language) if isinstance(text, Message) else text

    def say_sum(found: re.Match[str]) -> str:
        first, steps = _FIRST_NUMBER.match(found[0]), _STEP.findall(found[0])
        assert first is not None, "a sum begins with a number"
        said = _signed(first[1])
        for bracket, sign, right in steps:
            left = words(said) + ("," if bracket else "")
            said = _BETWEEN_NUMBERS[sign].filled(left=left, right=_signed(right))
        return words(said).strip()

    for usual, school in (("×", language.times), ("÷", language.divide)):
        line = re.sub(rf"(?<=[\d)] ){school}(?= \d|$)", usual, line)
    line = _BOARD_SIZE.sub(lambda size: words(_SIZE.filled(down=size[1], across=size[2])), line)
    line = _SUM.sub(say_sum, line)
    return plain(_LONE_SIGN.sub(lambda sign: f" {words(_ALONE[sign[0]])}", line))


def _signed(number: str) -> Message | str:
    if number == "?":
        return _MISSING
    sign = _BETWEEN_NUMBERS.get(number[:1])
    return sign.filled(left="", right=number[1:]) if sign else number


def in_one_breath(lines: Iterable[str]) -> str:
    """A heading has no full stop, and without one a voice would run on into the next line."""
    return " ".join(line if _has_stop(line) else f"{line}." for line in lines)


def _has_stop(line: str) -> bool:
    return unicodedata.category(line[-1]) == "Po"


def seconds_to_say(words: str) -> float:
    """A guess, for a voice that cannot tell when it has finished."""
    long = sum(c.isdigit() or unicodedata.east_asian_width(c) == "W" for c in words)
    return _BREATH + _SECONDS_A_LETTER * (len(words) + long * (_LETTERS_IN_A_SYLLABLE - 1))
