import codecs
import csv
import io
import json
import shutil
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from game.cli import main
from game.engine.tasks import finish
from game.games import GAMES
from game.grown_ups.report.marks import monday_of
from game.saves.transfer.bundles import export_lines, read_source
from tests.grown_ups.report.games import players_in, write

HEADINGS = "player,week,skill,sums,right_first_time,helped,player_id"
MIA = "Mia,2026-03-09,add,1,1,0,"


def week_of(entry):
    return monday_of(entry.date.astimezone().date())


@pytest.fixture
def report(capsys):
    def run(*words, status=0):
        assert main(["report", *map(str, words)]) == status
        printed = capsys.readouterr()
        run.complaints = printed.err
        assert bool(printed.err) == bool(status)
        headings, *rows = printed.out.splitlines() or [HEADINGS]
        assert headings == HEADINGS
        return rows

    return run


def test_the_default_is_the_games_own_folder_which_may_not_exist_yet(report, data_folder):
    assert report() == []
    assert not data_folder.exists()
    write(data_folder)
    assert report() == [MIA]


def test_a_row_for_each_player_week_and_skill_with_any_sums(report, data_folder):
    tries = ("2+3=5", "5+6=11", "6-2=8", "6-2=4", "2+3+5=10", "6+2-3=5", "2-5=3", "5-3=2")
    write(data_folder, tries=tries, shown=["5-3"])
    write(data_folder, "later.json", started="2026-03-18T12:00:00+00:00")
    write(data_folder, "none.json", name="Sam", tries=(), seed=2)
    assert report() == [
        "Mia,2026-03-09,add,2,2,0,",
        "Mia,2026-03-09,subtract,2,0,1,",
        "Mia,2026-03-09,add-three,1,1,0,",
        "Mia,2026-03-09,mixed,1,1,0,",
        "Mia,2026-03-16,add,1,1,0,",
    ]


def test_folders_records_and_exports_are_read_unchanged_and_count_once(report, tmp_path):
    mia = (players := players_in(tmp_path / "one")).add("Mia")
    game = write(tmp_path / "one", player_id=mia.id)
    entry = players.add_entry(mia.id, "practice", {"sums": "3*4=12 2*2=5 6/2=3h"})
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    export = tmp_path / "class.rollplayers"
    export.write_bytes(b"".join(export_lines(finish(read_source(tmp_path / "one", GAMES)))))

    def files():
        return {f: (f.read_bytes(), f.stat().st_mtime_ns) for f in tmp_path.rglob("*.*")}

    before = files()
    practised = (f"Mia,{week_of(entry)},{row},{mia.id}" for row in ("times,2,1,0", "divide,1,0,1"))
    whole = {MIA + mia.id, *practised}
    assert report(game) == [MIA + mia.id]
    for paths in ([export], [tmp_path / "one"], [game, export, tmp_path / "two", tmp_path / "one"]):
        assert sorted(report(*paths)) == sorted(whole)
    assert files() == before


def test_a_game_that_was_played_on_in_two_places_loses_no_sum_and_repeats_none(report, tmp_path):
    one = write(tmp_path, "one.json", tries=("2+3=6", "5+6=11"))
    two = write(tmp_path, "two.json", tries=("2+3=6", "2+3=5", "2+6=8"))
    assert report(one, two) == report(two, one) == ["Mia,2026-03-09,add,3,2,0,"]


def test_a_bad_file_is_named_and_the_rest_is_reported(report, data_folder, tmp_path):
    bad = write(data_folder, "bad.json", tries=("4+4=8",))
    write(data_folder)
    assert report(tmp_path / "missing", data_folder, status=1) == [MIA]
    assert f"{bad}: Event 1: The sum 4 + 4 cannot be made" in report.complaints
    assert "missing: There is no file" in report.complaints
    assert bad.exists()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed here")
