"""Finding text in a PDF that is cut, too small, off the page, or over other text or a line."""

import re
from itertools import combinations, pairwise

from tests.paper.reading import drawings, pieces_of

SMALLEST_MARGIN = 26  # points: a centimetre, less what an accent or a tail may overhang
SMALLEST_TYPE = 6.5
PATH_STEP = re.compile(r"^(?:([-\d. ]+) )?(q|Q|cm|m|l|c|h|S|f)$", re.MULTILINE)


def faults_in(data, smallest=SMALLEST_TYPE):
    width, height = map(float, re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", data).groups())
    for pieces, drawing in zip(pieces_of(data), drawings(data), strict=True):
        enlarged = re.match(r"[^\n]+\n(\S+) 0 0 \1 0 0 cm", drawing)
        times = float(enlarged[1]) if enlarged else 1
        strokes = list(
            _strokes(drawing[enlarged.end() :] if enlarged else drawing.partition("\n")[2])
        )
        inked = [(piece, _around(piece.inks)) for piece in pieces if piece.inks]
        for piece, box in inked:
            left, top, right, bottom = (edge * times for edge in box)
            if min(left, top, width - right, height - bottom) < SMALLEST_MARGIN:
                yield f"leaves the page: {piece.text}"
            if piece.size * times < smallest:
                yield f"is only {piece.size * times:.1f} points: {piece.text}"
            if "…" in piece.text:
                yield f"is cut: {piece.text}"
            if piece.has_box:
                yield f"lacks a letter: {piece.text}"
            near = [stroke for stroke in strokes if _meet(stroke[0], box)]
            if any(_crosses(*ends, ink) for _, ends in near for ink in piece.inks):
                yield f"crosses a line: {piece.text}"
        for (one, box), (other, other_box) in combinations(inked, 2):
            if _meet(box, other_box) and any(_meet(a, b) for a in one.inks for b in other.inks):
                yield f"overlaps: {one.text} / {other.text}"


def _strokes(drawing):
    """Each piece of a path, as the box around it and its two ends. A curve counts as straight."""
    scale, left, top, path = 1, 0, 0, []
    for numbers, operator in PATH_STEP.findall(drawing):
        values = [float(number) for number in numbers.split()]
        if operator == "cm":
            scale, left, top = values[0], *values[4:]
        elif operator == "Q":
            scale, left, top = 1, 0, 0
        elif operator in ("m", "l", "c"):
            if operator == "m":
                path.append([])
            path[-1].append((left + values[-2] * scale, top + values[-1] * scale))
        elif operator == "h":
            path[-1].append(path[-1][0])
        elif operator in ("S", "f"):
            for start, end in (ends for points in path for ends in pairwise(points)):
                yield _around([start * 2, end * 2]), (start, end)
            path = []


def _around(boxes):
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _meet(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _crosses(start, end, box):
    (x, y), (to_x, to_y) = start, end
    corners = [(across, down) for across in box[::2] for down in box[1::2]]
    sides = {(to_x - x) * (down - y) > (to_y - y) * (across - x) for across, down in corners}
    return len(sides) == 2 and _meet(_around([start * 2, end * 2]), box)
