"""Choosing a language by its own name, from a globe that needs no reading."""

from collections.abc import Callable
from functools import partial

from game.language.languages import LANGUAGES, Language
from game.language.messages import msg
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import BUTTON
from game.ui.geometry import Box, around, grid
from game.ui.page import Page
from game.ui.widgets import CHOSEN, IS_CHOSEN, button

LANGUAGE = msg("Language")
ACROSS, ROW_HEIGHT, GAP = 2, 68, 16


class LanguageScene(Scene):
    is_overlay = True

    def __init__(
        self, services: Services, chosen: Language, use: Callable[[Language], object]
    ) -> None:
        super().__init__(services)
        self._chosen, self._use = chosen, use

    def draw(self, page: Page) -> None:
        down = len(LANGUAGES) // ACROSS + 1  # with a place for the way back
        room = draw_sheet(page, 680, 124 + down * (ROW_HEIGHT + GAP), LANGUAGE)
        *cells, last = grid(room, ACROSS, down, GAP)
        for language, cell in zip(LANGUAGES.values(), cells, strict=False):
            is_chosen = language == self._chosen
            button(
                page,
                cell,
                ("language", language.code),
                language.own_name,
                partial(self._choose, language),
                colour=CHOSEN if is_chosen else BUTTON,
                state=IS_CHOSEN if is_chosen else "",
                primary=is_chosen,
            )
        button(page, around(last.center, 68, 56), "back", msg("Back"), self.back, symbol="cross")

    def _choose(self, language: Language) -> None:
        self.stack.pop()
        self._use(language)


def draw_globe(
    page: Page, box: Box, services: Services, chosen: Language, use: Callable[[Language], object]
) -> None:
    def ask() -> None:
        services.stack.push(LanguageScene(services, chosen, use))

    button(page, box, "language", LANGUAGE, ask, symbol="globe", state=chosen.own_name)


def ask_own_language(services: Services) -> None:
    """For whoever is at the screen."""
    services.stack.push(LanguageScene(services, services.language, services.set_language))
