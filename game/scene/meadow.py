"""The menu and the screens on the way to a game share one land and one theme."""

from game.art.lands.meadow import meadow
from game.engine.computer import Level
from game.scene.audio import MENU_MUSIC, Music
from game.scene.base import Scene
from game.ui.canvas import Canvas


class MeadowScene(Scene):
    """Over the Journey's map, it stands in the map's land like any other scene."""

    stands_in = Level.FROG

    def draw_land(self, canvas: Canvas, land: Level) -> None:
        if self._is_in_the_meadow:
            canvas.scenery(meadow())
        else:
            super().draw_land(canvas, land)

    @property
    def music(self) -> Music | None:
        return MENU_MUSIC if self._is_in_the_meadow else super().music

    @property
    def _is_in_the_meadow(self) -> bool:
        return not any(scene.lends_its_land for scene in self.stack.scenes)
