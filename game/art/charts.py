"""Who was ahead turn by turn, and the faces that each player rolled."""

from collections import Counter
from dataclasses import dataclass

from game.art.dice import DiceView
from game.art.players import mark_art
from game.engine.review import Review
from game.language.messages import Text, msg
from game.rules.core import FACES, Options, Player, State
from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, GOLD, INK, PANEL, PAPER, SOFT, mix
from game.ui.geometry import Box, Point, columns
from game.ui.icons import icon
from game.ui.seat_colours import Seats

MARGIN = 30  # on the left, for the marks that say whose half is whose
LINE = 3
TEAM_COLOUR = "#7fdc6e"
TURNS_A_MARK = 8  # along each line, where there is one for each player
_DOT = f'<circle r="80" fill="{{}}" stroke="{INK}" stroke-width="30"/>'


@dataclass(frozen=True)
class Graph:
    """The chances after each turn, from turn 0 at the start.

    Two rivals share one line, as a team does. Three or four have one each.
    """

    box: Box
    review: Review[State]

    @staticmethod
    def title(options: Options) -> Text:
        return msg("How it was going") if options.is_team else msg("Who was ahead")

    def x_of(self, turn: int) -> float:
        share = turn / max(1, self.review.turn_count)
        return self.box.x + MARGIN + (self.box.width - MARGIN) * share

    def turn_at(self, x: float) -> int:
        share, count = (x - self.box.x - MARGIN) / (self.box.width - MARGIN), self.review.turn_count
        return min(count, max(0, round(share * count)))

    def draw(self, canvas: Canvas) -> None:
        box, known = self.box, len(self.review.turns)
        level = box.bottom if self._has_a_line_each else box.centery
        canvas.fill(Box(self.x_of(0), level - 1, box.width - MARGIN, 2), BUTTON)
        # A piece for each turn, so that a graph which is filling in draws only what is new.
        for turn in range(known):
            near = range(max(0, turn - 1), min(known, turn + 2) + 1)
            left, right = self.x_of(turn), self.x_of(turn + 1)
            piece = Box(left, box.y - LINE, right - left, box.height + 2 * LINE)
            shapes = self._lines if self._has_a_line_each else self._halves
            canvas.drawing(shapes(near, canvas.seats), piece)
        for art, place in self._marks(canvas.seats):
            canvas.sprite(art, place, 18)

    def draw_dot(self, canvas: Canvas, turn: int, colour: str = GOLD) -> None:
        turns = self.review.turns
        mover = turns[turn - 1].player if self._has_a_line_each and 0 < turn <= len(turns) else 1
        at = self._point(turn, mover) if turn <= len(turns) else (self.x_of(turn), self.box.centery)
        canvas.sprite(_DOT.format(colour), at, 22)

    def draw_cursor(self, canvas: Canvas, turn: int) -> None:
        canvas.fill(Box(self.x_of(turn) - 1, self.box.y, 2, self.box.height), SOFT)
        self.draw_dot(canvas, turn, PAPER)

    @property
    def _options(self) -> Options:
        return self.review.states[0].options

    @property
    def _has_a_line_each(self) -> bool:
        return self._options.players > 2 and not self._options.is_team

    def _point(self, turn: int, player: Player) -> Point:
        turns, options = self.review.turns, self._options
        if turn or (options.is_team and turns):
            chance = turns[max(0, turn - 1)].chances[player - 1]
        else:
            chance = 1 / max(2, options.players)
        return self.x_of(turn), self.box.bottom - self.box.height * chance

    def _marks(self, seats: Seats) -> list[tuple[str, Point]]:
        arts = {player: mark_art(player, seats.of(player).bright) for player in self._options.seats}
        if self._has_a_line_each:
            return [
                (art, self._point(turn, player))
                for player, art in arts.items()
                for turn in range(2 * player, len(self.review.turns) + 1, TURNS_A_MARK)
            ]
        ends = [(self.box.x + 9, y) for y in (self.box.top + 12, self.box.bottom - 12)]
        verdicts = [icon("tick", TEAM_COLOUR), icon("cross", SOFT)]
        return list(zip(verdicts if self._options.is_team else arts.values(), ends, strict=False))

    def _lines(self, turns: range, seats: Seats) -> str:
        return "".join(
            _line([self._point(turn, player) for turn in turns], seats.of(player).bright)
            for player in self._options.seats
        )

    def _halves(self, turns: range, seats: Seats) -> str:
        points, level = [self._point(turn, 1) for turn in turns], self.box.centery
        line = points[:1]
        for x, y in points[1:]:
            last_x, last_y = line[-1]
            if (last_y - level) * (y - level) < 0:
                line.append((last_x + (x - last_x) * (level - last_y) / (y - last_y), level))
            line.append((x, y))
        ends = [(line[-1][0], level), (line[0][0], level)]
        colours = (TEAM_COLOUR, SOFT) if self._options.is_team else [seat.bright for seat in seats]
        areas = (
            f'<polygon points="{_listed([(x, side(y, level)) for x, y in line] + ends)}" '
            f'fill="{mix(PANEL, colour, 0.55)}"/>'
            for side, colour in zip((min, max), colours, strict=False)
        )
        return "".join(areas) + _line(points, PAPER)


def _line(points: list[Point], colour: str) -> str:
    return (
        f'<polyline points="{_listed(points)}" fill="none" stroke="{colour}" '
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
    with dice.canvas.in_order(box):
        for face, column in zip(FACES, columns(box, len(FACES), 0), strict=True):
            side = min(28, column.width - 3)
            height = 3 + per_roll * counts[face]
            bar = Box(column.centerx - side / 2, floor - height, side, height)
            dice.canvas.rounded(bar, dice.canvas.seats.of(player).bright, 5)
            dice.canvas.text(str(counts[face]), Box(column.x, bar.y - 24, column.width, 22), 18)
            dice.die(face, (column.centerx, box.bottom - 17), side)
