"""Whose turn it is and what happens next, with no screen. A game or a tutorial drives it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, cast

from game.engine.computer import Computer, Hint, Level, Position
from game.engine.match import Match, Step
from game.engine.tasks import Script, Tasks, Thinking
from game.language.messages import Text
from game.rules.core import Dice, Event, Expects, Roll, Rolloff

BEAT = 0.55  # seconds between the things that the computer does, so that a child can follow
THROW = 1.15  # seconds in which its dice tumble and are read, and it thinks
HintSearch: TypeAlias = Callable[[], Thinking[Hint | None]]


@dataclass(frozen=True, kw_only=True)
class SetTurn(Generic[Position]):
    """One turn that is set for a person, as in a tutorial. Events are written as in a record."""

    new_table: Sequence[str] | None = None  # start again, from these events
    computer_first: Sequence[str] = ()  # its turn, shown at its usual pace
    dice: Dice = ()
    accepts: Callable[[Position, Event], bool] | None = None  # None leaves nothing to do
    correction: Text = ""  # said of a legal move that is not accepted
    computer_after: Sequence[str] = ()  # its reply, which the task ends with


FREE_TURN = SetTurn[Any](accepts=lambda _, __: True)  # anything goes, and nothing is pointed at


class Limit(NamedTuple):
    """A few turns of free play that are set for a person, as in a challenge."""

    is_reached: Callable[[Match], bool]
    level: Level  # at which the computer plays them, whoever has its seat
    ignores_score: bool = False  # for its goal, a move that lowers the score may be just right


class Audience(Generic[Position]):
    """Whoever shows the game. As it stands, it shows nothing and keeps nobody waiting."""

    def show_position(self) -> None:
        """The position has changed, and whatever was half done is void."""

    def show_roll(self) -> None:
        """The game's own dice have been thrown."""

    def show_move(self, before: Position, move: Event) -> None:
        """A move has been made."""

    def show_undo(self) -> None:
        """Something has been taken back. `show_position` follows."""

    def show_redo(self) -> None:
        """It has been put back. `show_position` follows."""

    def show_hint(self) -> None:
        """`Turns.hint` has been found, or asked for again."""

    def lay_out(self) -> None:
        """A person is to set out the table. Do it for them, so that they begin with a roll."""

    def refuse(self, why: Text) -> None:
        """A move has been turned down."""

    def at_rest(self) -> Script:
        """Wait until all that has happened has been seen."""
        yield None

    def announce(self, move: Event) -> Script:
        """Show what the computer is about to do."""
        yield None


