"""Counted sums as one short line of text, for a round in a player's progress and for the index.

"6-2=8 3+4=7h 5-1=3u" is three sums with their first answers: h was helped, and u stayed unsolved.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.arithmetic.marks.counting import CountedSum
from game.arithmetic.working import sum_text
from game.rules.core import UnreadableError
from game.rules.sums import Sum, SumKind

_COUNTED = re.compile(r"([^=]{3,7})=([0-9]{1,3})(h?)(u?)")


def round_body(counted: Iterable[CountedSum]) -> dict[str, str]:
    """For a progress entry of any kind, which may have other keys too. The report counts it."""
    return {"sums": sums_to_text(counted)}


def sums_of_round(body: Mapping[str, object]) -> list[CountedSum]:
    return sums_from_text(text_of_round(body))


def text_of_round(body: Mapping[str, object]) -> str:
    return text if isinstance(text := body.get("sums"), str) else ""


def sums_to_text(counted: Iterable[CountedSum]) -> str:
    return " ".join(
        f"{sum_text(made)}={answer}{'h' * is_helped}{'u' * (not is_solved)}"
        for made, answer, is_helped, is_solved in counted
    )


def sums_from_text(text: str) -> list[CountedSum]:
    """It may come from another computer, so what does not fit is passed over."""
    return list(filter(None, map(_counted, text.split())))


@lru_cache(8192)  # a class makes the same few thousand again and again
def _counted(word: str) -> CountedSum | None:
    if not (found := _COUNTED.fullmatch(word)):
        return None
    try:
        made = Sum.parse(found[1], SumKind.TIMES)
    except UnreadableError:
        return None
    return CountedSum(made, int(found[2]), bool(found[3]), not found[4]) if made.total > 0 else None
