"""Where an unexpected error's traceback goes."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime

from game import __version__
from game.saves.data_folder import DataFolder

LOG_FILE = "errors.log"
LOG_LIMIT = 200_000  # bytes; the oldest go first


def log_error(folder: DataFolder, error: BaseException) -> None:
    report = "".join(traceback.format_exception(error))
    if sys.stderr:
        with suppress(OSError, ValueError):
            sys.stderr.write(report)
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__} on {sys.platform}"
    entry = f"{heading}\n{report}\n".encode("utf-8", "backslashreplace")
    with suppress(OSError), folder.locked():
        earlier = b""
        with suppress(OSError):
            earlier = folder.storage.read(LOG_FILE, LOG_LIMIT)
        folder.write(LOG_FILE, (earlier + entry[:LOG_LIMIT])[-LOG_LIMIT:])
