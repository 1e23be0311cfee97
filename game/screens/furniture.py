"""What lies over every screen: the mute button, notices, and the keys that always work."""

from dataclasses import replace

from game.language.messages import msg
from game.screens.base import Services
from game.screens.rules import RulesScene
from game.ui.page import Page, Target
from game.ui.theme import INK, PAPER, Box
from game.ui.widgets import button

MUTE = Box(1208, 18, 48, 48)
NOTICE = Box(292, 6, 696, 76)
NOTICE_SECONDS = 9.0


class Furniture:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._notices = services.store.notices
        self._shown_for = 0.0

    def tick(self, seconds: float) -> None:
        if self._notices:
            self._shown_for += seconds
            if self._shown_for > NOTICE_SECONDS:
                self._dismiss()

    @property
    def notice(self) -> str | None:
        return self._notices[0] if self._notices else None

    def draw(self, page: Page) -> None:
        services = self._services
        symbol = "muted" if services.store.settings.muted else "sound"
        button(page, MUTE, "mute", msg("Sound"), self._toggle_mute, symbol=symbol, keys=("m",))
        page.bind("f11", lambda: services.set_fullscreen(not services.window.is_fullscreen))
        page.bind("f1", self._show_rules)
        page.bind("escape", services.stack.top.back)
        if self.notice:
            page.slab(NOTICE, PAPER, 18)
            page.text(self.notice, NOTICE.inflate(-36, -12), 22, INK, wrap=True)
            page.add(Target("notice", self.notice, NOTICE, self._dismiss, focusable=False))

    def _dismiss(self) -> None:
        del self._notices[:1]
        self._shown_for = 0.0

    def _toggle_mute(self) -> None:
        store = self._services.store
        store.settings = replace(store.settings, muted=not store.settings.muted)
        if store.settings.muted:
            self._services.sounds.stop()

    def _show_rules(self) -> None:
        stack = self._services.stack
        if not isinstance(stack.top, RulesScene):
            stack.push(RulesScene(self._services, (stack.backdrop or stack.top).game))
