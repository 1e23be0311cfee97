"""Words on the command line become a window or a printed answer."""

import sys
from collections.abc import Sequence
from pathlib import Path

from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.platform.interface import NoScreenError
from game.saves.store import Store

INTERRUPTED = 130  # the status that shells give to Ctrl+C


def main(words: Sequence[str] | None = None) -> int:
    """The exit status. Imports wait until they are needed, so that each way in starts quickly."""
    words = sys.argv[1:] if words is None else words
    try:
        if not words:
            return open_window()
        from game.cli.arguments import obey

        return obey(words, open_window)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        Store(GAMES, DiskStorage()).log_error(error)
        return 1


def open_window(record: Path | None = None, board: Path | None = None) -> int:
    from game.app import run

    try:
        return run(record=record, board=board)
    except NoScreenError as error:
        from game.cli.console import complain

        complain(f"{error} See --help for the commands that need no window.")
        return 1
