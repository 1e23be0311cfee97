"""What the stars of a challenge or a whole game are for. Each needs the one before it."""

from collections.abc import Sequence
from typing import Any

from game.art.furniture import draw_plate
from game.art.stars import draw_star
from game.engine.journey_goals import JourneyGoals, turns_of
from game.engine.match import Match
from game.language.messages import Text, msg
from game.play.prize import FOOT, Choice, draw_ways_on
from game.sums.marks.counting import counted_sums
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, columns, rows
from game.ui.motion import phase
from game.ui.page import Page

TRAVELLER = 1  # the child's seat
MOST_TIMES = 2 / 3
TO_THE_END = msg("Play to the end, win or lose")
WITH_NO_HINT = msg("Do that with no hint")


def game_terms(journey_goals: JourneyGoals[Any], has_sums: bool) -> tuple[Text, ...]:
    last = msg("Do that with no hint, and most sums right") if has_sums else WITH_NO_HINT
    return TO_THE_END, journey_goals.knack, last


def game_stars(match: Match, journey_goals: JourneyGoals[Any], was_hinted: bool) -> int:
    """Only turns in which the dice gave a chance are counted, so luck has no say."""
    shown = [journey_goals.shows_knack(turn) for turn in turns_of(match, TRAVELLER)]
    if not _mostly([each for each in shown if each is not None]):
        return 1
    sums = counted_sums(match).get(TRAVELLER, ())
    return 3 if _mostly([not each.is_missed for each in sums]) and not was_hinted else 2


def _mostly(marks: Sequence[bool]) -> bool:
    return sum(marks) >= MOST_TIMES * len(marks)


def draw_stars_and_way_on(
    page: Page, terms: Sequence[Text], won: int, progress: float, way_on: Choice
) -> None:
    """Along the foot of the screen, with room before them for one round button."""
    gold, strip = FOOT.inset(left=84).cut_right(290, gap=22)
    draw_plate(page, strip.inflate(0, 8))
    draw_terms(page, strip.inflate(-32, 0), terms, won, progress, INK)
    draw_ways_on(page, way_on, None, gold)


def draw_terms(
    canvas: Canvas, box: Box, terms: Sequence[Text], won: int, progress: float = 1, ink: str = PAPER
) -> None:
    """A star beside each line. Those that are won land one after another."""
    is_strip = box.width > 4 * box.height
    cells = columns(box, len(terms), 10) if is_strip else rows(box, len(terms), 0)
    for number, (term, row) in enumerate(zip(terms, cells, strict=True)):
        size = min(row.height, row.width / 5, 76)
        place = (row.x + size / 2, row.centery)
        landing = phase(progress, number * 0.25, number * 0.25 + 0.4) if number < won else 0
        draw_star(canvas, place, size, landing)
        words = row.inset(left=size * 1.18)
        canvas.text(
            term,
            words,
            min(26, row.width / 12),
            ink,
            bold=number < won,
            align="left",
            wrap=True,
            aloud=True,
        )
