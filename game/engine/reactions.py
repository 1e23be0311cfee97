"""How the characters take what happens in a game: their moods, and when a rival speaks."""

from collections.abc import Mapping
from enum import Enum, IntEnum, auto
from random import Random
from typing import NamedTuple

from game.engine.computer import Level
from game.engine.rival_lines import Occasion, lines_for
from game.language.messages import Text
from game.rules.core import Expects, Player, State


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    GLAD = auto()
    STARTLED = auto()
    PLEASED = auto()
    WORRIED = auto()
    SAD = auto()


class Fortune(Enum):
    """How a player stands."""

    AHEAD = auto()
    LEVEL = auto()
    BEHIND = auto()
    IN_PERIL = auto()  # the next move may be their last


class Feat(IntEnum):
    """What a move did for the player who made it."""

    SETBACK = -1
    NONE = 0
    GOOD = 1
    GREAT = 2


class Remark(NamedTuple):
    speaker: Player
    words: Text


USUAL_MOODS = {
    Fortune.AHEAD: Mood.PLEASED,
    Fortune.LEVEL: Mood.CALM,
    Fortune.BEHIND: Mood.WORRIED,
    Fortune.IN_PERIL: Mood.WORRIED,
}
QUIET_TURNS = {Feat.GREAT: 2, Feat.SETBACK: 3, Feat.GOOD: 7}  # since the last remark


def feat_by_points(before: State, after: State) -> Feat:
    gain = after.points[before.mover - 1] - before.points[before.mover - 1]
    return Feat((gain > 0) - (gain < 0))


def fortune_by_points(state: State, seat: Player, clear_lead: int) -> Fortune:
    points = list(state.points)
    own = points.pop(seat - 1)
    lead = own - max(points, default=own)
    if abs(lead) < clear_lead:
        return Fortune.LEVEL
    return Fortune.AHEAD if lead > 0 else Fortune.BEHIND


class Reactions:
    """No line is said twice in a game, and nobody is glad of another's setback."""

    def __init__(self, rivals: Mapping[Player, Level], seed: int) -> None:
        self.rivals = rivals
        self.remark: Remark | None = None
        self.stirred: dict[Player, Mood] = {}  # by the last move
        self._rng = Random(seed)
        self._said: set[Text] = set()
        self._quiet_turns = QUIET_TURNS[Feat.GREAT]
        self._cause: Player | None = None  # whose move the remark is about

    def mood(self, seat: Player, state: State, fortune: Fortune = Fortune.LEVEL) -> Mood:
        stirred = self.stirred.get(seat)
        if fortune is Fortune.IN_PERIL:
            return Mood.STARTLED if stirred is Mood.STARTLED else Mood.WORRIED
        if stirred not in (None, Mood.CALM):
            return self.stirred[seat]
        is_choosing = state.turn == seat and state.expects is not Expects.ROLL
        if is_choosing and fortune is not Fortune.BEHIND:
            return Mood.THINKING
        return USUAL_MOODS[fortune]

    def greet(self) -> None:
        if self.rivals:
            self._say(self._rng.choice(list(self.rivals)), Occasion.HELLO)

    def forget(self) -> None:
        self.remark, self.stirred = None, {}

    def see_roll(self, roller: Player) -> None:
        self.stirred = {}
        if roller not in self.rivals:
            self.remark = None

    def see_move(self, before: State, after: State, feat: Feat, is_blow: bool = False) -> None:
        """Nobody at the table is unmoved by a blow."""
        mover = before.mover
        if mover != self._cause:
            self.remark = None
        self._quiet_turns += after.turn != mover
        self.stirred = {mover: Mood.GLAD} if feat >= Feat.GOOD else {}
        for seat in self._rng.sample(list(self.rivals), len(self.rivals)):
            if not (reaction := self._reaction(seat, before, feat)):
                continue
            self.stirred[seat], occasion = reaction
            if self._quiet_turns >= QUIET_TURNS[feat] and not after.outcome:
                self._say(seat, occasion)
                self._cause = mover
        if is_blow:
            others = Mood.GLAD if before.options.is_team else Mood.STARTLED
            self.stirred = dict.fromkeys(before.options.seats, others) | {mover: Mood.GLAD}

    def see_ending(self, state: State) -> None:
        assert state.outcome
        winners = state.outcome.winners
        endings = {seat: _ending_for(seat, state) for seat in self.rivals}
        self.stirred = dict.fromkeys(winners, Mood.GLAD)
        self.stirred |= {seat: mood for seat, (mood, _) in endings.items()}
        # "You won" is for a person, so a rival who has won is the one to speak.
        if self.rivals and len(self.rivals) < state.options.players:
            speaker = max(self.rivals, key=lambda seat: seat in winners)
            self._say(speaker, endings[speaker][1])

    def _reaction(self, seat: Player, before: State, feat: Feat) -> tuple[Mood, Occasion] | None:
        is_own, is_team = seat == before.mover, before.options.is_team
        if feat is Feat.SETBACK and (is_own or is_team):
            return Mood.STARTLED, Occasion.SETBACK
        if feat < Feat.GOOD:
            return None
        if is_own or is_team:
            return Mood.GLAD, Occasion.OWN_FEAT if is_own else Occasion.THEIR_FEAT
        return Mood.STARTLED if feat is Feat.GREAT else Mood.CALM, Occasion.THEIR_FEAT

    def _say(self, seat: Player, occasion: Occasion) -> None:
        fresh = [line for line in lines_for(self.rivals[seat], occasion) if line not in self._said]
        if fresh:
            self.remark = Remark(seat, self._rng.choice(fresh))
            self._said.add(self.remark.words)
            self._quiet_turns = 0


def _ending_for(seat: Player, state: State) -> tuple[Mood, Occasion]:
    """A rival is a good loser."""
    winners = state.outcome.winners if state.outcome else ()
    if state.options.is_team:
        return (Mood.GLAD, Occasion.TEAM_WON) if winners else (Mood.SAD, Occasion.TEAM_LOST)
    if len(winners) != 1:
        return Mood.GLAD, Occasion.DREW
    return (Mood.GLAD, Occasion.WON) if seat in winners else (Mood.CALM, Occasion.LOST)
