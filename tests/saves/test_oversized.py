"""No JSON file can use up a small computer's memory."""

import json
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from game.engine.setup import Seat
from game.games import GAMES
from game.players.roster import Roster
from game.saves.json_fields import MOST_VALUES
from game.saves.records import record_bytes
from game.saves.text_files import LARGE_LIMIT, FileError
from game.saves.transfer.allowance import MOST_GAMES, MOST_PLAYERS, Allowance
from game.saves.transfer.bundles import EXPORT_LIMIT, EXPORT_MARK, Bundle, export_lines
from game.saves.transfer.copies import Copies, Copy
from tests.saves.games import ROOT, put
from tools.drive.school import answered_game
from tools.drive.screens.games import DATE

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds to the cap"),
]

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


def printed_under_the_cap(program, seconds=60):
    command = [sys.executable, "-c", START + program]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=seconds)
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


TOO_MUCH = "more than one file of players can hold"
OVER_THE_COUNT = "One file can hold 5,000 players and 50,000 games"
READ_AN_EXPORT = """
from pathlib import Path
from game.engine.tasks import finish
from game.saves.text_files import FileError
from game.saves.transfer.bundles import read_source
try:
    print(finish(read_source(Path({path!r}), GAMES)).contents)
except FileError as error:
    print(error)
"""
TIE = "rolloff 1 1"


def line_of(**content):
    return json.dumps({"format": 3, **content}, ensure_ascii=False).encode() + b"\n"


def progress(number, **content):
    return line_of(player_id=f"{number:016x}", **{"figures": {}} | content)


def game(seed, events=(), name="", **later):
    own = {"seed": seed, "started": DATE.isoformat(), "seats": [{"name": name}, {}]}
    return line_of(game="territory", events=list(events), roll_and_claim=own, **later)


def export_of(folder, players=1, progress=(0, None), games=(0, None)):
    """Each pair is a count and what makes a line from its number. It stops at the size limit."""
    roster = {f"{number:016x}": {"name": [1, f"Pupil {number}"]} for number in range(players)}
    lines = (make(number) for count, make in (progress, games) for number in range(count))
    path = folder / "all.rollplayers"
    with path.open("wb") as file:
        file.write(
            line_of(export=EXPORT_MARK, progress=progress[0], games=games[0], players=roster)
        )
        for line in islice(lines, MOST_GAMES + MOST_PLAYERS):
            if file.tell() + len(line) > EXPORT_LIMIT:
                break
            file.write(line)
    return path


def read_under_the_cap(path, seconds=60):
    printed = printed_under_the_cap(READ_AN_EXPORT.format(path=str(path)), seconds)
    path.unlink()
    return printed


def figures(number, count=200_000):
    return progress(number, figures={f"{n}🎲": n for n in range(count)})


def entry(number, body):
    return progress(number, entries={number: {"kind": "", "date": DATE.isoformat(), "body": body}})


def wide(megabytes):
    return "🎲" + "a" * megabytes * 1_000_000


STUFFED_EXPORTS = {
    "players": ({"players": 100_000}, OVER_THE_COUNT),
    "progress lines": ({"progress": (2_000_000, progress)}, OVER_THE_COUNT),
    "tiny games": ({"games": (1_000_000, game)}, OVER_THE_COUNT),
    "figures": ({"progress": (10, figures)}, TOO_MUCH),
    "objects": ({"progress": (9, lambda n: entry(n, {"a": [{"b": {}}] * 150_000}))}, TOO_MUCH),
    "wide progress": ({"progress": (8, lambda n: entry(n, {"a": wide(16)}))}, TOO_MUCH),
    "wide names": ({"games": (8, lambda n: game(n, name=wide(16)))}, TOO_MUCH),
    "many wide names": ({"games": (100, lambda n: game(n, name=wide(1)))}, TOO_MUCH),
    "one long game": ({"games": (1, lambda n: game(n, [TIE] * 490_000))}, TOO_MUCH),
    "one game's records": ({"games": (999, lambda n: game(1, name=str(n)))}, TOO_MUCH),
    "one player's progress": ({"progress": (999, lambda _: progress(1))}, "appears twice"),
}


@pytest.mark.parametrize(("shape", "cause"), STUFFED_EXPORTS.values(), ids=STUFFED_EXPORTS)
def test_a_stuffed_export_is_refused_in_words(tmp_path, shape, cause):
    assert cause in read_under_the_cap(export_of(tmp_path, **shape))


def test_one_players_many_stuffed_files_are_left_out_in_words(tmp_path):
    roster = (ROOT / "tests/fixtures/players/players.roster").read_bytes()
    folder = put(tmp_path / "laptop", "players.roster", roster).parent
    for number in range(2, 14):
        put(folder, f"{MIA}.{number}.progress", entry(number, {"a": [{"b": {}}] * 150_000}))
    assert TOO_MUCH in printed_under_the_cap(f"main(['report', {str(folder)!r}])")


def test_an_export_that_would_be_refused_is_not_written():
    roster = Roster({f"{number:016x}": {} for number in range(MOST_PLAYERS + 1)})
    with pytest.raises(FileError, match=OVER_THE_COUNT):
        list(export_lines(Bundle(Copies(GAMES), roster)))


def test_the_most_players_and_games_that_are_allowed_fit_in_memory(tmp_path):
    path = export_of(tmp_path, MOST_PLAYERS, (MOST_PLAYERS, progress), (MOST_GAMES, game))
    assert "players=5000, games=50000" in read_under_the_cap(path, seconds=240)


def test_one_game_that_a_class_played_on_in_thirty_ways_is_read(tmp_path):
    def played(number):
        seats = [Seat(f"Pupil {number}"), Seat("José")]
        match = answered_game(seats, DATE, Random(number), lambda _, made: made.total)
        match.seed = 1
        return line_of(**json.loads(record_bytes(match, GAMES)))

    assert "games=30" in read_under_the_cap(export_of(tmp_path, games=(30, played)))


def test_a_schools_export_of_20000_games_is_allowed():
    """Reckoned and not read, since to replay so many takes minutes."""
    rng, seats = Random(1), [Seat("Олена", player_id=MIA), Seat("José")]
    match = answered_game(seats, DATE, rng, lambda _, made: made.total + (rng.random() < 0.25))
    copy, allowance = Copy.of(match, GAMES), Allowance(players=200, games=20_000)
    a_round = {"kind": "practice", "date": DATE.isoformat(), "body": {"sums": "3+4=7 " * 20}}
    for number in range(200):
        allowance.take_players(progress(number, entries={f"{n:016x}": a_round for n in range(100)}))
    for number in range(20_000):
        allowance.check_game(copy.data)
        allowance.take_game(copy._replace(key=str(number)))
