"""A map on the board: its closed squares as one piece of scenery, its bridges and its treasure.

Shapes are written for squares of the full size, from the middle of the first.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import cycle

from game.art.lands.terrain import DECK, TREASURE_COLOUR, Terrain, terrain_of
from game.art.shapes import at, block, disc, line, patch
from game.rules.grid import GRIDS, Grid, Square
from game.rules.maps import Map
from game.sums.board_view import FULL_SIZE, GAP, RIM, BoardView
from game.sums.outlines import outline_of
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, WHITE, edge_of, mix
from game.ui.geometry import Box, Point
from game.ui.low_vision.contrast import surface
from game.ui.motion import towards

PITCH = FULL_SIZE + GAP
BANK, SHORE_RADIUS = 6, 36
RAIL = 5
TURNS = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}
LANES = 46  # across all the players' lanes on one bridge
WIDEST_LANE = 28
TREASURE, TREASURE_IN_A_PICTURE = 46, 76
NO_ENTRY = "".join(
    line("M-72 0a72 72 0 1 0 0-.1M-50-50L50 50", colour, width)
    for colour, width in ((WHITE, 42), ("#d02c28", 24))
)


def draw_terrain(canvas: Canvas, view: BoardView, shown: Map) -> None:
    """All of it that stays the same through a game."""
    if shown.closed:
        shapes = _terrain_art(shown, terrain_of(canvas.land), canvas.has_thick_marks)
        _draw_over(canvas, view, shown.closed, shapes)


def draw_lanes(
    canvas: Canvas, view: BoardView, shown: Map, held: tuple[frozenset[Square], ...]
) -> None:
    """Each player's land runs out on to a bridge, and across it to all else that they hold."""
    grid = GRIDS[view.side]
    for bridge, banks in shown.banks(grid).items():
        ends = {player: sorted(own & banks) for player, own in enumerate(held, start=1)}
        crossing = [player for player, own in ends.items() if len(own) > 1]
        room = LANES / max(1, len(crossing))
        width, shapes = min(WIDEST_LANE, room - RIM), ""
        for player in sorted(filter(ends.get, ends), key=crossing.__contains__):
            fill = canvas.seats.of(player).land
            fill = surface(fill) if canvas.has_thick_marks else fill
            if player in crossing:
                aside = room * (crossing.index(player) - (len(crossing) - 1) / 2)
                shapes += _lane(grid, _ways_across(grid, bridge, ends[player]), aside, width, fill)
            else:
                shapes += _stub(grid, bridge, ends[player][0], width, fill)
        if shapes:
            _draw_over(canvas, view, bridge, shapes)


def draw_treasure(canvas: Canvas, view: BoardView, shown: Map, plain: Collection[Square]) -> None:
    """It stays on its square once that is claimed. On a `plain` one it has a rim too."""
    art, unit = terrain_of(canvas.land).treasure, view.unit
    for square in sorted(shown.treasure):
        cell = view.cells[square]
        if square in plain:
            canvas.outline(cell, TREASURE_COLOUR, view.radius, 6 * unit)
        if view.has_numbers:
            canvas.sprite(art, view.spot(cell, 36, 35), TREASURE * unit)
        else:
            canvas.sprite(art, cell.center, TREASURE_IN_A_PICTURE * unit)


def draw_no_entry(canvas: Canvas, cell: Box, grown: float) -> None:
    if zoom := round(grown * 12) / 12:
        canvas.sprite(NO_ENTRY, cell.center, cell.width * 0.9, zoom=zoom)


def _draw_over(canvas: Canvas, view: BoardView, squares: Collection[Square], shapes: str) -> None:
    (x, y), unit = view.cells[0].center, view.unit
    bounds = reduce(Box.union, (view.cells[square] for square in squares))
    placed = f'<g transform="translate({x:.1f} {y + 2 * unit:.1f}) scale({unit:.4f})">{shapes}</g>'
    canvas.drawing(placed, bounds.inflate(6 * GAP * unit, 6 * GAP * unit))


def _middle(grid: Grid, square: Square) -> Point:
    row, column = grid.place(square)
    return column * PITCH, row * PITCH


def _way(grid: Grid, start: Square, end: Square) -> tuple[int, int]:
    """Across and down, to a neighbour."""
    (row, column), (end_row, end_column) = grid.place(start), grid.place(end)
    return end_column - column, end_row - row


# The scenery


