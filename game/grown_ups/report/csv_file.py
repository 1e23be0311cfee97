"""The report as CSV."""

import csv
import unicodedata
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain
from typing import TypeAlias

from game.grown_ups.report.marks import Marks, Pupil
from game.language.scripts.direction import unmarked
from game.rules.sums import Skill
from game.saves.own_files import MARK_BOOK_HEADINGS, REPORT_HEADINGS

Row: TypeAlias = tuple[str | int, ...]

FIGURES = ("sums", "right_first_time", "helped", "percent")
FORMULA_STARTS = ("=", "+", "-", "@")


def by_week(pupils: Iterable[Pupil]) -> Iterator[list[Row]]:
    """The headings, and then each child's rows: one for each week and skill with any sums."""
    yield [REPORT_HEADINGS]
    for pupil in pupils:
        name, id = _as_text(pupil.name), _as_text(pupil.id)
        yield [
            (name, monday.isoformat(), skill, marks.sums, marks.right, marks.helped, id)
            for monday, week in pupil.weeks().items()
            for skill, marks in week.items()
        ]


def by_player(pupils: Iterable[Pupil]) -> Iterator[list[Row]]:
    """A mark book: the headings, and then a row for every child."""
    yield [(*MARK_BOOK_HEADINGS, *(f"{skill}_{figure}" for skill in Skill for figure in FIGURES))]
    for pupil in pupils:
        who = map(_as_text, (pupil.name, pupil.group, pupil.id))
        since = pupil.first_day.isoformat() if pupil.first_day else ""
        yield [(*who, since, *chain.from_iterable(map(_figures, pupil.marks.values())))]


def _figures(marks: Marks) -> Row:
    # Rounded down, so that 80 always means green.
    percent = 100 * marks.right // marks.measured if marks.measured else ""
    return marks.sums, marks.right, marks.helped, percent


def csv_parts(parts: Iterable[list[Row]], separator: str, line_end: str = "\r\n") -> Iterator[str]:
    for rows in parts:
        # A spreadsheet may split the line at another mark than ours, and so start a cell there.
        may_split = any("," in str(cell) or ";" in str(cell) for row in rows[:1] for cell in row)
        csv.writer(
            text := StringIO(),
            delimiter=separator,
            lineterminator=line_end,
            quoting=csv.QUOTE_NONNUMERIC if may_split else csv.QUOTE_MINIMAL,
        ).writerows(rows)
        yield text.getvalue()


def csv_file(parts: Iterable[str]) -> bytes:
    return "".join(parts).encode("utf-8-sig")  # without the mark, Excel misreads every accent


def _as_text(cell: str) -> str:
    shown = (
        letter for letter in unmarked(cell) if unicodedata.category(letter) not in ("Cc", "Cs")
    )
    cell = unicodedata.normalize("NFC", "".join(shown)).strip()
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).startswith(FORMULA_STARTS) else cell
