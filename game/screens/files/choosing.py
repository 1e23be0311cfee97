"""The button for a file picker, on a platform where a file may not be easy to drop."""

from game.language.messages import msg
from game.screens.base import Services
from game.ui.page import Page
from game.ui.theme import Box
from game.ui.widgets import button


def draw_picker(page: Page, box: Box, services: Services) -> None:
    """What is chosen arrives as a dropped file does."""
    if choose := services.platform.choose_file:
        button(page, box, "choose file", msg("Open a file"), choose)
