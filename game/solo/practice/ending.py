"""The ticks of a round of Practice, and its end, which may offer harder sums."""

from dataclasses import replace
from functools import partial

from game.art.furniture import draw_plate
from game.art.pictograms import CUP, PLAY
from game.language.messages import Text, msg, plural
from game.people.level import set_sums
from game.people.task_button import tell_how_far
from game.play.prize import Cheer, Choice, Prize
from game.players.assignments import Assignment
from game.players.progress import Progress
from game.players.topics import topic_label
from game.rules.cards import Cards
from game.rules.tables import Table
from game.scene.base import Services
from game.solo import SUMS_A_ROUND
from game.solo.round_over import Praise, round_prize
from game.ui.colours import GOLD, INK, PAPER, edge_of
from game.ui.geometry import Box, grid
from game.ui.icons import icon
from game.ui.motion import ease_out, phase
from game.ui.page import Action, Page

_DISC = '<circle cy="8" r="86" fill="{}"/><circle cy="-6" r="86" fill="{}"/>'
STONE = _DISC.format(edge_of(PAPER), PAPER)
TICKED = (
    _DISC.format(edge_of(GOLD), GOLD)
    + f'<g transform="translate(0 -6) scale(.8)">{icon("tick", INK)}</g>'
)


class Ticks:
    """One for each sum of the round."""

    def draw(self, page: Page, box: Box, progress: float) -> None:
        for number, cell in enumerate(grid(box.inflate(-20, -10), SUMS_A_ROUND // 2, 2, 0)):
            if zoom := round(8 * ease_out(phase(progress, number / 14, (number + 4) / 14))) / 8:
                page.sprite(TICKED, cell.center, 140, zoom=zoom)


class Cup:
    """For a task that is done."""

    def draw(self, page: Page, box: Box, progress: float) -> None:
        if zoom := round(8 * ease_out(phase(progress, 0, 0.5))) / 8:
            page.sprite(CUP, box.center, box.height, zoom=zoom)


def draw_task_plate(page: Page, box: Box, task: Assignment, progress: Progress) -> None:
    draw_plate(page, box)
    page.text(f"{task.done(progress)}/{task.size}", box.inflate(-16, 0), 26, INK)
    page.say(tell_how_far(task, task.done(progress)))


def task_prize(services: Services, praise: Praise, task: Assignment, again: Action) -> Prize:
    if task.left(services.progress):
        title = tell_how_far(task, task.done(services.progress))
        prize = round_prize(services, title, Ticks(), praise, again)
        return replace(prize, way_on=Choice("again", msg("Play on"), again, PLAY))
    prize = round_prize(services, msg("Task done!"), Cup(), praise, again)
    home = Choice("home", msg("Main menu"), services.stack.go_home, sign="home")
    return replace(prize, cheer=Cheer.GREAT, way_on=home, corner=None)


def practice_prize(
    services: Services, praise: Praise, offer: Table | Cards | None, again: Action
) -> Prize:
    title = plural("{count} sum done!", "{count} sums done!", SUMS_A_ROUND)
    prize = round_prize(services, title, Ticks(), praise, again)
    if not offer:
        return prize

    accept = partial(set_sums, services, offer, again)
    if isinstance(offer, Table):
        example: Text = offer.sums.facts.example
    else:
        example = topic_label(tuple(card for card in offer if card not in services.cards))
    harder = Choice("move up", msg("Try harder sums"), accept, CUP, caption=example)
    return replace(prize, beside=harder)
