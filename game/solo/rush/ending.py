"""The end of a Dice Rush: the score, which is a big moment if it is a new best."""

from game.language.messages import Text, msg
from game.rules.sums import Sum
from game.screens.base import Services
from game.solo.round_over import FIGURES, RoundOverScene
from game.solo.rush.pictures import draw_best
from game.ui.motion import ease_out, phase
from game.ui.page import Action, Page
from game.ui.theme import GOLD, PAPER, Box
from game.views.pictograms import CUP
from game.views.sparkles import draw_burst, draw_confetti

SCORE = FIGURES.move_to(height=140)


class RushOverScene(RoundOverScene):
    def __init__(
        self,
        services: Services,
        score: int,
        old_best: int,
        praise: tuple[Text, Sum | None],
        again: Action,
    ) -> None:
        self._score, self._old_best, self._is_best = score, old_best, score > old_best
        title = msg("New best!") if self._is_best else msg("Your score")
        super().__init__(services, title, praise, again)
        services.sound("win" if self._is_best else "join")

    def draw(self, page: Page) -> None:
        super().draw(page)
        page.lines.insert(1, str(self._score))  # straight after the title
        progress = self.motion.progress("arrive")
        counted = str(round(self._score * ease_out(phase(progress, 0, 0.6))))
        if not self._is_best:
            page.raised_text(counted, SCORE, 120, PAPER)
            if self._old_best:
                draw_best(page, (SCORE.centerx, SCORE.bottom + 22), self._old_best, 28)
            return
        cup = (FIGURES.x + 100, FIGURES.centery)
        page.sprite(CUP, cup, 200)
        page.raised_text(counted, Box(cup[0] + 100, FIGURES.y, 330, FIGURES.height), 124, GOLD)
        for reach, sparks, start in ((170, 12, 0), (280, 18, 0.4)):
            draw_burst(page, cup, reach, sparks, phase(progress, start, start + 0.6))
        draw_confetti(page, progress)
