"""The hand shows what a map's squares mean, on the empty board, the first time that each is met."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from game.art.effects import draw_flying_number
from game.art.furniture import draw_plate
from game.engine.setup import Setup
from game.engine.tasks import Script
from game.games.territory.board import Growth, draw_board
from game.games.territory.map_view import draw_no_entry
from game.games.territory.map_words import explain
from game.language.messages import Text, msg
from game.language.spoken import seconds_to_say
from game.play.top_bar import SKIP, SPEECH
from game.rules.core import Player
from game.rules.grid import Square
from game.rules.maps import Ground
from game.rules.territory import Territory, TerritoryOptions
from game.scene.base import Pointing, Scene, Services
from game.sums.board_view import board_view, signed
from game.sums.layout import BOARD_PANEL, DESK
from game.ui.colours import INK
from game.ui.motion import phase, spring
from game.ui.page import Page, Target
from game.ui.widgets import button

MET = "met/{ground}"  # a figure in each player's progress
REACH_SECONDS, EFFECT_SECONDS, LAST_LOOK = 0.8, 0.9, 1.3
FLIGHT = 0.65  # of a number, as a share of the effect
CARD = DESK.inset(left=20, right=20, top=-60, bottom=170)
PICTURE, WORDS = CARD.inflate(-40, -28).cut_top(130)
Taps = tuple[Square, ...]


def lesson_for(services: Services, setup: Setup, options: TerritoryOptions) -> Scene | None:
    """Of whatever is new to someone at the table. From now on they have all met it."""
    players = services.store.players
    ids = {services.id_of(setup.seat(player)) for player in setup.people}
    new = {}
    for ground, taps in taps_to_show(options).items():
        key = MET.format(ground=ground.name.lower())
        if [id for id in ids if players.raise_figure(id, key, 1)]:
            new[ground] = taps
    return MapLesson(services, options, setup.people[0], new) if new else None


def taps_to_show(options: TerritoryOptions) -> dict[Ground, Taps]:
    """Large numbers are preferred, since they are worth just what they show."""
    shown, grid, board = options.map, options.grid, options.board

    def clearness(pair: tuple[Square, Square]) -> tuple[int, ...]:
        down, across = (abs(a - b) for a, b in zip(*map(grid.place, pair), strict=True))
        is_straight = not (down and across)
        return shown.treasure.isdisjoint(pair), is_straight, min(board[each] for each in pair)

    crossings = [
        (one, other)
        for banks in shown.banks(grid).values()
        for one, other in combinations(sorted(banks), 2)
        if other not in grid.neighbours[one]
    ]
    water, treasure = sorted(shown.water), sorted(shown.treasure, key=board.__getitem__)
    taps: dict[Ground, Taps] = {
        Ground.WATER: tuple(water[len(water) // 2 :][:1]),
        Ground.TREASURE: tuple(treasure[-1:]),
        Ground.BRIDGE: max(crossings, key=clearness, default=()),
    }
    return {ground: squares for ground, squares in taps.items() if squares}


class MapLesson(Scene):
    """It closes by itself, or at any input."""

    is_overlay = True
    speech_button = SPEECH

    def __init__(
        self,
        services: Services,
        options: TerritoryOptions,
        player: Player,
        taps: Mapping[Ground, Taps],
    ) -> None:
        super().__init__(services)
        self._options, self._player = options, player
        self._view = board_view(BOARD_PANEL, options.grid.side)
        self.ground = next(iter(taps))
        self._tapped: Taps = ()
        self._pointed: Square | None = None
        self.tasks.start(self._show(taps))

    @property
    def game(self) -> str:
        return self._options.game

    @property
    def _meaning(self) -> Text:
        return explain(self.ground, self.services.land or "")

    def _show(self, taps: Mapping[Ground, Taps]) -> Script:
        for self.ground, squares in taps.items():
            self._tapped = ()
            for square in squares:
                self._pointed = square
                yield REACH_SECONDS
                self._tapped, self._pointed = (*self._tapped, square), None
                self.services.audio.play("refuse" if self.ground is Ground.WATER else "claim")
                self.animate("effect", EFFECT_SECONDS)
                yield EFFECT_SECONDS
            words = str(self._meaning) if self.services.is_listening else ""
            yield max(LAST_LOOK, seconds_to_say(words) - REACH_SECONDS - EFFECT_SECONDS)
        self.back()

    def hurry(self) -> None:
        self.back()

    def back(self) -> None:
        """The input that has hurried it away may then choose Skip as well."""
        if self.stack.top is self:
            self.stack.pop()

    def pointing(self) -> Pointing | None:
        return None if self._pointed is None else Pointing([("shown", self._pointed)])

    def _holding(self, squares: Taps) -> Territory:
        own = frozenset(squares) - self._options.map.closed
        held = tuple(own if seat == self._player else own - own for seat in self._options.seats)
        return replace(self._options.opening(), held=held)

    # Drawing

    def draw(self, page: Page) -> None:
        view, effect = self._view, self.motion.progress("effect")
        state, growth = self._holding(self._tapped), None
        if self._tapped and effect < 1:
            growth = Growth(self._holding(self._tapped[:-1]), self._tapped[-1], effect)
        with page.in_order(BOARD_PANEL):
            draw_board(page, view, state, growth=growth)
            if self._pointed is not None:
                id, cell = ("shown", self._pointed), view.cells[self._pointed]
                page.add(Target(id, self._meaning, cell, self.back, focusable=False))
            elif self._tapped and self.ground is Ground.WATER:
                draw_no_entry(page, view.cells[self._tapped[0]], spring(effect))
        draw_plate(page, CARD)
        page.heading(self._meaning, WORDS, 32, INK, wrap=True)
        if self.ground is Ground.WATER:
            draw_no_entry(page, PICTURE.centred(width=PICTURE.height), 1)
        else:
            self._draw_points(page, state.points[self._player - 1], effect)
        button(page, SKIP, "skip", msg("Skip"), self.back, primary=True, sound=None)

    def _draw_points(self, page: Page, score: int, effect: float) -> None:
        """Each flies from its square into a sum. Treasure sends two."""
        times = 2 if self.ground is Ground.TREASURE else 1
        landed = []
        for square in self._tapped:
            points = self._holding((square,)).points[self._player - 1] // times
            start = page.mirroring.carried(self._view.cells[square].center, BOARD_PANEL)
            for delay in (0, 1 - FLIGHT)[:times]:
                flown = phase(effect, delay, delay + FLIGHT) if square == self._tapped[-1] else 1
                landed += [str(points)] if flown == 1 else []
                draw_flying_number(page, signed(points), start, PICTURE.center, flown)
        so_far = " + ".join(landed) + (f" = {score}" if len(landed) > 1 else "")
        with page.in_order(PICTURE):
            page.text(so_far, PICTURE, 76, page.seats.of(self._player).tray)
