import json

import pytest

from game.cli import main, reports
from game.rules.grid import PUBLISHED_BOARDS, board_rows
from tests.saves.games import ENDINGS, FIXTURES, put, record


@pytest.fixture
def territory(tmp_path):
    def write(*events, name="game.json"):
        return put(tmp_path, name, record(events=events, options={"first": 1}))

    return write


def test_check_tells_where_territory_stands(territory, lines_of):
    path = territory("roll 6 2 1 1", "claim a1", "roll 1 1 1 1")
    line = {"file": str(path), "ok": True, "game": "territory", "expects": "move", "turn": 2}
    line |= {"legal": ["claim b1", "claim a3", "claim c5", "pass"], "result": None}
    assert lines_of("check", path) == (0, [line | {"scores": [10, 0]}])


def test_check_tells_where_terragon_stands(tmp_path, lines_of):
    events = ["rolloff 1 2", "start 0,0 1,0 2,0", "roll 1", "place teal 3,0"]
    _, [line] = lines_of("check", put(tmp_path, "game.json", record("terragon", events)))
    assert (line["expects"], line["turn"], line["legal"]) == ("roll", 1, [])
    assert line["hands"][1] == {"green": 3, "teal": 2, "blue": 3, "purple": 3}
    assert line["table"] == {"0,0": "clear", "1,0": "clear", "2,0": "clear", "3,0": "teal"}


def test_check_goes_on_after_a_bad_file_and_touches_nothing(territory, lines_of, data_folder):
    bad, drawn = territory("roll 1 1 1 1", "claim a1", name="bad"), territory(*ENDINGS[None])
    status, lines = lines_of("check", bad, "missing.json", drawn)
    assert status == 1
    assert [(line["ok"], line.get("event")) for line in lines] == [
        (False, 2),
        (False, None),
        (True, None),
    ]
    assert lines[1]["error"] == "There is no file with this name."
    assert (lines[2]["expects"], lines[2]["turn"]) == (None, None)
    assert lines[2]["result"] == {"winner": None, "reason": "passes", "winners": [1, 2]}
    assert not data_folder.exists()


def test_an_unexpected_error_is_logged_and_spoils_one_line(monkeypatch, capsys, data_folder):
    monkeypatch.setattr(reports, "read_record", lambda *_: 1 / 0)
    assert main(["check", "a", "b"]) == 1
    printed = capsys.readouterr()
    assert [json.loads(line)["ok"] for line in printed.out.splitlines()] == [False, False]
    assert "ZeroDivisionError" in printed.err
    assert "ZeroDivisionError" in (data_folder / "errors.log").read_text("utf-8")


@pytest.mark.parametrize("level", ["easy", "Normal", "fox"])
@pytest.mark.parametrize("name", ["territory.json", "terragon.json"])
def test_suggest_repeats_a_legal_move_for_a_seed(lines_of, name, level):
    path = FIXTURES / name
    status, [one, two] = lines_of("suggest", path, "--level", level, "--seed", -5, path)
    assert (status, one) == (0, two)
    assert one["move"] in lines_of("check", path)[1][0]["legal"]
    assert "chance" not in one


def test_suggest_is_expert_by_default_and_gives_its_chance(tmp_path, lines_of):
    _, [line] = lines_of("suggest", last_square_left(tmp_path, "roll 1 1 1 1"))
    assert (line["move"], line["chance"]) == ("claim e5", 1)


@pytest.mark.parametrize(("events", "cause"), [([], "dice"), (ENDINGS[1], "over")])
def test_suggest_needs_a_move_to_be_next(territory, lines_of, events, cause):
    status, [line] = lines_of("suggest", territory(*events))
    assert (status, line["ok"], line["event"]) == (1, False, None)
    assert cause in line["error"]


def test_review_has_an_entry_for_each_roll(territory, lines_of, hasty):
    status, [line] = lines_of("review", territory(*ENDINGS[None]))
    assert status == 0
    assert [turn["player"] for turn in line["turns"]] == [1, 2]
    assert set(line["turns"][0]) == {"player", "chance", "luck", "loss"}
    assert line["turns"][1]["chance"] == 0.5


def test_board_prints_five_rows_of_five(tmp_path, lines_of):
    typed = " ".join(map(str, PUBLISHED_BOARDS[2])).encode()
    status, [good, bad] = lines_of(
        "board", put(tmp_path, "a.txt", typed), put(tmp_path, "b.txt", b"1 2 3")
    )
    assert (status, good["board"]) == (1, board_rows(PUBLISHED_BOARDS[2]))
    assert (bad["ok"], bad["event"]) == (False, None)


@pytest.mark.parametrize("side", [4, 5, 6])
def test_board_reads_every_size_and_takes_larger_numbers_for_times(tmp_path, lines_of, side):
    rows = [[48, *range(9, 8 + side)]] * side
    path = put(tmp_path, "a.csv", "\n".join(",".join(map(str, row)) for row in rows).encode())
    status, [refused] = lines_of("board", path)
    assert status == 1
    assert "Times" in refused["error"]
    status, [line] = lines_of("board", "--sums", "times", path)
    assert (status, line["board"]) == (0, rows)


def last_square_left(folder, roll):
    """A board of ones on which player 1 holds the top rows, and e5 is theirs to take."""
    squares = [f"{column}{row}" for row in range(1, 6) for column in "abcde"]
    ours, theirs = [*squares[:10], "e3", "e4"], squares[10:14] + squares[15:19] + squares[20:24]
    turns = [square for pair in zip(ours, theirs, strict=True) for square in pair]
    events = [event for square in turns for event in (roll, f"claim {square}")]
    options = {"first": 1, "board": [[1] * 5] * 5}
    return put(folder, "late.json", record(events=[*events, roll], options=options))


def test_a_class_list_gives_its_table_and_names_only_if_the_game_would_not_ask(lines_of, tmp_path):
    texts = [b"Last,First\nLi,Bo", b"Red,Blue\nMia,Sam", "Paweł".encode("cp1250"), b""]
    paths = [put(tmp_path, f"{number}.csv", text) for number, text in enumerate(texts)]
    status, [plain, groups, code_page, empty] = lines_of("class-list", *paths)
    assert (plain["rows"], plain["names"]) == ([["Last", "First"], ["Li", "Bo"]], ["Bo Li"])
    assert (groups["names"], code_page["names"]) == (None, None)
    assert (status, empty["ok"]) == (1, False)
