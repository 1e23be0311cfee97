"""A player's tiles, a row for each colour, and the tiles that they have still to place."""

from collections import Counter

from game.art.dice import in_a_row
from game.art.effects import SPARK
from game.art.hexagons import SPRITE_PER_RADIUS, hexagon
from game.art.players import draw_heading
from game.art.portraits import Portrait, draw_bubble
from game.games.terragon.views.tiles import draw_tile
from game.language.messages import Text
from game.rules.core import Player
from game.rules.terragon import Colour, Hand
from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, DANGER, GOLD, INK, PAPER, SOFT, WHITE
from game.ui.geometry import PANEL_RADIUS, Box, Point
from game.ui.icons import icon

HEADING, BUBBLE = 100, 54
TALLEST_ROW = 92
LARGEST_RADIUS = 31
_PIP = f'<circle r="80" fill="{{}}" stroke="{PAPER}" stroke-width="20"/>'
NO_TILE = f'{hexagon("none", DANGER, 8)}<g transform="scale(.7)">{icon("cross", DANGER)}</g>'
GLINT = f'<g stroke="{INK}" stroke-width="12">{SPARK.format(WHITE)}</g>'


class HandView:
    def __init__(self, box: Box, hand: Hand, may_speak: bool = False) -> None:
        self._box, above = box, HEADING + BUBBLE * may_speak
        self._counts = Counter(hand)
        height = min(TALLEST_ROW, (box.height - above - 10) / max(1, len(self._counts)))
        self.radius = min(LARGEST_RADIUS, height * 0.45)
        first = box.inset(left=9, top=above, right=9).move_to(height=height)
        self.rows = {
            colour: first.move(0, number * height) for number, colour in enumerate(self._counts)
        }

    @property
    def count_place(self) -> Point:
        return self._box.right - 50, self._box.y + 50

    def draw_danger(self, canvas: Canvas, warning: Text) -> None:
        canvas.outline(self._box.inflate(-4, -4), DANGER, PANEL_RADIUS - 2, 5)
        canvas.pill(warning, (self._box.centerx, self._box.y - 6), 22, DANGER, INK)

    def centre_of(self, colour: Colour, number: int = -1) -> Point:
        """Where a tile of the hand lies; by default, the last of its colour."""
        row = self.rows[colour]
        return row.x + 54 + self.radius * 1.78 * (number % self._counts[colour]), row.centery

    def draw(
        self,
        canvas: Canvas,
        player: Player,
        name: Text,
        face: Portrait,
        *,
        chosen: Colour | None,
        on_their_way: Counter[Colour],
        won: Counter[Colour],
    ) -> None:
        """The tiles just `won` shine."""
        canvas.panel(self._box)
        arrived = self._counts - on_their_way
        centre = draw_heading(canvas, self._box, player, name, arrived.total(), face)
        if face.words:
            room = self._box.inset(left=10, top=HEADING + 2, right=10).move_to(height=BUBBLE - 6)
            draw_bubble(canvas, face.words, room, centre)
        for key, (colour, row) in enumerate(self.rows.items(), start=1):
            if colour == chosen:
                canvas.rounded(row, BUTTON, 16)
                canvas.outline(row, GOLD, 16, 3)
            if chosen:
                canvas.text(str(key), row.inset(left=7).move_to(width=18), 17, SOFT)
            for number in range(arrived[colour]):
                place = self.centre_of(colour, number)
                draw_tile(canvas, colour, place, self.radius)
                if number >= self._counts[colour] - won[colour]:
                    self._shine(canvas, place)
        if not self._counts:
            canvas.sprite(NO_TILE, self._box.center, 170)

    def _shine(self, canvas: Canvas, centre: Point) -> None:
        (x, y), radius = centre, self.radius
        canvas.sprite(hexagon("none", GOLD, 14, 94), centre, radius * SPRITE_PER_RADIUS)
        canvas.sprite(GLINT, (x + radius * 0.7, y - radius * 0.7), radius * 1.2)
        canvas.sprite(GLINT, (x - radius * 0.7, y + radius * 0.6), radius * 0.7)


def draw_countdown(canvas: Canvas, centre: Point, rolled: int, left: int) -> None:
    """The pips of the roll: each is full while its tile is still to be placed."""
    x, y = centre
    if rolled <= 3:
        places = in_a_row(centre, rolled, 33)
    else:
        places = in_a_row((x, y - 17), 3, 33) + in_a_row((x, y + 17), rolled - 3, 33)
    for number, place in enumerate(places):
        canvas.sprite(_PIP.format(PAPER if number < left else "none"), place, 26)
