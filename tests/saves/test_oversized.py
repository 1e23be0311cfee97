"""No JSON file can use up a small computer's memory."""

import json
import subprocess
import sys

import pytest

from game.saves.json_fields import MOST_VALUES
from game.saves.text_files import LARGE_LIMIT
from tests.saves.games import ROOT, put

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds to the cap")

CAP = 400_000_000  # bytes
TOO_MANY = "holds more values than the game can read"
MIA = "55d1791a53b4712c"
START = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
from game.cli import main
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.saves.store import Store
"""
READ_THE_FOLDER = f"""
store = Store(GAMES, DiskStorage())
store.settings, store.boards, store.last_setup("territory", 1), store.latest_unfinished()
store.players.progress("{MIA}"), list(store.find_newcomers())
print(*store.notices)
"""


def printed_under_the_cap(program):
    command = [sys.executable, "-c", START + program]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


def stuffed(value="{}", encoding="utf-8"):
    """As large as a file may be, and marked as format 2 marked a large one."""
    values = f"{value}," * (LARGE_LIMIT // len(f"{value},".encode(encoding)) - 100)
    return f'{{\n  "format": 2,\n  "large": true,\n  "events": [{values}0]}}\n'.encode(encoding)


@pytest.mark.parametrize(
    ("value", "encoding"),
    [("{}", "utf-8"), ("[[[[]]]]", "utf-8"), ('"rolloff 1 1"', "utf-8"), ("{}", "utf-16-le")],
)
def test_a_record_of_millions_of_values_is_refused(tmp_path, value, encoding):
    path = put(tmp_path, "game.json", stuffed(value, encoding))
    assert TOO_MANY in printed_under_the_cap(f"main(['check', {str(path)!r}])")


def test_such_an_export_is_refused(tmp_path):
    path = put(tmp_path, "all.rollplayers", stuffed().replace(b"\n", b"") + b"\n")
    assert TOO_MANY in printed_under_the_cap(f"main(['report', {str(path)!r}])")


@pytest.mark.parametrize(
    "name",
    [
        *("settings.json", "setups.json", "boards.json", "players.roster", f"{MIA}.progress"),
        "territory-20260517-093000-00000000.json",
    ],
)
def test_such_a_file_in_the_data_folder_is_set_aside(data_folder, name):
    put(
        data_folder, "players.roster", (ROOT / "tests/fixtures/players/players.roster").read_bytes()
    )
    put(data_folder, name, stuffed())
    assert f"The file {name} was damaged" in printed_under_the_cap(READ_THE_FOLDER)


def test_the_most_values_that_are_allowed_fit_in_memory(tmp_path):
    costliest = {f"{number}🎲": "🎲" for number in range(MOST_VALUES - 10)}
    content = {"format": 2, "game": "territory", "events": [], "later": costliest}
    path = put(tmp_path, "game.json", json.dumps(content, ensure_ascii=False).encode())
    assert '"ok": true' in printed_under_the_cap(f"main(['check', {str(path)!r}])")
