"""Terragon Takeover at the table: how a position looks, and how a move is played out on it."""

from collections.abc import Mapping
from functools import partial

from game.art.characters import Character
from game.art.dice import TUMBLE_SECONDS
from game.engine.reactions import Feat, Mood
from game.engine.turns import Turns
from game.games.terragon import sides, words
from game.games.terragon.draft import MIDDLE
from game.games.terragon.feats import Deed, Placing, placings
from game.games.terragon.flights import FLASH_SECONDS, TRAVEL_SECONDS, Flights, rack_in
from game.games.terragon.foot import draw_foot
from game.games.terragon.framing import Framing
from game.games.terragon.layout import ISLAND, SIDES
from game.games.terragon.moves import PlacingArea
from game.games.terragon.spaces import Spaces
from game.games.terragon.standstill import Standstill
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.island import draw_island
from game.games.terragon.views.rack import RackView
from game.games.terragon.views.table import TableView, threatened
from game.games.terragon.views.tiles import tile_art
from game.language.messages import msg
from game.play.area import AreaKit, Note
from game.play.moments import Moment, Size, schedule
from game.rules.core import PLAYERS, Event, Expects, Player
from game.rules.hexes import Space
from game.rules.terragon import Colour, Place, Start, Terragon
from game.scene.base import Scene
from game.ui.geometry import Box, Point
from game.ui.motion import wobble
from game.ui.page import Page, Target

FEW_TILES = 4  # in a hand, from which the music tightens
SIZES = {Deed.CAPTURED: Size.MIDDLE, Deed.DOUBLED: Size.LARGE, Deed.SURVIVED: Size.LARGE}


