"""The check of every print-out finds each kind of fault."""

import pytest

from game.engine.tasks import finish
from game.paper import write_pdf
from game.paper.page import Page, Paper
from tests.paper.proofing import faults_in


@pytest.mark.parametrize(
    ("draw", "faults"),
    [
        (lambda page: page.text("Tom", 100, 112, 10), []),
        (lambda page: page.text("Tom", 105, 104, 10), ["overlaps: Mia / Tom"]),
        (lambda page: page.text("Tom", 560, 200, 10), ["leaves the page: Tom"]),
        (lambda page: page.text("Tom…", 100, 200, 10), ["is cut: Tom…"]),
        (lambda page: page.text("11", 100, 200, 10, room=6), ["is only 5.0 points: 11"]),
        (lambda page: page.box(50, 50, 60, 90, radius=4, weight=1), ["crosses a line: Mia"]),
        (lambda page: page.shape("M-9-9L9 9", 105, 97, 2, pen=1), ["crosses a line: Mia"]),
    ],
)
def test_what_is_drawn_beside_a_name(draw, faults):
    page = Page(Paper("a4"))
    page.text("Mia", 100, 100, 10)
    draw(page)
    assert list(faults_in(finish(write_pdf("", page.language, [page])).data)) == faults
