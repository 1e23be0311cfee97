"""The faces at the table, and how they move as a game goes on."""

from typing import Any

from game.art.faces import face_art, look_art
from game.art.portraits import Portrait
from game.art.rivals import rival_art
from game.engine.computer import Computer
from game.engine.match import Match
from game.engine.reactions import Feat, Mood, Reactions
from game.engine.setup import Seat
from game.players.roster import Roster
from game.rules.core import Player, State
from game.scene.base import Scene
from game.ui.colours import PLAYER_COLOURS

STIR_SECONDS = 0.55
# Eyes close during this part of a roll, so that a blink never draws a frame of its own.
BLINK = (0.55, 0.72)


def face_of(roster: Roster, computer: Computer[Any], seat: Seat, player: Player, mood: Mood) -> str:
    """A seat's picture, as a sprite."""
    if seat.level:
        return rival_art(computer.rival_for(seat.level), mood)
    if profile := roster.get(seat.player_id):
        return look_art(profile.look, mood is Mood.GLAD)
    return face_art(PLAYER_COLOURS[player], mood is Mood.GLAD)


class Faces:
    def __init__(self, scene: Scene, match: Match, computer: Computer[Any]) -> None:
        seats = dict(enumerate(match.setup.seats, start=1))
        rivals = {p: computer.rival_for(seat.level) for p, seat in seats.items() if seat.level}
        self.reactions = Reactions(rivals, match.seed)
        self._scene, self._seats, self._computer = scene, seats, computer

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
            face_of(
                self._scene.store.players.roster, self._computer, self._seats[player], player, mood
            ),
            remark.words if remark and remark.speaker == player else "",
            hopping=progress("stir") if mood is Mood.GLAD else 1,
            shaking=progress("stir") if mood is Mood.STARTLED else 1,
        )
