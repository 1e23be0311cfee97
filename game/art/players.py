"""The players: their marks and their names."""

from dataclasses import replace

from game.engine.setup import Setup, SumHelp
from game.language.messages import Text, msg
from game.language.scripts.letters import clipped
from game.rules.core import Player
from game.ui.canvas import Canvas
from game.ui.geometry import Box

LONGEST_SHOWN = 20
HELP_LABELS = {
    SumHelp.WORK_IT_OUT: msg("Work it out"),
    SumHelp.SHOW_TOTAL: msg("Show the total"),
    SumHelp.QUICK: msg("Quick"),
}
_MARKS = {
    1: '<circle r="78"/>',
    2: '<path d="M0-98L98 0L0 98L-98 0z"/>',
    3: '<path d="M0-86L96 78H-96z"/>',
    4: '<path d="M0 92C-150-10-70-130 0-48C70-130 150-10 0 92z"/>',  # a star is the leader's
}


def shortened(name: str) -> str:
    """Short enough for a sentence. A record may hold a longer name, which it keeps."""
    return name if len(name) <= LONGEST_SHOWN else clipped(name, LONGEST_SHOWN - 1) + "…"


def shown_names(setup: Setup) -> tuple[Text, ...]:
    seats = tuple(replace(seat, name=shortened(seat.name)) for seat in setup.seats)
    return replace(setup, seats=seats).labels


def mark_art(player: Player, colour: str) -> str:
    return f'<g fill="{colour}">{_MARKS[player]}</g>'


def draw_name(canvas: Canvas, box: Box, player: Player, name: Text, size: float = 29) -> None:
    """After their mark, on a dark floor."""
    colour = canvas.seats.of(player).bright
    canvas.sprite(mark_art(player, colour), (box.x + size / 2, box.centery), size * 0.95)
    canvas.text(name, box.inset(left=size * 1.25), size, colour, align="left", wrap=True)
