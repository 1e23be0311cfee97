"""Territory on the board: each player's land, their strays and what they score."""

from collections.abc import Collection
from typing import NamedTuple

from game.art.dice import in_a_row
from game.art.lands.terrain import terrain_of
from game.art.players import mark_art
from game.games.territory.buildings import building_art, flag_art, grandeur
from game.games.territory.fence import draw_fence
from game.games.territory.map_view import draw_lanes, draw_no_entry, draw_terrain, draw_treasure
from game.games.territory.prospects import is_shut_in
from game.language.messages import msg
from game.rules.core import Player
from game.rules.grid import Square
from game.rules.territory import COINS, Territory
from game.sums.board_view import NO_MARKS, BoardView, Marks, draw_stripes, signed
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, GOLD, INK, WHITE, edge_of, mix
from game.ui.geometry import Box
from game.ui.motion import phase, spring, swell
from game.ui.seat_colours import SeatColours

COIN = (
    f'<circle r="88" fill="{GOLD}" stroke="{INK}" stroke-width="16"/>'
    f'<circle r="44" fill="none" stroke="{edge_of(GOLD)}" stroke-width="16"/>'
)
_GLOW = f'<rect x="-96" y="-94" width="192" height="188" rx="34" fill="{WHITE}"/>'
HELD_NUMBER, BUILDING, FLAG, HOP = 40, 30, 36, 14  # on a square of the full size
CREST = 0.5  # the share of a wave's time for which it is on any one square


class Growth(NamedTuple):
    """A claim that has just settled, and spreads through the land that it is part of."""

    before: Territory
    square: Square
    progress: float


def draw_board(
    canvas: Canvas,
    view: BoardView,
    state: Territory,
    marks: Marks = NO_MARKS,
    growth: Growth | None = None,
    priced: Collection[Square] = (),
) -> None:
    """Each `priced` square shows its worth, if neither its number nor a tag does."""
    options = state.options
    view.draw_floor(canvas, terrain_of(canvas.land).floor)
    canvas.still(draw_terrain, view, options.map)
    view.draw_squares(canvas, options.board, state.free, marks)
    for player, score in enumerate(state.scores, start=1):
        colours = canvas.seats.of(player)
        canvas.still(_draw_strays, view, state, player, colours)
        view.draw_merged(canvas, score.territory, colours.land)
    canvas.still(draw_lanes, view, options.map, state.held)
    for player, score in enumerate(state.scores, start=1):
        colours = canvas.seats.of(player)
        if marks.last in score.territory:
            canvas.outline(view.cells[marks.last].scale_by(0.9), WHITE, view.radius * 0.8, 2)
        if growth and growth.square in score.territory:
            _draw_territory(canvas, view, state, player, colours, growth)
        else:
            canvas.still(_draw_territory, view, state, player, colours)
    plain = options.map.treasure.difference(state.taken, marks.lit, [marks.hovered, marks.refused])
    canvas.still(draw_treasure, view, options.map, plain)
    if marks.refused in options.map.water and marks.shaking < 1:
        draw_no_entry(canvas, view.cells[marks.refused], spring(marks.shaking))
    canvas.still(_draw_fences, view, state)
    view.draw_marks(canvas, marks)
    if options.scoring != COINS:
        _draw_figures(canvas, view, state, set(priced).difference(marks.lit))


def _draw_fences(canvas: Canvas, view: BoardView, state: Territory) -> None:
    for player, score in enumerate(state.scores, start=1):
        if is_shut_in(state, player):
            draw_fence(canvas, view, score.territory)


def _draw_figures(
    canvas: Canvas, view: BoardView, state: Territory, priced: Collection[Square]
) -> None:
    options, strays = state.options, {s for score in state.scores for s in score.strays}
    for square in sorted(strays.union(priced)):
        cell, worth = view.cells[square], options.worth(square)
        if square in strays:
            view.figure(canvas, cell, signed(-worth), INK, across=22)
        elif worth != options.board[square]:
            view.figure(canvas, cell, msg("worth {points}", points=worth), INK)


