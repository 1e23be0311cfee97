"""The page for each choice of high contrast and larger text."""

from game.ui.page import Page
from game.ui.seeing.contrast import ContrastPage
from game.ui.seeing.larger_text import LargerTextPage


class LargerContrastPage(ContrastPage, LargerTextPage):
    pass


KINDS: dict[tuple[bool, bool], type[Page]] = {
    (True, False): ContrastPage,
    (False, True): LargerTextPage,
    (True, True): LargerContrastPage,
}
