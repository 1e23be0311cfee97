"""The hand that points at what to tap, for a player who cannot read. It taps, and then rests."""

import math

from game.art.pictograms import FINGERTIP, HAND
from game.scene.base import Pointing, Scene
from game.ui.colours import GOLD, INK, THICK_FOCUS, WHITE
from game.ui.geometry import BUTTON_RADIUS, STAGE, Box, Point, around
from game.ui.mirroring import MIRRORED
from game.ui.motion import Motion, ease_both, phase, swell, towards
from game.ui.page import Page, Target

SIZE, CARRIED_SIZE = 124, 96
IDLE_SECONDS = 4.0  # of doing nothing on a still screen, before a player counts as idle
TRAVEL_SECONDS = 0.3
TAPS, TAP_SECONDS, LIFT = 3, 0.8, 16
DRAGS, DRAG_SECONDS = 2, 1.5
STRAIGHT = math.sqrt(2)  # as far as one across and one down
DOT_GAP = 22
SMALL_TARGET = 60  # as wide as this, it is packed in among others, and its ring must fit tightly
DOT = f'<circle r="80" fill="{GOLD}" stroke="{INK}" stroke-width="30"/>'
RIPPLE = f'<circle r="84" fill="none" stroke="{WHITE}" stroke-width="20"/>'
ARROWHEAD = (
    f'<path d="M-40-60L70 0L-40 60z" fill="{GOLD}" stroke="{INK}" stroke-width="12" '
    'stroke-linejoin="round" transform="rotate({})"/>'
)


class Hand:
    def __init__(self) -> None:
        self.tip: Point | None = None  # where it comes to rest, while it is on show
        self.motion = Motion()
        self._shown: tuple[object, Point | None] | None = None
        self._came_from: Point = (0, 0)
        self._waited = 0.0

    def point_again(self) -> None:
        """The player has done something, right or wrong."""
        self._shown, self._waited = None, 0.0

    def tick(self, seconds: float, scene: Scene) -> bool:
        """True if the hand is to be drawn again."""
        was_moving, was_idle = self.motion.busy, scene.is_idle
        self.motion.tick(seconds)
        self._waited = 0.0 if scene.motion.busy or scene.tasks.busy else self._waited + seconds
        scene.is_idle = self._waited > IDLE_SECONDS
        return was_moving or (scene.is_idle and not was_idle and scene.pointing() is not None)

    def draw(self, page: Page, pointing: Pointing | None, is_still: bool) -> None:
        target = page.pointed
        if not (pointing and target) or page.attention.dragged_to:
            self.tip = self._shown = None
            self.motion.finish()
            return
        if target.lies_at:
            target = page.find(target.lies_at) or target
        goal = _goal_of(page, pointing, target)
        tip, way = _pose_aside(target) or _usual_pose(target, goal)
        if self._shown != (target.id, goal):
            self._shown, self._came_from = (target.id, goal), self.tip or tip
            self.motion.finish()
            if not is_still:
                self.motion.start("travel", TRAVEL_SECONDS)
                seconds = DRAGS * DRAG_SECONDS if goal else TAPS * TAP_SECONDS
                self.motion.start("show", seconds, TRAVEL_SECONDS)
        self.tip = tip
        if not target.is_ringed:
            _light(page, target)
        at = towards(self._came_from, tip, ease_both(self.motion.progress("travel")))
        if goal:
            at = self._drag(page, target.box, goal, pointing.carried, at)
        else:
            at = self._tap(page, at, way)
        centre = (at[0] + way[0] * FINGERTIP * SIZE, at[1] + way[1] * FINGERTIP * SIZE)
        angle = round(math.degrees(math.atan2(way[1], abs(way[0])))) - 45
        turned = f"scale({math.copysign(1, way[0])} 1) rotate({angle})"
        page.sprite(f'<g transform="{turned}">{HAND}</g>', centre, SIZE)

    def _tap(self, page: Page, tip: Point, way: Point) -> Point:
        share = self.motion.progress("show") * TAPS % 1
        if ripple := round(phase(share, 0.55, 1) * 8) / 8:
            page.sprite(RIPPLE, tip, 64, zoom=ripple, opacity=1.1 - ripple)
        lift = LIFT * swell(phase(share, 0, 0.6))
        return tip[0] + way[0] * lift, tip[1] + way[1] * lift

    def _drag(self, page: Page, box: Box, goal: Point, carried: str, tip: Point) -> Point:
        """The trail stays, so that a still hand shows a drag too."""
        across, down = goal[0] - box.centerx, goal[1] - box.centery
        dots = max(1, round(math.hypot(across, down) / DOT_GAP))
        for dot in (towards(box.center, goal, number / dots) for number in range(dots)):
            if not box.inflate(20, 20).collidepoint(dot):
                page.sprite(DOT, dot, 14)
        page.sprite(ARROWHEAD.format(round(math.degrees(math.atan2(down, across)))), goal, 40)
        share = self.motion.progress("show") * DRAGS % 1
        gone = ease_both(phase(share, 0.1, 0.6)) - ease_both(phase(share, 0.8, 1))
        if 0.1 < share < 0.8:
            page.sprite(carried, towards(box.center, goal, gone), CARRIED_SIZE, opacity=0.85)
        end = (goal[0] + CARRIED_SIZE / 4, goal[1] + CARRIED_SIZE / 4)
        return towards(tip, end, gone)


