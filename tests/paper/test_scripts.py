"""Names and titles in every script."""

import csv
import shutil
import subprocess
import unicodedata
from datetime import date

import pytest

from game import assets_folder
from game.cli import main
from game.engine.tasks import finish
from game.grown_ups.report.home_sheet import home_sheets
from game.grown_ups.report.marks import Pupil
from game.language.messages import msg
from game.language.scripts.direction import unmarked
from game.paper import fonts, shaped, shaping
from game.paper.page import Page, Paper
from game.paper.sheets import Sheet
from game.rules.territory import TerritoryOptions
from tests.grown_ups.report.games import write
from tests.paper.proofing import faults_in
from tests.paper.reading import pdf_bytes, pieces_of

NAMES = [
    *("Ολυμπία", "Nguyễn Thị", "محمد علاء", "مُحَمَّد", "שָׂרָה כהן", "प्रिया शर्मा", "क्षितिज"),
    *("น้ำฝน", "สมศักดิ์", "李明", "さくら", "김민준"),
]
UNWRITTEN = "\U0002fffd"  # no letter has this number yet, so no machine has it in a font


def sheets_for(names):
    return finish(home_sheets(list(map(Pupil, names)), Paper("a4"), date(2026, 3, 9)))


def glyphs_of(words):
    return [glyph.number for cluster in shaped(words, True).clusters for glyph in cluster.glyphs]


@pytest.fixture
def machine_fonts(monkeypatch, tmp_path):
    """The folder that stands for the machine's."""
    caches = (fonts._font_files, fonts.system_font, shaping.shaped)
    monkeypatch.setattr(fonts, "font_folders", lambda: [tmp_path])
    for cache in caches:
        cache.cache_clear()
    yield tmp_path
    for cache in caches:
        cache.cache_clear()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler's pdftotext")
def test_another_program_gives_each_name_back(tmp_path):
    (path := tmp_path / "class.pdf").write_bytes(sheets_for(NAMES).data)
    read = subprocess.run(["pdftotext", "-enc", "UTF-8", path, "-"], capture_output=True)
    assert read.stderr == b""
    for name, page in zip(NAMES, read.stdout.decode().split("\f"), strict=False):
        assert unicodedata.normalize("NFC", name) in unmarked(page).splitlines()


def test_a_class_carries_only_the_letters_that_it_uses():
    pdf = sheets_for(NAMES)
    assert not pdf.warning
    assert list(faults_in(pdf.data)) == []
    assert len(pdf.data) < 80_000


def test_arabic_is_joined_and_starts_from_the_right():
    assert "".join(cluster.letters for cluster in shaped("محمد", True).clusters) == "دمحم"
    assert set(glyphs_of("محمد")).isdisjoint(glyphs_of("م ح م د"))


def test_a_hindi_vowel_goes_before_its_consonant():
    (consonant,) = glyphs_of("क")
    assert glyphs_of("कि").index(consonant) == 1


def test_a_name_does_not_turn_the_sum_beside_it():
    words = Page(Paper("a4")).words(msg("{name}: {score}", name="שרה", score="12 − 7"))
    assert "".join(cluster.letters for cluster in shaped(words, True).clusters) == "הרש: 12 − 7"


@pytest.mark.parametrize("name", ["محمد علاء ", "क्षितिज", "李明"])
def test_a_long_title_is_cut_at_its_end_between_letters(name):
    (page,) = pieces_of(data := pdf_bytes([Sheet(name * 40, TerritoryOptions())], "a4"))
    assert list(faults_in(data)) == [f"is cut: {page[0].text}"]
    typed = page[0].text[::-1] if name.startswith("م") else page[0].text
    assert typed.endswith("…")
    assert (name * 40).startswith(typed[:-1])
    assert not typed.endswith(("क…", "क्…"))


def test_a_letter_that_the_game_lacks_comes_from_the_machine(machine_fonts, monkeypatch):
    hebrew = (assets_folder() / "fonts" / "NotoSansHebrew-Bold.ttf").read_bytes()
    (machine_fonts / "Damaged.ttf").write_bytes(hebrew[:600])
    (machine_fonts / "Misnamed.ttf").write_bytes(hebrew.replace(b"post", b"pos\xff", 1))
    (machine_fonts / "Other.ttf").write_bytes(hebrew)
    usual, runs = glyphs_of("שרה"), shaping.runs_of
    monkeypatch.setattr(shaping, "runs_of", lambda s: [r._replace(typeface=None) for r in runs(s)])
    shaping.shaped.cache_clear()
    assert glyphs_of("שרה") == usual


def test_a_letter_that_no_font_has_is_a_box_and_the_command_says_so(machine_fonts, capsys):
    board, out = machine_fonts / f"Mia {UNWRITTEN}.csv", machine_fonts / "board.pdf"
    board.write_text("1,2,3,4,5\n" * 5)
    assert main(["print", "--out", str(out), "--board", str(board)]) == 0
    assert "printed as boxes" in capsys.readouterr().err
    assert list(faults_in(out.read_bytes())) == [f"lacks a letter: Mia {UNWRITTEN}"]


def test_the_table_keeps_every_name_whole(data_folder, tmp_path):
    names = [unicodedata.normalize("NFC", name) for name in (*NAMES, "نیک\u200cرو", "علي، حسن")]
    for number, name in enumerate(names):
        write(data_folder, f"{number}.json", name=name, seed=number)
    assert main(["report", "--out", str(tmp_path / "class.csv")]) == 0
    rows = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert {row["player"] for row in rows} == set(names)
