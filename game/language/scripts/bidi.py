"""Unicode's bidirectional algorithm (UAX #9), for a line whose only controls are isolates.

python-bidi's pure version has neither isolates nor paired brackets, and its compiled one gives
no levels. A level is even where text runs left to right, and odd where it runs right to left.
"""

import re
import unicodedata
from itertools import groupby

from game.language.scripts.direction import CLOSE, LEFT_TO_RIGHT, RIGHT_TO_LEFT

# One letter for each class, so that the rules can be patterns. Any other class is neutral: "_".
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ","}
_CLASSES |= {"NSM": "m", "BN": "m"}
_BRACKETS = {")": "(", "]": "[", "}": "{"}


def levels(line: str) -> list[int]:
    """The level of each character, in a line that starts from the left."""
    isolates: list[tuple[int, list[int]]] = [(0, [])]
    opened = isolates[:]
    for place, letter in enumerate(line):
        if letter == CLOSE and len(opened) > 1:
            opened.pop()
        level, places = opened[-1]
        places.append(place)
        if letter in (LEFT_TO_RIGHT, RIGHT_TO_LEFT):
            step = 2 if level % 2 == (letter == RIGHT_TO_LEFT) else 1
            isolates.append((level + step, []))
            opened.append(isolates[-1])
    found = [0] * len(line)
    for level, places in isolates:
        text, base = "".join(line[place] for place in places), "LR"[level % 2]
        kinds = _with_neutrals(_with_brackets(text, _with_numbers(text, base), base), base)
        rises = {"R": 0, "L": 1} if level % 2 else {"L": 0, "R": 1}
        for place, kind in zip(places, kinds, strict=True):
            found[place] = level + rises.get(kind, 2 - level % 2)
    return found


def from_the_left(levels: list[int]) -> list[int]:
    """The places of some pieces at these levels, in the order in which they are seen (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(order, key=lambda place: levels[place] >= level)
        order = [place for turns, group in groups for place in list(group)[:: -1 if turns else 1]]
    return order


def _with_numbers(text: str, base: str) -> str:
    """W1 to W7: marks, digits and the signs between them take after their neighbours."""
    kinds = base + "".join(_CLASSES.get(unicodedata.bidirectional(each), "_") for each in text)
    kinds = re.sub("(.)m+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("1", "2"), kinds).replace("A", "R")
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub("%+(?=1)|(?<=1)%+", lambda found: "1" * len(found[0]), kinds)
    kinds = re.sub("L[^R]*", lambda found: found[0].replace("1", "L"), kinds)
    return re.sub("[+%,]", "_", kinds)[1:]


def _with_brackets(text: str, kinds: str, base: str) -> str:
    """N0: both brackets of a pair run the same way."""
    for start, end in _pairs(text):
        sides = re.sub("[12]", "R", kinds)
        if inside := sides[start:end].replace("_", ""):
            side = base if base in inside else (base + sides[:start]).rstrip("_")[-1]
            kinds = kinds[:start] + side + kinds[start + 1 : end] + side + kinds[end + 1 :]
    return kinds


def _pairs(text: str) -> list[tuple[int, int]]:
    pairs, opened = [], list[int]()
    for place, letter in enumerate(text):
        if letter in _BRACKETS.values():
            opened.append(place)
        elif starts := [start for start in opened if text[start] == _BRACKETS.get(letter)]:
            pairs.append((starts[-1], place))
            del opened[opened.index(starts[-1]) :]
    return sorted(pairs)


def _with_neutrals(kinds: str, base: str) -> str:
    """N1 and N2: the rest run as both their neighbours do, or else as the isolate does."""
    sides = base + re.sub("[12]", "R", kinds) + base

    def settled(gap: re.Match[str]) -> str:
        before, after = sides[gap.start()], sides[gap.end() + 1]
        return (before if before == after else base) * len(gap[0])

    return re.sub("_+", settled, kinds)
