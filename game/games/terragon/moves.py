"""Making moves in Terragon Takeover: laying the clear tiles, then picking a colour and a space."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from game.engine.computer import Hint
from game.engine.tasks import Script
from game.games.terragon import by_ear, words
from game.games.terragon.draft import Draft
from game.games.terragon.views.tiles import tile_art
from game.language.messages import Text, msg, plural, sentences, series
from game.play.area import Note, PlayArea
from game.rules.core import Event, Expects
from game.rules.hexes import Space
from game.rules.terragon import COLOUR_NAMES, TILES_PER_COLOUR, Colour, Place, Start, Terragon
from game.ui.widgets import IS_CHOSEN

SECONDS_TO_CHOOSE = 0.2  # for which the computer is seen to hold a tile


class PlacingArea(PlayArea[Terragon], ABC):
    """What a player does and is told. How it looks is left to `TerragonArea`."""

    hint_steps = 2
    _colour = Colour.RED  # the first of any hand that has it

    @abstractmethod
    def show_laying(self, space: Space) -> None:
        """One of the first two clear tiles has been laid, or taken up again."""

    def show_position(self) -> None:
        super().show_position()
        self.clashes: list[Space] = []  # the tiles in the way of a refused move
        if self.state.turn and not (self.state.dice and self._colour in self.state.hand):
            self._colour = self.state.hand[0]

    @property
    def draft(self) -> Draft:
        return Draft.of(self.match, self._colour)

    @property
    def latest_moves(self) -> list[Place]:
        """The tiles of this turn or, until one is placed, of the turn before."""
        _, moves = self.turns.latest_turn or (None, [])
        return [move.event for move in moves if isinstance(move.event, Place)]

    @property
    def lit_spaces(self) -> list[Space]:
        spaces: set[Space] = set()
        for move in self.pointed_moves():
            if isinstance(move, Place):
                spaces.add(move.space)
            elif isinstance(move, Start):
                spaces.update(move.spaces)
        return sorted(spaces.intersection(self.draft.spaces))

    # Moves

    def pick_colour(self, colour: Colour) -> None:
        self._colour, self.clashes, self.message = colour, [], None
        if self.scene.focus.id == ("colour", colour):
            self.scene.focus.id = None  # on to the table
        self.scene.services.say(series(COLOUR_NAMES[colour], IS_CHOSEN))

    def pick_space(self, space: Space) -> None:
        if self.state.expects is Expects.START:
            self._lay_clear(space)
            return
        move = Place(self._colour, space)
        if refusal := self.state.refusal(move):
            self.clashes = [space] if space in self.state.table else self.state.clashes(move)
            self.refuse(words.why_not(refusal, move))
        else:
            self.turns.play(move)

    def pick_nowhere(self) -> None:
        self.clashes = []
        self.refuse(msg("A tile must touch another tile. Pick a hollow in the sand."))

    def _lay_clear(self, space: Space) -> None:
        self.message, laid = None, self.draft.laid
        laid = tuple(each for each in laid if each != space) if space in laid else (*laid, space)
        if len(laid) == TILES_PER_COLOUR:
            self.turns.play(Start(laid))
        else:
            self.match.keep_half_move(laid or None)
            self.show_laying(space)

    def can_undo(self) -> bool:
        return bool(self.draft.laid) or super().can_undo()

    def undo(self) -> None:
        if laid := self.draft.laid:
            self._lay_clear(laid[-1])
        else:
            super().undo()

    def announce(self, move: Event) -> Script:
        if isinstance(move, Place):
            self._colour = move.colour
            yield SECONDS_TO_CHOOSE
        else:
            yield from super().announce(move)

    # Help

    def taps_for(self, move: Event) -> list[Hashable]:
        if isinstance(move, Start):
            laid = self.draft.laid
            astray = [space for space in reversed(laid) if space not in move.spaces]
            to_lay = [space for space in move.spaces if space not in laid]
            return [("space", space) for space in (*astray, *to_lay)]
        assert isinstance(move, Place)
        colour = [] if move.colour is self._colour else [("colour", move.colour)]
        return [*colour, ("space", move.space)]

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        """With the colour that the player has picked, if that will do."""
        if isinstance(move, Place) and move.space in self.draft.legal:
            return [("space", move.space)]
        return self.taps_for(move)

    def art_of(self, id: Hashable) -> str:
        match id:
            case ("colour", Colour() as colour):
                return tile_art(colour)
        return ""

    def give_away(self, hint: Hint) -> None:
        if not isinstance(hint.move, Place):
            text = msg("Try the lit spaces.")
        elif self.hint_step < self.hint_steps:
            text = msg("Try the lit space.")
        else:
            self._colour = hint.move.colour
            text = msg("Put {colour} there.", colour=COLOUR_NAMES[self._colour])
        self.message = Note(sentences(text, hint.reason), is_urgent=True)

    # Words

    def instruction(self, name: Text) -> Text:
        if self.state.captures_needed:
            return words.danger(self.state, name)
        return words.instruction(self.state, len(self.draft.laid)).filled(name=name)

    def reminder(self) -> Text:
        return plural("Place {count} more tile", "Place {count} more tiles", self.state.to_place)

    def usual_note(self) -> Note:
        state = self.state
        if state.expects is Expects.START:
            shapes = msg("The three clear tiles lie together: in a line, a bend or a triangle.")
            return Note(sentences(words.head_start(state, self.names), shapes))
        if self.tumble < 1:
            return Note("")
        if state.turn and state.captures_needed:
            is_in_the_banner = self.turns.person_must(Expects.MOVE)
            danger = words.danger(state, self.name(state.mover))
            return Note(self.reminder() if is_in_the_banner else danger, is_for_the_ear=True)
        if self.turns.person_must(Expects.MOVE):
            how = msg("Pick a colour, then a space. Close the ring round a tile to capture it.")
            return Note(how, is_routine=True)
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
        return by_ear.tell_table(self.draft.table)
