"""Paints the lands of the screens that may come next, so that each is whole in its first frame."""

from game.art.lands.table import draw_land
from game.engine.tasks import Script, Tasks
from game.platform.strokes import Drawing
from game.scene.base import Services
from game.ui.canvas import Canvas
from game.ui.mirroring import AS_WRITTEN, MIRRORED


class LandsAhead:
    """They are the one that the screen leads to, and the one that lies beneath it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._wanted_for: object = None
        self.tasks = Tasks()

    def follow(self, shown: Canvas) -> None:
        """After each frame."""
        services = self._services
        scene = services.stack.backdrop or services.stack.top
        wanted_for = (scene, scene.leads_to, shown.size, shown.foot, shown.catalogue)
        if wanted_for != self._wanted_for:
            self._wanted_for = wanted_for
            self.tasks.cancel()
            self.tasks.start(self._paint(Canvas(shown.size, shown.fonts, foot=shown.foot)))

    def _paint(self, canvas: Canvas) -> Script:
        services, stack = self._services, self._services.stack
        scene = stack.backdrop or stack.top
        beneath = [each for each in stack.scenes[: stack.scenes.index(scene)] if each.stands_in]
        with canvas.turned(MIRRORED if services.language.is_right_to_left else AS_WRITTEN):
            if land := scene.leads_to:
                draw_land(canvas, land)
            if beneath and (land := services.land_behind(beneath[-1])):
                beneath[-1].draw_land(canvas, land)
        drawings = [source for _, source, _ in canvas.strokes if isinstance(source, Drawing)]
        yield from services.window.paint_ahead(drawings)
