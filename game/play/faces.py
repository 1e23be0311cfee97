"""The faces at the table, and how they move as a game goes on."""

from typing import Any

from game.art.bodies import Die
from game.art.characters import Character
from game.engine.computer import Computer, Level
from game.engine.match import Match
from game.engine.reactions import USUAL_MOODS, Feat, Fortune, Mood, Reactions
from game.engine.setup import Seat
from game.play.moments import schedule
from game.players.looks import Look
from game.players.roster import Roster
from game.rules.core import Player, State
from game.scene.base import Scene
from game.ui.seat_colours import SeatColours

STIR_SECONDS, STIR_DELAY = 0.6, 0.3  # a piece takes that long to land
BLINK_SECONDS, BETWEEN_BLINKS = 0.14, 3.1  # at the whole table, where they take turns
LAST_BLINK = 60  # seconds after the last move, so that a game that is left comes to rest


def who_sits(
    roster: Roster, computer: Computer[Any], seat: Seat, colours: SeatColours
) -> Look | Level:
    """A rival, or a person's look in their colour at this table, which may not be its own."""
    if seat.level:
        return computer.rival_for(seat.level)
    profile = roster.get(seat.player_id)
    return Look(colours.name, profile.look.hat) if profile else Look(colours.name)


class Faces:
    def __init__(self, scene: Scene, match: Match, computer: Computer[Any]) -> None:
        seats = dict(enumerate(match.setup.seats, start=1))
        rivals = {p: computer.rival_for(seat.level) for p, seat in seats.items() if seat.level}
        self.reactions = Reactions(rivals, match.seed)
        self._scene, self._seats, self._computer = scene, seats, computer
        self._seconds_unstirred = 0.0

    def see_roll(self, roller: Player) -> None:
        self.reactions.see_roll(roller)
        self._seconds_unstirred = 0

    def see_move(self, before: State, after: State, feat: Feat, is_blow: bool) -> None:
        said = self.reactions.remark
        self.reactions.see_move(before, after, feat, is_blow)
        if self.reactions.stirred:
            self._scene.animate("stir", STIR_SECONDS, STIR_DELAY)
        if is_blow or feat is Feat.SETBACK or self.reactions.remark not in (None, said):
            schedule(self._scene).wait(STIR_DELAY + STIR_SECONDS / 2).call(self.give_voice)

    def give_voice(self) -> None:
        """One rival at a time: the one who has words, or else the first who is stirred."""
        rivals, stirred, remark = (
            self.reactions.rivals,
            self.reactions.stirred,
            self.reactions.remark,
        )
        if seat := remark.speaker if remark else next((p for p in rivals if p in stirred), None):
            mood = stirred.get(seat, Mood.CALM)
            self._scene.services.audio.voice(rivals[seat], Mood.GLAD if mood is Mood.CALM else mood)

    def blink(self, seconds: float) -> bool:
        """Lets time pass. True if somebody's eyes have closed or opened."""
        before = self._blinker
        self._seconds_unstirred += seconds
        return self._blinker != before

    @property
    def _blinker(self) -> Player | None:
        count, since = divmod(self._seconds_unstirred, BETWEEN_BLINKS)
        if self._scene.settings.reduced_motion or self._seconds_unstirred > LAST_BLINK:
            return None
        return int(count) % len(self._seats) + 1 if count and since < BLINK_SECONDS else None

    def who(self, player: Player) -> Die | Level:
        roster, colours = self._scene.store.players.roster, self._scene.seat_colours.of(player)
        sitter = who_sits(roster, self._computer, self._seats[player], colours)
        return Die.of(sitter) if isinstance(sitter, Look) else sitter

    def character(self, player: Player, state: State, fortune: Fortune) -> Character:
        mood = self.reactions.mood(player, state, fortune)
        stir = self._scene.motion.progress("stir")
        is_roll_seen = self._scene.motion.is_over("tumble")
        is_early = not (stir if mood in (Mood.GLAD, Mood.STARTLED) else is_roll_seen)
        if is_early:  # the piece or the dice are still on their way
            mood = USUAL_MOODS[fortune]
        return self.at_rest(player, mood)._replace(
            hopping=stir if mood is Mood.GLAD else 1,
            shaking=stir if mood is Mood.STARTLED else 1,
        )

    def at_rest(self, player: Player, mood: Mood = Mood.CALM) -> Character:
        remark = self.reactions.remark
        words = remark.words if remark and remark.speaker == player else ""
        return Character(self.who(player), mood, is_blinking=player == self._blinker, words=words)
