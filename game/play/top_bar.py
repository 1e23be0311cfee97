"""The top of the table: its round buttons, and the banner between them."""

from typing import NamedTuple

from game.art.dice import die_art, in_a_row
from game.art.furniture import ROUND_BUTTON, draw_banner, draw_plate, fitted_banner, round_button
from game.art.shapes import at, block, disc, line
from game.art.stars import draw_stars
from game.language.messages import Text, msg, plural
from game.scene.frame import LEFT_CORNER, RIGHT_CORNER, column
from game.ui.colours import GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, around
from game.ui.page import Action, Page
from game.ui.seat_colours import SeatColours

GAP = 12
PITCH = ROUND_BUTTON + GAP
SPEECH = (LEFT_CORNER[0] + PITCH, LEFT_CORNER[1])
UNDO, HINT = (RIGHT_CORNER[0] - PITCH, RIGHT_CORNER[1]), RIGHT_CORNER
BANNER, _ = column(940, top=12).cut_top(62)  # at its widest
GAUGE, BESIDE_GAUGE = BANNER.cut_left(150, GAP)
SKIP, _ = column(1232, top=18).move_to(height=52).cut_right(136)
BADGE_ROOM = 62

PAUSE = block(-46, -54, 34, 108, INK, 15) + block(12, -54, 34, 108, INK, 15)
BULB = (
    disc(0, -22, 54, "#ffb800")
    + block(-26, 10, 52, 32, "#ffb800", 10)
    + block(-25, 46, 50, 32, INK, 11)
    + at(0, -22, line("M-30-4a31 31 0 0 1 24-27", WHITE, 11))
)


def draw_pause_button(page: Page, pause: Action) -> None:
    round_button(page, LEFT_CORNER, "menu", msg("Menu"), pause, picture=PAUSE)


class Badge(NamedTuple):
    """A goal's picture."""

    art: str


class StepsGauge(NamedTuple):
    reached: int
    steps: int

    def draw(self, page: Page, box: Box) -> None:
        pitch = min(24, (box.width - 20) / self.steps)
        for number, place in enumerate(in_a_row(box.center, self.steps, pitch)):
            colour, share = (GOLD, 0.9) if number < self.reached else (mix(INK, WHITE, 0.45), 0.5)
            page.sprite(disc(0, 0, 90, colour), place, pitch * share)


class StarsGauge(NamedTuple):
    stars: int

    def draw(self, page: Page, box: Box) -> None:
        draw_stars(page, box.center, 38, self.stars)


class TurnsGauge(NamedTuple):
    left: int
    turns: int

    def draw(self, page: Page, box: Box) -> None:
        words, dice = box.inflate(-20, -4).cut_bottom(24)
        for number, place in enumerate(in_a_row(dice.center, self.turns, 26)):
            opacity = 1 if number < self.left else 0.25
            page.sprite(die_art(number + 1), place, 31, opacity=opacity)
        told = plural("{count} turn left", "{count} turns left", self.left)
        page.text(told, words, 19, aloud=True)


class TopLine(NamedTuple):
    """What to do now. Under a goal it is written small."""

    instruction: Text = ""
    spoken: Text = ""  # what is read aloud for the instruction
    goal: Text = ""
    badge: Badge | None = None  # without one, a goal has the banner to itself
    gauge: StepsGauge | StarsGauge | TurnsGauge | None = None

    def draw(self, page: Page, colours: SeatColours) -> None:
        page.say_first(self.spoken)
        page.say_first(self.goal)
        room = BESIDE_GAUGE if self.gauge else BANNER
        if self.badge:
            self._draw_goal(page, room, self.badge, colours)
        else:
            draw_banner(page, room, self.goal or self.instruction, colours)
        if self.gauge:
            plate = GAUGE.centred(height=56)
            draw_plate(page, plate, colours.well)
            self.gauge.draw(page, plate)

    def _draw_goal(self, page: Page, room: Box, badge: Badge, colours: SeatColours) -> None:
        widest = max(page.width_of(self.goal, 30), page.width_of(self.instruction, 20))
        banner = fitted_banner(room.inflate(0, 10), widest + BADGE_ROOM)
        draw_plate(page, banner, colours.plate, banner.height / 2)
        picture, words = banner.inset(left=6, right=28).cut_left(BADGE_ROOM)
        page.rounded(around(picture.center, 58), PAPER, 29)
        page.sprite(badge.art, picture.center, 44)
        goal, instruction = words.inflate(0, -6).cut_top(39)
        page.text(self.goal, goal if self.instruction else words, 30, colours.plate_ink)
        page.text(self.instruction, instruction, 20, colours.plate_ink)
