import pytest

from game.cli import main
from game.engine.computer import RIVALS
from tests.paper.reading import words_of
from tests.saves.games import put, record

BOARD = [[7, 14, 21, 28], [35, 42, 49, 56], [63, 70, 77, 84], [7, 14, 21, 63]]


@pytest.fixture
def written(tmp_path):
    def write(game, events, card="x7"):
        options = {"card": card, "board": BOARD, "first": 1, "dice": [3, 3]}
        return put(tmp_path, "game.json", record(game, events, options=options, format=3))

    return write


@pytest.mark.parametrize("game", ["territory", "snake"])
def test_the_commands_take_a_card(written, lines_of, game):
    path = written(game, ["roll 6 6 5"])
    _, [line] = lines_of("check", path)
    claims = [move for move in line["legal"] if move.startswith("claim")]
    assert claims == ["claim a1", "claim c3", "claim d3", "claim a4"]
    moves = [lines_of("suggest", "--level", level.value, path)[1][0]["move"] for level in RIVALS]
    assert set(moves) <= set(line["legal"])
    status, [line] = lines_of("review", written(game, ["roll 6 6 5", "claim c3"]))
    assert (status, len(line["turns"])) == (0, 1)


def test_a_bad_card_is_named(written, lines_of):
    status, [line] = lines_of("check", written("territory", [], card="x13"))
    assert (status, 'there is no "x13"' in line["error"]) == (1, True)


def test_a_typed_board_is_read_for_a_card(tmp_path, lines_of):
    (path := tmp_path / "board.txt").write_text("\n".join(" ".join(map(str, r)) for r in BOARD))
    assert lines_of("board", "--card", "x7", path)[1][0]["board"] == BOARD
    assert "the card does not make" in lines_of("board", "--card", "x6", path)[1][0]["error"]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--card", "x12", "--land", "cat", "--size", "6"], "Then multiply the answer by 12."),
        (["--card", "+8", "--game", "snake"], "Then add 8 to the answer."),
        (["--card", "20-", "--c", "0302-5313"], "16 16 17 18 19"),
    ],
)
def test_print_takes_a_card(tmp_path, words, told):
    assert main(["print", "--out", str(tmp_path / "out.pdf"), *words]) == 0
    assert told in words_of((tmp_path / "out.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--table", "times"], "only with the boards of “Up to 12”"),
        (["--code", "4821-7322"], "not of “Classic”"),
        (["--sums", "add"], 'sums are "two"'),
        (["--game", "terragon"], "leave out --card"),
        (["--puzzles", "1"], "--card"),
    ],
)
def test_print_refuses_what_does_not_go_with_a_card(tmp_path, capsys, words, cause):
    assert main(["print", "--out", str(tmp_path / "out.pdf"), "--card", "x7", *words]) == 1
    assert cause in capsys.readouterr().err
