"""How an answer's finds land, one after another. The score has changed; this catches up."""

from functools import partial

from game.art.effects import draw_flying_number
from game.language.messages import Text, msg
from game.play.moments import Moment, Size, schedule
from game.rules.grid import Square
from game.solo.desk_scene import DeskScene
from game.solo.rush.panel import SCORE
from game.solo.rush.rules import SQUARE_POINTS, SWEEP_POINTS, Find, Rush
from game.sums.board_view import Marks
from game.sums.layout import BOARD_PANEL
from game.ui.canvas import Canvas
from game.ui.motion import phase

SECONDS, APART = 0.9, 0.2
SHOUTED_CHAIN = 3


class Landing:
    def __init__(self, scene: DeskScene, before: Rush, after: Rush, old_best: int) -> None:
        self._scene, self._before, self._after = scene, before, after
        self._finds = after.finds[len(before.finds) :]
        self._is_new_best = before.score <= old_best < after.score and old_best > 0

    def start(self) -> None:
        scene, steps = self._scene, schedule(self._scene)
        for find in self._finds:
            note = partial(scene.services.audio.play_note, find.chain)
            steps.start(find, SECONDS).call(note).wait(APART)
        cell, (size, sound, shout) = scene.view.cells[self._finds[-1].square], self._worth()
        moment = Moment(size, 1, cell.center, sound, shout, width=cell.width)
        scene.moments.show(moment, delay=steps.seconds - APART)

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

    def draw(self, canvas: Canvas) -> None:
        for find in self._finds:
            cell, flown = self._scene.view.cells[find.square], phase(self._progress(find), 0.25, 1)
            start = canvas.mirroring.carried(cell.center, BOARD_PANEL)
            draw_flying_number(canvas, f"+{find.points}", start, SCORE.center, flown)

    @property
    def _begun(self) -> list[Find]:
        return [find for find in self._finds if self._progress(find) > 0]

    def _progress(self, find: Find) -> float:
        return self._scene.motion.progress(find)

    def _worth(self) -> tuple[Size, str, Text]:
        """Its size, sound and shout. A chain that earned nothing is not shouted."""
        best = max(self._finds, key=lambda find: (find.points, find.chain))
        if self._is_new_best:
            return Size.LARGE, "lead", msg("New best!")
        if self._after.is_swept:
            return Size.MIDDLE, "join", msg("All found! +{points}", points=SWEEP_POINTS)
        if best.points >= SQUARE_POINTS * SHOUTED_CHAIN:
            return Size.MIDDLE, "join", msg("Chain of {length}!", length=best.chain)
        return Size.SMALL, "claim", ""
