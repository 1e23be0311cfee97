"""A cheap first look for a screen reader, so that most players never load the speech library."""

import os
import sys

SPI_GETSCREENREADER = 0x0046
PROGRAMS = "orca|VoiceOver"


def may_be_running() -> bool:
    if sys.platform == "win32":
        import ctypes

        is_on = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(SPI_GETSCREENREADER, 0, ctypes.byref(is_on), 0)
        return bool(is_on.value)
    import subprocess

    command = ["pgrep", "-x", "-U", str(os.getuid()), PROGRAMS]
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False
