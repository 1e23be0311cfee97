"""Keeping the growing table on the island, with as little moving as will do."""

from game.engine.match import Match
from game.games.terragon.layout import ISLAND, TABLE_AREA
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.rocks import rocks_near
from game.rules.hexes import Space, border
from game.rules.terragon import Terragon
from game.scene.base import Scene
from game.ui.motion import Schedule, ease_both

GLIDE_SECONDS = 0.45


def _in_sight(state: Terragon) -> list[Space]:
    """What a turn begins by showing. Before the clear tiles are laid, where they will lie."""
    tiles = [*state.table] or state.options.starts[0].spaces
    return [*border(tiles), *rocks_near(state)]


class Framing:
    def __init__(self, scene: Scene, match: Match, state: Terragon) -> None:
        self.camera = self._old_camera = Camera.with_room(TABLE_AREA, _in_sight(state))
        self._scene, self._turn = scene, (match, state.turn)

    @property
    def shown(self) -> Camera:
        """On its way to `camera`."""
        share = ease_both(self._scene.motion.progress("glide"))
        return self._old_camera.towards(self.camera, share) if share < 1 else self.camera

    def follow(self, match: Match, state: Terragon) -> None:
        """Within a turn the table moves only if a legal space would leave the island."""
        turn, camera = (match, state.turn), self.camera
        needed = {*state.table, *(move.space for move in state.legal_moves())}
        if state.turn and turn != self._turn:
            camera = camera.for_a_turn(_in_sight(state))
        elif not all(camera.shows(space, ISLAND) for space in needed):
            camera = Camera.with_room(TABLE_AREA, _in_sight(state))
        self._turn = turn
        if camera != self.camera:
            self._old_camera, self.camera = self.shown, camera
            self._scene.animate("glide", GLIDE_SECONDS)

    def wait_for(self, steps: Schedule) -> None:
        """A glide that has just been started follows these steps instead."""
        if self._scene.motion.progress("glide") == 0:
            steps.start("glide", GLIDE_SECONDS)
