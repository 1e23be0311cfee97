"""What a throw or a move is worth on the screen: the larger the event, the larger the moment.

An area starts its own motion, such as a tile on its way, and then says what happened:

    self.moments.show(Moment(Size.MIDDLE, mover, place, "join", msg("Joined!")), delay=0.3)

It draws its board inside `with self.moments.shaking(page):`, and calls
`page.moving(self.moments.draw, page)` over it, under the same mirroring as the place.
"""

from contextlib import AbstractContextManager
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from game.art.dice import TUMBLE_SECONDS, knock_times
from game.art.effects import (
    CONFETTI,
    SHOUT_WIDTH,
    STARS,
    draw_impact,
    draw_particles,
    draw_shout,
    shifted,
)
from game.language.messages import Text
from game.rules.core import Player
from game.scene.base import Scene
from game.ui.canvas import Canvas
from game.ui.geometry import STAGE, Point
from game.ui.motion import Schedule, phase, shake


class Size(IntEnum):
    SMALL = 1  # a tile placed, a square claimed: a ring
    MIDDLE = 2  # a capture, a join, a block, a rare number, a new leader: stars, and a word
    LARGE = 3  # a double capture, a last tile saved, a join that leads: freeze, shake and shout


class Moment(NamedTuple):
    size: Size
    player: Player
    place: Point
    sound: str
    shout: Text = ""
    has_gained: bool = True  # if not, it lands with a plain knock, whatever its size
    width: float = 90  # of the thing that it happened to


SECONDS = {Size.SMALL: 0.45, Size.MIDDLE: 1.0, Size.LARGE: 1.4}
RING_SECONDS = 0.6
FREEZE_SECONDS, FREEZE_AFTER = 0.14, 0.04
SHAKE_REACH = 13
PLAIN_SOUND = "place"
SHOUTS_ROOM = STAGE.inset(top=90).inflate(-SHOUT_WIDTH - 40, -110)  # for the middle of one


def schedule(scene: Scene) -> Schedule:
    """A timeline that starts now, and obeys reduced motion."""
    return Schedule(scene.motion, scene.settings.reduced_motion)


def throw_dice(scene: Scene, count: int) -> None:
    """Starts the motion "tumble", for `DiceView.rolled`, with a knock for each bounce."""
    play = scene.services.audio.play
    play("roll")
    scene.animate("tumble", TUMBLE_SECONDS)
    for seconds in knock_times(count):
        schedule(scene).wait(seconds).call(partial(play, "bounce"), can_be_skipped=True)


class Moments:
    """One at a time. Where a goal is still to be judged, the cheering waits for `give_verdict`."""

    def __init__(self, scene: Scene, awaits_verdict: bool = False) -> None:
        self._scene, self._awaits_verdict = scene, awaits_verdict
        self.shown: Moment | None = None
        self._held: Moment | None = None
        self._delay = 0.0

    @property
    def may_cheer(self) -> bool:
        """For whatever else would cheer a move: a face, a flying number, a rising note."""
        return not self._awaits_verdict

    @property
    def player(self) -> Player | None:
        """Whose moment is not yet over. Until it is, the next turn is not announced."""
        is_on = not self._scene.motion.is_over("moment")
        return self.shown.player if self.shown and is_on else None

    @property
    def progress(self) -> float:
        """0 during the delay."""
        return self._scene.motion.progress("moment")

    def show(self, moment: Moment, delay: float = 0) -> None:
        """`delay` is the time that the piece takes to get there."""
        if moment.has_gained and self._awaits_verdict:
            if not self._held or moment.size >= self._held.size:
                self._held = moment
            moment = moment._replace(has_gained=False)
        self._start(moment, delay)

    def give_verdict(self, is_met: bool) -> None:
        """The greatest moment that was held back is cheered now, if the goal has been met."""
        held, self._held = self._held, None
        delay = self._delay if self.progress == 0 else 0  # the last piece is still on its way
        if not is_met:
            schedule(self._scene).wait(delay).call(partial(self._play, "not-yet"))
        elif held:
            self._start(held, delay)

    def forget(self) -> None:
        """The move has been taken back."""
        self.shown = self._held = None

    def shaking(self, canvas: Canvas) -> AbstractContextManager[None]:
        # Larger text is put in place after all else is drawn, and so could not follow.
        reach = 0 if self._scene.settings.larger_text else SHAKE_REACH
        return shifted(canvas, shake(self._scene.motion.progress("jolt"), reach))

    def draw(self, canvas: Canvas, shout_at: Point | None = None) -> None:
        """The shout is beside the moment's place, unless there is a better one for it."""
        moment, progress = self.shown, self.progress
        if not (moment and moment.has_gained and 0 < progress < 1):
            return
        size, place = moment.size, moment.place
        ringing = phase(progress, 0, min(1, RING_SECONDS / SECONDS[size]))
        draw_impact(canvas, place, moment.width, ringing, size)
        if size is Size.MIDDLE:
            draw_particles(canvas, STARS, place, 160, 10, progress)
        elif size is Size.LARGE:  # after the freeze, or they would hang over what has happened
            draw_particles(canvas, CONFETTI, place, 320, 27, phase(progress, 0.06, 1))
        if moment.shout:
            draw_shout(canvas, moment.shout, shout_at or _beside(canvas, moment), progress, size)

    def _start(self, moment: Moment, delay: float) -> None:
        if not moment.has_gained:
            moment = moment._replace(size=Size.SMALL, sound=PLAIN_SOUND)
        self.shown, self._delay, scene = moment, delay, self._scene
        steps = schedule(scene).wait(delay).start("moment", SECONDS[moment.size])
        steps.call(partial(self._play, moment.sound))
        if moment.size is Size.LARGE:
            freeze = partial(scene.motion.freeze, FREEZE_SECONDS)
            steps.wait(FREEZE_AFTER).call(freeze, can_be_skipped=True)
            steps.wait(FREEZE_AFTER).start("jolt", 0.45).call(partial(self._play, "shout"))

    def _play(self, sound: str) -> None:
        self._scene.services.audio.play(sound)


def _beside(canvas: Canvas, moment: Moment) -> Point:
    """Above it, or else below, and wholly on the stage as that is seen."""
    (x, y), room, clear = canvas.mirroring.seen(moment.place), SHOUTS_ROOM, moment.width / 2 + 60
    y = y - clear if y - clear >= room.top else y + clear
    return canvas.mirroring.written((min(max(x, room.left), room.right), y))
