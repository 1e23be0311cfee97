"""A turn of a replay, one tile at a time, on a table that keeps still for the whole turn."""

from game.engine.timeline import TurnMoves
from game.games.terragon.views.table import LIT_SPACE, TableView
from game.games.terragon.views.tiles import tile_art
from game.language.messages import msg
from game.rules.terragon import Place, Terragon
from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, GOLD, INK, PAPER
from game.ui.geometry import Box

CAPTION = 48


def draw_tile_by_tile(canvas: Canvas, box: Box, line: TurnMoves[Terragon], made: int) -> None:
    moves = [move for move in line.moves if isinstance(move, Place)]
    state, room = line.states[made], box.move_to(height=box.height - CAPTION)
    view = TableView.picture_of(canvas, room, line.rolled, [move.space for move in moves])
    view.position(state)
    view.recent(sorted({move.space for move in moves[:made]} & state.table.keys()))
    if line.instead_of and made < len(moves):
        _point_out(view, state, moves[made])
        caption = msg("Better: tile {number} of {count}", number=made + 1, count=len(moves))
    else:
        _mark_latest(view, line.states[made - 1], moves[made - 1])
        caption = msg("Tile {number} of {count}", number=made, count=len(moves))
        caption = msg("After the better turn") if line.instead_of else caption
    colour, ink = (GOLD, INK) if line.instead_of else (BUTTON, PAPER)
    canvas.pill(caption, (box.centerx, box.bottom - 16), 22, colour, ink)


def _point_out(view: TableView, state: Terragon, move: Place) -> None:
    """The space, the tile hovering over it, and rings round what it will capture."""
    x, y = view.camera.centre_of(move.space)
    view.stamp(LIT_SPACE, [move.space])
    view.rings(state.captures(move.space))
    view.sprite(tile_art(move.colour), (x, y - view.camera.radius * 0.62), 0.5)


def _mark_latest(view: TableView, before: Terragon, move: Place) -> None:
    """A frame round the tile, and what it captured, shrinking away."""
    view.focus(move.space)
    for space in before.captures(move.space):
        view.sprite(tile_art(before.table[space]), view.camera.centre_of(space), 0.55, opacity=0.7)
