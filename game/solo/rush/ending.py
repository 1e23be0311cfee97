"""The end of a Dice Rush: the score, which is cheered if a whole round has set a new best."""

from dataclasses import replace
from typing import NamedTuple

from game.art.effects import draw_burst
from game.art.furniture import draw_plate
from game.art.pictograms import CUP
from game.language.messages import msg
from game.play.prize import Cheer, Prize
from game.scene.base import Services
from game.solo.round_over import Praise, round_prize
from game.solo.rush.panel import draw_best
from game.solo.rush.rules import SWEEP_POINTS
from game.ui.colours import GOLD, INK
from game.ui.geometry import Box
from game.ui.motion import ease_out, phase
from game.ui.page import Action, Page


class RushScore(NamedTuple):
    score: int
    old_best: int
    is_played_out: bool

    @property
    def is_cheered(self) -> bool:
        """Any first score is a best, so a round that was left or tapped through is not."""
        return self.is_played_out and self.score > max(self.old_best, SWEEP_POINTS)

    def draw(self, page: Page, box: Box, progress: float) -> None:
        page.say_first(str(self.score))
        counted = str(round(self.score * ease_out(phase(progress, 0, 0.6))))
        if not self.is_cheered:
            below, figure = box.cut_bottom(52, gap=4)
            page.outlined_text(counted, figure, 200, GOLD)
            if best := max(self.old_best, self.score):
                draw_plate(page, below.centred(width=340))
                draw_best(page, below.center, best, 28, INK)
            return
        cup, figure = box.cut_left(270)
        page.sprite(CUP, cup.center, cup.width)
        page.outlined_text(counted, figure, 200, GOLD)
        for reach, sparks, start in ((170, 12, 0), (280, 18, 0.4)):
            draw_burst(page, cup.center, reach, sparks, phase(progress, start, start + 0.6))


def rush_prize(services: Services, score: RushScore, praise: Praise, again: Action) -> Prize:
    if score.is_cheered:
        prize = round_prize(services, msg("New best!"), score, praise, again)
        return replace(prize, cheer=Cheer.GREAT)
    prize = round_prize(services, msg("Your score"), score, praise, again)
    return prize if score.score else replace(prize, cheer=Cheer.NOT_YET)
