"""Making moves in Terragon Takeover: a tap for each tile, and what the player is told."""

from abc import ABC
from collections.abc import Hashable, Mapping, Sequence

from game.engine.computer import Hint
from game.engine.tasks import Script
from game.games.terragon import by_ear, words
from game.games.terragon.draft import Draft, most_held
from game.games.terragon.loop import way_round
from game.games.terragon.opening import reshapings
from game.language.messages import Text, msg, plural, sentences, series
from game.play.area import Note, PlayArea
from game.rules.core import Event, Expects, Roll
from game.rules.hexes import Space
from game.rules.terragon import COLOUR_NAMES, Colour, Place, Start, Terragon
from game.ui.widgets import IS_CHOSEN


class PlacingArea(PlayArea[Terragon], ABC):
    """What a player does and is told. How it looks is left to the classes that extend it."""

    hint_steps = 2
    _colour = Colour.RED  # the first of any hand that has it

    def show_position(self) -> None:
        super().show_position()
        self.clashes: list[Space] = []  # the tiles in the way of a refused move
        if self.state.turn and not (self.state.dice and self._colour in self.state.hand):
            self._colour = most_held(self.state)[0]

    @property
    def draft(self) -> Draft:
        return Draft(self.state, self._colour)

    @property
    def latest_moves(self) -> list[Place]:
        """The tiles of this turn or, until one is placed, of the turn before."""
        _, moves = self.turns.latest_turn or (None, [])
        return [move.event for move in moves if isinstance(move.event, Place)]

    @property
    def lit_spaces(self) -> list[Space]:
        return sorted({move.space for move in self.pointed_moves() if isinstance(move, Place)})

    @property
    def _is_first_turn(self) -> bool:
        """Of the mover, in a whole game."""
        rolls = sum(isinstance(event, Roll) for event in self.match.events)
        return rolls - bool(self.state.dice) < len(self.names) and not self.turns.set_turn

    # The clear tiles

    def lay_out(self) -> None:
        if self.match.undone:  # a saved game was taken back this far, and keeps its line
            self.turns.redo()
        else:
            self.turns.play(self.state.options.starts[0])

    @property
    def reshapings(self) -> Mapping[Space, Start]:
        """The spaces that a clear tile can still be moved to."""
        if self.turns.person_must(Expects.ROLL) and not self.turns.set_turn:
            start = self.match.steps[-1].event
            if isinstance(start, Start):
                return reshapings(start, self.state.options.rocks)
        return {}

    def reshape(self, space: Space) -> None:
        self.match.amend(self.reshapings[space])
        self.show_position()
        self.scene.services.say(self.tell_board())

    # Moves

    def pick_colour(self, colour: Colour) -> None:
        self._colour, self.clashes, self.message = colour, [], None
        if self.scene.focus.id == ("colour", colour):
            self.scene.focus.id = None  # on to the table
        self.scene.services.say(series(COLOUR_NAMES[colour], IS_CHOSEN))

    def place(self, move: Place) -> None:
        if refusal := self.state.refusal(move):
            is_filled = move.space in self.state.filled
            self.clashes = [move.space] if is_filled else self.state.clashes(move)
            self.refuse(words.why_not(refusal, move, move.space in self.draft.legal))
        else:
            self.turns.play(move)

    def pick_nowhere(self) -> None:
        self.clashes = []
        self.refuse(msg("A tile must touch another tile. Pick a hollow in the sand."))

    @property
    def way_round(self) -> Sequence[Place]:
        """The moves that one tap would make in a loop."""
        is_free = self.turns.person_must(Expects.MOVE) and not self.turns.set_turn
        return way_round(self.draft) if is_free else ()

    def go_round(self) -> None:
        self.scene.focus.id = None
        self._play_on(self.way_round)

    def _play_on(self, moves: Sequence[Place]) -> None:
        """Each move drops the tasks that were waiting, so any other move or an undo ends this."""
        self.turns.play(moves[0])
        if moves[1:]:
            self.scene.tasks.start(self._play_when_seen(moves[1:]))

    def _play_when_seen(self, moves: Sequence[Place]) -> Script:
        yield from self.at_rest()
        yield from self.announce(moves[0])
        self._play_on(moves)

    # Help

    def taps_for(self, move: Event) -> list[Hashable]:
        assert isinstance(move, Place)
        colour = [] if self.draft.move_to(move.space) == move else [("colour", move.colour)]
        return [*colour, ("space", move.space)]

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        return self.taps_for(move)[-1:]

    def give_away(self, hint: Hint) -> None:
        if isinstance(hint.move, Place) and self.hint_step == self.hint_steps:
            self._colour = hint.move.colour
            text = msg("Put {colour} there.", colour=COLOUR_NAMES[self._colour])
        else:
            text = msg("Try the lit space.")
        self.message = Note(sentences(text, hint.reason), is_urgent=True)

    # Words

    def instruction(self, name: Text) -> Text:
        if self.state.captures_needed:
            return words.danger(self.state, name)
        return words.instruction(self.state, self._is_first_turn).filled(name=name)

    def reminder(self) -> Text:
        return plural("Place {count} more tile", "Place {count} more tiles", self.state.to_place)

    def usual_note(self) -> Note:
        state, must = self.state, self.turns.person_must
        if not self.is_roll_seen:
            return Note("")
        if state.turn and state.captures_needed:
            danger = words.danger(state, self.name(state.mover))
            return Note(self.reminder() if must(Expects.MOVE) else danger, is_for_the_ear=True)
        if must(Expects.MOVE):
            how = msg("Tap a space. Close the ring round a tile to capture it.")
            return Note(how, is_routine=True, is_for_the_ear=not self._is_first_turn)
        if must(Expects.ROLL) and self._is_first_turn:
            more = words.head_start(state, self.names) or (words.RESHAPE if self.reshapings else "")
            return Note(sentences(words.GOAL, more), is_routine=True)
        if (latest := self.turns.latest_turn) and not state.dice:
            rolled = latest[0]
            told = words.tell_turn(rolled, self.latest_moves, self.name(rolled.mover))
            return Note(told, is_for_the_ear=True)
        return Note("")

    def tell_move(self, before: Terragon, move: Event) -> Text:
        return by_ear.tell_move(before, move, self.name(before.mover))

    def tell_scores(self) -> Text:
        return sentences(*map(by_ear.tell_hand, self.state.hands, self.names))

    def tell_board(self) -> Text:
        return by_ear.tell_table(self.state)