@pytest.mark.parametrize(("zone", "week"), [("UTC0", "2026-03-02"), ("NZT-13", "2026-03-09")])
def test_the_week_is_that_of_the_local_date(report, data_folder, zone, week):
    write(data_folder, started="2026-03-08T20:00:00+00:00")
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            assert report() == [f"Mia,{week},add,1,1,0,"]
    finally:
        time.tzset()


def test_the_file_has_a_byte_order_mark_and_the_chosen_separator(report, data_folder, tmp_path):
    write(data_folder, name="Олена")
    assert report("--out", out := tmp_path / "class.csv", "--separator", ";") == []
    text = "\r\n".join([HEADINGS, MIA.replace("Mia", "Олена"), ""]).replace(",", ";")
    assert out.read_bytes() == codecs.BOM_UTF8 + text.encode()


def test_a_pipe_gets_every_name_whatever_its_encoding(data_folder, monkeypatch):
    write(data_folder, name="Олена")
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(piped := io.BytesIO(), "cp1252"))
    assert main(["report"]) == 0
    assert "Олена" in piped.getvalue().decode()


@pytest.mark.parametrize("separator", ["", ";;", '"', "a", "-"])
def test_a_separator_that_would_spoil_the_table_is_refused(report, separator):
    report(f"--separator={separator}", status=2)
    assert "--separator" in report.complaints


def test_only_force_replaces_a_file_and_never_a_game(report, data_folder):
    game, out = write(data_folder), data_folder / "class.csv"
    out.write_text("mine")
    report("--out", out, status=1)
    assert "--force" in report.complaints and out.read_text() == "mine"
    report("--out", out, "--force")
    assert MIA in out.read_text("utf-8")
    for source in (game, data_folder):
        report(source, "--out", game, "--force", status=1)
    assert report() == [MIA]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " \t=A1", "\x01=A1", "\uff1dA1"])
def test_a_name_that_looks_like_a_formula_stays_text(report, data_folder, name):
    write(data_folder, name=name, player_id="=B2")
    [row] = csv.reader(report())
    assert (row[0], row[-1]) == ("'" + name.strip(" \t\x01"), "'=B2")


def test_a_name_is_one_cell_whichever_separator_a_spreadsheet_expects(report, data_folder):
    write(data_folder, name='a;=1 "b"\n\ud800')
    assert report()[0].startswith('"a;=1 ""b""",')


def test_a_folder_from_the_first_release_counts_by_attempts_and_names(report):
    folder = Path(__file__).parents[2] / "fixtures" / "format-1"
    assert report(folder) == ["Zoë,2026-05-11,add,1,1,0,", "Zoë,2026-05-11,mixed,1,0,0,"]


def test_guests_share_a_row_by_name_and_a_player_of_that_name_gets_none_of_it(report, data_folder):
    for seed, name in enumerate(["Zoë", " ZOË ", "zoe\u0308"]):
        write(data_folder, f"{seed}.json", name=name, seed=seed)
    assert report() == ["Zoë,2026-03-09,add,3,3,0,"]
    players_in(data_folder).add("ZOË")
    assert report() == ["Zoë,2026-03-09,add,3,3,0,"]


def test_a_namesake_from_another_home_is_another_child(report, tmp_path):
    school, home = tmp_path / "school", tmp_path / "home"
    ben = players_in(school).add("Ben")
    write(school, name="Ben", player_id=ben.id)
    write(home, name="Ben", seed=2, tries=["2+3=6"], player_id="b" * 16)
    write(home, "typed.json", name="Ben", seed=3, tries=["2+3=6"])
    assert report(school, home)[0] == report(school)[0] == f"Ben,2026-03-09,add,1,1,0,{ben.id}"


