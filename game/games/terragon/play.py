"""Terragon Takeover at the table: how a position looks, and how a move is played out on it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.art.characters import Character
from game.art.dice import TUMBLE_SECONDS
from game.engine.reactions import Feat, Mood
from game.engine.tasks import Script
from game.engine.turns import Turns
from game.games.terragon import sides, words
from game.games.terragon.draft import Draft
from game.games.terragon.feats import Deed, Placing, placings
from game.games.terragon.flights import BRISK, QUIET, USUAL, Flights, rack_in
from game.games.terragon.foot import draw_foot
from game.games.terragon.framing import Framing
from game.games.terragon.layout import ISLAND, SIDES, TABLE_AREA
from game.games.terragon.loop import loops_in
from game.games.terragon.moves import PlacingArea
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
from game.play.area import AreaKit, Note
from game.play.kit import GameScene
from game.play.moments import Moment, Size, schedule
from game.play.scene import PlayScene
from game.rules.core import PLAYERS, Event, Expects, Player, Reason
from game.rules.hexes import MIDDLE, Space
from game.rules.terragon import Colour, Place, Start, Terragon
from game.scene.base import Scene
from game.ui.geometry import Box, Point
from game.ui.mirroring import AS_WRITTEN
from game.ui.motion import wobble
from game.ui.page import Page, Target

FEW_TILES = 4  # in a hand, from which the music tightens
TILE_SECONDS = 0.42  # from one of the computer's tiles to the next, if it captures nothing
SIZES = {Deed.CAPTURED: Size.MIDDLE, Deed.DOUBLED: Size.LARGE, Deed.SURVIVED: Size.LARGE}


class TerragonArea(PlacingArea):
    def __init__(self, scene: Scene, turns: Turns[Terragon], kit: AreaKit[Terragon]) -> None:
        self.framing = Framing(scene, turns.match, turns.state)
        self._let_go_at: Point | None = None  # a tile that was dragged need not travel again
        self._mirroring = AS_WRITTEN  # of the latest frame
        super().__init__(scene, turns, kit)

    def show_position(self) -> None:
        super().show_position()
        self._flights: Flights | None = None
        self._placing = Placing(Deed.PLACED, 0)
        self.framing.follow(self.match, self.state)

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
        is_short = self.state.turn == player and self.state.captures_needed and self.tumble == 1
        return now._replace(mood=Mood.WORRIED) if is_short and now.mood is Mood.THINKING else now

    # Motion

    def show_roll(self) -> None:
        super().show_roll()
        self._last_mover = self.match.states[-2].mover  # the roll itself may have ended the game
        steps = schedule(self.scene).start("beat", TUMBLE_SECONDS).wait(TUMBLE_SECONDS)
        steps.start("count", 0.5).then("fetch", 0.35)

    def show_reshaping(self, before: Terragon) -> None:
        moved = {s: colour for s, colour in self.state.table.items() if s not in before.table}
        left = self.framing.shown.centre_of(min(before.table.keys() - self.state.table.keys()))
        self._send(before, moved, {}, self._mirroring.carried(left, ISLAND))

    def animate_move(self, before: Terragon, move: Event) -> None:
        if isinstance(move, Start):
            self._send(before, self.state.table, {}, SIDES[before.mover].tray.center)
        elif isinstance(move, Place):
            *_, self._placing = placings(self.match)
            captured = {space: before.table[space] for space in before.captures(move.space)}
            rack = rack_in(before, before.mover)
            start = self._let_go_at or rack.homes[rack.first_of(move.colour)].center
            self._send(before, {move.space: move.colour}, captured, start)

    def at_rest(self) -> Script:
        """Within a turn, a tile sets off while the stars of the last one are still falling."""
        if not self.state.dice:
            yield from super().at_rest()
        while self.scene.motion.progress("beat") < 1:
            yield 0.01

    def announce(self, move: Event) -> Script:
        """With reduced motion nothing takes time, so a pause keeps the tiles apart."""
        is_looping = self._placing.deed is Deed.LOOPED
        pause = QUIET.travel + QUIET.fly if is_looping else TILE_SECONDS
        yield pause if self.scene.settings.reduced_motion else None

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
        self,
        before: Terragon,
        placed: Mapping[Space, Colour],
        captured: Mapping[Space, Colour],
        start: Point,
    ) -> None:
        """The table glides, if it has to, when the tiles have come to rest. No rival waits."""
        is_rivals, deed = self.match.setup.seat(before.mover).is_computer, self._placing.deed
        pace = QUIET if deed is Deed.LOOPED else BRISK if is_rivals else USUAL
        steps, framing = schedule(self.scene), self.framing
        self._flights = Flights(self.scene.motion, before, placed, start, captured, pace)
        self._flights.add_to(steps)
        schedule(self.scene).start("beat", steps.seconds if captured else TILE_SECONDS)
        camera = framing.camera
        if not (is_rivals and self.state.dice):
            framing.wait_for(steps)
            camera = framing.shown
        self._show_moment(self._flights, camera.box_of(next(iter(placed))))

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
        steps = schedule(self.scene).wait(flights.pace.travel)
        if flights.has_flash:
            steps.call(partial(audio.play, "place"), can_be_skipped=True)
            if self._has_gained and self.moments.may_cheer:
                steps.call(partial(audio.play_note, run))
            steps.wait(flights.pace.flash)
        self.moments.show(moment, steps.seconds)

    def _draft_with(self, carried_to: Point | None) -> Draft:
        return self.draft._replace(is_carried=carried_to is not None)

    def _put_down(self, carried_to: Point | None, space: Space) -> None:
        self._let_go_at = carried_to
        self.place(self._draft_with(carried_to).move_to(space))
        self._let_go_at = None

    # Drawing

    def draw(self, page: Page, note: Note) -> None:
        self._mirroring = page.mirroring
        view = TableView(page, self.framing.shown, self.framing.camera.radius, ISLAND)
        legal = (
            dict.fromkeys(self.reshapings, Colour.CLEAR) or self._draft_with(page.dragged_to).legal
        )
        spaces = Spaces(view, self.state, legal, self.lit_spaces)
        racks = {player: self._rack_view(player) for player in PLAYERS}
        self._add_targets(page, spaces, racks)
        with page.in_order(ISLAND):
            draw_island(page, ISLAND, self.scene.services.land)
            with self.moments.shaking(page):
                self._draw_table(page, spaces)
        looks_at = self._centre_of_interest(page, view.camera)
        for player, rack in racks.items():
            sides.draw_side(page, self, player, rack, looks_at)
        draw_foot(page, self, note, self._shown_state)
        sides.draw_tray(page, self)
        if flights := self._flights:
            flights.draw_in_the_air(view, racks[flights.before.mover].rack)
        with page.in_order(ISLAND):
            self.moments.draw(page)
        if page.dragged_to:
            view.sprite(tile_art(self.draft.colour), page.dragged_to)

    @property
    def _shown_state(self) -> Terragon:
        """What is for the next turn waits until the last tile has had its moment."""
        is_turn_ending = self.moments.player not in (None, self.state.turn)
        return self._flights.before if self._flights and is_turn_ending else self.state

    def _rack_view(self, player: Player) -> RackView:
        rack = rack_in(self.state, player)
        if self._flights:
            return self._flights.in_rack(rack, player)
        return RackView(rack, {piece: home.center for piece, home in rack.homes.items()})

    def _add_targets(self, page: Page, spaces: Spaces, racks: Mapping[Player, RackView]) -> None:
        is_placing = self.turns.person_must(Expects.MOVE)
        put_down = partial(self._put_down, page.dragged_to)
        if is_placing:
            sides.add_colours(page, self, racks[self.state.mover])
        with page.in_order(ISLAND):
            if is_placing:
                self._add_spaces(page, spaces, put_down)
                return
            for space in spaces.in_reading_order:
                if space in self.reshapings:
                    page.add(spaces.target(space, self.reshape))
                elif self.can_look_round:
                    self.add_sight(page, space, *spaces.sight_of(space))

    def _add_spaces(self, page: Page, spaces: Spaces, pick: Callable[[Space], None]) -> None:
        sand = Target("table", msg("The table"), TABLE_AREA, self.pick_nowhere)
        page.add(sand._replace(focusable=False, drop_zone=True))
        first = spaces.nearest_to(self._latest_space) if self.tumble == 1 else None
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

    def _draw_table(self, page: Page, spaces: Spaces) -> None:
        view, flights, table = spaces.view, self._flights, dict(self.state.table)
        self._draw_hollows(spaces)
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
        for loop in loops_in(self.state) if self.state.turn else ():
            view.loop(*loop)
        shake = wobble(self.scene.motion.progress("shake"))
        view.alarm(self.clashes if self.message else [], shake)
        spaces.draw_preview(page)

    def _draw_hollows(self, spaces: Spaces) -> None:
        """Crosses show where no tile fits. In a set turn only the lit spaces are on offer."""
        outcome, is_roll_seen = self.state.outcome, self.tumble == 1
        is_stuck = outcome is not None and outcome.reason is Reason.NO_MOVE
        if is_roll_seen and (is_stuck or self.turns.person_must(Expects.MOVE)):
            spaces.draw(PLAIN_SPACE if self.turns.wanted_moves() else LEGAL_SPACE, BARRED_SPACE)
        elif is_stuck or not outcome:
            spaces.draw(LEGAL_SPACE if self.reshapings else PLAIN_SPACE, PLAIN_SPACE)
