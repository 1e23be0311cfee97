"""The motion of one placed tile: it lands, and the tiles that it traps lift and fly to the hand."""

from collections import Counter
from dataclasses import dataclass

from game.art.effects import draw_flying_number, draw_impact, draw_shout, draw_trail, on_arc
from game.games.terragon.views.hand import HandView
from game.games.terragon.views.table import TableView
from game.games.terragon.views.tiles import tile_art
from game.language.messages import plural
from game.rules.core import Player
from game.rules.hexes import Space
from game.rules.terragon import Colour, Place
from game.ui.geometry import Point
from game.ui.motion import between, ease_both, ease_out, phase

SHOUT = (640, 140)


@dataclass(frozen=True)
class Flights:
    player: Player
    move: Place
    captured: dict[Space, Colour]
    run: int  # the captures of this turn so far, with these

    @property
    def seconds(self) -> float:
        return 0.8 if self.run == 1 else 1.2

    def on_their_way(self, player: Player, progress: float) -> Counter[Colour]:
        is_flying = player == self.player and progress < 1
        return Counter(self.captured.values() if is_flying else ())

    def draw(self, view: TableView, hand: HandView, progress: float) -> None:
        if progress >= 1:
            return
        canvas, radius, is_big = view.canvas, view.camera.radius, self.run > 1
        lifted, flown = ease_out(phase(progress, 0, 0.35)), ease_both(phase(progress, 0.4, 1))
        for space, colour in self.captured.items():
            start, end = _place_of(view, space), hand.centre_of(colour)
            draw_impact(canvas, start, radius * 1.8, phase(progress, 0, 0.8), self.run)
            draw_trail(canvas, start, end, flown)
            x, y = on_arc(start, end, flown)
            zoom = between(1 + lifted * (0.35 if is_big else 0.15), hand.radius / radius, flown)
            view.sprite(tile_art(colour), (x, y - lifted * (1 - flown) * radius * 0.35), zoom)
        if self.captured:
            placed, points = _place_of(view, self.move.space), f"+{len(self.captured)}"
            draw_flying_number(canvas, points, placed, hand.count_place, phase(progress, 0.3, 1))
        if self.captured and is_big:
            shout = plural("{count} capture!", "{count} captures!", self.run)
            draw_shout(canvas, shout, SHOUT, progress, self.run - 1)


def _place_of(view: TableView, space: Space) -> Point:
    """The table keeps its order on a mirrored screen, where the hands do not."""
    return view.canvas.mirroring.carried(view.camera.centre_of(space), view.camera.area)
