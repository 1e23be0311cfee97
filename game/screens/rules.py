"""The rules of each game, a picture and a few lines to a page, and the way into its tutorial."""

from game.language.messages import msg
from game.screens.base import CORNER_BUTTON, Scene, Services
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.theme import BUTTON, GOLD, PAPER, SOFT, TABLE, Box, grid
from game.ui.widgets import button, choice

PICTURE = Box(24, 96, 520, 516)
WORDS = Box(564, 96, 692, 516)
KEYS_TAB = "keys"
KEYS = {
    "Space": "Roll",
    "Arrows, Tab": "Move around",
    "Enter": "Choose",
    "1 to 6": "Put that die in your sum",
    "+ and −": "Add or subtract the next die",
    "Backspace": "Take a die out of your sum",
    "1 to 9": "Pick a colour in Terragon",
    "P": "Pass",
    "H": "Hint",
    "U or Ctrl+Z": "Undo",
    "R or Ctrl+Y": "Redo",
    "Esc": "Pause, or go back",
    "F1": "These rules",
    "F11": "Full screen",
    "M": "Sound on or off",
    "Gamepad": "Pad moves, A chooses, B goes back",
}


class RulesScene(Scene):
    def __init__(self, services: Services, game: str | None = None) -> None:
        super().__init__(services)
        self._tab = game or next(iter(services.games))
        self._pager = Pager("page", 1)

    def draw(self, page: Page) -> None:
        tabs = {name: kit.options.title for name, kit in self.services.games.items()}
        tabs[KEYS_TAB] = "Keys"
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back)
        choice(page, Box(290, 18, 700, 48), "tab", tabs, self._tab, self._open_tab)
        if self._tab == KEYS_TAB:
            _draw_keys(page)
        else:
            self._draw_rules(page)

    def _draw_rules(self, page: Page) -> None:
        kit = self.services.games[self._tab]
        pages = kit.rules_pages()
        shown = pages[self._pager.draw(page, Box(744, 626, 332, 54), len(pages))]
        page.text(kit.credit, Box(WORDS.x, 690, WORDS.width, 24), 17, SOFT, bold=False)
        page.panel(PICTURE)
        shown.picture(self.dice_view(page), PICTURE.inflate(-48, -48))
        page.panel(WORDS)
        room = WORDS.inflate(-72, -48)
        page.text(shown.title, room.move_to(height=56), 38, GOLD, align="left")
        for number, paragraph in enumerate(shown.paragraphs):
            box = Box(room.x, room.y + 66 + 96 * number, room.width, 96)
            page.text(paragraph, box, 26, bold=False, align="left", wrap=True)
        if shown.ruling:
            box = Box(room.x - 12, room.bottom - 96, room.width + 24, 96)
            page.rounded(box, TABLE, 16)
            ruling = f"Our ruling: {shown.ruling}"
            page.text(ruling, box.inflate(-32, -12), 20, SOFT, bold=False, align="left", wrap=True)
        button(
            page,
            Box(24, 632, 520, 62),
            "tutorial",
            msg("Learn by playing"),
            lambda: self.stack.push(kit.lesson(self.services)),
            gold=True,
            caption="A tutorial of two minutes",
        )

    def _open_tab(self, tab: str) -> None:
        self._tab, self._pager.index = tab, 0


def _draw_keys(page: Page) -> None:
    panel = Box(24, 96, 1232, 598)
    page.panel(panel)
    cells = grid(panel.inflate(-64, -56), 2, len(KEYS) // 2, 18)
    for cell, (key, meaning) in zip(cells[::2] + cells[1::2], KEYS.items(), strict=True):
        cap = cell.move_to(width=170)
        page.rounded(cap, TABLE, 12)
        page.outline(cap, BUTTON, 12, 2)
        page.text(key, cap.inflate(-12, 0), 22)
        words = Box(cap.right + 18, cell.y, cell.width - 188, cell.height)
        page.text(meaning, words, 23, PAPER, bold=False, align="left")
