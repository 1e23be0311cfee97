import pytest

from game.cli import main
from game.paper import Pdf
from game.paper.printer import Printer
from game.rules.grid import PUBLISHED_BOARDS
from tests.paper.reading import words_of
from tests.saves.games import put

TYPED = " ".join(map(str, PUBLISHED_BOARDS[1])).encode()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "boards.pdf"


@pytest.fixture
def titles_printed(monkeypatch, out):
    """Runs `print` with a PDF that holds only its paper and its titles."""

    def listing(printer, sheets, layout, paper):
        yield
        words = [paper.size, *(str(sheet.title) for sheet in sheets)]
        return Pdf("|".join(words).encode(), lacks_letters=False)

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


def test_the_short_forms_of_the_first_release_still_work(titles_printed):
    assert titles_printed("--s", 1, "--p", "letter") == ["letter", "Shuffled board 1"]


@pytest.mark.parametrize(
    ("words", "pages", "printed"),
    [
        (
            "--table first-sums",
            1,
            ["First sums, board 1", "Add two of them.", "= Coins", "My sums"],
        ),
        ("--table times --size 6 --shuffled 2", 2, [" f 6 ", "multiply or divide"]),
        ("--table up-to-12 --shuffled 3 --layout halves", 2, ["Up to 12, board 2"]),
        ("--code 48217322 --players 4", 1, ["4821-7322", "Player 4", "you all pass"]),
        ("--code 48217322 --sums add,times --dice 3,5", 1, ["Roll three dice. Add two or three"]),
        ("--code 48217322 --scoring 2", 1, ["Each square is worth its number."]),
        ("--large", 8, ["Board 1"]),
        ("--game snake --players 1 --size 4", 1, ["How to play Snake", "Roll three dice."]),
        ("--game Terragon", 2, ["Never run out."]),
    ],
)
def test_the_words_choose_what_is_printed(out, words, pages, printed):
    assert main(["print", "--out", str(out), *words.split()]) == 0
    read = words_of(out.read_bytes())
    assert len(read) == pages
    assert [text for text in printed if text not in read[0]] == []


def test_a_typed_board_of_larger_numbers_needs_times(tmp_path, out, capsys):
    words = ["print", "--out", str(out), "--board", str(put(tmp_path, "b.txt", b"48 6 8 9\n" * 4))]
    assert main(words) == 1
    assert "48" in capsys.readouterr().err
    assert main([*words, "--sums", "times"]) == 0
    assert "48 6 8 9 " * 4 in words_of(out.read_bytes())[0]


def test_numbers_that_nobody_can_make_are_named(out, capsys):
    assert main(["print", "--out", str(out), "--sums", "two"]) == 0
    assert "no player can make 13, 14, 15, 16, 17 or 18." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--board", "good.txt", "--board", "missing.txt"], "missing.txt: There is no file"),
        (["--shuffled", "0"], "1 to 200"),
        (["--shuffled", "201"], "1 to 200"),
        (["--out", "nowhere/boards.pdf"], "folder for this file does not exist"),
        (["--out", ".", "--force"], "not a file"),
        (["--code", "4821-7323"], "4821-7323: No board has this code"),
        (["--players", "5"], '"players"'),
        (["--players", "0"], '"players"'),
        (["--sums", "lots"], 'A kind of sum is "add-two"'),
        (["--sums", "add,two,times"], "list of 2 entries, one for each player"),
        (["--dice", "6"], "3, 4 or 5 dice, not 6"),
        (["--scoring", "4"], '"scoring"'),
        (["--table", "times", "--sums", "add"], 'needs a player whose sums are "times"'),
        (["--game", "snake", "--scoring", "1"], 'Snake has no option called "scoring"'),
        (["--game", "terragon", "--size", "4"], "has no board, so leave out --size"),
        (["--game", "terragon", "--players", "3"], '"players"'),
        (["--board", "good.txt", "--size", "6"], "Only shuffled boards can use --size"),
        (["--players", "3", "--layout", "halves"], "Choose the layout page or large"),
    ],
)
def test_a_fault_is_named_and_nothing_is_written(tmp_path, monkeypatch, capsys, words, cause):
    good = put(tmp_path, "good.txt", TYPED)
    monkeypatch.chdir(tmp_path)
    assert main(["print", "--out", "boards.pdf", *words]) == 1
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [good]
