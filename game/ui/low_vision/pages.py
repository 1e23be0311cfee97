"""The page for each choice of high contrast and larger text."""

from game.ui.low_vision.contrast import ContrastPage
from game.ui.low_vision.larger_text import LargerTextPage
from game.ui.page import Page


class LargerContrastPage(ContrastPage, LargerTextPage):
    pass


def page_kind(high_contrast: bool, larger_text: bool) -> type[Page]:
    if high_contrast:
        return LargerContrastPage if larger_text else ContrastPage
    return LargerTextPage if larger_text else Page
