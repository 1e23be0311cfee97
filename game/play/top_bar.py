"""The top of the table: the places of its buttons, and what it says between them."""

from typing import NamedTuple

from game.art.dice import die_art, in_a_row
from game.art.stars import draw_stars
from game.language.messages import Text, plural
from game.scene.frame import CORNER_BUTTON, HEADLINE, MUTE, TOP_BAR
from game.ui.colours import BUTTON, GOLD, PAPER, SOFT
from game.ui.geometry import STAGE, around
from game.ui.page import Page

GAP = 8
_BAR = TOP_BAR.inset(left=CORNER_BUTTON.width + GAP, right=MUTE.width + GAP)
UNDO, _BAR = _BAR.cut_left(92, GAP)
BESIDE_UNDO, _BAR = _BAR.cut_left(48)
HINT, _BAR = _BAR.cut_right(96, GAP)
RULES, _BAR = _BAR.cut_right(96)
GOAL, _UNDER_GOAL = STAGE.inset(left=340, top=6, right=300).cut_top(46)
INSTRUCTION = _UNDER_GOAL.centred(width=720).move_to(height=30)


class Badge(NamedTuple):
    """A goal's picture."""

    art: str
    size: float = 48
    distance: float = 34  # from its middle to the goal's first word


class StepsGauge(NamedTuple):
    reached: int
    steps: int

    def draw(self, page: Page) -> None:
        for number, place in enumerate(in_a_row((1094, RULES.centery), self.steps, 28)):
            colour, size = (GOLD, 20) if number < self.reached else (BUTTON, 14)
            page.sprite(f'<circle r="90" fill="{colour}"/>', place, size)


class StarsGauge(NamedTuple):
    stars: int

    def draw(self, page: Page) -> None:
        draw_stars(page, (1040, RULES.centery), 34, self.stars)


class TurnsGauge(NamedTuple):
    left: int
    turns: int

    def draw(self, page: Page) -> None:
        x, y = 1030, RULES.centery
        for number, place in enumerate(in_a_row((x, y - 12), self.turns, 26)):
            page.sprite(die_art(number + 1, 0, PAPER if number < self.left else BUTTON), place, 31)
        told = plural("{count} turn left", "{count} turns left", self.left)
        page.text(told, around((x, y + 16), 132, 24), 19, SOFT, aloud=True)


class TopLine(NamedTuple):
    """What to do now. Under a goal it is written small."""

    instruction: Text = ""
    spoken: Text = ""  # what is read aloud for the instruction
    goal: Text = ""
    badge: Badge | None = None  # without one, a goal has the line to itself
    gauge: StepsGauge | StarsGauge | TurnsGauge | None = None  # in the place of the Rules button

    def draw(self, page: Page) -> None:
        page.say_first(self.spoken)
        if badge := self.badge:
            width = page.heading(self.goal, GOAL, 34, GOLD)
            place = (GOAL.centerx - width / 2 - badge.distance, GOAL.centery)
            page.sprite(badge.art, place, badge.size)
            page.text(self.instruction, INSTRUCTION, 22, SOFT)
        elif self.goal:
            page.heading(self.goal, HEADLINE, 32, GOLD)
        else:
            page.text(self.instruction, HEADLINE, 32, wrap=True)
        if self.gauge:
            self.gauge.draw(page)
