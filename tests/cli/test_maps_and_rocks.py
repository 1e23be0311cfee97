import pytest

from game.cli import main
from tests.paper.reading import words_of
from tests.saves.games import put, record

CANAL = {"first": 1, "map": ["..#..", "..=..", ".*#*.", "..=..", "..#.."]}
COVE = {"first": 1, "refills": False, "rocks": ["1,0", "0,-1", "-1,1"]}
BEGUN = [
    ("territory", CANAL, ["roll 6 6 5 1", "claim d2", "roll 1 1 1 1", "pass", "roll 6 6 6 3"]),
    ("terragon", COVE, ["start 0,0 1,-1 0,1", "roll 1", "place red 2,-1", "roll 1"]),
]


@pytest.fixture
def written(tmp_path):
    return lambda game, options, events: put(
        tmp_path, "game.json", record(game, events, options=options, format=3)
    )


def test_check_offers_no_water_and_joins_over_a_bridge(written, lines_of):
    game, options, events = BEGUN[0]
    _, [line] = lines_of("check", written(game, options, events))
    assert "claim b2" in line["legal"]
    assert not [move for move in line["legal"] if move.startswith("claim c")]
    _, [line] = lines_of("check", written(game, options, [*events, "claim b2"]))
    assert line["scores"] == [35, 0]


def test_check_counts_a_capture_among_rocks(written, lines_of):
    game, options, events = BEGUN[1]
    _, [line] = lines_of("check", written(game, options, [*events, "place teal -1,0"]))
    assert (line["hands"][1]["clear"], "0,0" in line["table"]) == (1, False)


@pytest.mark.parametrize(("game", "options", "events"), [*BEGUN, ("terragon", COVE, [])])
def test_a_suggested_move_is_legal_and_can_be_reviewed(written, lines_of, game, options, events):
    _, [line] = lines_of("suggest", written(game, options, events))
    status, [line] = lines_of("review", written(game, options, [*events, line["move"]]))
    assert (status, len(line["turns"])) == (0, sum("roll" in event for event in events))


@pytest.mark.parametrize("command", ["check", "suggest", "review"])
@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("territory", {"map": ["..x.."] * 5}, "Square c1 of the map"),
        ("terragon", {"rocks": ["2,-1", "2,0"]}, "those on 2,-1 and 2,0"),
    ],
)
def test_a_bad_map_or_rock_is_named(written, lines_of, command, game, options, cause):
    status, [line] = lines_of(command, written(game, options, []))
    assert status == 1
    assert cause in line["error"]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--land", "Cat", "--size", "6"], "are a bridge"),
        (["--land", "rabbit", "--code", "4821-7322", "--lan", "en"], "4821-7322"),
        (["--land", "fox", "--game", "terragon"], "No refills."),
    ],
)
def test_print_takes_a_land(tmp_path, words, told):
    assert main(["print", "--out", str(tmp_path / "out.pdf"), *words]) == 0
    assert told in words_of((tmp_path / "out.pdf").read_bytes())[0]


@pytest.mark.parametrize("words", [["--game", "snake"], ["--puzzles", "1"]])
def test_print_refuses_a_land_that_would_change_nothing(tmp_path, capsys, words):
    assert main(["print", "--out", str(tmp_path / "out.pdf"), "--land", "cat", *words]) == 1
    assert "--land" in capsys.readouterr().err
