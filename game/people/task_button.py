"""A child's task as they meet it: on their menu, and after a tap on their face."""

from functools import partial

from game.art.faces import look_art
from game.art.pictograms import CUP, PLAY
from game.art.players import shortened
from game.art.shapes import at, disc
from game.language.dates import day_and_month
from game.language.messages import Text, msg, series
from game.players.assignments import Assignment, next_assignment
from game.players.profile import Profile
from game.scene.base import Pointing, Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import PANEL_RADIUS, Box
from game.ui.page import Action, Page, Target
from game.ui.widgets import button, keycap

MY_TASK = msg("My task")
GREEN = "#23822c"
_PRIZE = disc(0, 0, 98, GREEN) + at(0, 0, CUP, 0.74)


def task_of(services: Services, player: Profile | None) -> Assignment | None:
    """The one that they should do next."""
    players, id = services.store.players, player.id if player else None
    return next_assignment(players.roster, id, players.progress(id))


def tell_how_far(task: Assignment, done: int) -> Text:
    return msg("{done} of {count} done", done=done, count=task.size)


def tell_due(task: Assignment) -> Text:
    return msg("by {day}", day=day_and_month(task.due))


def draw_task_button(
    page: Page, box: Box, services: Services, player: Profile, task: Assignment
) -> None:
    done = task.done(services.store.players.progress(player.id))
    told, start = (
        series(tell_how_far(task, done), tell_due(task)),
        partial(_start, services, player, task),
    )
    page.add(
        Target(
            "task",
            MY_TASK,
            box,
            start,
            primary=True,
            radius=PANEL_RADIUS,
            sound="click",
            state=told,
        )
    )
    page.shadow(box, PANEL_RADIUS, 10)
    picture, rest = (
        keycap(page, "task", box, GOLD, PANEL_RADIUS).inflate(-36, -20).cut_left(84, gap=14)
    )
    cup, rest = rest.cut_right(92, gap=14)
    track, words = rest.inset(bottom=8).cut_bottom(22, gap=2)
    title, caption = words.cut_top(46)
    page.sprite(PLAY, picture.center, 84)
    page.text(MY_TASK, title, 38, INK)
    page.text(told, caption, 22, INK, bold=False)
    page.rounded(track, INK, 11)
    page.rounded(track := track.inflate(-6, -6), PAPER, 8)
    if done:
        page.rounded(track.move_to(width=16 + (track.width - 16) * done / task.size), GREEN, 8)
    page.sprite(_PRIZE, cup.center, 96)


def _start(services: Services, player: Profile, task: Assignment) -> None:
    assert services.task_scene
    services.store.player = player
    services.stack.go_home(then=services.task_scene(services, task))


class TaskReminder(Scene):
    """A shared computer's menu is the guest's, so a child may never see their own."""

    is_overlay = True

    def __init__(
        self, services: Services, player: Profile, task: Assignment, later: Action
    ) -> None:
        super().__init__(services)
        self._player, self._task, self._later = player, task, later

    def pointing(self) -> Pointing | None:
        return Pointing(["task"]) if self.is_idle else None

    def draw(self, page: Page) -> None:
        title = msg("{name}, you have a task!", name=shortened(self._player.name))
        foot, room = draw_sheet(page, 880, 370, title).cut_bottom(62, gap=30)
        face, key = room.centred(height=128).cut_left(150, gap=20)
        page.sprite(look_art(self._player.look, True), face.center, 150)
        draw_task_button(page, key, self.services, self._player, self._task)
        button(page, foot.cut_left(200)[0], "back", msg("Back"), self.back, sign="previous")
        button(page, foot.cut_right(260)[0], "later", msg("Not now"), self._put_off)

    def _put_off(self) -> None:
        self.stack.pop()
        self._later()
