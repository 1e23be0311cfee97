"""The motion of one placed tile: it lands, and the tiles that it traps lift and fly to the hand."""

from collections import Counter
from dataclasses import dataclass

from game.games.terragon.views.hand import HandView
from game.games.terragon.views.table import TableView
from game.games.terragon.views.tiles import tile_art
from game.language.messages import msg
from game.rules.core import Player
from game.rules.hexes import Space
from game.rules.terragon import Colour, Place
from game.ui.motion import between, ease_both, ease_out, phase, swell
from game.ui.theme import GOLD, INK
from game.views.sparkles import draw_burst

CHEERS = {2: msg("Double!"), 3: msg("Triple!")}


@dataclass(frozen=True)
class Flights:
    player: Player
    move: Place
    captured: dict[Space, Colour]

    @property
    def seconds(self) -> float:
        return 0.75 if len(self.captured) == 1 else 1.15

    def on_their_way(self, player: Player, progress: float) -> Counter[Colour]:
        is_flying = player == self.player and progress < 1
        return Counter(self.captured.values() if is_flying else ())

    def draw(self, view: TableView, hand: HandView, progress: float) -> None:
        if progress >= 1:
            return
        radius, is_big = view.camera.radius, len(self.captured) > 1
        lifted, flown = ease_out(phase(progress, 0, 0.35)), ease_both(phase(progress, 0.4, 1))
        for space, colour in self.captured.items():
            start, end = view.camera.centre_of(space), hand.centre_of(colour)
            reach, sparks = (2.8, 12) if is_big else (1.6, 6)
            draw_burst(view.canvas, start, radius * reach, sparks, phase(progress, 0, 0.7))
            rise = lifted * (1 - flown) * radius * 0.35 + swell(flown) * 70
            at = (between(start[0], end[0], flown), between(start[1], end[1], flown) - rise)
            zoom = between(1 + lifted * (0.35 if is_big else 0.15), hand.radius / radius, flown)
            view.sprite(tile_art(colour), at, zoom)
        if is_big and progress > 0:
            x, y = view.camera.centre_of(self.move.space)
            cheer = CHEERS.get(len(self.captured), msg("Wow!"))
            view.canvas.pill(cheer, (x, y - radius * ease_out(progress)), 38, GOLD, INK)
