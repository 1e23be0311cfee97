"""A solved puzzle: its stars, its idea, and the way on."""

from typing import Any

from game.engine.timeline import Line
from game.language.messages import Text, msg
from game.puzzles.puzzle import MOST_STARS, Puzzle
from game.rules.core import State
from game.screens.base import CORNER_BUTTON, Scene, Services
from game.ui.page import Action, Page
from game.ui.theme import GOLD, SOFT, Box
from game.ui.widgets import button
from game.views.pictograms import ARROW
from game.views.sparkles import CONFETTI_SECONDS, draw_confetti
from game.views.stars import draw_stars

POSITION, PRIZE = Box(130, 136, 440, 440), Box(594, 136, 556, 440)
WAY_ON = Box(470, 600, 340, 80)
CHEERS = {1: msg("Solved!"), 2: msg("Well done!"), 3: msg("Brilliant!")}


class SolvedScene(Scene):
    def __init__(
        self,
        services: Services,
        puzzle: Puzzle[Any],
        line: Line[State],
        stars: int,
        then: Action | None,
        label: Text,
    ) -> None:
        super().__init__(services)
        self._kit = services.games[puzzle.game].kit
        assert self._kit.puzzles
        self._idea = self._kit.puzzles.ideas[puzzle.idea]
        self._line, self.stars, self._then, self._label = line, stars, then, label
        services.sound("win")
        self.animate("prize", CONFETTI_SECONDS)

    @property
    def game(self) -> str:
        return self._line.rolled.options.game

    def draw(self, page: Page) -> None:
        progress, room = self.motion.progress("prize"), PRIZE.inflate(-64, 0)
        page.panel(POSITION)
        with page.in_order(POSITION):
            self._kit.draw_line(page, POSITION.inflate(-32, -32), self._line, len(self._line.steps))
        page.panel(PRIZE)
        page.text(self._idea.title, Box(room.x, room.y + 190, room.width, 48), 36, GOLD, aloud=True)
        page.text(
            self._idea.moral, Box(room.x, room.y + 244, room.width, 116), 29, wrap=True, aloud=True
        )
        if self.stars < MOST_STARS:
            how = msg("Three stars are for a first try with no hint.")
            page.text(
                how, Box(room.x, room.bottom - 62, room.width, 36), 20, SOFT, bold=False, aloud=True
            )
        draw_stars(page, (PRIZE.centerx, PRIZE.y + 100), 140, self.stars, progress)
        if self.stars == MOST_STARS:
            draw_confetti(page, progress)
        page.raised_text(CHEERS[self.stars], Box(310, 24, 660, 84), 62, GOLD)
        page.say_first(CHEERS[self.stars])
        if self._then:
            button(page, CORNER_BUTTON, "back", msg("Back"), self.back)
        button(page, WAY_ON, "go on", self._label, self._go_on, gold=True, picture=ARROW)

    def _go_on(self) -> None:
        self.stack.pop()
        if self._then:
            self._then()
