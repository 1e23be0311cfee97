"""Which columns and rows of a class list are the children. In any doubt, the teacher is asked."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from game.players.enrolment import Listed
from game.players.profile import LONGEST_NAME, plain_letters
from game.saves.people.headings import NOT_A_CHILD, Heading, heading_of
from game.saves.spreadsheets import (
    LINES_ABOVE,
    MOST_NAMES,
    TOO_LONG,
    Reading,
    Row,
    Rows,
    pasted_cells,
    read_spreadsheet,
)
from game.saves.text_files import FileError

MOST_SPELLINGS = 4

_MARKER = re.compile(r"^(?:[#(]?\d{1,3} ?(?:[.):-] ?| )|[-–•·*☐] ?)(?=[^\W\d])")
_NAME = re.compile(r"(?=.*[^\W\d_])[^\d@:;/=<>_|(\ufffd]+(?: \d{1,2})?")


@dataclass
class ClassList:
    """A table, and what has been chosen in it."""

    rows: Rows
    sheet: str = ""  # its name, in a workbook
    top: int = -1  # the row of headings, if it has one
    name_columns: list[int] = field(default_factory=list)  # in the order of the name's parts
    group_column: int | None = None
    by_hand: dict[int, bool] = field(default_factory=dict)  # rows that were ticked or unticked

    def child(self, place: int) -> Listed:
        row = self.rows[place]
        first, *rest = [_MARKER.sub("", row[n]) for n in self.name_columns if row[n]] or [""]
        group = "" if self.group_column is None else row[self.group_column]
        return Listed(first, " ".join(rest), group[:LONGEST_NAME])

    def is_ticked(self, place: int) -> bool:
        if not any(map(str.isalpha, self.child(place).whole)):
            return False
        return self.by_hand.get(place, not self._is_heading(place) and not self._is_note(place))

    def _is_heading(self, place: int) -> bool:
        """Or a title above it. A long list may repeat its headings."""
        return self.top >= 0 and (place < self.top or self.rows[place] == self.rows[self.top])

    def _is_note(self, place: int) -> bool:
        """A title or a total, alone on its row of a table."""
        row = self.rows[place]
        is_alone = len(row) > 1 and _filled(row) == 1
        return is_alone and not _is_name(self.child(place).whole)

    @property
    def ticked(self) -> list[int]:
        return list(filter(self.is_ticked, range(len(self.rows))))

    @property
    def children(self) -> list[Listed]:
        return list(map(self.child, self.ticked))

    def rows_with(self, column: int, value: str) -> set[int]:
        return {n for n, row in enumerate(self.rows) if row[column].casefold() == value.casefold()}


def read_class_list(path: Path) -> list[ClassList]:
    """If there are several, only a person can tell which is right. Raises FileError."""
    lists = list(map(_suggested, read_spreadsheet(path)))
    if lists[0].sheet:
        return lists
    spellings: dict[object, ClassList] = {}
    for each in lists:  # how the other columns are spelled does not matter
        spellings.setdefault(tuple(each.children) or each.rows, each)
    return list(spellings.values())[:MOST_SPELLINGS]


def parse_class_list(text: str) -> ClassList:
    """Raises FileError."""
    return _suggested(pasted_cells(text))


def _suggested(reading: Reading) -> ClassList:
    """With no columns chosen, unless they and the rows are beyond doubt."""
    rows = _upright(reading.rows)
    top = _row_of_headings(rows)
    headings = list(map(heading_of, rows[top])) if top >= 0 else []
    groups = [n for n, each in enumerate(headings) if each is Heading.GROUP]
    columns = _name_columns(headings) if headings else [0] * (len(rows[0]) == 1)
    found = ClassList(rows, reading.sheet, top, columns, groups[0] if len(groups) == 1 else None)
    if len(found.ticked) > MOST_NAMES:
        raise FileError(TOO_LONG)
    return found if _is_sure(found, headings) else ClassList(rows, reading.sheet, top)


def _upright(rows: Rows) -> Rows:
    """Names along one line are a column, and "First name, Last name" heads two."""
    if len(rows) == 1 and len(rows[0]) > 2 and not any(map(heading_of, rows[0])):
        return tuple((cell,) for cell in rows[0])
    parts = list(map(heading_of, rows[0][0].split(", ")))
    if len(rows[0]) == 1 and parts == [Heading.FIRST, Heading.LAST]:
        return tuple(row[0].partition(", ")[::2] for row in rows)
    return rows


def _row_of_headings(rows: Rows) -> int:
    # A word that fills its column, such as "pupil" under Role, heads nothing.
    seen = Counter(cell for row in set(rows) for cell in enumerate(row))
    counts = [
        sum(seen[column, cell] == 1 and bool(heading_of(cell)) for column, cell in enumerate(row))
        for row in rows[:LINES_ABOVE]
    ]
    top = max(range(len(counts)), key=lambda n: (counts[n], _filled(rows[n])))
    # A pupil may be called Child or Kind, but then rows like theirs stand above.
    alike = (row for row in rows[:top] if _filled(row) >= _filled(rows[top]))
    is_pupil = counts[top] == 1 and any(_is_name(row[0]) or row[0].isdigit() for row in alike)
    return top if counts[top] and not is_pupil else -1


def _name_columns(headings: list[Heading | None]) -> list[int]:
    first, last, either, whole = (
        [n for n, each in enumerate(headings) if each is kind]
        for kind in (Heading.FIRST, Heading.LAST, Heading.NAME, Heading.WHOLE)
    )
    if Heading.PREFERRED in headings or len(first) > 1 or len(last) > 1:
        return []
    if first and last:
        return first + last
    named = first + either + last + whole
    if len(named) == 2 and len(either) == 1 and not whole and abs(named[0] - named[1]) == 1:
        return named  # "Name" is the part that its neighbour is not
    return named if len(named) == 1 and not last else []


def _is_sure(found: ClassList, headings: list[Heading | None]) -> bool:
    children, rows = found.children, [found.rows[place] for place in found.ticked]
    if not children or not all(_is_name(each.whole) for each in children):
        return False
    for heading, cells in zip(headings, zip(*rows, strict=True), strict=False):
        has_adults = heading is Heading.ROLE or any(map(NOT_A_CHILD.fullmatch, cells))
        if has_adults and len(set(cells)) > 1:
            return False
    if len(found.name_columns) == 1:  # a row unlike the rest may be a total
        return len({tuple(map(bool, row)) for row in rows}) == 1
    is_said_twice = all(each.first in each.last or each.last in each.first for each in children)
    return not is_said_twice and all(each.last for each in children)


def _is_name(text: str) -> bool:
    return len(text) <= LONGEST_NAME and bool(
        _NAME.fullmatch(text) and not NOT_A_CHILD.search(plain_letters(text))
    )


def _filled(row: Row) -> int:
    return sum(map(bool, row))
