"""The top of the table: its round buttons, and the banner between them."""

from typing import NamedTuple, Protocol

from game.art.dice import die_art, in_a_row
from game.art.furniture import (
    ROUND_BUTTON,
    draw_banner,
    draw_plate,
    draw_well,
    fitted_banner,
    round_button,
)
from game.art.shapes import at, block, disc, line
from game.language.messages import Text, msg, plural
from game.scene.frame import LEFT_CORNER, RIGHT_CORNER, column
from game.ui.colours import GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box
from game.ui.page import Action, Page
from game.ui.seat_colours import SeatColours

GAP = 12
PITCH = ROUND_BUTTON + GAP
SPEECH = (LEFT_CORNER[0] + PITCH, LEFT_CORNER[1])
UNDO, HINT = (RIGHT_CORNER[0] - PITCH, RIGHT_CORNER[1]), RIGHT_CORNER
BANNER, _ = column(900, top=12).cut_top(62)  # at its widest
SKIP, _ = column(1232, top=18).move_to(height=52).cut_right(156)
BADGE_WIDTH, GAUGE_WIDTH = 58, 156
GOAL_TYPE, SMALL_TYPE = 30, 20

PAUSE = block(-46, -54, 34, 108, INK, 15) + block(12, -54, 34, 108, INK, 15)
BULB = (
    disc(0, -22, 54, "#ffb800")
    + block(-26, 10, 52, 32, "#ffb800", 10)
    + block(-25, 46, 50, 32, INK, 11)
    + at(0, -22, line("M-30-4a31 31 0 0 1 24-27", WHITE, 11))
)
UNLIT = f'<circle r="78" fill="none" stroke="{PAPER}" stroke-width="18"/>'
LIT = disc(0, 0, 94, GOLD) + line("M-42 2l30 32 54-62", INK, 24)


def draw_pause_button(page: Page, pause: Action) -> None:
    round_button(page, LEFT_CORNER, "menu", msg("Menu"), pause, picture=PAUSE)


class Gauge(Protocol):
    """In a well at the end of the banner."""

    def draw(self, page: Page, box: Box) -> None: ...


class StepsGauge(NamedTuple):
    reached: int
    steps: int

    def draw(self, page: Page, box: Box) -> None:
        pitch = min(24, box.width / self.steps)
        for number, place in enumerate(in_a_row(box.center, self.steps, pitch)):
            colour, share = (GOLD, 0.9) if number < self.reached else (mix(INK, WHITE, 0.45), 0.5)
            page.sprite(disc(0, 0, 90, colour), place, pitch * share)


class TurnsGauge(NamedTuple):
    left: int
    turns: int

    def draw(self, page: Page, box: Box) -> None:
        words, dice = box.inflate(0, -4).cut_bottom(24)
        for number, place in enumerate(in_a_row(dice.center, self.turns, 26)):
            opacity = 1 if number < self.left else 0.25
            page.sprite(die_art(number + 1), place, 31, opacity=opacity)
        page.text(_tell_turns(self.left), words, 19, aloud=True)


class GoalGauge(NamedTuple):
    """A lamp for each step to a goal, over the turns that are left for it."""

    reached: int
    amount: int
    turns_left: int

    def draw(self, page: Page, box: Box) -> None:
        words, lamps = box.inflate(0, -4).cut_bottom(24)
        pitch = min(30, lamps.width / self.amount)
        for number, place in enumerate(in_a_row(lamps.center, self.amount, pitch)):
            page.sprite(LIT if number < self.reached else UNLIT, place, pitch * 0.94)
        page.say(msg("{won} of {most}", won=self.reached, most=self.amount))
        page.text(_tell_turns(self.turns_left), words, 19, aloud=True)


def _tell_turns(left: int) -> Text:
    return plural("{count} turn left", "{count} turns left", left)


class TopLine(NamedTuple):
    """What to do now. Under a goal it is written small."""

    instruction: Text = ""
    spoken: Text = ""  # what is read aloud for the instruction
    goal: Text = ""
    badge: str = ""  # the goal's picture
    gauge: Gauge | None = None

    def draw(self, page: Page, colours: SeatColours) -> None:
        page.say_first(self.spoken)
        page.say_first(self.goal)
        if self.goal or self.gauge:
            self._draw_in_parts(page, colours)
        else:
            draw_banner(page, BANNER, self.instruction, colours)

    def _draw_in_parts(self, page: Page, colours: SeatColours) -> None:
        """The badge, the words and the gauge lie side by side on one banner."""
        large, small = (self.goal, self.instruction) if self.goal else (self.instruction, "")
        beside = BADGE_WIDTH * bool(self.badge) + GAUGE_WIDTH * bool(self.gauge)
        widest = max(page.width_of(large, GOAL_TYPE), page.width_of(small, SMALL_TYPE))
        banner = fitted_banner(BANNER.inflate(0, 10), widest + beside)
        draw_plate(page, banner, colours.plate, banner.height / 2)
        room = banner.inflate(-14, -14)
        if self.badge:
            disc_box, room = room.cut_left(BADGE_WIDTH)
            page.rounded(disc_box, PAPER, BADGE_WIDTH / 2)
            page.sprite(self.badge, disc_box.center, 44)
        if self.gauge:
            well, room = room.cut_right(GAUGE_WIDTH)
            draw_well(page, well, colours, well.height / 2)
            self.gauge.draw(page, well.inflate(-20, 0))
        words = room.inflate(-24, 10)
        if small:
            words, under = words.cut_top(39, gap=2)
            page.text(small, under, SMALL_TYPE, colours.plate_ink)
        page.text(large, words, GOAL_TYPE, colours.plate_ink, wrap=not small)
