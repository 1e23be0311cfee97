"""The `print` command."""

import os
from collections.abc import Sequence
from pathlib import Path
from random import Random

from game.arithmetic.boards.typed import read_board
from game.cli.console import complain, say
from game.games.territory.printing import Sheet, pdf_bytes, published_sheets, shuffled_sheets
from game.platform.desktop.storage import write_atomically
from game.saves.text_files import FileError


def print_boards(
    out: Path, boards: Sequence[Path], shuffled: int | None, paper: str, force: bool
) -> int:
    """Write all of the boards, or else nothing."""
    sheets, faults = [], []
    for path in boards:
        try:
            typed = read_board(path)
            sheets.append(Sheet(typed.title or path.stem, typed.board))
        except FileError as error:
            faults.append(f"{path}: {error}")
    if shuffled is not None:
        try:
            sheets.extend(shuffled_sheets(shuffled, Random()))
        except FileError as error:
            faults.append(str(error))
    if faults:
        for fault in faults:
            complain(fault)
        return 1
    sheets = sheets or published_sheets()
    try:
        _write(out, pdf_bytes(sheets, paper), force)
    except FileError as error:
        complain(f"{out}: {error}")
        return 1
    say(f"Wrote {len(sheets)} {'board' if len(sheets) == 1 else 'boards'} to {out}")
    return 0


def _write(out: Path, pdf: bytes, force: bool) -> None:
    try:
        if out.exists() and not out.is_file():
            raise FileError("This is a folder or a device, not a file.")
        if os.path.lexists(out) and not force:
            raise FileError("This file already exists. Choose another name, or add --force.")
        write_atomically(out, pdf, patience_seconds=3)
    except FileNotFoundError:
        raise FileError("The folder for this file does not exist.") from None
    except OSError as error:
        raise FileError(f"The file cannot be written: {error.strerror or error}.") from None
