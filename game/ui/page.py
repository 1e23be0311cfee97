"""One drawn frame: its picture, and the targets in it that answer to input."""

from collections.abc import Callable, Hashable
from enum import Enum
from functools import partial
from typing import NamedTuple, ParamSpec, TypeAlias

from game.language.messages import Text, series
from game.platform.input import Typed
from game.platform.interface import Fonts
from game.ui.canvas import Canvas
from game.ui.geometry import BUTTON_RADIUS, Box, Point
from game.ui.mirroring import AS_WRITTEN, Mirroring
from game.ui.motion import Motion

Action: TypeAlias = Callable[[], object]
Given = ParamSpec("Given")


class Guard(Enum):
    """The seconds within which a second click on the same spot is only a double click."""

    FULL = 0.5
    BRIEF = 0.25  # often wanted several times in a row, like Undo
    NONE = 0.0  # a number pad, say


class Grab(NamedTuple):
    point: Point
    with_shift: bool
    is_double: bool


class Target(NamedTuple):
    """Something to click, focus or reach by a key."""

    id: Hashable  # the same from frame to frame, and in every language
    label: Text  # makes sense alone, as when it is read aloud
    box: Box
    action: Action
    keys: tuple[str, ...] = ()
    primary: bool = False  # where the focus goes when it is nowhere else
    guard: Guard = Guard.FULL
    focusable: bool = True
    is_futile: bool = False  # choosing it does nothing, or is refused, so a scan passes it by
    radius: float | None = BUTTON_RADIUS  # of the focus ring; None if the view draws its own
    is_ringed: bool = False  # by its view, so a pointing hand adds no ring
    lies_at: Hashable = None  # a target that does the same, where a hand points instead
    shows: Point | None = None  # something beside it, which a pointing hand must not cover
    sound: str | None = None
    contains: Callable[[Point], bool] | None = None  # for a shape that is not its box
    draggable: bool = False  # acts when pressed, and may be let go over a drop zone
    is_instant: bool = False  # any finger's touch acts, and never holds up another's
    drop_zone: bool = False
    carry_to: Box | None = None  # dragging it there is as good as a click
    grab: Callable[[Grab], None] | None = None  # told where a slide begins
    slide: Callable[[Point], None] | None = None  # follows the pointer while it is down
    on_key: Callable[[str], bool] | None = None  # first refusal of keys while it has the focus
    on_text: Callable[[Typed], None] | None = None
    state: Text | Callable[[], Text] = ""  # what its look says; a function, if that takes work
    step: int | None = None  # along a winding path, which the arrows and a scan then follow
    is_mirrored: bool = False  # set by the page

    @property
    def description(self) -> Text:
        """For a player who cannot see it. No two on a screen are the same."""
        return series(self.label, self.state() if callable(self.state) else self.state)

    def is_at(self, point: Point) -> bool:
        return self.contains(point) if self.contains else self.box.collidepoint(point)

    def as_seen(self, mirroring: Mirroring) -> "Target":
        """In the place where it shows. Its own functions still get input as it was written."""
        contains, grab, slide, on_key = self.contains, self.grab, self.slide, self.on_key
        written = mirroring.written
        return self._replace(
            box=mirroring.seen_box(self.box),
            shows=self.shows and mirroring.seen(self.shows),
            carry_to=self.carry_to and mirroring.seen_box(self.carry_to),
            contains=contains and (lambda point: contains(written(point))),
            grab=grab and (lambda given: grab(given._replace(point=written(given.point)))),
            slide=slide and (lambda point: slide(written(point))),
            on_key=on_key and (lambda key: on_key(mirroring.side(key))),
            is_mirrored=mirroring.is_mirrored,
        )


class Attention(NamedTuple):
    """Where the player is, as far as drawing needs to know."""

    hovered: Hashable = None
    pressed: Hashable = None
    focused: Hashable = None
    by_keys: bool = False  # the focus ring shows only once a key has been used
    dragged_to: Point | None = None
    last_tap: Point = (0, 0)

    @property
    def considered(self) -> Hashable:
        """What a click or Enter would choose now, for previews."""
        return self.focused if self.by_keys else self.hovered


class Focus:
    """Each scene's own. With no id, it rests where the hand points, or on the primary target."""

    id: Hashable = None


