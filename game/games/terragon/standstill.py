"""The warning of a standstill: turns left, who would win, and what would keep the game going."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.art.dice import in_a_row
from game.art.furniture import draw_plate
from game.art.hexagons import hexagon
from game.art.players import mark_art
from game.art.shapes import line
from game.language.messages import Text, msg, plural
from game.rules.core import Player, leader, other
from game.rules.terragon import Terragon
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, mix
from game.ui.geometry import Box, columns
from game.ui.icons import icon
from game.ui.mirroring import directional

WARNING_TURNS = 3
PICTURE_HEIGHT = 46
FAINT = mix(PAPER, INK, 0.5)

FLAG = (
    f'<path d="M-62-84V90" stroke="{INK}" stroke-width="16" stroke-linecap="round"/>'
    f'<path d="M-62-80H82V28H-62z" fill="{PAPER}" stroke="{INK}" stroke-width="8"/>'
    f'<path d="M-62-80h36v108h-36zM10-80h36v108h-36zM-62-44H82v36H-62z" fill="{INK}" '
    'fill-rule="evenodd"/>'
)
CROWN = line("M-70 62L-86-50L-40-6L0-72L40-6L86-50L70 62z", INK, 12, GOLD)
PLAY_ON = directional(
    f'<circle r="92" fill="{INK}"/><path d="M-28-48L54 0L-28 48z" fill="{PAPER}"/>'
)
MISSING_TILE = (
    f'{hexagon("none", INK, 13, 92)}<path d="M-34 0H34M0-34V34" stroke="{INK}" '
    'stroke-width="18" stroke-linecap="round"/>'
)


@dataclass(frozen=True)
class Standstill:
    movers: tuple[Player, ...]  # whose the last turns are, from the present one on
    hands: tuple[int, ...]
    missing: int  # tiles that the table lacks for a new highest count

    @classmethod
    def coming(cls, state: Terragon) -> "Standstill | None":
        if state.turn is None or state.turns_to_standstill > WARNING_TURNS:
            return None
        turns = range(state.turns_to_standstill)
        movers = tuple(other(state.turn) if turn % 2 else state.turn for turn in turns)
        return cls(movers, state.points, max(0, state.highest_count + 1 - len(state.tiles)))

    def draw(self, canvas: Canvas, box: Box, names: Sequence[Text]) -> None:
        draw_plate(canvas, box)
        room = box.inflate(-28, -6)
        if not self.missing:
            canvas.sprite(icon("tick", INK), (room.x + 50, room.centery), 56)
            canvas.sprite(PLAY_ON, (room.right - 50, room.centery), 48)
            words = msg("The table is big enough now. Keep it that big until this turn ends.")
            canvas.text(words, room.inflate(-200, 0), 23, INK, wrap=True, aloud=True)
            return
        parts = (
            (self._draw_turns, self._tell_turns()),
            (self._draw_hands, self._tell_leader(names)),
            (self._draw_missing, self._tell_missing()),
        )
        for cell, (draw, told) in zip(columns(room, len(parts), 22), parts, strict=True):
            draw(canvas, cell.move_to(height=PICTURE_HEIGHT))
            below = cell.move(0, PICTURE_HEIGHT).move_to(height=cell.height - PICTURE_HEIGHT)
            canvas.text(told, below, 19, INK, wrap=True, aloud=True)
            if cell.x > room.x:
                canvas.fill(cell.inflate(0, -12).move_to(x=cell.x - 12, width=2), FAINT)

    def _tell_turns(self) -> Text:
        return plural(
            "Only {count} turn left, then the game stops",
            "Only {count} turns left, then the game stops",
            len(self.movers),
        )

    def _tell_leader(self, names: Sequence[Text]) -> Text:
        if ahead := leader(*self.hands):
            return msg("If it stopped now, {name} would win", name=names[ahead - 1])
        return msg("If it stopped now, it would be a draw")

    def _tell_missing(self) -> Text:
        return plural(
            "To play on, the table needs {count} more tile",
            "To play on, the table needs {count} more tiles",
            self.missing,
        )

    def _draw_turns(self, canvas: Canvas, box: Box) -> None:
        """The players' marks, queuing for the finish."""
        *places, finish = in_a_row(box.center, len(self.movers) + 1, 56)
        for player, (x, y) in zip(self.movers, places, strict=True):
            canvas.sprite(mark_art(player, canvas.seats.of(player).plate), (x, y), 36)
            canvas.sprite(icon("next", FAINT), (x + 28, y), 16)
        canvas.sprite(FLAG, finish, 44)

    def _draw_hands(self, canvas: Canvas, box: Box) -> None:
        """A row of tiles for each hand, and a crown on the longer."""
        pitch = min(16, (box.width - 64) / max(self.hands))
        left = box.centerx - (pitch * max(self.hands) + 64) / 2
        for player, held in enumerate(self.hands, start=1):
            colour, y = canvas.seats.of(player).plate, box.y + 22 * player - 8
            canvas.sprite(mark_art(player, colour), (left + 11, y), 22)
            for number in range(held):
                place = (left + 28 + pitch * (number + 0.5), y)
                canvas.sprite(hexagon(colour, colour, 0, 100), place, pitch)
            if player == leader(*self.hands):
                canvas.sprite(CROWN, (left + 48 + pitch * held, y - 1), 30)

    def _draw_missing(self, canvas: Canvas, box: Box) -> None:
        """An empty tile for each that the table needs, on the way to playing on."""
        pitch = min(42, (box.width - 64) / self.missing)
        places = in_a_row((box.centerx - 32, box.centery), self.missing, pitch)
        for place in places:
            canvas.sprite(MISSING_TILE, place, pitch * 1.1)
        end = places[-1][0] + pitch / 2
        canvas.sprite(icon("next", FAINT), (end + 11, box.centery), 16)
        canvas.sprite(PLAY_ON, (end + 43, box.centery), 40)