class TerragonArea(PlacingArea):
    def __init__(self, scene: Scene, turns: Turns[Terragon], kit: AreaKit[Terragon]) -> None:
        self.framing = Framing(scene, turns.match)
        self._let_go_at: Point | None = None  # a tile that was dragged need not travel again
        super().__init__(scene, turns, kit)

    def show_position(self) -> None:
        super().show_position()
        self._flights: Flights | None = None
        self._placing = Placing(Deed.PLACED, 0)
        self.framing.follow(self.match, self.draft)

    @property
    def is_end_near(self) -> bool:
        return min(self.state.points) <= FEW_TILES or Standstill.coming(self.state) is not None

    def character(self, player: Player) -> Character:
        """A roll that asks for more tiles than they hold is no time for calm thought."""
        now = super().character(player)
        is_short = self.state.turn == player and self.state.captures_needed and self.tumble == 1
        return now._replace(mood=Mood.WORRIED) if is_short and now.mood is Mood.THINKING else now

    # Motion

    def show_roll(self) -> None:
        super().show_roll()
        steps = schedule(self.scene).wait(TUMBLE_SECONDS)
        steps.start("count", 0.5).then("fetch", 0.35)

    def show_laying(self, space: Space) -> None:
        self._flights = None
        self.framing.follow(self.match, self.draft)
        if space in self.draft.laid:
            self._send(self.state, {space: Colour.CLEAR}, {})

    def animate_move(self, before: Terragon, move: Event) -> None:
        if isinstance(move, Start):
            is_all_at_once = self.match.setup.seat(before.mover).is_computer
            spaces = move.spaces if is_all_at_once else move.spaces[-1:]
            self._send(before, dict.fromkeys(spaces, Colour.CLEAR), {})
        elif isinstance(move, Place):
            *_, self._placing = placings(self.match)
            captured = {space: before.table[space] for space in before.captures(move.space)}
            self._send(before, {move.space: move.colour}, captured)

    @property
    def _has_lost(self) -> bool:
        """With the tile that has just been placed, which in a standstill may even capture."""
        outcome = self.state.outcome
        return outcome is not None and self.match.states[-2].turn not in outcome.winners

    @property
    def _has_gained(self) -> bool:
        return self._placing.has_gained and not self._has_lost

    def feat(self, before: Terragon, move: Event) -> Feat:
        deed, run = self._placing
        if self._has_gained:
            return Feat.GREAT if SIZES[deed] is Size.LARGE or run > 1 else Feat.GOOD
        is_nearly_out = deed is Deed.PLACED and self.state.points[before.mover - 1] <= 1
        return Feat.SETBACK if is_nearly_out else Feat.NONE

    def _send(
        self, before: Terragon, placed: Mapping[Space, Colour], captured: Mapping[Space, Colour]
    ) -> None:
        """The table glides, if it has to, only when the tiles have come to rest."""
        (space, colour), *_ = placed.items()
        start, rack = SIDES[before.mover].tray.center, rack_in(before, before.mover)
        if before.tiles:
            start = self._let_go_at or rack.homes[rack.first_of(colour)].center
        is_quiet, steps = self._placing.deed is Deed.LOOPED, schedule(self.scene)
        self._flights = Flights(self.scene.motion, before, placed, start, captured, is_quiet)
        self._flights.add_to(steps)
        self.framing.wait_for(steps)
        self._show_moment(self._flights, self.framing.shown.box_of(space))

    def _show_moment(self, flights: Flights, where: Box) -> None:
        """A capture is cheered as its tile lifts, when the ring has flashed."""
        (deed, run), audio = self._placing, self.scene.services.audio
        moment = Moment(
            SIZES.get(deed, Size.SMALL),
            flights.before.mover,
            where.center,
            {Deed.PLACED: "place", Deed.DOUBLED: "double"}.get(deed, "capture"),
            words.shout(self._placing),
            has_gained=deed is not Deed.LOOPED and not self._has_lost,
            width=where.width,
        )
        steps = schedule(self.scene).wait(TRAVEL_SECONDS)
        if flights.has_flash:
            steps.call(partial(audio.play, "place"), can_be_skipped=True)
            if self._has_gained and self.moments.may_cheer:
                steps.call(partial(audio.play_note, run))
            steps.wait(FLASH_SECONDS)
        self.moments.show(moment, steps.seconds)

    def _put_down(self, carried_to: Point | None, space: Space) -> None:
        self._let_go_at = carried_to
        self.pick_space(space)
        self._let_go_at = None

    # Drawing

    def draw(self, page: Page, note: Note) -> None:
        view = TableView(page, self.framing.shown, self.framing.camera.radius)
        spaces = Spaces(view, self.draft, self.lit_spaces)
        racks = {player: self._rack_view(player) for player in PLAYERS}
        self._add_targets(page, spaces, racks)
        with page.in_order(ISLAND):
            draw_island(page, ISLAND, self.scene.services.land)
            with self.moments.shaking(page):
                self._draw_table(page, spaces)
        looks_at = self._centre_of_interest(page, view.camera)
        for player, rack in racks.items():
            sides.draw_side(page, self, player, rack, looks_at)
        draw_foot(page, self, note)
        sides.draw_tray(page, self)
        if flights := self._flights:
            flights.draw_in_the_air(view, racks[flights.before.mover].rack)
        with page.in_order(ISLAND):
            self.moments.draw(page)
        if page.dragged_to:
            view.sprite(tile_art(self.draft.colour), page.dragged_to)

    def _rack_view(self, player: Player) -> RackView:
        rack = rack_in(self.state, player)
        if self._flights:
            return self._flights.in_rack(rack, player)
        return RackView(rack, {piece: home.center for piece, home in rack.homes.items()})

    def _add_targets(self, page: Page, spaces: Spaces, racks: Mapping[Player, RackView]) -> None:
        if self.turns.person_must(Expects.MOVE):
            sides.add_colours(page, self, racks[self.state.mover])
        put_down = partial(self._put_down, page.dragged_to)
        with page.in_order(ISLAND):
            if self.turns.person_must(Expects.START, Expects.MOVE):
                sand = Target("table", msg("The table"), spaces.view.camera.area, self.pick_nowhere)
                page.add(sand._replace(focusable=False, drop_zone=True))
                spaces.add_targets(page, put_down, self._latest_space if self.tumble == 1 else None)
            elif self.can_look_round:
                for space in spaces.in_reading_order:
                    self.add_sight(page, space, *spaces.sight_of(space))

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

    def _draw_table(self, page: Page, spaces: Spaces) -> None:
        view, flights, table = spaces.view, self._flights, dict(spaces.draft.table)
        is_placing = self.turns.person_must(Expects.START, Expects.MOVE)
        if self.state.turn:
            spaces.draw(is_placing and self.tumble == 1, not self.turns.wanted_moves())
        worried = threatened(self.state)
        if flights:
            table = {s: c for s, c in table.items() if s not in flights.unsettled}
            table |= flights.unlifted
            if flights.unlifted or not flights.has_landed:
                worried = threatened(flights.before)
        view.tiles(table, worried, self._watched(page))
        view.recent(sorted({move.space for move in self.latest_moves} & table.keys() - {*worried}))
        if flights:
            flights.draw_on_table(view)
        shake = wobble(self.scene.motion.progress("shake"))
        view.alarm(self.clashes if self.message else [], shake)
        if is_placing:
            spaces.draw_preview(page)
