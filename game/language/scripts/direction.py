"""The unseen marks that keep a name or a sum from disturbing what stands beside it.

They are Unicode's isolates. A line that is ready to draw starts from the left, and carries any
other direction in these marks. Text with no right-to-left letter in it needs none.
"""

import re
import unicodedata

from game.language.scripts.letters import is_plain

LEFT_TO_RIGHT, RIGHT_TO_LEFT, CLOSE = MARKS = "\u2066", "\u2067", "\u2069"
_CONTROLS = dict.fromkeys([0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_TERM = r"(?:[0-9]+(?:[.,:][0-9]+)*%?|[?؟□_])"
_SIGN = r"[ \xa0]?[-+−–×÷·/=<>≠][ \xa0]?|[ \xa0]:[ \xa0]"
_BRACKETED = rf"\(*{_TERM}\)*"
_ONE_SIGN = r"[+−×÷] ?[0-9]+|[0-9]+(?:%| −)"  # "+2", "50%", or a card: "× 7" or "20 −"
# "(3 + 4) × 2 = 14" or "3/5". A bare number keeps its order unaided.
_SUM = rf"(?<![0-9A-Za-z])(?:[+−×÷]?{_BRACKETED}(?:(?:{_SIGN}){_BRACKETED})+|{_ONE_SIGN})"


def has_right_to_left(text: str) -> bool:
    return not is_plain(text) and any(_side(letter) == RIGHT_TO_LEFT for letter in text)


def starts_from_right(text: str) -> bool:
    """Whether its first letter is of a script that does."""
    return not is_plain(text) and next(filter(None, map(_side, text)), "") == RIGHT_TO_LEFT


def unmarked(text: str) -> str:
    """Without any mark or override of direction."""
    return text if text.isascii() else text.translate(_CONTROLS)


def isolated(text: str, *, from_right: bool) -> str:
    return (RIGHT_TO_LEFT if from_right else LEFT_TO_RIGHT) + text + CLOSE


def with_sums_isolated(text: str) -> str:
    """Every sum and score reads from the left, in any sentence."""
    return re.sub(_SUM, _isolated_sum, text)


def each_whole(lines: list[str]) -> list[str]:
    """Lines of one text, each closing the isolates that the next then opens again."""
    whole, opened = [], ""
    for line in lines:
        start = opened
        for mark in re.findall(f"[{''.join(MARKS)}]", line):
            opened = opened[:-1] if mark == CLOSE else opened + mark
        whole.append(start + line + CLOSE * len(opened))
    return whole


def _isolated_sum(found: re.Match[str]) -> str:
    """A bracket with no partner in the sum belongs to the sentence."""
    text = found[0]
    spare = text.count("(") - text.count(")")
    start = min(max(0, spare), len(text) - len(text.lstrip("(")))
    end = max(len(text) + min(0, spare), len(text.rstrip(")")))
    return text[:start] + isolated(text[start:end], from_right=False) + text[end:]


def _side(letter: str) -> str:
    kind = unicodedata.bidirectional(letter)
    return RIGHT_TO_LEFT if kind in ("R", "AL") else LEFT_TO_RIGHT if kind == "L" else ""
