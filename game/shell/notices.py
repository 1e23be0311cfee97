"""News of the saved files, in the margin under every screen, where it hides nothing."""

from game.language.languages import SOURCE
from game.language.messages import Text, msg
from game.saves.data_folder import UNREAD
from game.scene.base import Services
from game.scene.frame import BODY, column
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import STAGE, Box
from game.ui.page import Page, Target

STRIP, _ = column(BODY.width).cut_bottom(20)
# For larger text. It is under the stage, which shrinks to make room.
LARGE_STRIP = STRIP.move(0, STRIP.height + 2).move_to(height=64)
SIGN_WIDTH = 150  # beside a notice
NOTICE_SECONDS = 15.0

NOT_SAVED = msg("Not saved!")
CANNOT_SAVE = msg(
    "Not saved! The game cannot save on this computer just now. It keeps trying, and you can "
    "still play."
)


class Notices:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store
        self._language = SOURCE
        self._shown_for = 0.0

    @property
    def shown(self) -> tuple[bool, Text]:
        """Whether the sign is up that something is unsaved, and the notice, if there is one."""
        return self._store.has_unsaved, next(iter(self._store.notices), "")

    @property
    def foot(self) -> float:
        """The height that they need under the stage."""
        is_large = self._store.settings.larger_text and any(self.shown)
        return LARGE_STRIP.bottom - STAGE.bottom + 2 if is_large else 0

    def tick(self, seconds: float) -> None:
        before, self._language = self._language, self._services.language
        if self._language != before and self._language.is_damaged:
            self._store.notices.append(UNREAD.filled(file=self._language.file))
        self._shown_for = self._shown_for + seconds if self._store.notices else 0.0
        if self._shown_for > NOTICE_SECONDS:
            self._dismiss()

    def draw(self, page: Page) -> None:
        (has_unsaved, notice), room = self.shown, LARGE_STRIP if page.foot else STRIP
        if has_unsaved:
            sign = room.move_to(width=SIGN_WIDTH) if notice else room
            _draw_line(page, sign, NOT_SAVED if notice else CANNOT_SAVE, GOLD)
            room = Box(sign.right + 8, room.y, room.width - SIGN_WIDTH - 8, room.height)
        if notice:
            _draw_line(page, room, notice, PAPER)
            page.add(Target("notice", notice, room, self._dismiss, focusable=False))

    def _dismiss(self) -> None:
        del self._store.notices[:1]
        self._shown_for = 0.0


def _draw_line(page: Page, box: Box, text: Text, colour: str) -> None:
    page.rounded(box, colour, 8)
    line, size = box.inflate(-20, 0), 26 if page.foot else 17
    if page.mirroring.is_mirrored and not page.foot:  # Arabic's tails must stay in the window
        line, size = line.inset(bottom=6), 15
    page.text(text, line, size, INK, wrap=True, aloud=True)
