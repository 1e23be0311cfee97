"""A line as the pieces that a shaper can take: each has one font, one script and one direction."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from game.language.scripts.bidi import from_the_left, levels
from game.language.scripts.direction import has_right_to_left, unmarked
from game.language.scripts.letters import clusters
from game.language.scripts.typefaces import Typeface, typeface_of

SIMPLE = "Latn"  # stands for every script whose letters keep their shapes
# ISO 15924's codes for the others, by the first word of their letters' names.
_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "SINHALA": "Sinh"},
    **{"MALAYALAM": "Mlym", "THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "KHMER": "Khmr"},
    **{"MYANMAR": "Mymr", "MONGOLIAN": "Mong", "ADLAM": "Adlm"},
}


class Run(NamedTuple):
    text: str  # in the order of typing, with no marks of direction
    start: int  # its place in the line
    typeface: Typeface | None  # None if no bundled font has its letters
    script: str
    is_right_to_left: bool


@lru_cache(maxsize=256)
def runs_of(line: str) -> tuple[Run, ...]:
    """From left to right, as they are seen."""
    is_one_way = unmarked(line) == line and not has_right_to_left(line)
    level_at, place = [0] * len(line) if is_one_way else levels(line), 0
    found: list[Run] = []
    found_levels: list[int] = []
    for cluster in clusters(line):
        if text := unmarked(cluster):
            level = level_at[place]
            run = Run(text, place, typeface_of(text), _script_of(text[0]), level % 2 == 1)
            if found and found_levels[-1] == level and _goes_on(found[-1], run):
                found[-1] = found[-1]._replace(text=found[-1].text + text)
            else:
                found.append(run)
                found_levels.append(level)
        place += len(cluster)
    return tuple(found[number] for number in from_the_left(found_levels))


def _goes_on(run: Run, letter: Run) -> bool:
    is_alike = (run.typeface, run.script) == (letter.typeface, letter.script)
    is_space = letter.text == " " and run.typeface is not None  # every bundled font has one
    return run.start + len(run.text) == letter.start and (is_alike or is_space)


@lru_cache(maxsize=2048)
def _script_of(letter: str) -> str:
    return _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], SIMPLE)