@lru_cache(maxsize=8)
def _terrain_art(shown: Map, terrain: Terrain, is_stark: bool) -> str:
    """In high contrast its ground is dark, so that it is never taken for a player's land."""
    grid = GRIDS[len(shown.rows)]
    places = {grid.place(square)[::-1] for square in shown.closed}
    bank, ground = terrain.bank, terrain.ground
    if is_stark:
        bank, ground = mix(ground, WHITE, 0.5), mix(ground, BLACK, 0.7)

    def shore(inset: float, drop: float = 0) -> str:
        origin = (-PITCH / 2, drop - PITCH / 2)
        return outline_of(places, origin, PITCH, inset, SHORE_RADIUS - inset)

    hollow = patch(shore(3), bank) + patch(shore(3 + BANK), edge_of(ground))
    hollow += patch(shore(5 + BANK, drop=2), ground)
    return hollow + _things(grid, shown.water, terrain) + _decks(grid, shown, terrain)


def _things(grid: Grid, water: frozenset[Square], terrain: Terrain) -> str:
    """From the back to the front. Those between two squares hide where the squares meet."""
    things = [
        (_middle(grid, square), thing)
        for square, thing in zip(sorted(water), cycle(terrain.things))
    ]
    things += [
        (towards(_middle(grid, square), _middle(grid, other), 0.5), terrain.between)
        for square in water
        for other in grid.neighbours[square] & water
        if square < other
    ]
    return "".join(at(*place, art) for place, art in sorted(things, key=lambda t: t[0][::-1]))


def _decks(grid: Grid, shown: Map, terrain: Terrain) -> str:
    """Each square of a bridge has an arm to every neighbour that is not water."""
    arms = [
        (_middle(grid, square), TURNS[_way(grid, square, other)])
        for square in sorted(shown.bridges)
        for other in sorted(grid.neighbours[square] - shown.water)
    ]
    hubs = {_middle(grid, square): 0 for square in sorted(shown.bridges)} | dict(arms)

    def layer(hub: str, arm: str, drop: int = 0) -> str:
        pieces = ((hubs.items(), hub), (arms, arm))
        return "".join(
            at(x, y + drop, art, turn=turn) for each, art in pieces for (x, y), turn in each
        )

    def boards(half: float, colour: str, drop: int = 0) -> str:
        hub = block(-half, -half, 2 * half, 2 * half, colour, 8)
        return layer(hub, block(0, -half, PITCH / 2 + GAP / 2, 2 * half, colour, 0), drop)

    colour, rail, hub, arm, beside = terrain.deck
    side = boards(DECK / 2 + RAIL, edge_of(rail), drop=5)
    top = boards(DECK / 2 + RAIL, rail) + boards(DECK / 2, colour) + layer(hub, arm)
    return side + top + "".join(at(x, y, beside) for x, y in hubs)


# Land on a bridge


def _ways_across(
    grid: Grid, bridge: frozenset[Square], ends: Sequence[Square]
) -> Iterator[list[Square]]:
    """The shortest from the first of a player's squares to each of the others."""
    first, *others = ends
    ways = [[first, square] for square in sorted(grid.neighbours[first] & bridge)]
    left = set(bridge - grid.neighbours[first])
    for way in ways:
        onwards = sorted(grid.neighbours[way[-1]] & left)
        left.difference_update(onwards)
        ways.extend([*way, square] for square in onwards)
    for end in others:
        yield next([*way, end] for way in ways if end in grid.neighbours[way[-1]])


def _lane(grid: Grid, ways: Iterator[list[Square]], aside: float, width: float, fill: str) -> str:
    """Its colour reaches further than its rim, and so opens the rim of the land at each end."""
    rims, fills = "", ""
    for way in ways:
        middles = [(x + aside, y + aside) for x, y in (_middle(grid, each) for each in way[1:-1])]
        start, end = (way[0], way[1]), (way[-1], way[-2])
        rim, inner = (
            [_foot(grid, *start, aside, out), *middles, _foot(grid, *end, aside, out)]
            for out in (47, 40)
        )
        rims, fills = rims + _road(rim, WHITE, width + 2 * RIM), fills + _road(inner, fill, width)
    return rims + fills


def _stub(grid: Grid, bridge: frozenset[Square], bank: Square, width: float, fill: str) -> str:
    step = min(grid.neighbours[bank] & bridge)
    tip = _foot(grid, bank, step, 0, 64)
    return "".join(
        _road([_foot(grid, bank, step, 0, out), tip], colour, wide) + disc(*tip, wide / 2, colour)
        for out, colour, wide in ((47, WHITE, width + 2 * RIM), (40, fill, width))
    )


def _foot(grid: Grid, bank: Square, step: Square, aside: float, out: float) -> Point:
    """So far out from the middle of a bank, towards its step on to the bridge."""
    (x, y), (across, down) = _middle(grid, bank), _way(grid, bank, step)
    return (x + across * out, y + aside) if across else (x + aside, y + down * out - 2)


def _road(points: Sequence[Point], colour: str, width: float) -> str:
    path = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return (
        f'<path d="M{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
        'stroke-linejoin="round"/>'
    )
