"""The small crowns that count rounds, at the table and on the plate over the results."""

from collections.abc import Sequence

from game.art.effects import draw_impact
from game.art.furniture import draw_plate
from game.art.pictograms import CUP
from game.art.shapes import blunt, disc, line
from game.engine.rounds import Crowns
from game.language.messages import Text
from game.rules.core import Player
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, edge_of
from game.ui.geometry import Box, Point, around, columns
from game.ui.motion import bounce, phase
from game.ui.widgets import ON_CREAM

_OUTLINE = "M-62 52L-78-36L-36-4L0-56L36-4L78-36L62 52Z"
WON = (
    line(_OUTLINE, INK, 34)
    + blunt(_OUTLINE, GOLD, 14)
    + line("M-60 50H60", edge_of(GOLD), 14)
    + disc(0, 16, 14, "#e8453c")
)
TO_WIN = (  # hollow, so that it differs by more than colour
    f'<path d="{_OUTLINE}" fill="{PAPER}" fill-opacity=".75" stroke="{INK}" stroke-opacity=".6" '
    'stroke-width="12" stroke-linejoin="round"/>'
)
PLATE_HEIGHT, SCORE_WIDTH = 80, 132


def row_of_places(box: Box, count: int) -> list[Point]:
    """Side by side in the middle of a box, each as wide as that is high."""
    row = box.centred(width=min(box.width, count * box.height))
    return [cell.center for cell in columns(row, count, 0)]


def draw_crowns(
    canvas: Canvas, places: Sequence[Point], size: float, won: int, landing: float = 1
) -> None:
    """`landing` is the progress of the newest one, which drops into its place."""
    for number, (x, y) in enumerate(places, start=1):
        is_landing = number == won and landing < 1
        canvas.sprite(WON if number <= won and not is_landing else TO_WIN, (x, y), size)
        if is_landing and landing:
            canvas.sprite(WON, (x, y - 2 * size * bounce(landing, 1)), size)
            draw_impact(canvas, (x, y), size, phase(landing, 0.3, 1), 2)


def draw_crowns_plate(
    canvas: Canvas,
    box: Box,
    names: Sequence[Text],
    crowns: Crowns,
    score: Sequence[int],
    newest: tuple[Player | None, float],
) -> None:
    """Two may have a lasting `score` between them. `newest` is a winner and their crown's fall."""
    draw_plate(canvas, box)
    room = box.inflate(-16, -8)
    cells = columns(room, len(names), SCORE_WIDTH if score else 10)
    if score:
        _draw_score(canvas, room.centred(width=SCORE_WIDTH - 8), score)
    for player, (name, won, cell) in enumerate(zip(names, crowns.won, cells, strict=True), start=1):
        heading, row = cell.cut_top(34)
        canvas.text(name, heading, 24, INK, wrap=True)
        size = min(row.height + 4, row.width / crowns.places)
        places = row_of_places(row.centred(height=size), crowns.places)
        draw_crowns(canvas, places, size, won, newest[1] if player == newest[0] else 1)
        if player > 1 and not score:
            canvas.rounded(around((cell.x - 5, cell.centery), 4, cell.height - 16), ON_CREAM, 2)


def _draw_score(canvas: Canvas, box: Box, score: Sequence[int]) -> None:
    canvas.rounded(box.inflate(0, -12), INK, 18)
    one, cup, other = columns(box.inflate(-8, 0), 3, 0)
    canvas.sprite(CUP, cup.center, cup.width)
    for wins, cell in zip(score, (one, other), strict=True):
        canvas.text(str(wins), cell, 30, PAPER)
