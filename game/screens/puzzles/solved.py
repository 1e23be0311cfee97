"""A solved puzzle: its stars, its idea, and the way on."""

from typing import NamedTuple

from game.engine.timeline import Line
from game.language.messages import Text, msg
from game.puzzles.book import Idea
from game.puzzles.puzzle import MOST_STARS
from game.rules.core import State
from game.screens.kit import GameServices
from game.screens.play.prize import CHEERS, STARS_LAYOUT, Choice, Prize, draw_position_panel
from game.ui.page import Action, Page
from game.ui.theme import GOLD, SOFT, Box
from game.views.pictograms import ARROW
from game.views.stars import draw_stars


class PuzzleAward(NamedTuple):
    services: GameServices
    line: Line[State]
    idea: Idea
    stars: int

    @property
    def game(self) -> str:
        return self.line.rolled.options.game

    def draw(self, page: Page, box: Box, progress: float) -> None:
        position, panel = draw_position_panel(page, box)
        kit = self.services.games[self.game].kit
        with page.in_order(position):
            kit.draw_line(page, position, self.line, len(self.line.steps))
        page.panel(panel)
        title, room = panel.inset(left=32, top=190, right=32, bottom=26).cut_top(48, gap=6)
        footnote, moral = room.cut_bottom(36, gap=18)
        page.text(self.idea.title, title, 36, GOLD, aloud=True)
        page.text(self.idea.moral, moral, 29, wrap=True, aloud=True)
        if self.stars < MOST_STARS:
            how = msg("Three stars are for a first try with no hint.")
            page.text(how, footnote, 20, SOFT, bold=False, aloud=True)
        draw_stars(page, (panel.centerx, panel.y + 100), 140, self.stars, progress)


def puzzle_prize(award: PuzzleAward, then: Action | None, label: Text) -> Prize:
    """The way on closes the puzzle, and `then` may open something else."""
    stack = award.services.stack

    def go_on() -> None:
        stack.pop()
        if then:
            then()

    return Prize(
        title=CHEERS[award.stars],
        award=award,
        layout=STARS_LAYOUT,
        way_on=Choice("go on", label, go_on, ARROW),
        corner=Choice("back", msg("Back"), stack.pop) if then else None,
        has_confetti=award.stars == MOST_STARS,
        game=award.game,
    )
