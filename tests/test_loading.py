"""What is not loaded until it is needed, for the sake of the launch and of memory."""

import subprocess
import sys

MENU = "import game.cli, game.platform.desktop.parts"


def modules_after(code):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    return set(subprocess.check_output(command, text=True).split())


def test_playing_loads_no_pdf_writer():
    loaded = modules_after(f"{MENU}; [each.kit for each in game.games.GAMES.values()]")
    assert "game.paper.page" in loaded
    assert not loaded & {"pydyf", "uharfbuzz"}
