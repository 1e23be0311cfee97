"""Paints the lands of the screens that may come next, so that each is whole in its first frame."""

from game.engine.tasks import Tasks
from game.platform.strokes import Drawing
from game.scene.base import Services
from game.ui.canvas import Canvas
from game.ui.mirroring import AS_WRITTEN, MIRRORED


class LandsAhead:
    """They are those of the screens beneath this one, and those that it leads to."""

    def __init__(self, services: Services) -> None:
        self._services, self._tasks = services, Tasks()
        self._shown: Canvas | None = None

    def work(self, shown: Canvas, until: float) -> None:
        """Only while nothing moves, since a step may take half a frame."""
        if self._services.stack.top.motion.busy:
            return
        if shown is not self._shown:
            self._shown = shown
            self._tasks.cancel()
            self._tasks.start(self._services.window.paint_ahead(self._wanted_after(shown)))
        self._tasks.work(until)

    def _wanted_after(self, shown: Canvas) -> list[Drawing]:
        services, stack = self._services, self._services.stack
        scene = stack.backdrop or stack.top
        canvas = Canvas(shown.size, shown.fonts, foot=shown.foot)
        with canvas.turned(MIRRORED if services.language.is_right_to_left else AS_WRITTEN):
            for beneath in stack.scenes[: stack.scenes.index(scene)]:
                if land := services.land_behind(beneath):
                    beneath.draw_land(canvas, land)
            scene.draw_next_lands(canvas)
        return [source for _, source, _ in canvas.strokes if isinstance(source, Drawing)]
