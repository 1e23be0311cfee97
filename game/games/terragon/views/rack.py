"""A player's tiles in a wooden rack, which empties from the top like a jar."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import NamedTuple, TypeAlias

from game.art.effects import SPARK
from game.art.furniture import draw_frame, inside_frame
from game.art.hexagons import SPRITE_PER_RADIUS, hexagon
from game.games.terragon.views.tiles import draw_tile
from game.language.messages import Text
from game.rules.terragon import Colour, Hand
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, DANGER, GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, Point, around, grid
from game.ui.icons import icon

Piece: TypeAlias = tuple[Colour, int]  # a colour, and how many more of it come after this tile

GRIDS = ((3, 4), (4, 5), (5, 6))  # across and down; the first with room for either hand is used
FLOOR, RIM = "#2b2f66", 13
UNDER_PLATE = 26
LIFT = 0.16  # of the chosen tile, in its radii
NO_TILE = f'{hexagon("none", DANGER, 8)}<g transform="scale(.7)">{icon("cross", DANGER)}</g>'
GLINT = f'<g stroke="{INK}" stroke-width="12">{SPARK.format(WHITE)}</g>'
_SOCKET = hexagon(mix(FLOOR, BLACK, 0.3), "none", 0, 70)
_CHOSEN = hexagon(INK, GOLD, 13, 100)


class Rack(NamedTuple):
    box: Box
    cells: tuple[Box, ...]
    homes: Mapping[Piece, Box]  # in reading order

    @property
    def radius(self) -> float:
        return min(self.cells[0].height / 2, self.cells[0].width / 1.85)

    def first_of(self, colour: Colour) -> Piece:
        """The tile that is placed next."""
        return next(piece for piece in self.homes if piece[0] is colour)

    def box_of(self, colour: Colour) -> Box:
        """Round those of its tiles that are in one row with the first."""
        cells = [cell for (own, _), cell in self.homes.items() if own is colour]
        return reduce(Box.union, (cell for cell in cells if cell.y == cells[0].y))


@lru_cache(maxsize=8)
def rack_of(box: Box, hand: Hand, most_held: int) -> Rack:
    """Both racks have as many sockets, so that the fuller one is plainly ahead."""
    across, down = next(size for size in GRIDS if size[0] * size[1] >= most_held)
    room = inside_frame(box, RIM).inset(left=6, top=UNDER_PLATE, right=6, bottom=5)
    cells = tuple(grid(room, across, down, 0))
    pieces = [(colour, hand[number + 1 :].count(colour)) for number, colour in enumerate(hand)]
    return Rack(box, cells, dict(zip(pieces, cells[len(cells) - len(hand) :], strict=True)))


class RackView(NamedTuple):
    rack: Rack
    places: Mapping[Piece, Point]  # of the tiles that are in it just now

    def has_at(self, colour: Colour, point: Point) -> bool:
        size = self.rack.cells[0].size
        places = (place for (own, _), place in self.places.items() if own is colour)
        return any(around(place, *size).collidepoint(point) for place in places)

    def draw(self, canvas: Canvas, chosen: Colour | None, won: Counter[Colour]) -> None:
        """The tiles just `won` shine."""
        rack, radius = self.rack, self.rack.radius
        canvas.still(_draw_empty, rack.box, rack.cells, radius)
        held = Counter(colour for colour, _ in rack.homes)
        for (colour, after), (x, y) in self.places.items():
            if colour is chosen:
                lift = LIFT * radius if after == held[colour] - 1 else 0
                canvas.sprite(_CHOSEN, (x, y - lift), radius * SPRITE_PER_RADIUS)
                draw_tile(canvas, colour, (x, y - lift), radius * 0.9)
            else:
                draw_tile(canvas, colour, (x, y), radius * 0.94)
            if after >= held[colour] - won[colour]:
                canvas.sprite(GLINT, (x + radius * 0.6, y - radius * 0.6), radius * 1.1)
                canvas.sprite(GLINT, (x - radius * 0.6, y + radius * 0.55), radius * 0.65)

    def draw_keys(self, canvas: Canvas) -> None:
        """The digit that picks each colour."""
        colours = dict.fromkeys(colour for colour, _ in self.rack.homes)
        for key, colour in enumerate(colours, start=1):
            cell = self.rack.box_of(colour)
            canvas.pill(str(key), (cell.x + 9, cell.bottom - 12), 15, PAPER, INK)

    def draw_danger(self, canvas: Canvas, warning: Text) -> None:
        """So few tiles leave the top of the rack free for it."""
        floor = inside_frame(self.rack.box, RIM)
        canvas.outline(floor, DANGER, 19, 6)
        sign = floor.inset(left=14, top=UNDER_PLATE + 4, right=14).move_to(height=54)
        canvas.rounded(sign, DANGER, 18)
        canvas.text(warning, sign.inflate(-16, -2), 23, INK, wrap=True)
        if not self.rack.homes:
            canvas.sprite(NO_TILE, floor.inset(top=sign.bottom - floor.y).center, 150)


def _draw_empty(canvas: Canvas, box: Box, cells: tuple[Box, ...], radius: float) -> None:
    draw_frame(canvas, box, FLOOR, RIM)
    for cell in cells:
        canvas.sprite(_SOCKET, cell.center, radius * SPRITE_PER_RADIUS)
