"""One game's history. Every game gets its dice, undo and redo from here."""

import hashlib
import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from game.engine.dice import SEED_LIMIT, new_seed, throw
from game.engine.rounds import Rounds
from game.engine.setup import EMPTY_SEAT, Seat, Setup
from game.rules.core import Dice, Event, Expects, Player, Roll, Rolloff, State


@dataclass(frozen=True)
class Step:
    event: Event
    note: object = None  # the game's own, such as the sum that made a claim


class NotedRoll(NamedTuple):
    """A note on a roll tells of the player and not of the game, so no undo takes it back."""

    number: int  # of its step, from 1
    player: Player
    step: Step


class Match:
    """`states[n]` is the position before `steps[n]`, and the last state is the present one."""

    def __init__(
        self, setup: Setup, seed: int | None = None, started: datetime | None = None
    ) -> None:
        self.setup = setup
        self.seed = new_seed() if seed is None else seed
        self.started = started or datetime.now(UTC).replace(microsecond=0)
        self.steps: list[Step] = []
        self.states: list[State] = [setup.options.opening()]
        self.undone: list[Step] = []  # the line that redo would play, next step first
        # Rolls taken back, next first. They come again even if the seed did not make them.
        self.rolls_ahead: list[Dice] = []
        self.dropped: list[NotedRoll] = []  # undone, and then passed by on another line
        self.rounds: Rounds | None = None  # as they stood when this one began, if it is a round
        self.revision = 0  # rises with every change, which is how the store knows to save

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def events(self) -> list[Event]:
        return [step.event for step in self.steps]

    @property
    def seat_to_play(self) -> Seat | None:
        return self.setup.seat(self.state.turn) if self.state.turn else None

    @property
    def rounds_now(self) -> Rounds | None:
        """With this one, if it has ended."""
        outcome = self.state.outcome
        return self.rounds.after(outcome.winner) if self.rounds and outcome else self.rounds

    @property
    def awaits_next_round(self) -> bool:
        if not (self.rounds and self.state.outcome) or self.rounds.has_gone_on:
            return False
        return not self.rounds.after(self.state.outcome.winner).is_over

    @property
    def can_go_on(self) -> bool:
        """Whether "Continue" has a use for it."""
        return not self.state.outcome or self.awaits_next_round

    @property
    def key(self) -> str:
        """The same in every record of one game. Rosters hold it, so it must never change."""
        # A record written by hand has no seed of its own, and its date may be only its file's.
        started = 0 if self.seed == self.seed_from_content() else self.started.timestamp()
        options = self.setup.options
        identity = json.dumps([options.game, options.to_json(), self.seed, started])
        return hashlib.sha256(identity.encode()).hexdigest()[:16]

    def seed_from_content(self) -> int:
        """The same seed for the same game, however its file is spelled."""
        content = [self.setup.options.to_json(), *map(str, self.events)]
        return int(Random(str(content)).random() * SEED_LIMIT)

    def play(self, event: Event, note: object = None) -> None:
        """Add an event. Raises IllegalError, and changes nothing, if the rules forbid it."""
        dropped = self.dropped + self._noted(self.undone, len(self.steps))
        here = (len(self.steps) + 1, self.state.turn, event)
        same = next((r for r in dropped if (r.number, r.player, r.step.event) == here), None)
        self._advance(same.step if same else Step(event, note))
        self.dropped = [roll for roll in dropped if roll is not same]
        self.undone.clear()
        if isinstance(event, Rolloff) and self.setup.real_dice:
            self.rolls_ahead.clear()  # another starter would get the other player's rolls
        self.revision += 1

    def extend(self, steps: Iterable[Step]) -> None:
        """Replay recorded steps. After an IllegalError, `steps` holds the good ones."""
        for step in steps:
            self._advance(step)

    def next_dice(self) -> Roll | Rolloff:
        """What the game's dice give next. Asking again, even after an undo, gives the same."""
        if self.state.expects is Expects.ROLLOFF:
            return Rolloff(throw(self.seed, "rolloff", len(self.steps), len(self.setup.seats)))
        count = self.state.dice_to_roll
        if self.rolls_ahead and len(self.rolls_ahead[0]) == count:
            return Roll(self.rolls_ahead[0])
        rolls_made = sum(isinstance(step.event, Roll) for step in self.steps)
        return Roll(throw(self.seed, "roll", rolls_made, count))

    def thinking_random(self) -> Random:
        """Randomness for a computer's choice here: repeatable, and apart from the dice."""
        return Random(f"{self.seed} think {len(self.steps)}")

    def annotate(self, note: object) -> None:
        """Change the note on the latest step."""
        self.steps[-1] = Step(self.steps[-1].event, note)
        self.revision += 1

    def amend(self, event: Event) -> None:
        """Put another event in the place of the latest. Raises as `play` does."""
        self.states[-1], self.steps[-1] = self.states[-2].apply(event), Step(event)
        self.undone.clear()
        self.revision += 1

    def hand_on(self) -> None:
        """The next round has begun, and its record carries the match from here."""
        self.rounds = self.rounds and replace(self.rounds, has_gone_on=True)
        self.revision += 1

    def reseat(self, player: Player, seat: Seat) -> None:
        self.setup = self.setup.with_seat(player, seat)
        self.revision += 1

    def vacate(self, players: Collection[Player]) -> None:
        """Leave no trace of who sat there, or of their sums. Their moves stay."""
        if not players:
            return
        for player in players:
            self.reseat(player, EMPTY_SEAT)
        self._set_line(
            Step(step.event) if mover in players else step for mover, step in self._moves()
        )
        self.dropped = [roll for roll in self.dropped if roll.player not in players]

    def restore(self, player: Player, other: "Match") -> None:
        """Fill a vacated seat from another record of this game, which may have gone another way."""
        line = self.steps + self.undone
        for place, (mover, theirs) in enumerate(other._moves()[: len(line)]):
            if theirs.event != line[place].event:
                break
            if mover == player and line[place].note is None:
                line[place] = theirs
        self._set_line(line)
        self.reseat(player, other.setup.seat(player))
        kept = self.noted_rolls()
        self.dropped += [r for r in other.noted_rolls() if r.player == player and r not in kept]

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    @property
    def last_chooser(self) -> Player | None:
        """Whose move an undo would take back."""
        index = self._last_choice()
        return None if index is None else self.states[index].turn

    @property
    def since_last_choice(self) -> list[Step]:
        """The steps after a person's last move, with those that have been taken back."""
        index = self._last_choice()
        return [] if index is None else self.steps[index + 1 :] + self.undone

    def undo(self) -> None:
        """Take back a person's last move, with the rolls and computer moves since."""
        index = self._last_choice()
        if index is None:
            return
        taken_back = self.steps[index:]
        del self.steps[index:], self.states[index + 1 :]
        self.undone[:0] = taken_back
        self.rolls_ahead[:0] = _rolls_in(taken_back)
        self.revision += 1

    def redo(self) -> None:
        """Play again what one undo took back."""
        while self.undone:
            self._advance(self.undone.pop(0))
            if self._person_decides(self.state):
                break
        self.revision += 1

    def branch(self, step_count: int) -> "Match":
        """A new game that goes on from an earlier position, with the same dice to come."""
        branch = Match(self.setup, self.seed)
        # The notes on rolls stay with this game, so that none is counted twice.
        shared = self.steps[:step_count]
        branch.extend(Step(step.event) if isinstance(step.event, Roll) else step for step in shared)
        branch.rolls_ahead = _rolls_in(self.steps[step_count:]) + self.rolls_ahead
        return branch

    def rematch(self) -> Setup:
        """The same again, with the next seat starting."""
        first = self.state.starter and self.setup.options.seat_after(self.state.starter)
        return replace(self.setup, options=replace(self.setup.options, first=first))

    def rolls_of(self, player: Player) -> list[Step]:
        return [
            step
            for step, before in zip(self.steps, self.states, strict=False)
            if isinstance(step.event, Roll) and before.turn == player
        ]

    def noted_rolls(self) -> list[NotedRoll]:
        """Every roll with a note, whether it stands or was undone."""
        return self._noted(self.steps + self.undone, 0) + self.dropped

    def faces_rolled(self, player: Player) -> Counter[int]:
        return Counter(face for dice in _rolls_in(self.rolls_of(player)) for face in dice)

    def _advance(self, step: Step) -> None:
        self.states.append(self.state.apply(step.event))
        self.steps.append(step)
        if isinstance(step.event, Roll):
            del self.rolls_ahead[:1]

    def _moves(self) -> list[tuple[Player | None, Step]]:
        """Each step, undone ones too, and whose turn it was."""
        states = list(self.states)
        for step in self.undone:
            states.append(states[-1].apply(step.event))
        turns = (state.turn for state in states)
        return list(zip(turns, self.steps + self.undone, strict=False))

    def _set_line(self, steps: Iterable[Step]) -> None:
        """The same events, with other notes."""
        line, played = list(steps), len(self.steps)
        self.steps, self.undone = line[:played], line[played:]

    def _noted(self, steps: list[Step], start: int) -> list[NotedRoll]:
        noted, state = [], self.states[start]
        for number, step in enumerate(steps, start=start + 1):
            if isinstance(step.event, Roll) and step.note is not None:
                noted.append(NotedRoll(number, state.mover, step))
            state = self.states[number] if number < len(self.states) else state.apply(step.event)
        return noted

    def _last_choice(self) -> int | None:
        indices = reversed(range(len(self.steps)))
        return next((i for i in indices if self._person_decides(self.states[i])), None)

    def _person_decides(self, state: State) -> bool:
        # Faces that were tapped in count as a move, so that a mistyped one can be taken back.
        if state.expects is Expects.ROLLOFF:
            return self.setup.real_dice
        if state.turn is None or self.setup.seat(state.turn).is_computer:
            return False
        is_tapped_in = state.expects is Expects.ROLL and self.setup.real_dice
        return state.expects is Expects.MOVE or is_tapped_in


def _rolls_in(steps: Iterable[Step]) -> list[Dice]:
    return [step.event.dice for step in steps if isinstance(step.event, Roll)]
