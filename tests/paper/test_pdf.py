"""The PDF writer against ISO 32000-1. The numbers in brackets are its sections."""

import re
import shutil
import subprocess

import pytest
import uharfbuzz as hb

from game.engine.tasks import finish
from game.language.languages import SOURCE
from game.paper import write_pdf
from game.paper.page import PAPERS, Page, Paper
from game.paper.sheets import Layout, Sheet
from game.printing.board_choice import published_sheets
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from tests.paper.reading import drawings, pdf_bytes, stream

GENERAL_STATE = "w J j M d ri i gs"
COLOUR = "CS cs SC SCN sc scn G g RG rg K k"
TEXT_STATE = "Tc Tw Tz TL Tf Tr Ts"
MARKS = "MP DP BMC BDC EMC"
PAINTING = "S s f F f* B B* b b* n"
# Figure 9 (8.2), without images: in each state, the operators that lead to each next state.
FIGURE_9 = {
    "page": {
        "page": f"{GENERAL_STATE} q Q cm {COLOUR} {TEXT_STATE} {MARKS} sh Do",
        "path": "m re",
        "text": "BT",
    },
    "path": {"path": "m l c v y h re", "clip": "W W*", "page": PAINTING},
    "clip": {"page": PAINTING},
    "text": {
        "text": f"{GENERAL_STATE} {COLOUR} {TEXT_STATE} {MARKS} Td TD Tm T* Tj TJ ' \"",
        "page": "ET",
    },
}
OPERAND = re.compile(r"<<.*>>|/[^\s/\[\]<>]+|<[0-9a-f]*>|[\[\]]|[-+]?(?:\d+\.?\d*|\.\d+)")
BOARDS = pdf_bytes(published_sheets(TerritoryOptions()), "a4")


def walk(drawing):
    """The states that a page's operators lead through."""
    state = "page"
    for operator in OPERAND.sub(" ", drawing).split():
        allowed = {each: to for to, some in FIGURE_9[state].items() for each in some.split()}
        assert operator in allowed, f"{operator} is not allowed in a {state}"
        state = allowed[operator]
        yield state


@pytest.mark.parametrize("paper", PAPERS)
def test_every_operator_stands_where_it_is_allowed(paper):
    pages = drawings(pdf_bytes(published_sheets(TerritoryOptions()), paper))
    assert len(pages) == 2
    for drawing in pages:
        states = list(walk(drawing))
        assert set(states) == {"page", "path", "text"}
        assert states[-1] == "page"


def test_the_operators_of_shaped_text_stand_where_they_are_allowed():
    (drawing,) = drawings(pdf_bytes([Sheet("مُحَمَّد प्रिया", TerritoryOptions())], "a4"))
    assert list(walk(drawing))[-1] == "page"
    assert drawing.split().count("BDC") == drawing.split().count("EMC") > 0


def test_the_tiles_operators_stand_where_they_are_allowed():
    _, tiles = drawings(pdf_bytes([Sheet("", TerragonOptions())], "a4", Layout.PAGE))
    assert list(walk(tiles))[-1] == "page"
    assert tiles.split().count("q") == tiles.split().count("Q") == 3 * 27


def test_each_line_is_drawn_with_its_own_pen():
    page = Page(Paper("a4"))
    page.line((0, 0), (9, 9), 2, dash=4)
    page.box(0, 0, 9, 9, radius=1, weight=3)
    [drawing] = drawings(finish(write_pdf("", SOURCE, [page])).data)
    pens = re.findall(r"(\S+) w\n1 J\n\[(.*)\] 0 d\n\S+ \S+ m\n", drawing)
    assert pens == [("2", "4"), ("3", "")]


def test_the_file_has_its_header_and_a_true_table_of_objects():
    assert re.match(rb"%PDF-1\.7\n%[\x80-\xff]{4}", BOARDS)  # (7.5.2)
    table = BOARDS[int(re.search(rb"startxref\n(\d+)\n%%EOF\n\Z", BOARDS)[1]) :]
    size = int(re.match(rb"xref\n0 (\d+)\n0000000000 65535 f \n", table)[1])  # (7.5.4)
    offsets = re.findall(rb"(\d{10}) 00000 n \n", table)
    assert len(offsets) + 1 == size == int(re.search(rb"/Size (\d+)", table)[1])
    for number, offset in enumerate(offsets, start=1):
        assert BOARDS.startswith(b"%d 0 obj" % number, int(offset))


@pytest.mark.parametrize(
    ("title", "kept"),
    [("Класс 😀", "Класс 😀"), ("a\rb (\\ \x18", "a\rb (\\ \x18"), ("half \ud800", "half ?")],
)
def test_any_title_is_a_text_string(title, kept):
    data = finish(write_pdf(title, SOURCE, [Page(Paper("a4"))])).data
    written = re.search(rb"/Title <feff(\w*)>", data)[1]  # (7.9.2.2)
    assert bytes.fromhex(written.decode()).decode("utf-16-be") == kept


def test_each_font_is_described_truly():
    descriptors = re.findall(
        rb"/FontName /[A-Z]{6}\+([\w-]+).*/CapHeight (\d+).*/FontFile2 (\d+)", BOARDS
    )
    assert len(descriptors) == 2
    for name, cap_height, file in descriptors:
        font = hb.Face(stream(BOARDS, file))
        assert font.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) == name.decode()  # (9.6.3)
        assert int(cap_height) == 705  # a flat capital's height, not the line's (9.8.1)


@pytest.mark.skipif(not shutil.which("qpdf"), reason="needs qpdf")
def test_another_program_finds_no_fault(tmp_path):
    (tmp_path / "boards.pdf").write_bytes(BOARDS)
    checked = subprocess.run(["qpdf", "--check", tmp_path / "boards.pdf"], capture_output=True)
    assert (checked.returncode, checked.stderr) == (0, b"")
