"""Words on the command line become a window or a printed answer."""

import sys
from collections.abc import Sequence
from pathlib import Path

from game import loading
from game.cli.arguments import run_command_line
from game.cli.console import complain
from game.language.languages import Language
from game.platform.interface import NoScreenError

INTERRUPTED = 130  # the status that shells give to Ctrl+C


def main(words: Sequence[str] | None = None) -> int:
    """The exit status."""
    try:
        return run_command_line(sys.argv[1:] if words is None else words, open_window)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from game.cli.reports import log_error

        log_error(error)
        return 1


def open_window(record: Path | None, board: Path | None, language: Language | None) -> int:
    with loading():
        from game.app import run
    try:
        return run(record=record, board=board, language=language)
    except NoScreenError as error:
        complain(f"{error} See --help for the commands that need no window.")
        return 1
