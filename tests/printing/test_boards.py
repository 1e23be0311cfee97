import errno
import io
import shutil
import subprocess
from pathlib import Path
from random import Random

import pygame.font
import pytest

from game import assets_folder
from game.engine.tasks import finish
from game.games import GAMES
from game.paper import shaped
from game.paper.fonts import EM
from game.paper.lettering import TITLE_SIZES, fitted_title
from game.paper.page import Paper
from game.paper.sheets import Layout, Sheet
from game.platform.desktop.outbox import Outbox
from game.printing.board_choice import MOST_SHUFFLED, published_sheets, shuffled_sheets
from game.printing.board_layouts import GRID
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.tables import TABLES
from game.rules.territory import TerritoryOptions
from game.saves.text_files import FileError
from game.sums.board_codes import board_for
from tests.paper.reading import pages_of, pdf_bytes, texts_of

USUAL = TerritoryOptions()
PRINTER = GAMES["territory"].kit.printing
CREDIT = "Territory is the “Four Dice Game” of tentotwelvemath.com."
SMALLEST_MARGIN = 28  # points: a centimetre, which any printer can manage


def shuffled(count, rng):
    return shuffled_sheets(USUAL, TABLES["classic"], None, count, rng)


def save_new(data, folder, stem):
    return Outbox(folder).save(stem, ".pdf", [data])


def test_the_published_boards_take_two_pages():
    pages = pages_of(pdf_bytes(published_sheets(USUAL), "a4"))
    assert len(pages) == 2
    for index, board in enumerate(PUBLISHED_BOARDS):
        texts = texts_of(pages[index // 2])
        assert f"Board {index + 1}" in texts
        assert " ".join(map(str, board)) in " ".join(texts)
        assert texts.count(CREDIT) == texts.count("= Score") == 2


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_text_keeps_to_its_half_page_and_never_overlaps(paper, size):
    data = pdf_bytes([Sheet("W" * 500, USUAL, "4821-7322")] * 2, paper)
    width, height = size
    assert f"/MediaBox [0 0 {width} {height}]".encode() in data
    (page,) = pages_of(data)
    for index, (text, left, right, y) in enumerate(page):
        assert SMALLEST_MARGIN < left < right < width - SMALLEST_MARGIN, text
        assert SMALLEST_MARGIN < y < height - SMALLEST_MARGIN, text
        assert abs(y - height / 2) > 20, text
        for other, other_left, other_right, other_y in page[:index]:
            assert abs(y - other_y) > 9 or left >= other_right or right <= other_left, (text, other)


def test_shuffled_boards_all_differ_and_print_their_codes():
    sheets = shuffled(MOST_SHUFFLED, Random(1))
    assert len({sheet.options.board for sheet in sheets}) == MOST_SHUFFLED
    assert all(board_for(sheet.code) == sheet.options.board for sheet in sheets)
    first, second = pages_of(pdf_bytes(sheets[:3], "letter"))
    assert {sheets[0].code, sheets[1].code} <= set(texts_of(first))
    assert sheets[2].code in texts_of(second)


def test_a_code_drawn_twice_is_printed_once():
    class Stuttering(Random):
        draws = iter([0, 0, 0, 1])

        def choice(self, options):
            return options[next(self.draws)]

    assert [sheet.code for sheet in shuffled(2, Stuttering())] == [
        "1000-0001",
        "1000-0098",
    ]


@pytest.mark.parametrize("count", [-1, 0, MOST_SHUFFLED + 1])
def test_the_number_of_shuffled_boards_is_limited(count):
    with pytest.raises(FileError, match="from 1 to 200"):
        shuffled(count, Random(1))


@pytest.mark.parametrize(
    ("title", "printed"),
    [
        (r") Tj (a\b) <41> %", r") Tj (a\b) <41> %"),
        ("Łódź, Класс 3", "Łódź, Класс 3"),
        ("Zoe\u0308", "Zoë"),
        ("数 😀 \ud800", "数 😀 ?"),
        (" two\nlines\t", "two lines"),
        ("", "Territory"),
    ],
)
def test_a_title_stays_text(title, printed):
    (page,) = pages_of(pdf_bytes([Sheet(title, USUAL)], "a4"))
    assert texts_of(page)[0] == printed


def test_a_long_title_shrinks_before_it_is_cut():
    title = "The board for Tuesday afternoon"
    shrunk, size = fitted_title(title, GRID, TITLE_SIZES)
    assert shrunk == title
    assert size < max(TITLE_SIZES)
    cut, size = fitted_title(title * 10_000, GRID, TITLE_SIZES)
    assert cut.startswith(title)
    assert cut.endswith("…")
    assert GRID - 20 < shaped(cut, True).width * size <= GRID


def test_the_steps_pause_for_every_page_and_give_the_same_file():
    sheets = shuffled(40, Random(1))
    steps = PRINTER.pdf(sheets, Layout.HALVES, Paper("a4"))
    for _ in range(len(sheets) // 2):
        next(steps)
    assert finish(steps).data == pdf_bytes(sheets, "a4")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler's pdftotext")
def test_another_program_reads_the_text(tmp_path):
    title = r"Класс (3) \ Zoë"
    path = save_new(pdf_bytes([Sheet(title, USUAL, "4821-7322")], "a4"), tmp_path, "boards")
    read = subprocess.run(
        ["pdftotext", "-enc", "UTF-8", path, "-"], capture_output=True, encoding="utf-8"
    )
    assert read.stderr == ""
    for text in (title, "4821-7322", "tentotwelvemath.com", "Roll four dice"):
        assert text in read.stdout


@pytest.mark.parametrize("name", ["Nunito-SemiBold", "Nunito-ExtraBold"])
def test_letter_widths_agree_with_another_font_reader(name):
    pygame.font.init()
    other = pygame.font.Font(assets_folder() / "fonts" / f"{name}.ttf", EM)
    for letter in "W i1éŁЖ−…":
        (*_, advance), *_ = other.metrics(letter)
        assert shaped(letter, "Extra" in name).width * EM == pytest.approx(advance, abs=1.5)


def test_saving_never_overwrites(tmp_path):
    folder = tmp_path / "new folder"
    first = save_new(b"one", folder, "Boards v1.2")
    (folder / "Boards v1.2 2.pdf").mkdir()
    second = save_new(b"two", folder, "Boards v1.2")
    assert (first.name, first.read_bytes()) == ("Boards v1.2.pdf", b"one")
    assert (second.name, second.read_bytes()) == ("Boards v1.2 3.pdf", b"two")


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileExistsError):
        save_new(b"data", tmp_path / "file", "Boards")


def test_a_full_disk_leaves_no_half_file(tmp_path, monkeypatch):
    class FullDisk(io.FileIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "open", lambda path, mode: FullDisk(path, mode))
    with pytest.raises(OSError, match="No space left"):
        save_new(b"data", tmp_path, "Boards")
    assert list(tmp_path.iterdir()) == []
