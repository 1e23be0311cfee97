"""A page of lines and real text, in one language."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.language.languages import SOURCE, Language
from game.language.messages import Text
from game.language.scripts.marking import marked
from game.paper import new_stream, shaped
from game.paper.glyphs import ShapedLine
from game.paper.text_operators import show_line

PAPERS: dict[str, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}  # points
_ROUND_CORNER = 0.448  # how far from a corner its Bézier control points lie, in radii


class Paper(NamedTuple):
    size: str  # one of PAPERS
    language: Language = SOURCE


class Page:
    """Measured in points from the top left. Lines and text are black.

    Lay it out from left to right. In a language that is read the other way, all places are
    mirrored, but for those inside `left_to_right`.
    """

    def __init__(self, paper: Paper) -> None:
        self.width, self.height = PAPERS[paper.size]
        self.language = paper.language
        self.lines: list[ShapedLine] = []
        self.stream = new_stream()
        self.stream.set_matrix(1, 0, 0, -1, 0, self.height)
        self._is_mirrored = paper.language.is_right_to_left
        self._far_edge, self._shift = self.width, 0.0

    def enlarge(self, times: float) -> None:
        """All that is drawn from now on, about the top left corner."""
        self.stream.set_matrix(times, 0, 0, times, 0, 0)
        self._far_edge /= times

    @contextmanager
    def left_to_right(self, left: float, right: float) -> Iterator[None]:
        """For a board, dice or a sum between these edges, which move as a whole."""
        before = self._is_mirrored, self._shift
        self._is_mirrored, self._shift = False, self._seen(left, right - left) - left
        yield
        self._is_mirrored, self._shift = before

    def text(
        self,
        text: Text,
        x: float,
        y: float,
        size: float,
        bold: bool = False,
        align: float = 0,
        room: float | None = None,
    ) -> None:
        """`y` is the baseline. `align` is 0 to start at `x`, 0.5 to centre, and 1 to end there.

        Text that is wider than its `room` is set smaller.
        """
        line = shaped(self.words(text), bold)
        if room and line.width * size > room:
            size = room / line.width
        self.write(line, x - align * line.width * size, y, size)

    def measure(self, text: Text, size: float, bold: bool = False) -> float:
        return shaped(self.words(text), bold).width * size

    def words(self, text: Text) -> str:
        """In the page's language, with the marks that give them their direction."""
        return self.language.with_school_signs(marked(text, self.language))

    def write(self, line: ShapedLine, x: float, y: float, size: float) -> None:
        if line.clusters:
            self.lines.append(line)
            self.stream.stream += show_line(line, self._seen(x, line.width * size), y, size)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], weight: float, dash: float = 0
    ) -> None:
        self._choose_pen(weight, dash)
        self.stream.move_to(self._seen(start[0]), start[1])
        self.stream.line_to(self._seen(end[0]), end[1])
        self.stream.stroke()

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, weight: float
    ) -> None:
        left = self._seen(x, width)
        top, right, bottom = y, left + width, y + height
        pull = radius * _ROUND_CORNER
        self._choose_pen(weight)
        path = self.stream
        path.move_to(left + radius, top)
        path.line_to(right - radius, top)
        path.curve_to(right - pull, top, right, top + pull, right, top + radius)
        path.line_to(right, bottom - radius)
        path.curve_to(right, bottom - pull, right - pull, bottom, right - radius, bottom)
        path.line_to(left + radius, bottom)
        path.curve_to(left + pull, bottom, left, bottom - pull, left, bottom - radius)
        path.line_to(left, top + radius)
        path.curve_to(left, top + pull, left + pull, top, left + radius, top)
        path.close()
        path.stroke()

    def shape(
        self, outline: str, x: float, y: float, scale: float, pen: float = 0, fill: str = "#000000"
    ) -> None:
        """An SVG path of M, L, C and z about (x, y). It is filled, unless there is a pen."""
        path = self.stream
        steps = {"M": path.move_to, "L": path.line_to, "C": path.curve_to, "z": path.close}
        path.push_state()
        path.set_matrix(scale, 0, 0, scale, self._seen(x), y)
        path.set_color_rgb(*(part / 255 for part in bytes.fromhex(fill[1:])))
        self._choose_pen(pen)
        for step, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
            steps[step](*map(float, re.findall(r"-?[\d.]+", numbers)))
        (path.stroke if pen else path.fill)()
        path.pop_state()

    def dot(self, x: float, y: float, diameter: float) -> None:
        self.line((x, y), (x + 0.01, y), diameter)

    def _seen(self, x: float, width: float = 0) -> float:
        """The left edge, on the paper, of something that is laid out from `x`."""
        return self._far_edge - x - width if self._is_mirrored else x + self._shift

    def _choose_pen(self, weight: float, dash: float = 0) -> None:
        """Before a path begins: ISO 32000-1, section 8.2, allows none of this inside one."""
        self.stream.set_line_width(weight)
        self.stream.set_line_cap(1)
        self.stream.set_dash([dash] if dash else [], 0)
