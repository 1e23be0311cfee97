"""How a roll or a move is played out at the table, and at what pace."""

from abc import ABC
from collections.abc import Mapping
from functools import partial

from game.art.dice import TUMBLE_SECONDS
from game.engine.reactions import Feat
from game.engine.tasks import Script, wait_while
from game.engine.turns import Turns
from game.games.terragon import words
from game.games.terragon.draft import Draft
from game.games.terragon.feats import Deed, Placing, placings
from game.games.terragon.flights import BRISK, QUIET, USUAL, Flights, rack_in
from game.games.terragon.framing import Framing
from game.games.terragon.layout import ISLAND, SIDES
from game.games.terragon.moves import PlacingArea
from game.play.area_kit import AreaKit
from game.play.moments import Moment, Size, schedule
from game.rules.core import Event
from game.rules.hexes import Space
from game.rules.terragon import Colour, Place, Start, Terragon
from game.scene.base import Scene
from game.ui.geometry import Box, Point
from game.ui.mirroring import Mirroring

TILE_SECONDS = 0.38  # from one of the computer's tiles to the next, if it captures nothing
SIZES = {Deed.CAPTURED: Size.MIDDLE, Deed.DOUBLED: Size.LARGE, Deed.SURVIVED: Size.LARGE}


class AnimatedArea(PlacingArea, ABC):
    def __init__(self, scene: Scene, turns: Turns[Terragon], kit: AreaKit[Terragon]) -> None:
        self.framing = Framing(scene, turns.match, turns.state)
        self._let_go_at: Point | None = None  # a tile that was dragged need not travel again
        super().__init__(scene, turns, kit)

    def show_position(self) -> None:
        super().show_position()
        self._flights: Flights | None = None
        self._placing = Placing(Deed.PLACED, 0)
        self.framing.follow(self.match, self.state)

    def show_roll(self) -> None:
        super().show_roll()
        self._last_mover = self.match.states[-2].mover  # the roll itself may have ended the game
        steps = schedule(self.scene).start("beat", TUMBLE_SECONDS).wait(TUMBLE_SECONDS)
        steps.start("count", 0.5).then("fetch", 0.35)

    def _move_clear(self, mirroring: Mirroring, space: Space) -> None:
        before = self.state
        self.reshape(space)
        old, new = before.table, self.state.table
        left = self.framing.shown.centre_of(min(old.keys() - new.keys()))
        moved = dict.fromkeys(new.keys() - old.keys(), Colour.CLEAR)
        self._send(before, moved, {}, mirroring.carried(left, ISLAND))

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
        """A tile does not wait for the last one's stars to fall, nor the die for a glide."""
        if self.state.outcome or self.turns.has_done_set_turn:
            yield from super().at_rest()
        yield from wait_while(lambda: not self.scene.motion.is_over("beat") or self._is_turn_ending)

    def announce(self, move: Event) -> Script:
        """With reduced motion nothing takes time, so a pause keeps the tiles apart."""
        pause = QUIET.travel + QUIET.fly if self.has_just_looped else TILE_SECONDS
        yield pause if self.scene.settings.reduced_motion else None

    @property
    def has_just_looped(self) -> bool:
        return self._placing.deed is Deed.LOOPED

    @property
    def _is_turn_ending(self) -> bool:
        return self.moments.player not in (None, self.state.turn)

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
        is_rivals = self.match.setup.seat(before.mover).is_computer
        pace = QUIET if self.has_just_looped else BRISK if is_rivals else USUAL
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
