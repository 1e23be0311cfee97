"""An error that nobody expected goes to the log, and the player gets a way back to their game."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.language.messages import msg
from game.menu.screen import MenuScene
from game.play.kit import GameScene, GameServices
from game.saves.error_log import LOG_FILE
from game.scene.files import hand_over_kept_file
from game.scene.frame import column
from game.scene.quitting import ask_to_quit
from game.ui.colours import SOFT
from game.ui.geometry import columns
from game.ui.page import Page
from game.ui.widgets import button

TITLE, _rest = column(1000, top=240, bottom=50).cut_top(70, gap=10)
COMFORT, _rest = _rest.cut_top(40, gap=80)
ANSWERS, DETAILS = _rest.cut_top(64, gap=86)


class ErrorScene(GameScene):
    """A full screen, not a dialog, so that it never draws the scene that failed."""

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._match = services.last_played

    def draw(self, page: Page) -> None:
        self.dice_view(page).die(1, (640, 150), 110, tilt=-12)
        page.heading(msg("Oops! A die fell off the table"), TITLE, 48)
        comfort = msg("Something went wrong in the game, and it was not your fault.")
        page.text(comfort, COMFORT, 26, SOFT, bold=False, aloud=True)
        if folder := self.store.folder:
            where = msg("For grown-ups: look for the details in {file}, in {folder}")
            where = where.filled(file=LOG_FILE, folder=folder)
            page.text(where, DETAILS, 19, SOFT, bold=False, wrap=True)
        left, middle, right = columns(ANSWERS.centred(width=840), 3, 20)
        button(page, left, "menu", msg("Menu"), self.stack.go_home, gold=not self._match)
        button(
            page,
            middle,
            "resume",
            msg("Back to the game"),
            self._resume if self._match else None,
            gold=True,
        )
        if self.services.platform.can_quit:
            button(page, right, "quit", msg("Quit"), partial(ask_to_quit, self.services))
        else:
            button(page, right, "details", msg("Save the details"), self._save_details)

    def _save_details(self) -> None:
        hand_over_kept_file(self.services, LOG_FILE, msg("For grown-ups"))

    def _resume(self) -> None:
        if self._match:
            self.services.play(self._match)


@contextmanager
def recovering_from_errors(services: GameServices) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        stack = services.stack
        if stack.scenes and isinstance(stack.top, ErrorScene):
            raise  # even that screen cannot be shown
        services.store.log_error(error)
        stack.scenes[:] = [MenuScene(services), ErrorScene(services)]
