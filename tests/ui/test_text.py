import pygame
import pytest

from game.platform.desktop import fonts
from game.platform.desktop.fonts import font
from game.ui.text import drawable, fit


@pytest.fixture(autouse=True)
def started_fonts():
    pygame.font.init()


def test_accents_join_their_letters_and_controls_are_left_out():
    text = "Zoe\N{COMBINING DIAERESIS} Łucja Женя \n猫\0\ud800"
    assert drawable(fonts, text).line == "Zoë Łucja Женя  猫"


def test_a_word_shrinks_and_is_not_broken():
    fitted = fit(fonts, "Computer", 26, True, (90, 54), True)
    assert fitted.lines == ("Computer",)
    assert font(fitted.pixels, True).size("Computer")[0] <= 90


def test_a_name_may_break_at_its_hyphen():
    assert fit(fonts, "Anne-Charlotte", 26, True, (110, 64), True).lines == ("Anne-", "Charlotte")


def test_no_short_word_is_left_alone_on_the_last_line():
    text = "If your hand is empty after you place a tile, you lose."
    width = font(20, False).size(text)[0] - 5
    first, last = fit(fonts, text, 20, False, (width, 60), True).lines
    assert f"{first} {last}" == text
    assert len(last.split()) > 2


@pytest.mark.parametrize(
    "lines",
    [
        ("在合适的缺口占一格。", "就能连成一片。"),
        (
            "好。在合适的缺口占一格就",
            "能连成一片了。",
        ),  # its second sentence is too long for a line
    ],
)
def test_chinese_lines_share_at_punctuation_if_that_fits(lines):
    width = fonts.measure("字" * 16, 20, False)[0]
    assert fit(fonts, "".join(lines), 20, False, (width, 60), True).lines == lines


@pytest.mark.parametrize("wrap", [False, True])
def test_what_cannot_fit_is_cut_and_says_so(wrap):
    fitted = fit(fonts, "W" * 5000, 24, True, (200, 60), wrap)
    assert fitted.is_cut
    assert fitted.lines[-1].endswith("…")
    assert all(font(fitted.pixels, True).size(line)[0] <= 200 for line in fitted.lines)


def test_a_sum_stays_on_one_line():
    for width in range(200, 400, 20):
        lines = fit(
            fonts, "Well done! Mia made (3 + 4) × 2 = 14.", 20, False, (width, 60), True
        ).lines
        assert lines[-1].endswith("(3 + 4) × 2 = 14.")