def _draw_strays(
    canvas: Canvas, view: BoardView, state: Territory, owner: Player, colours: SeatColours
) -> None:
    """Nothing is built on them. With coins they cost nothing, and so have no stripes."""
    strays, ink = state.scores[owner - 1].strays, colours.land_ink
    for group in state.options.grid.groups(strays):
        view.draw_merged(canvas, group, colours.land, is_cut_off=True)
    for square in sorted(strays):
        cell = view.cells[square]
        if state.options.scoring == COINS:
            _draw_coins(canvas, view, cell, state.options.worth(square), times=1)
        else:
            draw_stripes(canvas, cell, _stripe_of(colours))
        view.badge(canvas, cell, mark_art(owner, ink))
        view.number(canvas, cell, str(state.options.board[square]), ink, HELD_NUMBER)


def _draw_territory(
    canvas: Canvas,
    view: BoardView,
    state: Territory,
    owner: Player,
    colours: SeatColours,
    growth: Growth | None = None,
) -> None:
    land, board, unit = state.scores[owner - 1].territory, state.options.board, view.unit
    old = growth.before.scores[owner - 1].territory if growth else land
    waves = _waves(state, land, growth) if growth else dict.fromkeys(land, 1.0)
    is_join, rank = len(land - old) > 1, grandeur(len(land))
    is_rebuilt = rank != grandeur(len(old))
    capital = max(sorted(land), key=board.__getitem__, default=None)
    roof = colours.plate if colours.land_ink == INK else colours.bright
    for square in sorted(land):
        cell, wave, is_new = view.cells[square], waves[square], square not in old
        if growth and is_new and square != growth.square and state.options.scoring != COINS:
            draw_stripes(canvas, cell, _stripe_of(colours), 1 - phase(wave, 0, 0.4))
        if is_join and 0 < wave < 1:
            canvas.sprite(_GLOW, cell.center, cell.width, opacity=0.6 * swell(wave))
        cell = cell.move(0, -HOP * unit * swell(wave) * (1 if is_join else 0.3))
        if square == capital:
            risen = spring(wave) if is_new else 1
            _stand(canvas, view, flag_art(owner, colours.plate), cell, (-24, -17), FLAG, risen)
        if view.has_numbers:
            art = building_art(rank if wave > 0 else grandeur(len(old)), square, roof)
            risen = spring(wave) if is_new or (is_rebuilt and wave > 0) else 1
            _stand(canvas, view, art, cell, (-29, 44), BUILDING, risen)
        if state.options.scoring == COINS:
            _draw_coins(canvas, view, cell, state.options.worth(square), times=2)
        number = cell.inset(left=13 * unit, right=5 * unit)  # inside the rim, however it grows
        view.number(canvas, number, str(board[square]), colours.land_ink, HELD_NUMBER)


def _waves(state: Territory, land: frozenset[Square], growth: Growth) -> dict[Square, float]:
    """How far the wave is over each square. It goes round corners, as the land does."""
    rings, left = [frozenset({growth.square})], land - {growth.square}
    while left:
        rings.append(frozenset(s for s in left if state.options.neighbours[s] & rings[-1]))
        left -= rings[-1]
    step = (1 - CREST) / len(rings)
    return {
        square: phase(growth.progress, number * step, number * step + CREST)
        for number, ring in enumerate(rings)
        for square in ring
    }


def _stand(
    canvas: Canvas,
    view: BoardView,
    art: str,
    cell: Box,
    foot: tuple[int, int],
    size: int,
    risen: float,
) -> None:
    """It grows from its foot."""
    if zoom := round(risen * 12) / 12:
        centre = view.spot(cell, foot[0], foot[1] - zoom * size / 2)
        canvas.sprite(art, centre, size * view.unit, zoom=zoom)


def _draw_coins(canvas: Canvas, view: BoardView, cell: Box, worth: int, times: int) -> None:
    """Those of treasure lie at the top, since the treasure has their usual place."""
    middle, step = (view.spot(cell, 18, -33), 13) if worth > 1 else (view.spot(cell, 22, 31), 19)
    for place in in_a_row(middle, worth * times, step * view.unit):
        canvas.sprite(COIN, place, 23 * view.unit)


def _stripe_of(colours: SeatColours) -> str:
    is_light = colours.land_ink == INK
    return mix(colours.land, WHITE, 0.45) if is_light else mix(colours.land, BLACK, 0.35)
