"""The editor's grid: each number with its chance, each slip marked, and the names of places."""

from collections.abc import Callable, Collection

from game.arithmetic.board_view import BoardView
from game.arithmetic.boards.draft import LONGEST_ENTRY, BoardDraft
from game.language.messages import Text, msg
from game.rules.grid import GRIDS
from game.rules.sums import SumKind
from game.ui.canvas import Canvas
from game.ui.icons import icon
from game.ui.theme import BUTTON, GOLD, PAPER, SOFT, Box, around

VIEWS = {grid: BoardView(Box(88, 190, 498, 498), side) for side, grid in GRIDS.items()}


def draw_draft(
    canvas: Canvas, draft: BoardDraft, allowed: Collection[int], chance: Callable[[int], Text]
) -> None:
    grid, view = draft.grid, VIEWS[draft.grid]
    for index, letter in enumerate(grid.letters):
        top, left = view.cells[index], view.cells[grid.square_at(index, 0)]
        canvas.text(letter, around((top.centerx, top.y - 25), 32), 22, SOFT)
        canvas.text(str(index + 1), around((left.x - 26, left.centery), 32), 22, SOFT)
    wanted = msg("no sum") if allowed == SumKind.TIMES.numbers else msg("1 to 18")
    for cell, entry, number in zip(view.cells, draft.entries, draft.numbers, strict=True):
        view.slab(canvas, cell, PAPER if number in allowed else BUTTON)
        if number and number in allowed:
            view.number(canvas, cell, str(number))
            view.label(canvas, cell, chance(number), 18)
        elif entry:
            shown = entry if len(entry) <= LONGEST_ENTRY else f"{entry[: LONGEST_ENTRY - 1]}…"
            canvas.text(shown, cell.inflate(-8, 0), 38 * view.unit, GOLD)
            view.label(canvas, cell, wanted, 18, GOLD)
            view.badge(canvas, cell, icon("cross", GOLD))
    if not draft.is_past_the_end:
        view.ring(canvas, view.cells[draft.cursor])