def test_names_in_release_2_are_settled_within_each_folder_and_never_across(report, tmp_path):
    old = Path(__file__).parents[2] / "fixtures" / "folder-2"
    rows = [row.rsplit(",", 1) for row in report(old) if "12-07" in row]
    assert [(row, bool(id)) for row, id in rows] == [
        ("Ben,2026-12-07,add,3,2,0", True),
        ("Mia,2026-12-07,add,4,4,0", True),
        ("Ben,2026-12-07,add,1,0,0", True),
        ("Grandad,2026-12-07,add,1,1,0", False),
        ("Sam,2026-12-07,add,1,1,0", False),
    ]
    assert MIA in report(old, write(tmp_path / "elsewhere"))
    assert ",".join(rows[1]) in report(old / "Roll and Claim Mia.rollplayers")


def test_merged_players_have_one_row(report, data_folder):
    players = players_in(data_folder)
    mia, double = players.add_all(["Mia", "Mya"])
    for each in (mia, double):
        entry = players.add_entry(each.id, "rush", {"sums": "1+1=2"})
    players.merge(double.id, mia.id)
    assert report() == [f"Mia,{week_of(entry)},add,2,2,0,{mia.id}"]


def mark_book(capsys, *words):
    assert main(["report", "--by", "player", *words]) == 0
    return list(csv.DictReader(capsys.readouterr().out.splitlines()))


def figures(row, skill):
    return [row[f"{skill}_{each}"] for each in ("sums", "right_first_time", "helped", "percent")]


def test_the_mark_book_has_a_row_for_every_child(capsys, data_folder):
    players = players_in(data_folder)
    mia, _ = players.add_all(["Mia", "Tom"], "=Year 2; Oak")
    players.add_entry(mia.id, "practice", {"sums": "1+1=2 2+2=4 5+6=11h 6/2=4"})
    write(data_folder, player_id=mia.id, sum_help="show_total", shown=["2+3"])
    write(data_folder, "guest.json", name="Grandad", seed=2)
    first, tom, guest = mark_book(capsys)
    assert list(first.values())[:4] == ["Mia", "'=Year 2; Oak", mia.id, ""]
    assert figures(first, "add") == ["4", "2", "2", "66"]
    assert figures(first, "divide") == ["1", "0", "0", "0"]
    assert tom["player"] == "Tom" and figures(tom, "add") == ["0", "0", "0", ""]
    assert (guest["player_id"], guest["add_percent"]) == ("", "100")


def test_weeks_limit_either_table(report, capsys, data_folder):
    now = datetime.now(UTC)
    write(data_folder, started=now.isoformat())
    write(data_folder, "old.json", started=(now - timedelta(20)).isoformat(), tries=["2+3=6"])
    assert [len(report(*words)) for words in ([], ["--weeks", 2], ["--weeks", 4])] == [2, 1, 2]
    [row] = mark_book(capsys, "--weeks", "2")
    assert row["add_percent"] == "100"
    assert row["since"] == str(now.astimezone().date() - timedelta(13))


@pytest.mark.parametrize("word", ["--weeks=0", "--weeks=-1", "--weeks=1000", "--weeks=²", "--by=x"])
def test_a_period_or_table_that_makes_no_sense_is_refused(report, word):
    report(word, status=2)
    assert word.partition("=")[0] in report.complaints


def test_a_game_in_the_index_is_not_replayed_until_it_changes(report, data_folder, monkeypatch):
    write(data_folder)
    assert report() == [MIA]
    with monkeypatch.context() as patch:
        patch.delattr("game.saves.transfer.copies.parse_record")
        assert report() == report(data_folder) == [MIA]
    write(data_folder, tries=("6-2=4", "6-3=3"))
    assert report(data_folder) == report() == ["Mia,2026-03-09,subtract,2,2,0,"]


def test_names_in_release_2_are_settled_for_games_in_the_index_too(report, data_folder):
    id = "a" * 16
    write(data_folder)
    roster = json.dumps({"format": 2, "players": {id: {"name": [1, "Mia"]}}})
    (data_folder / "players.roster").write_text(roster)
    assert report() == report() == [MIA + id]
    assert (data_folder / "players.roster").read_text() == roster
