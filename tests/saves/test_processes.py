"""Real processes: killed while they save, and saving side by side."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from game.games import GAMES
from game.saves.records import read_record
from tests.saves.games import ROOT, new_match, new_store, play, saved_files, saved_lines, scanned

RESUME = """
import os, pathlib, sys
from game.engine.setup import Seat
from tests.saves.games import new_store, next_frame, play
store = new_store()
match = store.latest_unfinished()
store.keep(match)

def wait(*_):
    print(flush=True)
    sys.stdin.readline()
"""
STALLS = {
    "half written": "os.fsync = lambda file: (os.ftruncate(file, 99), wait())",
    "not yet renamed": "pathlib.Path.replace = wait",
}


def start(script, *words):
    command = [sys.executable, "-c", RESUME + script, *words]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT)


@pytest.mark.parametrize("moment", STALLS)
def test_a_kill_inside_a_save_leaves_the_game_as_it_was_and_free_to_go_on(data_folder, moment):
    new_store().keep(play(new_match(), "roll 6 2 1 1"))
    with start(f"{STALLS[moment]}\nplay(match, 'pass')") as process:
        assert process.stdout.readline().strip() == b""
        process.kill()
    assert list(data_folder.glob("*.saving"))
    store = new_store()
    match = store.latest_unfinished()
    store.keep(match)
    play(match, "claim a1")
    assert saved_lines(data_folder) == [["roll 6 2 1 1", "claim a1"]]
    assert (scanned(store).count, store.notices) == (1, [])


def test_a_kill_at_any_moment_keeps_every_finished_save(data_folder):
    new_store().keep(new_match())
    forever = (
        "for n in range(10**9): match.reseat(1, Seat(str(n))); next_frame(); print(n, flush=True)"
    )
    for saves in (1, 7, 20):
        with start(forever) as process:
            last_saved = [int(process.stdout.readline()) for _ in range(saves)][-1]
            process.kill()
        [path] = saved_files(data_folder)
        assert int(read_record(path, GAMES).setup.name(1)) >= last_saved


def test_two_processes_at_once_lose_no_line_and_no_board(data_folder):
    new_store().keep(new_match())
    script = """wait()
for n in range(15):
    match.reseat(1, Seat(f"{sys.argv[1]}{n}"))
    next_frame()
    store.save_board(f"{sys.argv[1]}{n}", (1,) * 25)
"""
    with ExitStack() as stack:
        processes = [stack.enter_context(start(script, name)) for name in "AB"]
        for process in processes:
            process.stdout.readline()
        for process in processes:
            process.stdin.close()
    assert [process.returncode for process in processes] == [0, 0]
    names = sorted(read_record(path, GAMES).setup.name(1) for path in saved_files(data_folder))
    assert names == ["A14", "B14"]
    assert len(new_store().boards) == 30


def test_a_kill_keeps_every_count_that_two_processes_have_saved():
    store = new_store()
    store.keep(new_match())
    mia = store.players.add("Mia")
    script = """wait()
for n in range(10**9): store.players.count(sys.argv[1], "games"); print(flush=True)
"""
    with start(script, mia.id) as one, start(script, mia.id) as two:
        for process in (one, two):
            process.stdout.readline()
            process.stdin.close()
        told = [process.stdout.readline() for _ in range(10) for process in (one, two)]
        for process in (one, two):
            process.kill()
        told += [*one.stdout, *two.stdout]
    assert not b"".join(told).strip()
    assert new_store().players.progress(mia.id).count("games") - len(told) in (0, 1, 2)
