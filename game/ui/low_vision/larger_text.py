"""A page whose text grows, once all is drawn, into whatever room is free round it."""

from collections.abc import Callable, Hashable
from functools import reduce
from typing import cast

from game.language.messages import Text
from game.platform.strokes import Stroke
from game.ui.canvas import Align, Canvas, Label, Wording
from game.ui.geometry import STAGE, Box, Point, around
from game.ui.low_vision.rooms import Room, Shape, share_out
from game.ui.mirroring import AS_WRITTEN
from game.ui.page import Given, Page

BLANK_ABOVE, BLANK_BELOW = 0.19, 0.13  # in the image of a line, as shares of the type size
WORTH_A_SECOND_LINE = 1.1  # times the size that one line allows
SPILL = 24  # by which wrapped text may be wider than its box
SPRITE_FILLING = 0.9  # the share of its square that a picture usually takes
SPRITE_RIM = 0.1  # which text on it keeps off, since the picture may be round


def larger(size: float) -> float:
    """Small type gains most: 17 becomes 26, 23 becomes 30, and from 47 up nothing changes."""
    return max(size, min(size * 1.6, 14 + size * 0.7))


class LargerTextPage(Page):
    def _begin(self, previous: Canvas | None) -> None:
        super()._begin(previous)
        self._written: list[tuple[Wording, Label]] = []
        self._shapes: list[Shape] = []
        self._grown: dict[Wording, Label] = {}
        self._layouts: list[object] = []  # a dialog's, and that of the screen behind it
        like = previous if isinstance(previous, LargerTextPage) else None
        self._grown_before: dict[Wording, Label] = like._grown if like else {}
        self._layouts_before: list[object] = like._layouts if like else []

    # Noting what is drawn

    def still(self, draw: Callable[..., None], *given: Hashable) -> None:
        """Drawn every time, since all of it must be noted."""
        draw(self, *given)

    def moving(
        self, draw: Callable[Given, object], *args: Given.args, **named: Given.kwargs
    ) -> None:
        """Never apart from the rest, since the text grows into whatever room there is."""
        draw(*args, **named)

    def dim(self) -> None:
        self.finish()
        super().dim()

    def fill(self, box: Box, colour: str) -> None:
        super().fill(box, colour)
        self._note(box, colour)

    def rounded(self, box: Box, colour: str, radius: float) -> None:
        super().rounded(box, colour, radius)
        self._note(box, colour, radius)

    def slab(self, box: Box, colour: str, radius: float, depth: float = 5) -> None:
        super().slab(box, colour, radius, depth)
        self._note(box.move(0, depth), "")
        self._note(box, colour, radius)

    def outline(self, box: Box, colour: str, radius: float, thickness: float = 4) -> None:
        super().outline(box, colour, radius, thickness)
        self._shapes.append(Shape(self.mirroring.seen_box(box), margins=(thickness + 2, thickness)))

    def sprite(
        self, shapes: str, centre: Point, size: float, *, zoom: float = 1.0, opacity: float = 1.0
    ) -> None:
        super().sprite(shapes, centre, size, zoom=zoom, opacity=opacity)
        box = around(self.mirroring.seen(centre), size * zoom * SPRITE_FILLING)
        rim = box.width * SPRITE_RIM
        self._shapes.append(Shape(box, margins=(rim, rim), is_picture=True))

    def drawing(self, shapes: str, box: Box) -> None:
        super().drawing(shapes, box)
        self._shapes.append(Shape(self.mirroring.seen_box(box), is_picture=True))

    def scenery(self, shapes: str) -> None:
        super().scenery(shapes)
        self._shapes.clear()

    def _write(self, wording: Wording) -> Label:
        label = super()._write(wording)
        if label.text.strip():
            seen, side = self.mirroring.seen_box(wording.box), self.mirroring.side(wording.align)
            self._written.append((wording._replace(box=seen, align=cast(Align, side)), label))
        return label

    def raised_text(self, text: Text, box: Box, size: float, colour: str) -> None:
        self._in_layers(super().raised_text, text, box, size, colour)

    def outlined_text(self, text: Text, box: Box, size: float, colour: str) -> None:
        self._in_layers(super().outlined_text, text, box, size, colour)

    def width_of(self, text: Text, size: float) -> float:
        """So that tags, bubbles and text fields make room."""
        return super().width_of(text, larger(size))

    def _note(self, box: Box, colour: str, radius: float = 0) -> None:
        margins = (2 + min(radius, box.height / 2) / 4 + box.width / 70, 1 + box.height / 50)
        self._shapes.append(Shape(self.mirroring.seen_box(box), colour, margins))

    def _in_layers(
        self,
        draw: Callable[[Text, Box, float, str], None],
        text: Text,
        box: Box,
        size: float,
        colour: str,
    ) -> None:
        """Its copies must stay alike, so it grows at once, and only within its box."""
        count = len(self._written)
        draw(text, box, max(size, min(larger(size), box.height)), colour)
        self._shapes += (Shape(self._ink_of(label)) for _, label in self._written[count:][-1:])
        del self._written[count:]

    # Growing

    def finish(self) -> None:
        with self.turned(AS_WRITTEN):
            self._grow()
        self._written, self._shapes = [], []

    def _grow(self) -> None:
        written, layout = self._written, (*self._shapes, *(w for w, _ in self._written))
        # What flies past a word must not make it shrink.
        is_known = self.motion.busy or layout in self._layouts_before
        known = self._grown_before if is_known else {}
        self._layouts.append(layout)
        if any(wording not in known for wording, _ in written):
            rooms = [self._room_for(w, known.get(w, label), w in known) for w, label in written]
            share_out(rooms)
            known = {
                wording: known.get(wording) or self._grown_into(room, wording, label)
                for (wording, label), room in zip(written, rooms, strict=True)
            }
        self._grown |= {wording: known[wording] for wording, _ in written}
        self._swap([(label, known[wording]) for wording, label in written])

    def _room_for(self, wording: Wording, label: Label, has_grown: bool) -> Room:
        ink, size = self._ink_of(label), self._size_of(label)
        growth = larger(size) / size
        if has_grown or growth == 1:
            return Room(ink, ink)
        wish = ink.inflate(2 * ink.width * (growth - 1), 2 * ink.height * growth)
        if wording.wrap:  # it takes more lines, and so keeps the margins that it was given
            wish = wish.move_to(x=wording.box.x, width=wording.box.width).inflate(SPILL, 0)
        left = ink.left if wording.align == "left" else wish.left
        right = ink.right if wording.align == "right" else wish.right
        room = Room(ink, wish.move_to(x=left, width=right - left))
        room.keep_within(STAGE.inflate(-16, -4))
        room.fit_among(self._shapes, wording.box)
        return room

    def _grown_into(self, room: Room, wording: Wording, label: Label) -> Label:
        if any(t.on_text and t.box.contains(room.ink) for t in self.targets):
            return self._label(wording._replace(size=larger(wording.size)))  # to match its caret
        box, wanted = room.box, larger(self._size_of(label))
        grown = self._filling(box, wording, wanted)
        if not wording.wrap and self._size_of(grown) * WORTH_A_SECOND_LINE <= wanted:
            wrapped = self._filling(box, wording._replace(wrap=True), wanted)
            grown = wrapped if wrapped.pixels >= grown.pixels * WORTH_A_SECOND_LINE else grown
        if grown.is_cut or grown.pixels <= label.pixels or grown.width > box.width + 1:
            return label
        return self._moved_near(grown, room.ink, box, wording.align)

    def _filling(self, box: Box, wording: Wording, size: float) -> Label:
        """`_label` minds the width. The height depends on the script as well as on the size."""
        label = self._label(wording._replace(box=box, size=size))
        if self._size_of(label) < size - 1:  # it shrinks in strides, and one may be too long
            nearer = self._label(wording._replace(box=box, size=(label.pixels + 1) / self.scale))
            label = nearer if nearer.pixels > label.pixels and not nearer.is_cut else label
        while label.pixels > 1 and self._ink_of(label).height > box.height + 1:
            label = self._label(wording._replace(box=box, size=(label.pixels - 1) / self.scale))
        return label

    def _moved_near(self, label: Label, place: Box, room: Box, align: Align) -> Label:
        """As near to where it was as the room allows."""
        ink = self._ink_of(label)
        across = place.centerx - ink.centerx if align == "centre" else 0
        across = min(max(across, room.left - ink.left), room.right - ink.right)
        down = min(max(place.centery - ink.centery, room.top - ink.top), room.bottom - ink.bottom)
        dx, dy = round(across * self.scale), round(down * self.scale)
        strokes = [
            ((x + dx, y + dy, w, h), line, opacity) for (x, y, w, h), line, opacity in label.strokes
        ]
        return label._replace(strokes=strokes)

    def _swap(self, changes: list[tuple[Label, Label]]) -> None:
        """Each keeps its place in the order of drawing."""
        labels = {id(old): new for old, new in changes}
        strokes: dict[int, list[Stroke]] = {}
        for old, new in changes:
            strokes |= {id(stroke): [] for stroke in old.strokes}
            strokes[id(old.strokes[0])] = new.strokes
        self.labels = [labels.get(id(label), label) for label in self.labels]
        self.strokes = [new for old in self.strokes for new in strokes.get(id(old), (old,))]

    def _size_of(self, label: Label) -> float:
        return label.pixels / self.scale

    def _ink_of(self, label: Label) -> Box:
        lines = reduce(Box.union, (Box(*area) for area, _, _ in label.strokes))
        above, below = label.pixels * BLANK_ABOVE, label.pixels * BLANK_BELOW
        corner = self.to_stage((lines.x, lines.y + above))
        return Box(*corner, lines.width / self.scale, (lines.height - above - below) / self.scale)
