"""Kinds of page for low vision. A screen draws on one as on any page, and need not know."""

from game.ui.page import Page


def page_kind(high_contrast: bool, larger_text: bool) -> type[Page]:
    if not (high_contrast or larger_text):
        return Page
    from game.ui.seeing.kinds import KINDS  # most players never need them

    return KINDS[high_contrast, larger_text]
