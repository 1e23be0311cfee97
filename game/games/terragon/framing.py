"""Keeping the growing table on the island, with as little moving as will do."""

from game.engine.match import Match
from game.games.terragon.draft import Draft
from game.games.terragon.layout import ABOVE_STANDSTILL, TABLE_AREA
from game.games.terragon.standstill import Standstill
from game.games.terragon.views.camera import Camera
from game.rules.terragon import Colour, Terragon
from game.scene.base import Scene
from game.ui.geometry import Box
from game.ui.motion import Schedule, ease_both

GLIDE_SECONDS = 0.45


def _room_for(state: Terragon) -> Box:
    return ABOVE_STANDSTILL if Standstill.coming(state) else TABLE_AREA


class Framing:
    def __init__(self, scene: Scene, match: Match) -> None:
        draft = Draft.of(match, Colour.CLEAR)
        room, spaces = _room_for(draft.state), draft.spaces
        self.camera = self._old_camera = Camera.fitting(room, spaces).for_a_turn(room, spaces)
        self._scene, self._turn = scene, (match, match.state.turn)

    @property
    def shown(self) -> Camera:
        """On its way to `camera`."""
        share = ease_both(self._scene.motion.progress("glide"))
        return self._old_camera.towards(self.camera, share) if share < 1 else self.camera

    def follow(self, match: Match, draft: Draft) -> None:
        """Within a turn the table moves only if it must."""
        turn, room = (match, draft.state.turn), _room_for(draft.state)
        if draft.state.outcome:
            camera = self.camera.keeping(self.camera.area, draft.table)
        elif turn != self._turn:
            camera = self.camera.for_a_turn(room, draft.spaces)
        else:
            camera = self.camera.keeping(room, [*draft.playable, *draft.table])
        self._turn = turn
        if camera != self.camera:
            self._old_camera, self.camera = self.shown, camera
            self._scene.animate("glide", GLIDE_SECONDS)

    def wait_for(self, steps: Schedule) -> None:
        """A glide that has just been started follows these steps instead."""
        if self._scene.motion.progress("glide") == 0:
            steps.start("glide", GLIDE_SECONDS)