def _goal_of(page: Page, pointing: Pointing, target: Target) -> Point | None:
    """Where to drag it, if a drag is to be shown."""
    return page.landing if pointing.carried and target.carry_to else None


def _pose_aside(target: Target) -> tuple[Point, Point] | None:
    """From the far side of what the target shows, if there is room for the hand there."""
    if not target.shows:
        return None
    (x, y), reach = target.box.center, min(target.box.size) * 0.2
    angle = math.atan2(y - target.shows[1], x - target.shows[0])
    across, down = STRAIGHT * math.cos(angle), STRAIGHT * math.sin(angle)
    tip, far = (x + across * reach, y + down * reach), FINGERTIP * SIZE + LIFT
    has_room = STAGE.contains(around((tip[0] + across * far, tip[1] + down * far), SIZE))
    return (tip, (across, down)) if has_room else None


def _usual_pose(target: Target, goal: Point | None) -> tuple[Point, Point]:
    """Mirrored along with its target, so that it hides the same words in every language."""
    if not target.is_mirrored:
        return _pose(target.box, goal)
    tip, (across, down) = _pose(MIRRORED.seen_box(target.box), goal and MIRRORED.seen(goal))
    return MIRRORED.seen(tip), (-across, down)


def _pose(box: Box, goal: Point | None) -> tuple[Point, Point]:
    """The fingertip, just inside the box, and the way from there to the wrist."""
    reach = box.union(around(goal, CARRIED_SIZE)) if goal else box
    inset = min(box.width, box.height) * 0.22
    has_room_beside = reach.right + SIZE < STAGE.right
    if reach.bottom + SIZE - LIFT < STAGE.bottom:
        if has_room_beside:
            return (box.right - inset, box.bottom - inset), (1, 1)
        return (box.left + inset, box.bottom - inset), (-1, 1)
    margin = SIZE / 2 + 2
    if has_room_beside and box.left > margin:  # beside a corner, it would hide the foot's words
        return (box.right - 1.5 * inset, min(box.centery, STAGE.bottom - margin)), (STRAIGHT, 0)
    return (min(box.right - inset, STAGE.right - margin), box.top + inset), (0, -STRAIGHT)


def _light(page: Page, target: Target) -> None:
    gap = 8 if target.box.width > SMALL_TARGET else 0
    ring = target.box.inflate(2 * gap, 2 * gap + 4).move(0, 2)
    radius = (target.radius or BUTTON_RADIUS) + gap
    if target.contains:
        ring = around(target.box.center, max(target.box.size) + 14)
        radius = ring.width / 2
    page.outline(ring.inflate(10, 10), INK, radius + 5, 14)
    has_focus = page.attention.by_keys and page.attention.focused == target.id
    if has_focus and page.has_thick_marks:
        page.outline(ring.inflate(6, 6), THICK_FOCUS, radius + 3, 10)
    else:
        page.outline(ring, WHITE if has_focus else GOLD, radius, 6)
