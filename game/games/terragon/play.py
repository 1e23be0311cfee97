"""Terragon Takeover at the table: how a position looks, and what can be tapped in it."""

from collections.abc import Callable
from functools import partial

from game.art.characters import Character
from game.engine.reactions import Mood
from game.games.terragon import sides
from game.games.terragon.animation import AnimatedArea
from game.games.terragon.flights import rack_in
from game.games.terragon.foot import draw_foot
from game.games.terragon.layout import ISLAND, TABLE_AREA
from game.games.terragon.loop import loops_in
from game.games.terragon.rock_lesson import RockLesson
from game.games.terragon.spaces import Spaces
from game.games.terragon.standstill import Standstill
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.island import draw_island
from game.games.terragon.views.rack import RackView
from game.games.terragon.views.table import (
    BARRED_SPACE,
    LEGAL_SPACE,
    PLAIN_SPACE,
    TableView,
    threatened,
)
from game.games.terragon.views.tiles import tile_art
from game.language.messages import msg
from game.play.area import Note
from game.play.kit import GameScene
from game.play.scene import PlayScene
from game.rules.core import PLAYERS, Expects, Player, Reason
from game.rules.hexes import MIDDLE, Space
from game.rules.terragon import Colour, Terragon
from game.scene.base import Scene
from game.ui.geometry import Point
from game.ui.motion import wobble
from game.ui.page import Page, Target

FEW_TILES = 4  # in a hand, from which the music tightens


class TerragonArea(AnimatedArea):
    @property
    def is_end_near(self) -> bool:
        return min(self.state.points) <= FEW_TILES or Standstill.coming(self.state) is not None

    def introduction(self) -> Scene | None:
        assert isinstance(self.scene, GameScene)
        lesson = RockLesson.if_new(self.scene.services, self.match)
        return PlayScene(lesson) if lesson else None

    def character(self, player: Player) -> Character:
        """A roll that asks for more tiles than they hold is no time for calm thought."""
        now = super().character(player)
        is_short = self.state.turn == player and self.state.captures_needed and self.is_roll_seen
        return now._replace(mood=Mood.WORRIED) if is_short and now.mood is Mood.THINKING else now

    # Drawing

    def draw(self, page: Page, note: Note) -> None:
        view = TableView(page, self.framing.shown, self.framing.camera.radius, ISLAND)
        legal = self._draft_with(page.dragged_to).legal
        clears = dict.fromkeys(self.reshapings, Colour.CLEAR)
        spaces = Spaces(view, self.state, legal or clears, self.lit_spaces)
        self._add_targets(page, spaces)
        with page.in_order(ISLAND):
            draw_island(page, ISLAND, self.scene.services.land)
            page.moving(self._draw_shaken_table, page, spaces)
        looks_at = self._centre_of_interest(page, view.camera)
        page.moving(self._draw_sides, page, looks_at)
        draw_foot(page, self, note, self._shown_state)
        sides.draw_tray(page, self)
        if flights := self._flights:
            page.moving(flights.draw_in_the_air, view, rack_in(self.state, flights.before.mover))
        with page.in_order(ISLAND):
            page.moving(self.moments.draw, page)
        if page.dragged_to:
            view.sprite(tile_art(self.draft.colour), page.dragged_to)

    @property
    def _shown_state(self) -> Terragon:
        """What is for the next turn waits until the last tile has had its moment."""
        return self._flights.before if self._flights and self._is_turn_ending else self.state

    def _draw_sides(self, page: Page, looks_at: Point) -> None:
        for player in PLAYERS:
            sides.draw_side(page, self, player, self._rack_view(player), looks_at)

    def _rack_view(self, player: Player) -> RackView:
        rack = rack_in(self.state, player)
        if self._flights:
            return self._flights.in_rack(rack, player)
        return RackView(rack, {piece: home.center for piece, home in rack.homes.items()})

    def _add_targets(self, page: Page, spaces: Spaces) -> None:
        is_placing = self.turns.person_must(Expects.MOVE)
        put_down = partial(self._put_down, page.dragged_to)
        move_clear = partial(self._move_clear, page.mirroring)
        if is_placing:
            sides.add_colours(page, self, self._rack_view(self.state.mover))
        with page.in_order(ISLAND):
            if is_placing:
                self._add_spaces(page, spaces, put_down)
                return
            reshapings, can_look_round = self.reshapings, self.can_look_round
            for space in spaces.in_reading_order:
                if space in reshapings:
                    page.add(spaces.target(space, move_clear))
                elif can_look_round:
                    self.add_sight(page, space, *spaces.sight_of(space))

    def _add_spaces(self, page: Page, spaces: Spaces, pick: Callable[[Space], None]) -> None:
        sand = Target("table", msg("The table"), TABLE_AREA, self.pick_nowhere)
        page.add(sand._replace(focusable=False, drop_zone=True))
        first = spaces.nearest_to(self._latest_space) if self.is_roll_seen else None
        for space in spaces.in_reading_order:
            page.add(spaces.target(space, pick, space == first))

    @property
    def _latest_space(self) -> Space:
        return next((move.space for move in reversed(self.latest_moves)), MIDDLE)

    def _watched(self, page: Page) -> Point | None:
        """What the player points at or carries, in the terms of whatever is being drawn."""
        target = page.find(page.attention.considered)
        is_a_place = target is not None and target.focusable
        return page.dragged_to or (
            page.mirroring.written(target.box.center) if target and is_a_place else None
        )

    def _centre_of_interest(self, page: Page, camera: Camera) -> Point:
        """Where the characters look."""
        latest = page.mirroring.carried(camera.centre_of(self._latest_space), ISLAND)
        return self._watched(page) or latest

    def _draw_shaken_table(self, page: Page, spaces: Spaces) -> None:
        with self.moments.shaking(page):
            self._draw_table(page, spaces)

    def _draw_table(self, page: Page, spaces: Spaces) -> None:
        view, flights, table = spaces.view, self._flights, dict(self.state.table)
        self._draw_hollows(spaces)
        if self.state.turn:
            view.loops(loop.gap for loop in loops_in(self.state))
        worried = threatened(self.state)
        if flights:
            table = {s: c for s, c in table.items() if s not in flights.unsettled}
            table |= flights.unlifted
            if flights.unlifted or not flights.has_landed:
                worried = threatened(flights.before)
        view.tiles(table, worried, self._watched(page), self.state.options.rocks)
        view.recent(sorted({move.space for move in self.latest_moves} & table.keys() - {*worried}))
        if flights:
            flights.draw_on_table(view)
        shake = wobble(self.scene.motion.progress("shake"))
        view.alarm(self.clashes if self.message else [], shake)
        spaces.draw_preview(page)

    def _draw_hollows(self, spaces: Spaces) -> None:
        """Crosses show where no tile fits. In a set turn only the lit spaces are on offer."""
        outcome, is_roll_seen = self.state.outcome, self.is_roll_seen
        is_stuck = outcome is not None and outcome.reason is Reason.NO_MOVE
        if is_roll_seen and (is_stuck or self.turns.person_must(Expects.MOVE)):
            spaces.draw(PLAIN_SPACE if self.turns.wanted_moves() else LEGAL_SPACE, BARRED_SPACE)
        elif is_stuck or not outcome:
            spaces.draw(LEGAL_SPACE if self.reshapings else PLAIN_SPACE, PLAIN_SPACE)
