"""Lines of typed or pasted text, split into cells by whichever separator each line uses."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from game.language.messages import msg
from game.saves.text_files import FileError, plainly_spaced

# Far more than one board needs, and little enough that any text is dealt with at once.
MOST_LINES = 100
LONGEST_LINE = 1000

NUMBER = re.compile(r"([-+\N{MINUS SIGN}]?\d+)(?:[.,](\d*))?")

_SEPARATORS = " \t;,|"
# A line with something on it besides separators, empty quotes and the rules drawn in a table.
_FILLED_LINE = re.compile(r"""[^-\s;,|"'=+:_*~`\[\]\u2500-\u257f]""")
# What Excel and Markdown put above a table to say what kind it is.
_FORMAT_NOTICE = re.compile(r'"?sep ?=.?"?|```[a-z]+', re.IGNORECASE)
_ROW_LABEL = re.compile(
    r"""[\s;,|"*]*
    (?: row\ ?(\d)\b[.:)]?      # Row 1
      | (\d)[.:)](?=\s)         # 1. or 1: or 1)
      | (\d)\ ?\|(?!.*\|)       # 1 and the line's only bar
    )["*]*\ ?[\t;,|]?\ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_TITLE_AND_NUMBERS = re.compile(r"(.*:)([^:]+)")
_BULLET = re.compile(r"^ ?[-–•·] (?=\d)")
_SPACE_IN_A_TEEN = re.compile(r"\t1 [0-8](\t|$)|^1 [0-8]\t")
_CELL_WRAPPING = " \t\"'“”*`=[]"


@dataclass(frozen=True)
class TextRow:
    text: str
    cells: tuple[str, ...]  # an empty cell is ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_spaced_in(self) -> bool:
        return self.text.startswith(" ")

    @property
    def indent(self) -> int:
        """How many empty cells it begins with."""
        return next((column for column, cell in enumerate(self.cells) if cell), 0)


def filled_lines(text: str) -> list[str]:
    """The lines that hold anything, with plain spaces."""
    lines = list(filter(_FILLED_LINE.search, filter(None, plainly_spaced(text).split("\n"))))
    if len(lines) <= MOST_LINES:
        lines = [re.sub(" +", " ", line.rstrip(_SEPARATORS)) for line in lines]
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        raise FileError(msg("This is far more than one board. Keep only its numbers and a title."))
    return lines


def split_lines(lines: list[str], side: int) -> list[TextRow]:
    """For a board of this size. One line with a group for each row becomes those rows."""
    if sum(bool(_BULLET.match(line)) for line in lines) >= side:  # one alone may be a minus
        lines = [_BULLET.sub("", line) for line in lines]
    return [
        TextRow(part, _cells(part))
        for line in (_with_column_letters(line, side) for line in lines)
        if not _FORMAT_NOTICE.fullmatch(line.strip())
        for part in _parts(line.replace("\N{BOX DRAWINGS LIGHT VERTICAL}", "|"), side)
    ]


def count_numbers(cells: Iterable[str]) -> int:
    """How many cells hold a number. Bare zeros may be the end of 8,00, so they do not count."""
    return sum(bool(NUMBER.fullmatch(cell) and cell.strip("0")) for cell in cells)


def _with_column_letters(line: str, side: int) -> str:
    """A heading of "Column 1", "Column 2" and so on says the same as a, b and so on."""
    letters = {str(number): letter for number, letter in enumerate(ascii_lowercase[:side], 1)}
    name = re.compile(rf"\bcol(?:umn)?\.? ?([1-{side}a-{letters[str(side)]}])\b", re.IGNORECASE)
    lettered, count = name.subn(lambda found: letters.get(found[1], found[1]), line)
    return lettered if count >= side - 1 else line


def _parts(line: str, side: int) -> list[str]:
    titled = _TITLE_AND_NUMBERS.fullmatch(line)
    if titled and len(titled[2]) >= 2 * side**2 and count_numbers(_cells(titled[2])) >= side**2:
        return [titled[1][:-1], *_parts(titled[2].strip(), side)]
    for separator in "/;|,\t ":
        groups = [group.strip() for group in line.strip().split(separator)]
        if len(groups) == side and all(count_numbers(_cells(g)) >= side - 1 for g in groups):
            return groups
    return [line]


@lru_cache(MOST_LINES)  # each line is looked at once for each size
def _cells(line: str) -> tuple[str, ...]:
    line = line.lstrip(" ")
    if label := _ROW_LABEL.match(line):
        return (f"Row {label[1] or label[2] or label[3]}", *_split(line[label.end() :]))
    if re.fullmatch('"[^"]*"', line):  # a whole row that was typed into one cell
        return _split(line[1:-1])
    return _split(line)


def _split(line: str) -> tuple[str, ...]:
    """The split that finds the most values. Of equals the first, so that 8,5 stays a fraction."""
    splits = [
        line.split("\t") if _SPACE_IN_A_TEEN.search(line) else re.split(r" ?\t ?| ", line),
        *(next(csv.reader([line], delimiter=mark, skipinitialspace=True), []) for mark in "\t;|,"),
    ]
    unwrapped = [tuple(cell.strip(_CELL_WRAPPING) for cell in cells) for cells in splits]
    if NUMBER.fullmatch(line.strip(_CELL_WRAPPING)):
        return unwrapped[0]
    return max(unwrapped, key=_values_found)


def _values_found(cells: tuple[str, ...]) -> tuple[int, bool]:
    labels = sum(len(cell) == 1 and cell.isalpha() for cell in cells)
    # Spaces split "8, , 12" into as many values as commas do, but leave the commas in the cells.
    is_clean = not any(cell.endswith(tuple(_SEPARATORS)) for cell in cells)
    return count_numbers(cells) + labels, is_clean
