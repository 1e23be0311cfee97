"""How an answer's finds land, one after another. The score has changed; this catches up."""

from game.art.effects import GREATEST, draw_flying_number, draw_impact, draw_shout
from game.engine.tasks import Script
from game.language.messages import Text, msg
from game.rules.grid import Square
from game.scene.base import Scene
from game.solo.rush.panel import SCORE_PLACE
from game.solo.rush.rules import SWEEP_POINTS, Find, Rush
from game.sums.board_view import BoardView, Marks
from game.sums.layout import BOARD_PANEL
from game.ui.canvas import Canvas
from game.ui.motion import phase

SECONDS, APART = 0.9, 0.2
SHOUTED_CHAIN = 3
SHOUT = (BOARD_PANEL.centerx, 104)


class Landing:
    def __init__(self, scene: Scene, before: Rush, after: Rush, old_best: int) -> None:
        self._scene, self._before, self._after = scene, before, after
        self._finds = after.finds[len(before.finds) :]
        self._is_new_best = before.score <= old_best < after.score and old_best > 0

    def start(self) -> None:
        for number, find in enumerate(self._finds):
            self._scene.animate(find, SECONDS, delay=APART * number)
        self._scene.animate("shout", 1.3, delay=APART)
        self._scene.tasks.start(self._sounding())

    @property
    def found(self) -> list[Square]:
        return self._before.found + [find.square for find in self._begun]

    @property
    def score(self) -> int:
        """Without the points that are still in the air."""
        is_all_in = all(self._progress(find) == 1 for find in self._finds)
        arrived = sum(find.points for find in self._finds if self._progress(find) == 1)
        return self._after.score if is_all_in else self._before.score + arrived

    def marked(self, marks: Marks) -> Marks:
        if not self._begun:
            return marks
        last = self._begun[-1]
        return marks._replace(last=last.square, arriving=phase(self._progress(last), 0, 0.4))

    def draw(self, canvas: Canvas, view: BoardView) -> None:
        for find in self._finds:
            cell, progress = view.cells[find.square], self._progress(find)
            start = canvas.mirroring.carried(cell.center, BOARD_PANEL)
            draw_impact(canvas, start, cell.width, phase(progress, 0, 0.7), find.chain)
            flown = phase(progress, 0.25, 1)
            draw_flying_number(canvas, f"+{find.points}", start, SCORE_PLACE, flown)
        progress = self._scene.motion.progress("shout")
        if self._is_new_best:
            draw_impact(canvas, SCORE_PLACE, 110, progress, GREATEST)
        if shout := self._shout():
            draw_shout(canvas, shout[0], SHOUT, progress, shout[1])

    @property
    def _begun(self) -> list[Find]:
        return [find for find in self._finds if self._progress(find) > 0]

    def _progress(self, find: Find) -> float:
        return self._scene.motion.progress(find)

    def _shout(self) -> tuple[Text, int] | None:
        """With its strength."""
        chain = max((find.chain for find in self._finds), default=0)
        if self._is_new_best:
            return msg("New best!"), 3
        if self._after.is_swept:
            return msg("All found! +{points}", points=SWEEP_POINTS), 2
        return (msg("Chain of {length}!", length=chain), 1) if chain >= SHOUTED_CHAIN else None

    def _sounding(self) -> Script:
        for find in self._finds:
            self._scene.services.audio.play_note(find.chain)
            yield APART
        if self._is_new_best or self._after.is_swept:
            self._scene.services.audio.play("win" if self._is_new_best else "join")
