"""The warning of a standstill: the turns that are left, and what would keep the game going."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.art.dice import in_a_row
from game.art.furniture import draw_plate
from game.art.players import mark_art
from game.language.messages import Text, msg, plural
from game.rules.core import Player, leader, other
from game.rules.terragon import Terragon
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER, mix
from game.ui.geometry import Box
from game.ui.icons import icon
from game.ui.mirroring import directional

WARNING_TURNS = 3
QUEUE_PITCH = 44
FAINT = mix(PAPER, INK, 0.5)

FLAG = (
    f'<path d="M-62-84V90" stroke="{INK}" stroke-width="16" stroke-linecap="round"/>'
    f'<path d="M-62-80H82V28H-62z" fill="{PAPER}" stroke="{INK}" stroke-width="8"/>'
    f'<path d="M-62-80h36v108h-36zM10-80h36v108h-36zM-62-44H82v36H-62z" fill="{INK}" '
    'fill-rule="evenodd"/>'
)
PLAY_ON = directional(
    f'<circle r="92" fill="{INK}"/><path d="M-28-48L54 0L-28 48z" fill="{PAPER}"/>'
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
        queue, lines = room.cut_left(QUEUE_PITCH * (len(self.movers) + 1), gap=10)
        upper, lower = lines.cut_top(38)
        self._draw_turns(canvas, queue)
        canvas.text(self._tell_turns(), upper, 26, INK, aloud=True)
        canvas.say(self._tell_leader(names))
        canvas.text(self._tell_missing(), lower, 20, INK, bold=False, aloud=True)

    def _tell_turns(self) -> Text:
        return plural(
            "{count} turn left. Then the bigger hand wins.",
            "{count} turns left. Then the bigger hand wins.",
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
        *places, finish = in_a_row(box.center, len(self.movers) + 1, QUEUE_PITCH)
        for player, (x, y) in zip(self.movers, places, strict=True):
            canvas.sprite(mark_art(player, canvas.seats.of(player).plate), (x, y), 30)
            canvas.sprite(icon("next", FAINT), (x + QUEUE_PITCH / 2, y), 14)
        canvas.sprite(FLAG, finish, 44)
