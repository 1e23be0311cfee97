"""Counted sums as one short line of text, for a round in a player's progress and for the index.

"6-2=8 3+4=7h 5-1=3u" is three sums with their first answers: h was helped, and u stayed unsolved.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.players.progress import Entry
from game.rules.core import UnreadableError
from game.rules.sums import Sum
from game.saves.people.players import Players
from game.sums.marks.counting import CountedSum, counted_in
from game.sums.working import Working, attempts_in, sum_text

_COUNTED = re.compile(r"([^=]{3,9})=([0-9]{1,3})(h?)(u?)")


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
        made = Sum.parse_worked(found[1])
    except UnreadableError:
        return None
    return CountedSum(made, int(found[2]), bool(found[3]), not found[4]) if made.total > 0 else None


class Marksheet:
    def __init__(
        self, players: Players, player_id: str | None, kind: str, details: Mapping[str, str]
    ) -> None:
        self._players, self._player_id, self._kind = players, player_id, kind
        self._details = details
        self._turns: list[Working] = []
        self._entry: Entry | None = None

    @property
    def counted(self) -> list[CountedSum]:
        return [each for turn in self._turns for each in counted_in(turn)]

    def begin_turn(self) -> None:
        self._turns.append(())

    def keep(self, working: Working) -> None:
        self.keep_turns([*self._turns[:-1], working])

    def keep_turns(self, turns: list[Working]) -> None:
        answers, self._turns = self._answers, turns
        if self._answers != answers:
            self._save()

    @property
    def _answers(self) -> list[int]:
        return [each.answer for turn in self._turns for each in attempts_in(turn)]

    def add_details(self, details: Mapping[str, str]) -> None:
        self._details = {**self._details, **details}
        self._save()

    def _save(self) -> None:
        # With every answer in it the entry always grows, which is how the later copy is known.
        body = {**self._details, **round_body(self.counted), "answers": self._answers}
        self._entry = self._players.add_entry(self._player_id, self._kind, body, self._entry)
