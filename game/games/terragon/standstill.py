"""The warning of a standstill: the turns that are left, and what would keep the game going."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.art.dice import in_a_row
from game.art.furniture import draw_plate
from game.art.players import mark_art
from game.language.messages import Text, msg, plural, sentences
from game.rules.core import Player, leader, other
from game.rules.terragon import Terragon
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER, mix
from game.ui.geometry import Box
from game.ui.icons import icon

WARNING_TURNS = 3
QUEUE_PITCH = 48
FAINT = mix(PAPER, INK, 0.5)

FLAG = (
    f'<path d="M-62-84V90" stroke="{INK}" stroke-width="16" stroke-linecap="round"/>'
    f'<path d="M-62-80H82V28H-62z" fill="{PAPER}" stroke="{INK}" stroke-width="8"/>'
    f'<path d="M-62-80h36v108h-36zM10-80h36v108h-36zM-62-44H82v36H-62z" fill="{INK}" '
    'fill-rule="evenodd"/>'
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

    def tell(self) -> Text:
        if not self.missing:
            return msg("The table is big enough now. Keep it that big to play on.")
        return sentences(
            msg("The table is stuck, so soon the bigger hand wins."),
            plural(
                "To play on, add {count} tile that captures nothing.",
                "To play on, add {count} tiles that capture nothing.",
                self.missing,
            ),
        )

    def draw_countdown(self, canvas: Canvas, box: Box, names: Sequence[Text]) -> None:
        """The players' marks, queuing for the finish. It goes once the table is big enough."""
        if not self.missing:
            return
        draw_plate(canvas, box)
        words, queue = box.inflate(-16, -10).cut_bottom(34)
        *places, finish = in_a_row(queue.center, len(self.movers) + 1, QUEUE_PITCH)
        for player, (x, y) in zip(self.movers, places, strict=True):
            canvas.sprite(mark_art(player, canvas.seats.of(player).plate), (x, y), 30)
            canvas.sprite(icon("next", FAINT), (x + QUEUE_PITCH / 2, y), 14)
        canvas.sprite(FLAG, finish, 42)
        left = plural("{count} turn left", "{count} turns left", len(self.movers))
        canvas.text(left, words, 25, INK, aloud=True)
        canvas.say(self._tell_leader(names))

    def _tell_leader(self, names: Sequence[Text]) -> Text:
        if ahead := leader(*self.hands):
            return msg("If it stopped now, {name} would win", name=names[ahead - 1])
        return msg("If it stopped now, it would be a draw")
