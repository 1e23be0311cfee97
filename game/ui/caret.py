"""Where each letter of a typed line is seen, which is not always in the order of typing."""

from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.language.scripts.direction import unmarked
from game.language.scripts.letters import clusters, is_plain
from game.language.scripts.marking import marked_alone
from game.language.scripts.runs import runs_of

Width = Callable[[str], float]


class Span(NamedTuple):
    """A letter with its marks: its places in the text, and the x at which each is seen."""

    start: int
    end: int
    start_x: float
    end_x: float


def stops(text: str) -> list[int]:
    """The places where a caret may stand."""
    return [0, *accumulate(map(len, clusters(text)))]


def spans(text: str, width: Width, left: float) -> list[Span]:
    """In the order of typing, for a line whose left end is at `left`."""
    if is_plain(text):
        edges = [left + width(text[:end]) for end in range(len(text) + 1)]
        return [Span(place, place + 1, *pair) for place, pair in enumerate(pairwise(edges))]
    line = marked_alone(text)
    widths = [width(run.text) for run in runs_of(line)]
    squeeze = width(text) / (sum(widths) or 1)  # a face may stand for several runs
    found = []
    for run, whole, before in zip(runs_of(line), widths, accumulate([0, *widths]), strict=False):
        start = len(unmarked(line[: run.start]))
        reaches = [*_reaches(run.text, run.script == "Arab", width), (len(run.text), whole)]
        seen = [
            (start + place, left + squeeze * (before + (whole - x if run.is_right_to_left else x)))
            for place, x in reaches
        ]
        found += [Span(first, last, a, b) for (first, a), (last, b) in pairwise(seen)]
    return sorted(found)


def stretches(letters: list[Span]) -> list[tuple[float, float]]:
    """The left and right of each stretch that they cover. Mixed directions make several."""
    found: list[tuple[float, float]] = []
    for left, right in sorted(sorted((each.start_x, each.end_x)) for each in letters):
        is_touching = found and left <= found[-1][1] + 1
        found.append((found.pop()[0] if is_touching else left, right))
    return found


def _reaches(text: str, is_joined: bool, width: Width) -> Iterator[tuple[int, float]]:
    """How far along a run each letter starts. An Arabic letter is narrower when one follows."""
    for place in stops(text)[:-1]:
        joiner = "\N{ZERO WIDTH JOINER}" if is_joined and text[place].isalpha() else ""
        yield place, width(text[:place] + joiner) if place else 0
