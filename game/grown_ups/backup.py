"""What grown-ups are told where the browser may clear its storage: back up, and install."""

from functools import partial

from game.language.messages import msg, sentences
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import PANEL_RADIUS, Box, rows
from game.ui.page import Action, Page
from game.ui.widgets import button

BUTTON_WIDTH = 250

STEPS = (
    msg("Save a backup first, since the installed game may start empty."),
    msg(
        "On an iPad or iPhone, tap Share, then Add to Home Screen. Elsewhere, look for Install or "
        "Add to Dock in the browser’s menu."
    ),
    msg(
        "Start the game from its new icon. If the players are missing, open the backup in "
        "Grown-ups, Other computers."
    ),
)


def draw_warning(page: Page, box: Box, services: Services, back_up: Action | None) -> None:
    """With no `back_up`, there is no new work to save."""
    page.outline(box, GOLD if back_up else SOFT, PANEL_RADIUS, 2)
    room = box.inflate(-48, -20)
    text = msg(
        "This browser can erase all games and players without asking. Safari does so after seven "
        "days with no visit."
    )
    words = room.move_to(width=room.width - 2 * BUTTON_WIDTH - 36)
    page.text(text, words, 22, bold=False, align="left", wrap=True, aloud=True)
    backup = Box(room.right - BUTTON_WIDTH, room.centery - 34, BUTTON_WIDTH, 64)
    show_steps = partial(_show_steps, services)
    button(page, backup.move(-BUTTON_WIDTH - 16, 0), "install", msg("Keep them safe"), show_steps)
    label = msg("Save a backup") if back_up else msg("Nothing new to save")
    button(page, backup, "backup", label, back_up, gold=True, primary=False)


def _show_steps(services: Services) -> None:
    services.platform.storage.ask_to_last()
    services.stack.push(InstallingScene(services))


class InstallingScene(Scene):
    is_overlay = True

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 900, 580, msg("Install the game"))
        why = sentences(
            msg("A browser leaves the games and players of an installed game alone."),
            msg("If it asks to store data, allow that."),
        )
        page.text(why, room.move_to(height=64), 23, SOFT, bold=False, wrap=True, aloud=True)
        cells = rows(Box(room.x, room.y + 72, room.width, 304), len(STEPS), 8)
        for number, (cell, step) in enumerate(zip(cells, STEPS, strict=True), start=1):
            page.text(str(number), cell.move_to(width=56), 40, GOLD)
            words = Box(cell.x + 72, cell.y, cell.width - 72, cell.height)
            page.text(step, words, 23, bold=False, align="left", wrap=True, aloud=True)
        done = Box(room.x, room.bottom - 60, room.width, 60)
        button(page, done, "done", msg("Done"), self.back, gold=True)
