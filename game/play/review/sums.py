"""How a player's sums went in one game."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.language.messages import Text, msg
from game.rules.core import Player
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.geometry import columns
from game.ui.page import Page
from game.ui.widgets import button, option


class SumsScene(Scene):
    """One child's marks are never on show beside another's, nor before they are asked for."""

    is_overlay = True

    def __init__(
        self, services: Services, names: Sequence[Text], told: Mapping[Player, Text]
    ) -> None:
        super().__init__(services)
        self._names, self._told = names, told
        self._chosen = next(iter(told)) if len(told) == 1 else None

    def draw(self, page: Page) -> None:
        has_choice = len(self._told) > 1
        room = draw_sheet(page, 1040 if has_choice else 760, 420, msg("My sums"))
        foot, room = room.cut_bottom(62, gap=12)
        if has_choice:
            row, room = room.cut_top(58, gap=12)
            for player, box in zip(self._told, columns(row, len(self._told), 12), strict=True):
                name, choose = self._names[player - 1], partial(self._choose, player)
                option(page, box, ("sums", player), name, choose, chosen=player == self._chosen)
        words = self._told[self._chosen] if self._chosen else msg("Whose sums?")
        page.text(words, room, 26, bold=False, wrap=True, aloud=True)
        button(page, foot.centred(width=320), "ok", msg("OK"), self.back, gold=True)

    def _choose(self, player: Player) -> None:
        self._chosen = player
