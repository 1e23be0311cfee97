"""Who was ahead turn by turn, and the faces that each player rolled."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.core import FACES, PLAYERS, Player
from game.ui.canvas import Canvas
from game.ui.theme import (
    BUTTON,
    GOLD,
    INK,
    PANEL,
    PAPER,
    PLAYER_COLOURS,
    SOFT,
    Box,
    Point,
    columns,
    mix,
)
from game.views.dice import DiceView
from game.views.players import mark_art

MARGIN = 30  # on the left, for the marks that say whose half is whose
LINE = 3
_FILLS = {player: mix(PANEL, colour, 0.55) for player, colour in PLAYER_COLOURS.items()}
_DOT = f'<circle r="80" fill="{{}}" stroke="{INK}" stroke-width="30"/>'


@dataclass(frozen=True)
class Graph:
    """Player 1's chance after each turn. Turn 0 is the start, where the two are level."""

    box: Box
    turn_count: int
    chances: Sequence[float]

    def x_of(self, turn: int) -> float:
        return self.box.x + MARGIN + (self.box.width - MARGIN) * turn / max(1, self.turn_count)

    def turn_at(self, x: float) -> int:
        share = (x - self.box.x - MARGIN) / (self.box.width - MARGIN)
        return min(self.turn_count, max(0, round(share * self.turn_count)))

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        for player, y in zip(PLAYERS, (box.top + 12, box.bottom - 12), strict=True):
            canvas.sprite(mark_art(player, PLAYER_COLOURS[player]), (box.x + 9, y), 18)
        canvas.fill(Box(self.x_of(0), box.centery - 1, box.width - MARGIN, 2), BUTTON)
        # A piece for each turn, so that a graph which is filling in draws only what is new.
        for turn in range(len(self.chances)):
            near = range(max(0, turn - 1), min(len(self.chances), turn + 2) + 1)
            left, right = self.x_of(turn), self.x_of(turn + 1)
            piece = Box(left, box.y - LINE, right - left, box.height + 2 * LINE)
            canvas.drawing(self._shapes([self._point(n) for n in near]), piece)

    def draw_dot(self, canvas: Canvas, turn: int, colour: str = GOLD) -> None:
        known = turn <= len(self.chances)
        at = self._point(turn) if known else (self.x_of(turn), self.box.centery)
        canvas.sprite(_DOT.format(colour), at, 22)

    def draw_cursor(self, canvas: Canvas, turn: int) -> None:
        canvas.fill(Box(self.x_of(turn) - 1, self.box.y, 2, self.box.height), SOFT)
        self.draw_dot(canvas, turn, PAPER)

    def _point(self, turn: int) -> Point:
        chance = self.chances[turn - 1] if turn else 0.5
        return self.x_of(turn), self.box.bottom - self.box.height * chance

    def _shapes(self, points: list[Point]) -> str:
        level = self.box.centery
        line = points[:1]
        for x, y in points[1:]:
            last_x, last_y = line[-1]
            if (last_y - level) * (y - level) < 0:
                line.append((last_x + (x - last_x) * (level - last_y) / (y - last_y), level))
            line.append((x, y))
        ends = [(line[-1][0], level), (line[0][0], level)]
        above = _listed([(x, min(y, level)) for x, y in line] + ends)
        below = _listed([(x, max(y, level)) for x, y in line] + ends)
        return (
            f'<polygon points="{above}" fill="{_FILLS[1]}"/>'
            f'<polygon points="{below}" fill="{_FILLS[2]}"/>'
            f'<polyline points="{_listed(points)}" fill="none" stroke="{PAPER}" '
            f'stroke-width="{LINE}" stroke-linejoin="round"/>'
        )


def _listed(points: list[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def draw_faces(dice: DiceView, box: Box, player: Player, counts: Counter[int], most: int) -> None:
    """A bar for each face, with how often it came up, against a line for an even share."""
    floor = box.bottom - 38
    per_roll = (floor - box.y - 28) / max(1, most)
    even = floor - 3 - per_roll * counts.total() / len(FACES)
    dice.canvas.fill(Box(box.x, even - 1, box.width, 2), BUTTON)
    for face, column in zip(FACES, columns(box, len(FACES), 8), strict=True):
        height = 3 + per_roll * counts[face]
        bar = Box(column.centerx - 14, floor - height, 28, height)
        dice.canvas.rounded(bar, PLAYER_COLOURS[player], 5)
        dice.canvas.text(str(counts[face]), Box(column.x, bar.y - 24, column.width, 22), 18)
        dice.die(face, (column.centerx, box.bottom - 17), 28)
