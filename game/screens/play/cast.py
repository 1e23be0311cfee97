"""The faces at the table, and how they move as a game goes on."""

from game.engine.reactions import Feat, Mood, Reactions
from game.engine.setup import Setup
from game.rules.core import Player, State
from game.screens.base import Scene
from game.views.portraits import Portrait

STIR_SECONDS = 0.55
# Eyes close during this part of a roll, so that a blink never draws a frame of its own.
BLINK = (0.55, 0.72)


class Cast:
    def __init__(self, scene: Scene, setup: Setup, seed: int) -> None:
        mind = scene.services.games[setup.options.game].kit.mind
        seats = dict(enumerate(setup.seats, start=1))
        rivals = {p: mind.rival_for(seat.level) for p, seat in seats.items() if seat.level}
        self.reactions = Reactions(rivals, seed)
        self._scene, self._setup = scene, setup

    def see_move(self, before: State, after: State, feat: Feat) -> None:
        self.reactions.see_move(before, after, feat)
        if self.reactions.stirred:
            self._scene.animate("stir", STIR_SECONDS, delay=0.15)

    def see_ending(self, state: State) -> None:
        self.reactions.see_ending(state)
        self._scene.animate("stir", STIR_SECONDS, delay=0.15)

    def portrait(self, player: Player, state: State) -> Portrait:
        reactions, progress = self.reactions, self._scene.motion.progress
        mood, remark = reactions.mood(player, state), reactions.remark
        if progress("tumble") < 1:
            mood = Mood.BLINKING if BLINK[0] < progress("tumble") < BLINK[1] else Mood.CALM
        return Portrait(
            self._scene.services.face(self._setup, player, mood),
            remark.words if remark and remark.speaker == player else "",
            hopping=progress("stir") if mood is Mood.GLAD else 1,
            shaking=progress("stir") if mood is Mood.STARTLED else 1,
        )
