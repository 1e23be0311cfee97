"""The page for each choice of high contrast and larger text."""

from game.ui.page import Page
from game.ui.seeing.contrast import ContrastPage
from game.ui.seeing.larger_text import LargerTextPage


class LargerContrastPage(ContrastPage, LargerTextPage):
    pass


def page_kind(high_contrast: bool, larger_text: bool) -> type[Page]:
    if high_contrast:
        return LargerContrastPage if larger_text else ContrastPage
    return LargerTextPage if larger_text else Page
