import pytest

from game.cli import main
from game.paper.printer import Printer
from game.rules.grid import PUBLISHED_BOARDS
from tests.saves.games import put

TYPED = " ".join(map(str, PUBLISHED_BOARDS[1])).encode()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "boards.pdf"


@pytest.fixture
def titles_printed(monkeypatch, out):
    """Runs `print` with a PDF that holds only its paper and its titles."""

    def listing(printer, sheets, paper):
        yield
        return "|".join([paper, *(str(sheet.title) for sheet in sheets)]).encode()

    def run(*words):
        assert main(["print", "--out", str(out), *map(str, words)]) == 0
        return out.read_text().split("|")

    monkeypatch.setattr(Printer, "pdf", listing)
    return run


def test_it_writes_a_pdf_and_says_where(out, capsys):
    assert main(["print", "--out", str(out)]) == 0
    assert out.read_bytes().startswith(b"%PDF")
    assert capsys.readouterr().out == f"Wrote 4 boards to {out}\n"


def test_with_no_board_named_it_prints_the_published_ones(titles_printed):
    assert titles_printed() == ["a4", "Board 1", "Board 2", "Board 3", "Board 4"]


def test_named_boards_come_first_and_an_untitled_one_takes_its_files_name(tmp_path, titles_printed):
    plain, titled = put(tmp_path, "Year 3.txt", TYPED), put(tmp_path, "b.txt", b"Owls\n" + TYPED)
    printed = titles_printed("--shuffled", 1, "--board", plain, "--board", titled, "--paper=Letter")
    assert printed == ["letter", "Year 3", "Owls", "Shuffled board 1"]


def test_a_file_is_replaced_only_by_force(out, capsys, titles_printed):
    out.write_bytes(b"precious")
    assert main(["print", "--out", str(out)]) == 1
    assert "--force" in capsys.readouterr().err
    assert out.read_bytes() == b"precious"
    assert titles_printed("--force")[0] == "a4"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--board", "good.txt", "--board", "missing.txt"], "missing.txt: There is no file"),
        (["--shuffled", "0"], "1 to 200"),
        (["--shuffled", "201"], "1 to 200"),
        (["--out", "nowhere/boards.pdf"], "folder for this file does not exist"),
        (["--out", ".", "--force"], "not a file"),
    ],
)
def test_a_fault_is_named_and_nothing_is_written(tmp_path, monkeypatch, capsys, words, cause):
    good = put(tmp_path, "good.txt", TYPED)
    monkeypatch.chdir(tmp_path)
    assert main(["print", "--out", "boards.pdf", *words]) == 1
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [good]
