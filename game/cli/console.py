"""Printing to a console that may be missing, closed, or unable to show a letter."""

import errno
import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

PROGRAM = "roll-and-claim"
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


def say(text: str) -> bool:
    """Print a line. False if nobody can read it any more, so that there is no use going on."""
    return _print(text, sys.stdout)


def say_in_utf8(text: str) -> bool:
    """For a table of names, which a pipe on Windows would otherwise not carry whole."""
    if isinstance(sys.stdout, TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    return say(text)


def complain(text: str) -> None:
    _print(f"{PROGRAM}: {text}", sys.stderr)


def _print(text: str, stream: TextIO | None) -> bool:
    if stream is None:  # a windowed build on Windows: the exit status still counts
        return True
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure there.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        if stream is sys.stdout and error.errno not in CLOSED_PIPE:
            complain(f"The output cannot be written: {error.strerror}.")
        return False
    return True