class _Part(NamedTuple):
    """What `Page.moving` has drawn, and where that lies in the page's lists."""

    draw: Callable[[], object]
    mirroring: Mirroring
    strokes: slice
    labels: slice
    lines: list[Text]
    targets_before: int


class Page(Canvas):
    def __init__(
        self,
        size: tuple[int, int],
        fonts: Fonts,
        focus: Focus,
        previous: Canvas | None = None,
        foot: float = 0,
    ) -> None:
        super().__init__(size, fonts, previous, foot)
        self.targets: list[Target] = []  # where they are seen, as are all the points kept here
        self.pointed: Target | None = None  # by the hand
        self.landing: Point | None = None  # where a thing that is carried to its box would go
        self.advice: list[Text] = []  # those of its lines that a scene says only once
        self.focus = focus
        self.attention = Attention()
        self.drop = 0  # pixels by which it shows too low, while it glides in
        self.motion = Motion()  # its scene's
        self._parts: list[_Part] = []

    @property
    def dragged_to(self) -> Point | None:
        """Where to draw what the pointer carries."""
        seen = self.attention.dragged_to
        return seen and self.mirroring.written(seen)

    def to_stage(self, pixel: Point) -> Point:
        left, top = self.origin
        return (pixel[0] - left) / self.scale, (pixel[1] - top - self.drop) / self.scale

    def add(self, target: Target) -> None:
        self.targets.append(
            target if self.mirroring is AS_WRITTEN else target.as_seen(self.mirroring)
        )

    def moving(
        self, draw: Callable[Given, object], *args: Given.args, **named: Given.kwargs
    ) -> None:
        """Calls `draw`, which asks the scene's motion for its progress, and adds no target.

        If nothing else on the page asks, the next frames draw only such parts: see `move_on`.
        """
        motion, call = self.motion, partial(draw, *args, **named)
        strokes, labels, lines = len(self.strokes), len(self.labels), len(self.lines)
        targets, parts = len(self.targets), len(self._parts)
        was_followed, motion.is_followed = motion.is_followed, False
        call()
        if motion.is_followed and len(self.targets) == targets:
            places = slice(strokes, len(self.strokes)), slice(labels, len(self.labels))
            self._parts[parts:] = [
                _Part(call, self.mirroring, *places, self.lines[lines:], targets)
            ]
            motion.is_followed = False
        motion.is_followed |= was_followed

    def move_on(self) -> bool:
        """Draws the moving parts again. False if they now say or offer something else."""
        strokes, labels, lines, targets = self.strokes, self.labels, self.lines, self.targets
        parts, self._parts, self._made_before = self._parts, [], self._made
        self.strokes, self.labels = [], []
        next_stroke = next_label = 0
        is_same = True
        for part in parts:
            self.strokes += strokes[next_stroke : part.strokes.start]
            self.labels += labels[next_label : part.labels.start]
            next_stroke, next_label = part.strokes.stop, part.labels.stop
            self.lines, self.targets = [], targets[: part.targets_before]
            with self.turned(part.mirroring):
                self.moving(part.draw)
            is_same &= (self.lines, len(self.targets)) == (part.lines, part.targets_before)
        self.strokes += strokes[next_stroke:]
        self.labels += labels[next_label:]
        self.lines, self.targets = lines, targets
        return is_same

    def dim_part(self, box: Box) -> None:
        super().dim_part(box)
        self.motion.is_followed |= bool(self._parts)  # their labels are no longer where they were

    def finish(self) -> None:
        """All is drawn but the marks that come and go over it, such as the focus ring."""

    def say_once(self, line: Text) -> None:
        """For advice that comes back in every turn. The eye can skip it, but the ear cannot."""
        self.say(line)
        self.advice.append(line)

    def bind(self, key: str, action: Action) -> None:
        """A shortcut with no place on the screen."""
        self.add(Target(key, key, Box(), action, (key,), guard=Guard.NONE, focusable=False))

    def find(self, id: Hashable) -> Target | None:
        return next((target for target in self.targets if target.id == id), None)

    def target_at(self, pixel: Point) -> Target | None:
        point = self.to_stage(pixel)
        return next((target for target in reversed(self.targets) if target.is_at(point)), None)

    def target_for_key(self, key: str) -> Target | None:
        return next((target for target in self.targets if key in target.keys), None)
