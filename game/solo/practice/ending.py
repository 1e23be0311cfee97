"""The end of a round of Practice, with an offer of harder sums for a child who is ready."""

from functools import partial

from game.language.messages import Text, msg, plural
from game.rules.sums import Sum
from game.rules.tables import Table
from game.screens.base import Services
from game.screens.players.level import EXAMPLES, set_level
from game.solo import SUMS_A_ROUND
from game.solo.practice.track import TICKED
from game.solo.round_over import FIGURES, RoundOverScene
from game.ui.motion import ease_out, phase
from game.ui.page import Action, Page
from game.ui.theme import Box, grid
from game.ui.widgets import button
from game.views.pictograms import CUP
from game.views.sparkles import draw_confetti

OFFER = Box(820, 596, 270, 72)


class PracticeOverScene(RoundOverScene):
    def __init__(
        self,
        services: Services,
        praise: tuple[Text, Sum | None],
        offer: Table | None,
        again: Action,
    ) -> None:
        title = plural("{count} sum done!", "{count} sums done!", SUMS_A_ROUND)
        super().__init__(services, title, praise, again)
        self._offer = offer
        services.sound("win")

    def draw(self, page: Page) -> None:
        super().draw(page)
        progress = self.motion.progress("arrive")
        for number, cell in enumerate(grid(FIGURES.inflate(-40, 0), SUMS_A_ROUND // 2, 2, 0)):
            if zoom := round(8 * ease_out(phase(progress, number / 14, (number + 4) / 14))) / 8:
                page.sprite(TICKED, cell.center, 88, zoom=zoom)
        draw_confetti(page, progress)
        if table := self._offer:
            label, example = msg("Try harder sums"), EXAMPLES[table.sums]
            accept = partial(set_level, self.services, table, self._again)
            button(page, OFFER, "move up", label, accept, picture=CUP, caption=example)
