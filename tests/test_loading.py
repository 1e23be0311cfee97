"""What is not loaded until it is needed, for the sake of the launch and of memory."""

import hashlib
import subprocess
import sys

from game.engine.hashing import hash_of

MENU = "import game.cli, game.platform.desktop.parts"


def modules_after(code):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    return set(subprocess.check_output(command, text=True).split())


def test_playing_loads_no_pdf_writer_and_no_openssl():
    loaded = modules_after(f"{MENU}; [each.kit for each in game.games.GAMES.values()]")
    assert "game.paper.page" in loaded
    assert not loaded & {"pydyf", "uharfbuzz", "_hashlib"}


def test_the_lighter_hash_is_still_sha_256():
    assert hash_of("Zoë") == hashlib.sha256("Zoë".encode()).hexdigest()
