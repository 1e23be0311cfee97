"""A game's own part of the screen in play. It draws, and passes on what the player does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from typing import ClassVar, NamedTuple

from game.art.characters import Character
from game.art.dice import die_art
from game.art.players import shown_names
from game.art.scoreboard import Entry
from game.engine.computer import Hint, Position
from game.engine.match import Match
from game.engine.reactions import Feat, feat_by_points
from game.engine.rounds import Crowns
from game.engine.tasks import Script, wait_while
from game.engine.turns import BEAT, Audience, Turns
from game.language.messages import Text, msg, plural
from game.play import by_ear
from game.play.area_kit import AreaKit
from game.play.faces import Faces
from game.play.moments import Moments, Size, throw_dice
from game.play.real_dice import RealDiceEntry
from game.rules.core import Event, Expects, Player, Roll, Rolloff
from game.scene.base import Scene
from game.ui.colours import PAPER
from game.ui.focus import LOOK_ONLY
from game.ui.geometry import STAGE, Box
from game.ui.page import Action, Page, Target
from game.ui.widgets import button

NOTE_BUTTON_WIDTH = 150


class Note(NamedTuple):
    """A line or two beside the game, perhaps with the one button that it speaks of."""

    text: Text
    is_urgent: bool = False
    label: Text = ""
    action: Action | None = None
    picture: str = ""
    is_routine: bool = False  # the same in every turn, and so read aloud only in the first
    is_for_the_ear: bool = False  # it only repeats what can be seen


class PlayArea(Audience[Position], ABC):
    hint_steps: ClassVar[int] = 1
    rolloff_place: ClassVar[Box] = STAGE.centred(width=600, height=374)
    crowns: Crowns | None = None

    def __init__(self, scene: Scene, turns: Turns[Position], kit: AreaKit[Position]) -> None:
        self.scene, self.turns, self._kit = scene, turns, kit
        self.names = shown_names(turns.match.setup)
        self.message: Note | None = None  # until the next thing that the player does
        self.real_dice_entry: RealDiceEntry | None = None
        self._last_mover: Player | None = None
        self.is_showing_move = False  # until all that it set moving has come to rest
        self.faces = Faces(scene, turns.match, kit.computer)
        self.moments = Moments(scene, awaits_verdict=turns.is_judged)
        self._steps_shown = 0
        turns.show_to(self)
        if not turns.set_turn and all(isinstance(event, Rolloff) for event in self.match.events):
            self.faces.reactions.greet()

    # What each game supplies

    @abstractmethod
    def draw(self, page: Page, note: Note) -> None: ...

    @abstractmethod
    def instruction(self, name: Text) -> Text:
        """What a person who has rolled should do now."""

    def reminder(self) -> Text:
        """What is left to do in a turn of several moves, with no name."""
        return ""

    def usual_note(self) -> Note:
        return Note("")

    def animate_move(self, before: Position, move: Event) -> None:
        """Start the motion and the sound of a move that has just been made."""

    def feat(self, before: Position, move: Event) -> Feat:
        """What the move that has just been made did for its player. Faces follow it."""
        return feat_by_points(before, self.state)

    def give_away(self, hint: Hint) -> None:
        """Show as much of the hint as `hint_step` has reached."""
        self.message = Note(hint.reason, is_urgent=True)

    def taps_for(self, move: Event) -> list[Hashable]:
        """The ids of the targets that are still needed to make a move, in order."""
        return [str(move)]

    def tap_before_roll(self) -> Hashable:
        """The next thing to do, for a person whose turn has come."""
        return "roll"

    def pointed_at(self) -> Hashable | None:
        """A target that the area itself wants pointed at just now, such as a counter to tap."""
        return None

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        """For a player who is doing nothing: towards a sensible move, giving away no answer."""
        return self.taps_for(move)

    def art_of(self, id: Hashable) -> str:
        """The picture of a target that can be dragged."""
        return ""

    def introduction(self) -> Scene | None:
        """What to show before play, if something at this table is new to a player."""
        return None

    def sum_help_scene(self) -> Scene | None:
        """Where the players of a game with sums change their help during play."""
        return None

    def keep_marks(self, kind: str) -> None:
        """The match is not saved, so what it shows of the player goes in their progress."""

    def tell_move(self, before: Position, move: Event) -> Text:
        """For a player who cannot see it: the move just made, and what the note leaves out."""
        return self._kit.tell_turn(before, self.match.steps[-1:], self.name(before.mover))

    def tell_scores(self) -> Text:
        scores = [self._kit.score(self.state, player) for player in self.state.options.seats]
        return by_ear.tell_scores(self.names, scores)

    def tell_board(self) -> Text:
        """The rest of the position, in an order that can be followed by ear."""
        return ""

    @property
    def is_end_near(self) -> bool:
        """The land's theme tightens."""
        return False

    @property
    def is_child_working(self) -> bool:
        """The music sinks while a sum is worked out."""
        return False

    def can_undo(self) -> bool:
        return self.turns.can_undo

    def undo(self) -> None:
        self.turns.undo()

    # Where the game stands

    @property
    def match(self) -> Match:
        return self.turns.match

    @property
    def state(self) -> Position:
        return self.turns.state

    @property
    def mover_on_show(self) -> Player | None:
        """Whose move is still being shown."""
        return self.moments.player or (self._last_mover if self.is_showing_move else None)

    @property
    def shown_mover(self) -> Player:
        """Whose colour the banner and the tray have. It changes only once a move has been shown."""
        if self.turns.has_done_set_turn:  # the turn goes no further, and the words are for them
            people = self.match.setup.people
            return self._last_mover if self._last_mover in people else people[0]
        return self.mover_on_show or self.state.turn or self._last_mover or 1

    @property
    def hint_step(self) -> int:
        return min(self.hint_steps, self.turns.hints_given)

    @property
    def tumble(self) -> float:
        return self.scene.motion.progress("tumble")

    @property
    def is_roll_seen(self) -> bool:
        return self.scene.motion.is_over("tumble")

    def name(self, player: Player) -> Text:
        return self.names[player - 1]

    def character(self, player: Player) -> Character:
        """For `draw_character`. In a set turn the rival keeps its words to itself."""
        now = self.faces.character(player, self.state, self._kit.fortune(self.state, player))
        return now._replace(words="") if self.turns.set_turn else now

    def entry(self, player: Player, score: int) -> Entry:
        """For the scoreboard, or a plate of its own."""
        has_turn = player == self.shown_mover and self.state.turn is not None
        return Entry(
            player, self.name(player), score, self.character(player), has_turn, self.crowns
        )

    def pointed_moves(self) -> list[Event]:
        """What a hint or a tutorial points at, once the dice have come to rest."""
        if self.turns.hint:
            return [self.turns.hint.move]
        return self.turns.wanted_moves() if self.is_roll_seen else []

    def headline(self) -> Text:
        state = self.state
        if state.turn is None:
            return msg("The game is over!")
        name = self.name(state.turn)
        if self.real_dice_entry:
            return plural(
                "{name}, roll your die and tap in what you get",
                "{name}, roll your dice and tap in what you get",
                state.dice_to_roll,
                name=name,
            )
        if self.turns.person_must(Expects.ROLL):
            count = state.dice_to_roll
            return plural("{name}, roll the die", "{name}, roll the dice", count, name=name)
        if state.expects is Expects.ROLL or not self.is_roll_seen:
            return msg("{name} is rolling…", name=name)
        if self.turns.person_must(Expects.MOVE):
            return self.instruction(name)
        return msg("{name} is playing…", name=name)

    def spoken_headline(self) -> Text:
        """Only what is asked of a person. Rolls and moves are told as they are made."""
        must = self.turns.person_must
        is_asking = must(Expects.ROLL) or (self.is_roll_seen and must(Expects.MOVE))
        return self.headline() if is_asking else ""

    def note(self) -> Note:
        return self.message or self.usual_note()

    def tell_position(self) -> list[Text]:
        """The board comes last, so that a player who has heard enough can play on."""
        state = self.state
        turn = msg("It is {name}’s turn.", name=self.name(state.turn)) if state.turn else ""
        dice = by_ear.tell_dice(state.dice)
        left = self.reminder() if self.turns.person_must(Expects.MOVE) else ""
        scores, crowns = self.tell_scores(), by_ear.tell_crowns(self.names, self.crowns)
        return [turn or self.headline(), dice, left, scores, crowns, self.tell_board()]

    @property
    def can_look_round(self) -> bool:
        """Before a roll nothing on the board can be chosen, but a listener needs to explore it."""
        return self.scene.services.is_listening and self.turns.person_must(Expects.ROLL)

    # Showing what happens

    def show_position(self) -> None:
        """Undo restores nothing that is half done, so none of it is part of the game."""
        self.message = self.real_dice_entry = None
        self.is_showing_move = False
        if self.turns.rolls_by_hand:
            self.real_dice_entry = RealDiceEntry(
                self.state.dice_to_roll, self.turns.dice_taken_back
            )
        steps = self.match.steps
        if len(steps) != self._steps_shown + 1:
            self.faces.reactions.forget()
        elif isinstance(steps[-1].event, Roll):
            self.faces.see_roll(self.match.states[-2].mover)
        self._steps_shown = len(steps)
        if steps and isinstance(roll := steps[-1].event, Roll):
            roller = self.name(self.match.states[-2].mover)
            self.scene.services.say(by_ear.tell_roll(roller, roll.dice))

    def show_undo(self) -> None:
        self.moments.forget()
        # Translators: said after Undo.
        self.scene.services.say(msg("Taken back."))

    def show_redo(self) -> None:
        # Translators: said after Redo.
        self.scene.services.say(msg("Played again."))

    def show_roll(self) -> None:
        throw_dice(self.scene, len(self.state.dice))

    def show_move(self, before: Position, move: Event) -> None:
        earlier = self.moments.shown
        self.animate_move(before, move)
        if self.scene.services.is_listening:
            summing_up = "" if self.state.dice else self.usual_note().text
            self.scene.services.say(self.tell_move(before, move), summing_up)
        self._stir_faces(before, move, self.moments.shown is not earlier)
        self._last_mover, self.is_showing_move = before.turn, True
        if self.match.setup.seat(before.mover).is_computer and self.turns.person_must(Expects.ROLL):
            self.scene.services.audio.play("turn")

    def _stir_faces(self, before: Position, move: Event, has_moment: bool) -> None:
        moment, feat = self.moments.shown, self.feat(before, move)
        is_blow = has_moment and moment is not None and moment.size > Size.SMALL
        feat = feat if self.moments.may_cheer else min(feat, Feat.NONE)
        self.faces.see_move(before, self.state, feat, is_blow)

    def show_hint(self) -> None:
        if self.scene.focus.id != "hint":
            self.scene.focus.id = None  # on to whatever the hint points at
        if self.turns.hint:
            self.give_away(self.turns.hint)

    def refuse(self, why: Text) -> None:
        self.message = Note(why, is_urgent=True)
        self.scene.services.audio.play("refuse")
        self.scene.animate("shake", 0.45)

    def at_rest(self) -> Script:
        yield from wait_while(lambda: self.scene.motion.busy)

    def announce(self, move: Event) -> Script:
        yield BEAT

    # Parts that every game draws

    def show(self, page: Page, note: Note) -> None:
        """What a scene calls: the game's own picture, and the key that puts it into words."""
        self.draw(page, note)
        by_ear.offer_position(page, self.scene.services, self.tell_position)

    def add_sight(
        self, page: Page, id: Hashable, label: Text, box: Box, state: Text | Callable[[], Text] = ""
    ) -> None:
        """A piece of the board that only the focus can visit. Enter leads back to Roll."""
        leave = partial(setattr, self.scene.focus, "id", None)
        page.add(Target((LOOK_ONLY, id), label, box, leave, contains=lambda _: False, state=state))

    def draw_roll_button(self, page: Page, box: Box, is_next: bool = True) -> None:
        entry = self.real_dice_entry
        roll = self._roll if entry is None or entry.dice else None
        label, die = (msg("Done"), "") if entry else (msg("Roll"), die_art(5, -10))
        keys = ("space",)
        button(page, box, "roll", label, roll, gold=is_next, picture=die, keys=keys, sound=None)

    def _roll(self) -> None:
        self.scene.focus.id = None
        self.turns.roll(self.real_dice_entry.dice if self.real_dice_entry else None)


def draw_note(page: Page, box: Box, note: Note, ink: str = PAPER) -> None:
    """It needs a tray or a plate under it."""
    if note.action:
        beside, box = box.cut_right(NOTE_BUTTON_WIDTH, gap=14)
        key = beside.centred(height=52).move(0, -2)
        button(page, key, "note", note.label, note.action, gold=True, picture=note.picture)
    page.text(note.text, box, 23, ink, bold=note.is_urgent, wrap=True)
    (page.say_once if note.is_routine else page.say)(note.text)
