"""The report as CSV."""

import csv
import unicodedata
from collections.abc import Iterable, Iterator
from io import StringIO

from game.grown_ups.report.marks import Pupil
from game.language.scripts.direction import unmarked
from game.rules.sums import Skill
from game.saves.own_files import REPORT_HEADINGS

FORMULA_STARTS = ("=", "+", "-", "@")


def csv_parts(pupils: Iterable[Pupil], separator: str, line_end: str = "\r\n") -> Iterator[str]:
    """The headings, and then each child's rows."""
    yield separator.join(REPORT_HEADINGS) + line_end
    for pupil in pupils:
        name, id, text = _as_text(pupil.name), _as_text(pupil.id), StringIO()
        # A spreadsheet may split the line at another mark than ours, and so start a cell there.
        may_split = set(name + id) & set(",;")
        writer = csv.writer(
            text,
            delimiter=separator,
            lineterminator=line_end,
            quoting=csv.QUOTE_NONNUMERIC if may_split else csv.QUOTE_MINIMAL,
        )
        for week in sorted(set().union(*pupil.weeks.values())):
            for skill in Skill:
                if marks := pupil.weeks[skill].get(week):
                    writer.writerow((name, week.isoformat(), skill, *marks, id))
        yield text.getvalue()


def csv_file(parts: Iterable[str]) -> bytes:
    return "".join(parts).encode("utf-8-sig")  # without the mark, Excel misreads every accent


def _as_text(cell: str) -> str:
    shown = (
        letter for letter in unmarked(cell) if unicodedata.category(letter) not in ("Cc", "Cs")
    )
    cell = unicodedata.normalize("NFC", "".join(shown)).strip()
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).startswith(FORMULA_STARTS) else cell
