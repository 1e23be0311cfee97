"""The end of a round of Practice, with an offer of harder sums for a child who is ready."""

from dataclasses import replace
from functools import partial

from game.language.messages import msg, plural
from game.rules.tables import Table
from game.screens.base import Services
from game.screens.play.prize import Choice, Prize
from game.screens.players.level import set_level
from game.solo import SUMS_A_ROUND
from game.solo.practice.track import TICKED
from game.solo.round_over import Praise, round_prize
from game.ui.motion import ease_out, phase
from game.ui.page import Action, Page
from game.ui.theme import Box, grid
from game.views.pictograms import CUP


class Ticks:
    """One for each sum of the round."""

    def draw(self, page: Page, box: Box, progress: float) -> None:
        for number, cell in enumerate(grid(box.inflate(-40, 0), SUMS_A_ROUND // 2, 2, 0)):
            if zoom := round(8 * ease_out(phase(progress, number / 14, (number + 4) / 14))) / 8:
                page.sprite(TICKED, cell.center, 88, zoom=zoom)


def practice_prize(services: Services, praise: Praise, offer: Table | None, again: Action) -> Prize:
    title = plural("{count} sum done!", "{count} sums done!", SUMS_A_ROUND)
    prize = round_prize(services, title, Ticks(), praise, again)
    if not offer:
        return prize

    accept = partial(set_level, services, offer, again)
    example = offer.sums.facts.example
    harder = Choice("move up", msg("Try harder sums"), accept, CUP, caption=example)
    return replace(prize, right=harder)
