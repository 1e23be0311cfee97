"""A player's tiles, a row for each colour, and the tiles that they have still to place."""

from collections import Counter

from game.games.terragon.views.tiles import draw_tile
from game.language.messages import Text
from game.rules.core import Player
from game.rules.terragon import Colour, Hand
from game.ui.canvas import Canvas
from game.ui.theme import BUTTON, DANGER, GOLD, INK, PANEL_RADIUS, PLAYER_COLOURS, SOFT, Box, Point
from game.views.dice import in_a_row
from game.views.hexagons import hexagon
from game.views.players import draw_heading
from game.views.portraits import Portrait, draw_bubble

HEADING, BUBBLE = 100, 54
TALLEST_ROW = 92
LARGEST_RADIUS = 31


class HandView:
    def __init__(self, box: Box, hand: Hand, may_speak: bool = False) -> None:
        self._box, above = box, HEADING + BUBBLE * may_speak
        self._counts = Counter(hand)
        height = min(TALLEST_ROW, (box.height - above - 10) / max(1, len(self._counts)))
        self.radius = min(LARGEST_RADIUS, height * 0.45)
        self.rows = {
            colour: Box(box.x + 9, box.y + above + number * height, box.width - 18, height)
            for number, colour in enumerate(self._counts)
        }

    @property
    def count_place(self) -> Point:
        return self._box.right - 50, self._box.y + 50

    def draw_danger(self, canvas: Canvas, warning: Text) -> None:
        canvas.outline(self._box.inflate(-4, -4), DANGER, PANEL_RADIUS - 2, 5)
        canvas.pill(warning, (self._box.centerx, self._box.bottom - 6), 22, DANGER, INK)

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
    ) -> None:
        canvas.panel(self._box)
        arrived = self._counts - on_their_way
        centre = draw_heading(canvas, self._box, player, name, arrived.total(), face)
        if face.words:
            room = Box(
                self._box.x + 10, self._box.y + HEADING + 2, self._box.width - 20, BUBBLE - 6
            )
            draw_bubble(canvas, face.words, room, centre)
        for key, (colour, row) in enumerate(self.rows.items(), start=1):
            if colour == chosen:
                canvas.rounded(row, BUTTON, 16)
                canvas.outline(row, GOLD, 16, 3)
            if chosen:
                canvas.text(str(key), Box(row.x + 7, row.y, 18, row.height), 17, SOFT)
            for number in range(arrived[colour]):
                draw_tile(canvas, colour, self.centre_of(colour, number), self.radius)


def draw_countdown(canvas: Canvas, centre: Point, player: Player, rolled: int, left: int) -> None:
    """A small tile for each pip of the roll: full while it is still to be placed."""
    colour = PLAYER_COLOURS[player]
    x, y = centre
    if rolled <= 3:
        places = in_a_row(centre, rolled, 33)
    else:
        places = in_a_row((x, y - 17), 3, 33) + in_a_row((x, y + 17), rolled - 3, 33)
    for number, place in enumerate(places):
        canvas.sprite(hexagon(colour if number < left else "none", colour, 12, 88), place, 38)
