"""The `print` command."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from game.arithmetic.boards.typed import read_board
from game.arithmetic.paper.sheets import published_sheets, shuffled_sheets
from game.cli.console import complain, say
from game.engine.tasks import finish
from game.games import GAMES
from game.language.messages import msg, plural
from game.paper.printer import Sheet
from game.platform.desktop.storage import write_atomically
from game.rules.claiming import ClaimingOptions
from game.saves.text_files import FileError


def print_boards(
    out: Path, boards: Sequence[Path], shuffled: int | None, paper: str, force: bool
) -> int:
    """Write all of the boards, or else nothing."""
    game = next(iter(GAMES.values()))
    options, printer = game.options(), game.kit.printing
    assert printer and isinstance(options, ClaimingOptions)
    sheets, faults = [], []
    for path in boards:
        try:
            typed = read_board(path)
            sheets.append(Sheet(typed.title or path.stem, replace(options, board=typed.board)))
        except FileError as error:
            faults.append(f"{path}: {error}")
    if shuffled is not None:
        try:
            sheets.extend(shuffled_sheets(options, shuffled, Random()))
        except FileError as error:
            faults.append(str(error))
    if faults:
        for fault in faults:
            complain(fault)
        return 1
    sheets = sheets or published_sheets(options)
    try:
        _write(out, finish(printer.pdf(sheets, paper)), force)
    except FileError as error:
        complain(f"{out}: {error}")
        return 1
    wrote = plural("Wrote {count} board to {file}", "Wrote {count} boards to {file}", len(sheets))
    say(str(wrote.filled(file=out)))
    return 0


def _write(out: Path, pdf: bytes, force: bool) -> None:
    try:
        if out.exists() and not out.is_file():
            raise FileError(msg("This is a folder or a device, not a file."))
        if os.path.lexists(out) and not force:
            raise FileError(msg("This file already exists. Choose another name, or add --force."))
        write_atomically(out, pdf, patience_seconds=3)
    except FileNotFoundError:
        raise FileError(msg("The folder for this file does not exist.")) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise FileError(msg("The file cannot be written: {cause}.", cause=cause)) from None
