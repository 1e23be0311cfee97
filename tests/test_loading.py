"""What is not loaded until it is needed, for the sake of the launch and of memory."""

import subprocess
import sys

MENU = "import game.cli, game.app, game.platform.desktop.parts"


def modules_after(code):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    return set(subprocess.check_output(command, text=True).split())


def test_the_games_own_files_are_read_with_no_guess_at_their_encoding():
    store = "game.saves.store.Store(game.games.GAMES, game.platform.desktop.storage.DiskStorage())"
    modules_after(f"{MENU}; {store}.players.add('Zo\\xeb')")
    loaded = modules_after(f"{MENU}; assert {store}.players.roster.profiles")
    assert "chardet" not in loaded
    assert "openpyxl" not in loaded


def test_the_menu_loads_no_table_review_paper_or_export():
    later = {"game.play.area", "game.play.review.results", "game.paper", "game.saves.transfer"}
    assert not modules_after(MENU) & later


def test_asking_for_help_loads_no_game():
    assert "game.games" not in modules_after("import game.cli; game.cli.main(['--help'])")


def test_playing_loads_no_pdf_writer():
    loaded = modules_after(f"{MENU}; [each.kit for each in game.games.GAMES.values()]")
    assert "game.paper.page" in loaded
    assert not loaded & {"pydyf", "uharfbuzz"}