class Turns(Generic[Position]):
    """`when_nobody_plays` is called when the game or a task is over, or the roll-off is to come."""

    def __init__(
        self,
        match: Match,
        computer: Computer[Position],
        tasks: Tasks,
        when_nobody_plays: Callable[[], None] = lambda: None,
        *,
        set_turn: SetTurn[Position] | None = None,
        limit: Limit | None = None,
    ) -> None:
        self.match = match
        self.hint: Hint | None = None
        self.hints_given = 0
        self.set_turn: SetTurn[Position] | None = None
        self.has_begun_set_turn = False
        self._computer, self._tasks, self._when_nobody_plays = computer, tasks, when_nobody_plays
        self._audience: Audience[Position] = Audience()
        self._set_events: list[Event] = []  # what the computer has still to do for the task
        self._limit = limit
        if set_turn:
            self._set_out(set_turn)

    def show_to(self, audience: Audience[Position]) -> None:
        self._audience = audience
        audience.show_position()

    # Where the game stands

    @property
    def state(self) -> Position:
        return cast(Position, self.match.state)

    @property
    def has_done_set_turn(self) -> bool:
        if self._limit:
            return self._limit.is_reached(self.match)
        if not self.set_turn or self._set_events:
            return False
        is_over = self.has_begun_set_turn and self.state.expects is not Expects.MOVE
        return is_over or self.set_turn.accepts is None

    @property
    def is_judged(self) -> bool:
        """Any move is accepted, and only afterwards is the turn held against a goal."""
        return self.set_turn is FREE_TURN

    @property
    def is_free_play(self) -> bool:
        """No task or limit gives the players any aim but to win."""
        return not (self.set_turn or self._limit)

    @property
    def ignores_score(self) -> bool:
        return self._limit is not None and self._limit.ignores_score

    @property
    def closing_move(self) -> Event | None:
        """What everybody plays to end the game, once it is decided."""
        return self._computer.closing_move(self.state) if self.is_free_play else None

    @property
    def is_shared(self) -> bool:
        return len(self.match.setup.people) > 1

    @property
    def can_undo(self) -> bool:
        """Between people a move stands once the next roll is made, even if that is taken back."""
        match = self.match
        if not (self.is_shared and match.can_undo):
            return match.can_undo
        return not any(isinstance(step.event, Roll) for step in match.since_last_choice)

    def person_must(self, *things: Expects) -> bool:
        seat = self.match.seat_to_play
        is_persons = seat is not None and not seat.is_computer and not self.has_done_set_turn
        return is_persons and self.state.expects in things

    @property
    def rolls_by_hand(self) -> bool:
        return self.match.setup.real_dice and self.person_must(Expects.ROLL)

    @property
    def dice_taken_back(self) -> Dice:
        """The faces that an undo has just taken off the table, so that they can be corrected."""
        event = self.match.undone[0].event if self.match.undone else None
        return event.dice if isinstance(event, Roll | Rolloff) else ()

    @property
    def latest_turn(self) -> tuple[Position, list[Step]] | None:
        """The position after the last roll that moves have followed, and those moves."""
        steps = self.match.steps
        end = len(steps) - (bool(steps) and isinstance(steps[-1].event, Roll))
        start = next((n + 1 for n in reversed(range(end)) if isinstance(steps[n].event, Roll)), end)
        return (cast(Position, self.match.states[start]), steps[start:end]) if start < end else None

    def wanted_moves(self) -> list[Event]:
        """The moves that the task accepts."""
        is_to_move = self.person_must(Expects.MOVE)
        if not (self.set_turn and is_to_move) or self.is_judged:
            return []
        return [move for move in self.state.legal_moves() if self._accepts(move)]

    # What a person does

    def roll_off(self, dice: Dice) -> None:
        """Whoever shows it calls `go_on`, once it has been seen."""
        self.match.play(Rolloff(dice))
        self._forget()

    def roll(self, by_hand: Dice | None = None) -> None:
        self.match.play(Roll(by_hand) if by_hand else self.match.next_dice())
        self._forget()
        if not by_hand:
            self._audience.show_roll()
        self.go_on()

    def objection_to(self, move: Event) -> Text | None:
        """What the task would say in turning a move down."""
        return self.set_turn.correction if self.set_turn and not self._accepts(move) else None

    def play(self, move: Event, note: object = None) -> None:
        if (objection := self.objection_to(move)) is not None:
            self._audience.refuse(objection)
            return
        self.has_begun_set_turn = self.set_turn is not None
        if self.set_turn and self.state.apply(move).expects is not Expects.MOVE:
            self._set_events = self._parsed(self.set_turn.computer_after)
        self._move(move, note)

    def finish(self) -> None:
        """Play a decided game out at once. The game rolls for everybody, even with real dice."""
        while move := self.closing_move:
            is_to_roll = self.state.expects is Expects.ROLL
            self.match.play(self.match.next_dice() if is_to_roll else move)
        self._forget()
        self.go_on()

    def note_on_roll(self, note: object) -> None:
        self.match.annotate(note)

    def undo(self) -> None:
        self.match.undo()
        self._audience.show_undo()
        self._forget()
        self.go_on()

    def redo(self) -> None:
        self.match.redo()
        self._audience.show_redo()
        self._forget()
        self.go_on()

    def ask_for_hint(self, search: HintSearch | None = None) -> None:
        """It comes from the game's computer player, unless another search is given."""
        if self.hint:
            self.hints_given += 1
            self._audience.show_hint()
        elif not self._tasks.computing:
            self._tasks.start(self._find_hint(search or self._ask_the_computer))

    # What a driver does

    def start_set_turn(self, set_turn: SetTurn[Position]) -> None:
        """From now on the computer plays only what a task sets for it."""
        self._set_out(set_turn)
        self._forget()
        self.go_on()

    def go_on(self) -> None:
        """Start whatever comes next, unless it is for a person to do."""
        self._tasks.cancel()
        seat = self.match.seat_to_play
        if seat is None or self.has_done_set_turn:
            self._when_nobody_plays()
        elif self._set_events:
            self._tasks.start(self._play_set_event())
        elif seat.level and not self.set_turn:
            level = self._limit.level if self._limit else seat.level
            self._tasks.start(self._play_for_computer(level))
        elif self.state.expects is Expects.START:
            self._audience.lay_out()

    def _set_out(self, set_turn: SetTurn[Position]) -> None:
        if set_turn.new_table is not None:
            self.match = Match(self.match.setup)
            self.match.extend(map(Step, self._parsed(set_turn.new_table)))
        self._set_events = self._parsed(set_turn.computer_first)
        if set_turn.dice:
            self.match.rolls_ahead = [set_turn.dice]
        self.set_turn, self.has_begun_set_turn = set_turn, False

    def _parsed(self, events: Sequence[str]) -> list[Event]:
        return [self.match.setup.options.parse_event(event) for event in events]

    def _forget(self) -> None:
        self.hint, self.hints_given = None, 0
        self._audience.show_position()

    def _accepts(self, move: Event) -> bool:
        return bool(
            self.set_turn and self.set_turn.accepts and self.set_turn.accepts(self.state, move)
        )

    def _move(self, move: Event, note: object = None) -> None:
        before = self.state
        self.match.play(move, note)
        self._forget()
        self._audience.show_move(before, move)
        self.go_on()

    def _play_for_computer(self, level: Level) -> Script:
        """Each pause runs beside the motion and the thinking, so that none adds to another."""
        if self.state.expects is Expects.ROLL:
            yield BEAT
            yield from self._audience.at_rest()
            self.roll()
            return
        has_rolled = any(isinstance(step.event, Roll) for step in self.match.steps[-1:])
        read_at = self._tasks.now + THROW * has_rolled
        move = self.closing_move or (yield from self._choose(level))
        yield max(0.0, read_at - self._tasks.now)
        yield from self._audience.at_rest()
        yield from self._audience.announce(move)
        self._move(move)

    def _choose(self, level: Level) -> Thinking[Event]:
        choice = yield from self._computer.choose(self.state, level, self.match.thinking_random())
        return choice.move

    def _play_set_event(self) -> Script:
        yield from self._audience.at_rest()
        if isinstance(self._set_events[0], Roll):
            yield BEAT / 2
            self.match.rolls_ahead.insert(0, self._set_events[0].dice)
            del self._set_events[0]
            self.roll()
        else:
            yield from self._audience.announce(self._set_events[0])
            self._move(self._set_events.pop(0))

    def _find_hint(self, search: HintSearch) -> Script:
        self.hint = yield from search()
        if self.hint:
            self.ask_for_hint()

    def _ask_the_computer(self) -> Thinking[Hint]:
        return self._computer.hint(self.state, self.match.thinking_random())
