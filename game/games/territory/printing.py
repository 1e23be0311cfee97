"""Boards to play on paper: choosing them, making the PDF, and saving it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from game.arithmetic.boards.codes import board_for, new_code
from game.engine.tasks import Thinking, finish
from game.games.territory.sheets import Sheet as Sheet
from game.games.territory.sheets import SheetPainter
from game.paper.pdf import Page, write_pdf
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.text_files import FileError

PAPERS: dict[str, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}  # points
MOST_SHUFFLED = 200
CUT_MARGIN = 18


def published_sheets() -> list[Sheet]:
    return [Sheet(f"Board {n}", board) for n, board in enumerate(PUBLISHED_BOARDS, start=1)]


def shuffled_sheets(count: int, rng: Random) -> list[Sheet]:
    """Boards that all differ, since no two codes share a board."""
    if not 1 <= count <= MOST_SHUFFLED:
        raise FileError(f"Choose from 1 to {MOST_SHUFFLED} shuffled boards, not {count}.")
    codes: dict[str, None] = {}
    while len(codes) < count:
        codes[new_code(rng)] = None
    return [Sheet(f"Shuffled board {n}", board_for(c), c) for n, c in enumerate(codes, start=1)]


def pdf_bytes(sheets: Sequence[Sheet], paper: str) -> bytes:
    return finish(pdf_steps(sheets, paper))


def pdf_steps(sheets: Sequence[Sheet], paper: str) -> Thinking[bytes]:
    """`pdf_bytes` a page at a time, so that the window can draw in between."""
    if not sheets:
        raise FileError("Choose at least one board to print.")
    return write_pdf("Territory boards", _pages(sheets, *PAPERS[paper]))


def _pages(sheets: Sequence[Sheet], width: float, height: float) -> Iterator[Page]:
    for start in range(0, len(sheets), 2):
        page = Page(width, height)
        painter = SheetPainter(page)
        for sheet, middle in zip(sheets[start : start + 2], (0.255, 0.745), strict=False):
            painter.draw(sheet, middle * height)
        page.line((CUT_MARGIN, height / 2), (width - CUT_MARGIN, height / 2), 0.4, dash=4)
        yield page


def save_new(data: bytes, folder: Path, stem: str) -> Path:
    """Save as "stem.pdf", or else "stem 2.pdf" and so on. No file is ever overwritten."""
    path = folder / f"{stem}.pdf"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        copy = 1
        while not _created(path, data):
            copy += 1
            path = folder / f"{stem} {copy}.pdf"
    except OSError as error:
        cause = error.strerror or error
        raise FileError(f"The boards cannot be saved in {folder}: {cause}.") from None
    return path


def _created(path: Path, data: bytes) -> bool:
    if path.exists():  # Windows gives no FileExistsError for a folder of that name
        return False
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(data)
    except OSError:
        with suppress(OSError):
            path.unlink()  # half a PDF is of no use to anybody
        raise
    return True
