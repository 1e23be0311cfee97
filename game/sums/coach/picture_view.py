"""A stage of a picture on the screen, and the way there from the stage before."""

from collections.abc import Mapping, Sequence

from game.sums.coach.mats import lay_out
from game.sums.coach.pictures import TEN, Count, Counter, Look, Mat, Tag
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PANEL, PAPER, SOFT, TABLE, edge_of, mix
from game.ui.geometry import Box, Point, around
from game.ui.icons import icon
from game.ui.motion import ease_both, swell, towards

FIRST, SECOND = "#ff9248", "#8ff7ea"  # the second is the lighter, so that they differ in grey
TAG_SIZE, TAG_WIDTH, BAR = 25, 132, 4


def _disc(colour: str) -> str:
    return (
        f'<circle cy="8" r="88" fill="{edge_of(colour)}"/><circle cy="-4" r="88" fill="{colour}"/>'
    )


_ART = {
    Look.FIRST: _disc(FIRST),
    Look.SECOND: _disc(SECOND),
    Look.WAITING: (
        f'<circle r="78" fill="{mix(PANEL, SECOND, 0.3)}" stroke="{SECOND}" stroke-width="20"/>'
    ),
    Look.GAP: f'<rect x="-84" y="-84" width="168" height="168" rx="40" fill="{PAPER}"/>',
    Look.GONE: (
        f'<circle r="82" fill="none" stroke="{SOFT}" stroke-width="8" stroke-dasharray="22 21"/>'
        f"{icon('cross', SOFT)}"
    ),
}
_RING = f'<circle r="92" fill="none" stroke="{GOLD}" stroke-width="14"/>'


class PictureView:
    def __init__(self, canvas: Canvas, box: Box, count: Count) -> None:
        self._canvas, self._mat = canvas, count.picture.mat
        self._stage, self._before = count.stage, count.picture.stages[max(0, count.taps - 1)]
        self._layout = lay_out(box, count.picture)

    @property
    def next_to_tap(self) -> Box:
        if self._mat in (Mat.GROUPS, Mat.PLATES):
            return self._layout.trays[0]
        return self._layout.round_about(self._counters(self._stage.to_tap))

    def draw(self, start: Point, dice: Mapping[Look, Point], flown: float, moved: float) -> None:
        """Counters fly in from the die of their look, or from `start`. `moved` follows a tap."""
        layout = self._layout
        self._draw_mat()
        for counter, before in zip(self._stage.counters, self._before.counters, strict=True):
            at = towards(layout.place_of(before), layout.place_of(counter), ease_both(moved))
            at = towards(dice.get(counter.look, start), at, ease_both(flown))
            pop = 0.2 * swell(moved) * (counter.look is not before.look)
            self._canvas.sprite(_ART[counter.look], at, layout.pitch * 0.86, zoom=1 + pop)
            if counter.number is not None and flown == 1:
                face = around(at, layout.pitch).move(0, -1)
                self._canvas.text(str(counter.number), face, max(17, layout.pitch * 0.46), INK)
        for tag in self._stage.tags:
            if flown == 1 and (moved > 0.6 or tag in self._before.tags):
                self._draw_tag(tag)

    def draw_ring(self) -> None:
        """A few counters have one each, since in a frame they need not lie in a block."""
        to_tap, layout = self._stage.to_tap, self._layout
        if len(to_tap) < {Mat.FRAMES: TEN, Mat.STRIPS: 2}.get(self._mat, 0):
            for counter in self._counters(to_tap):
                self._canvas.sprite(_RING, layout.place_of(counter), layout.pitch * 1.04)
        elif to_tap:
            self._canvas.outline(self.next_to_tap.inflate(6, 4), GOLD, min(14, layout.pitch / 2), 3)

    def _counters(self, named: Sequence[int]) -> list[Counter]:
        return [self._stage.counters[n] for n in named]

    def _draw_mat(self) -> None:
        """Only plates lie ready. An empty row would tell how many groups are to come."""
        canvas, layout = self._canvas, self._layout
        places = list(map(layout.place_of, self._stage.counters))
        for tray in layout.trays:
            if self._mat is Mat.PLATES or any(map(tray.collidepoint, places)):
                canvas.rounded(tray, TABLE, min(16, tray.height / 2))
                for centre in layout.heaps[0] if self._mat is Mat.FRAMES else ():
                    if tray.collidepoint(centre):
                        canvas.rounded(around(centre, layout.pitch * 0.92), PANEL, layout.pitch / 7)

    def _draw_tag(self, tag: Tag) -> None:
        """A bar runs along its counters, under them or beside them."""
        canvas, room = self._canvas, self._layout.tags
        span = self._layout.round_about(self._counters(tag.counters))
        if self._mat in (Mat.ROWS, Mat.GROUPS):
            bar = Box(room.x + 8, span.y + 1, BAR, span.height - 2)
            place = Box(room.x + 20, min(span.centery - 15, room.bottom - 26), room.width - 22, 30)
            canvas.text(tag.text, place, TAG_SIZE, PAPER, align="left")
        else:
            bar = Box(span.x + 2, room.y + 3, span.width - 4, BAR)
            half = min(TAG_WIDTH, canvas.width_of(tag.text, TAG_SIZE)) / 2 + 2
            middle = min(max(span.centerx, room.x + half), room.right - half)
            canvas.text(tag.text, around((middle, room.centery + 5), 2 * half, 30), TAG_SIZE, PAPER)
        canvas.rounded(bar, PAPER, BAR / 2)
