"""The rules of each game, a picture and a few lines to a page."""

from game.language.messages import Text, msg
from game.play.kit import GameScene, GameServices
from game.scene.frame import BODY, CORNER_BUTTON, TOP_BAR, column
from game.scene.meadow import MeadowScene
from game.ui.colours import BUTTON, GOLD, INK, PAPER, SOFT, TABLE
from game.ui.geometry import Box, grid
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import button, choice

TABS = TOP_BAR.centred(width=700)
SHEET = BODY.inset(bottom=8)
_foot, _sheets = SHEET.cut_bottom(68, gap=14)
PICTURE, WORDS = _sheets.cut_left(520, gap=20)
PAGER, _ = _foot.centred(width=332).cut_top(54)
CREDIT, _ = column(BODY.width, bottom=6).cut_bottom(24)
KEYS_TAB = "keys"
KEYS: dict[Text, Text] = {
    msg("Space"): msg("Roll"),
    msg("Arrows, Tab"): msg("Move around"),
    msg("Enter"): msg("Choose"),
    msg("1 to 6"): msg("Put that die in your sum"),
    "+  −  ×  ÷": msg("The next die’s sign. Type * for ×, / for ÷"),
    msg("0 to 9, Enter"): msg("Answer a whole sum, in “Work it out”"),
    "S": msg("Show me, and count the next one"),
    msg("Backspace"): msg("Take a die out of your sum"),
    msg("1 to 9"): msg("Pick a colour in Terragon"),
    msg("P, B"): msg("Pass, block"),
    "H": msg("Hint"),
    msg("U or Ctrl+Z"): msg("Undo"),
    msg("R or Ctrl+Y"): msg("Redo"),
    msg("Esc"): msg("Pause, or go back"),
    "W": msg("Hear the board, in “Read to me”"),
    "F1": msg("These rules"),
    "F2": msg("Read to me"),
    "F3": msg("Say it again"),
    "F11": msg("Full screen"),
    "M": msg("Sound on or off"),
    msg("Gamepad"): msg("Pad moves, A chooses, B goes back"),
}


class RulesScene(GameScene, MeadowScene):
    def __init__(self, services: GameServices, game: str | None = None) -> None:
        super().__init__(services)
        self._tab = game or next(iter(services.games))
        self._pager = Pager("page", 1)
        beneath = (each.stands_at for each in self.stack.scenes if isinstance(each, GameScene))
        self._in_play = {options.game: options for options in beneath if options}

    def draw(self, page: Page) -> None:
        tabs = {name: game.title for name, game in self.services.games.items()}
        tabs[KEYS_TAB] = msg("Keys")
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back, sign="previous")
        choice(page, TABS, "tab", tabs, self._tab, self._open_tab)
        if self._tab == KEYS_TAB:
            _draw_keys(page)
        else:
            self._draw_rules(page)

    def _draw_rules(self, page: Page) -> None:
        game = self.services.games[self._tab]
        options = self._in_play.get(self._tab)
        pages = [
            each
            for each in game.kit.rules_pages
            if not each.is_only_for or (options and each.is_only_for(options))
        ]
        shown = pages[self._pager.draw(page, PAGER, len(pages))]
        plate = CREDIT.centred(width=min(CREDIT.width, page.width_of(game.credit, 17) + 24))
        page.rounded(plate, PAPER, plate.height / 2)
        page.text(game.credit, plate, 17, INK, bold=False)
        page.panel(PICTURE)
        with page.in_order(PICTURE):
            shown.picture(self.dice_view(page), PICTURE.inflate(-48, -48))
        page.panel(WORDS)
        room = WORDS.inflate(-72, -48)
        page.text(shown.title, room.move_to(height=56), 38, GOLD, align="left", aloud=True)
        for number, paragraph in enumerate(shown.paragraphs):
            box = Box(room.x, room.y + 66 + 96 * number, room.width, 96)
            page.text(paragraph, box, 26, bold=False, align="left", wrap=True, aloud=True)
        if shown.ruling:
            box = Box(room.x - 12, room.bottom - 96, room.width + 24, 96)
            page.rounded(box, TABLE, 16)
            page.text(
                shown.ruling,
                box.inflate(-32, -12),
                20,
                SOFT,
                bold=False,
                align="left",
                wrap=True,
                aloud=True,
            )

    def _open_tab(self, tab: str) -> None:
        self._tab, self._pager.index = tab, 0


def _draw_keys(page: Page) -> None:
    page.panel(SHEET)
    cells = grid(SHEET.inflate(-64, -56), 2, (len(KEYS) + 1) // 2, 18)
    for cell, (key, meaning) in zip(cells[::2] + cells[1::2], KEYS.items(), strict=False):
        cap = cell.move_to(width=170)
        page.rounded(cap, TABLE, 12)
        page.outline(cap, BUTTON, 12, 2)
        page.text(key, cap.inflate(-12, 0), 22, aloud=True)
        words = Box(cap.right + 18, cell.y, cell.width - 188, cell.height)
        page.text(meaning, words, 23, PAPER, bold=False, align="left", aloud=True)
