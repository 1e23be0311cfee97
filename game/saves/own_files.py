"""Telling which files, among a person's documents, the game made and may hold a child's name."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from game.language.languages import LANGUAGES
from game.language.messages import msg
from game.platform.interface import Outbox
from game.saves.transfer.bundles import EXPORT_ENDING

SHEETS_FOR_HOME = msg("Sheets for home")
CLASS_SHEET = msg("Sums of the class")
REPORT_HEADINGS = ("player", "week", "skill", "sums", "right_first_time", "helped", "player_id")
MARK_BOOK_HEADINGS = ("player", "group", "player_id", "since")  # and then each skill's
_HEADINGS = "|".join(map(".".join, (REPORT_HEADINGS, MARK_BOOK_HEADINGS)))
_REPORT = re.compile(b"(\xef\xbb\xbf)?(%b)" % _HEADINGS.encode())


def files_with_names(
    outbox: Outbox, exchanged: list[Path], ids: Collection[str] | None
) -> Iterator[Path | None]:
    """Those that may name one of these players, or anybody. It gives None for each other file.

    `exchanged` are the files in the exchange folder.
    """
    titles = (SHEETS_FOR_HOME, CLASS_SHEET)
    sheets = tuple(title.in_words(language) for title in titles for language in LANGUAGES.values())
    for path in outbox.arrivals(".pdf"):  # nothing in a sheet says whose it is
        yield path if path.stem.startswith(sheets) else None
    for path in dict.fromkeys(outbox.arrivals(EXPORT_ENDING) + exchanged + outbox.arrivals(".csv")):
        yield path if _holds(path, ids) else None


def _holds(path: Path, ids: Collection[str] | None) -> bool:
    with suppress(OSError), path.open("rb") as file:
        if path.suffix.lower() != ".csv" or _REPORT.match(file.read(100)):
            file.seek(0)
            return ids is None or any(id.encode() in line for line in file for id in ids)
    return False
