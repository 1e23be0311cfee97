"""A puzzle that has been found, its tier, and which of those found are kept."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from statistics import mean
from typing import NamedTuple

from game.rules.core import Event, Options

# The share of their tries in which the simple players must solve a puzzle, for tiers 1 to 8.
LEAST_RATES = (0.75, 0.62, 0.5, 0.38, 0.26, 0.16, 0.08, 0)
TRIES = 12  # for each simple player
OBVIOUS = "obvious"  # the simple player who takes the most that one move gives
HARD_TIERS, SELDOM = range(6, 9), 0.1


class Found(NamedTuple):
    game_number: int
    options: Options
    events: Sequence[Event]
    goal: Mapping[str, int]
    solution: Sequence[Event]
    idea: str
    rates: Mapping[str, float]  # by simple player

    @property
    def tier(self) -> int:
        rate, obvious = mean(self.rates.values()), self.rates[OBVIOUS]
        tier = next(tier for tier, least in enumerate(LEAST_RATES, start=1) if rate >= least)
        if tier == 1 and obvious < 1:
            return 2
        return HARD_TIERS[0] - 1 if tier in HARD_TIERS and obvious > SELDOM else tier

    def to_json(self) -> dict[str, object]:
        record = {
            "format": self.options.oldest_format,
            "game": self.options.game,
            "options": self.options.to_json(),
            "events": list(map(str, self.events)),
        }
        return {
            "id": id_of(record, self.goal),
            "tier": self.tier,
            "record": record,
            "goal": self.goal,
            "solution": list(map(str, self.solution)),
            "idea": self.idea,
        }


def id_of(record: Mapping[str, object], goal: Mapping[str, int]) -> str:
    """Made from the question alone, so that an id cannot come to mean another."""
    return hashlib.sha256(json.dumps([record, goal], sort_keys=True).encode()).hexdigest()[:10]


def _misfit(found: Found) -> tuple[int, int]:
    """A low tier is better off with a short turn, and the first two with an uncrowded table."""
    crowd = len(found.events) // 8 if found.tier <= 2 else 0
    return abs(len(found.solution) - 1 - found.tier // 2), crowd


def chosen(found: Iterable[Found], per_tier: int) -> Iterator[Found]:
    """In each tier the ideas take turns. No game gives two, since they would look alike."""
    piles: dict[int, dict[str, list[Found]]] = {}
    for each in sorted(found, key=_misfit):
        piles.setdefault(each.tier, {}).setdefault(each.idea, []).append(each)
    used: set[int] = set()

    def unused(pile: Iterable[Found]) -> Iterator[Found]:
        return (each for each in pile if each.game_number not in used)

    for tier in sorted(piles, reverse=True):  # the hard ones are the rarest
        kept: list[Found] = []
        for turn in zip_longest(*map(unused, sorted(piles[tier].values(), key=len))):
            for each in unused(filter(None, turn)):
                if len(kept) < per_tier:
                    used.add(each.game_number)
                    kept.append(each)
        yield from kept
