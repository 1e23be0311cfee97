"""Playing any number game: a sum is built in the tray, and takes a square of the board."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, TypeVar

from game.arithmetic.advice import Adviser, Offer, tell_miss
from game.arithmetic.board_view import BoardView, Marks
from game.arithmetic.boards.codes import code_of
from game.arithmetic.draft import Draft
from game.arithmetic.guide import taps_to_make
from game.arithmetic.notes import Attempt, attempts_on, sum_of
from game.arithmetic.sum_help import draw_sum_help
from game.arithmetic.tray import DIE, TrayView
from game.engine.match import Step
from game.engine.mind import Hint
from game.engine.setup import SumHelp
from game.engine.tasks import Script
from game.engine.turns import BEAT
from game.language.messages import Message, Text, msg, sentences
from game.rules.claiming import Claim, ClaimingState, SquareMove
from game.rules.core import FACES, Event, Expects, Player
from game.rules.grid import Square
from game.rules.sums import Sign, Sum, SumKind, simplest_sum
from game.screens.play_area import Note, PlayArea, draw_note
from game.ui.page import Page, Target
from game.ui.theme import BUTTON, PAPER, TABLE, Box, columns
from game.ui.widgets import button
from game.views.dice import die_art
from game.views.players import draw_name

Position = TypeVar("Position", bound=ClaimingState)

SIGN_KEYS = {
    **{"+": Sign.PLUS, "-": Sign.MINUS},
    **dict.fromkeys("*x×", Sign.TIMES),
    **dict.fromkeys("/:÷", Sign.DIVIDE),
}
BOARD_PANEL = Box(24, 96, 602, 606)
CODE = (BOARD_PANEL.centerx, BOARD_PANEL.bottom + 2)
SCORES = Box(650, 96, 606, 152)
TRAY = Box(650, 264, 606, 352)
NOTE = Box(TRAY.x + 24, TRAY.y + 256, TRAY.width - 48, 86)
LEFT_BUTTON, RIGHT_BUTTON = columns(Box(650, 632, 606, 65), 2, 18)


class NumberArea(PlayArea[Position]):
    hint_steps = 3
    when_stuck: ClassVar[Message]  # the instruction when the dice make no square; takes a `name`
    about_lit_squares: ClassVar[Text]

    # What each number game supplies

    @abstractmethod
    def draw_board(self, page: Page, view: BoardView, marks: Marks) -> None: ...

    @abstractmethod
    def draw_scores(self, page: Page, box: Box) -> None: ...

    @abstractmethod
    def draw_other_move(self, page: Page, box: Box) -> None:
        """The button for what a player may do instead of claiming."""

    @abstractmethod
    def tell_last_turn(self, rolled: Position, move: Step) -> Text: ...

    def board_view(self, box: Box) -> BoardView:
        return BoardView(box, self.state.options.grid.side)

    def gain(self, square: Square) -> int | None:
        """The figure to show on a lit square."""
        return None

    def claim(self, square: Square, made: Sum) -> None:
        self.turns.play(self.state.options.claim(square), made)

    # Where the turn stands

    def show_position(self) -> None:
        super().show_position()
        self._draft = _empty_draft(self.state)
        self._chosen: Square | None = None  # picked first, with the dice to follow
        self._refused: Square | None = None
        self._announced: list[Square] = []  # the computer's square, once its sum is whole

    @property
    def can_move(self) -> bool:
        return self.turns.person_must(Expects.MOVE)

    @property
    def last_turn(self) -> tuple[Position, Step] | None:
        """The latest move and the position that it was made from, until the next roll."""
        latest = None if self.state.dice else self.turns.latest_turn
        return (latest[0], latest[1][0]) if latest else None

    @property
    def _help(self) -> SumHelp:
        seat = self.match.seat_to_play
        return seat.sum_help if seat and not seat.is_computer else SumHelp.SHOW_TOTAL

    @property
    def _adviser(self) -> Adviser:
        return Adviser(self.state, self._help, self._draft, self._chosen)

    def _number(self, square: Square) -> int:
        return self.state.options.board[square]

    def _simplest(self, square: Square) -> Sum:
        return simplest_sum(self.state.dice, self._number(square), self.state.sum_kind)

    def _draft_for(self, square: Square) -> Draft:
        return self._draft.holding(self._simplest(square))

    # Building the sum

    def toggle_die(self, place: int) -> None:
        if self._draft.is_full and place not in self._draft.picked:
            self.refuse(self._adviser.when_full)
        else:
            self._edit(self._draft.toggled(place))

    def turn_sign(self, gap: int) -> None:
        self._edit(self._draft.with_sign_turned(gap))

    def _edit(self, draft: Draft) -> None:
        self._draft, self.message = draft, None
        self.scene.services.sound("pick")

    def _type(self, key: str) -> None:
        self.scene.focus.id = None  # so that Enter takes the square that the sum lights
        draft = self._draft
        if key == "backspace":
            self._edit(draft.toggled(draft.picked[-1]) if draft.picked else draft.cleared)
        elif (sign := SIGN_KEYS.get(key)) and sign in draft.kind.signs:
            self._edit(draft.with_next_sign(sign))
        elif sign:
            self.refuse(msg("Your sums do not use {sign}.", sign=sign.value))
        elif (place := draft.unused_place(int(key))) is not None:
            self.toggle_die(place)
        elif int(key) in draft.dice:
            self.refuse(msg("There is no other {face} on the dice.", face=key))
        else:
            self.refuse(msg("There is no {face} on the dice.", face=key))

    def clear(self) -> None:
        self._draft, self._chosen, self.message = self._draft.cleared, None, None

    # Taking a square

    def pick_square(self, square: Square) -> None:
        number, made = self._number(square), self._draft.sum
        self._refused = square
        if square not in self.state.free:
            self.refuse(msg("That square is taken. Pick a free one."))
        elif made and (refusal := self.state.sum_kind.refusal(made)):
            self.refuse(refusal)
        elif made and self._help is SumHelp.WORK_IT_OUT:
            self._answer(square, made)
        elif square not in self.state.claimable:
            self.refuse(self._adviser.why_not(square))
        elif made and made.total == number:
            self.claim(square, made)
        elif self._help is SumHelp.QUICK:
            self.claim(square, self._simplest(square))
        else:
            self._chosen = None if square == self._chosen and not made else square
            self.message, self.scene.focus.id = None, None
            self.scene.services.sound("pick")
            if made:
                change = msg("Change your sum to make {number}.", number=number)
                self.refuse(sentences(tell_miss(made, number), change))

    def _answer(self, square: Square, made: Sum) -> None:
        attempt = Attempt(made, self._number(square))
        is_given_away = attempt.is_right and self.hint_step == self.hint_steps
        if not is_given_away:
            self.turns.note_on_roll((*attempts_on(self.match.steps[-1]), attempt))
        if attempt.is_right:
            self.claim(square, made)
        else:
            self.refuse(sentences(tell_miss(made, attempt.answer), msg("Have another go!")))

    def taps_for(self, move: Event) -> list[Hashable]:
        if not isinstance(move, Claim):
            return super().taps_for(move)
        return [*taps_to_make(self._draft, self._number(move.square)), ("square", move.square)]

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        """A sum that makes a free square is the player's own choice, and is left as it is."""
        made = self._draft.sum
        if not made or self.state.sum_kind.refusal(made):
            is_quick = self._help is SumHelp.QUICK and isinstance(move, Claim) and not made
            return self.taps_for(move)[-1:] if is_quick else self.taps_for(move)
        squares = [square for square in self.state.claimable if self._number(square) == made.total]
        if not squares:
            return self.taps_for(move)
        if self._help is SumHelp.WORK_IT_OUT:
            return ["show me"]
        wanted = move.square if isinstance(move, Claim) else None
        return [("square", max(squares, key=lambda s: (s == wanted, self.gain(s) or 0)))]

    def art_of(self, id: Hashable) -> str:
        match id:
            case ("die", int(place)):
                return die_art(self.state.dice[place])
        return ""

    def announce(self, move: Event) -> Script:
        self._draft, self._announced = self._draft.cleared, []
        yield BEAT
        if isinstance(move, Claim):
            whole = self._draft_for(move.square)
            for count in range(1, len(whole.picked) + 1):
                self._edit(replace(whole, picked=whole.picked[:count]))
                yield BEAT
            self._announced = [move.square]
        yield BEAT

    def give_away(self, hint: Hint) -> None:
        """A claim: its square, then its dice, then its sum."""
        assert isinstance(hint.move, Claim)
        self._chosen, number = hint.move.square, self._number(hint.move.square)
        is_whole = self.hint_step == self.hint_steps
        self._draft = self._draft_for(self._chosen) if is_whole else self._draft.cleared
        steps = (
            sentences(msg("Try the {number}.", number=number), hint.reason),
            msg("The gold dice can make {number}.", number=number),
        )
        self.message = None if is_whole else Note(steps[self.hint_step - 1], is_urgent=True)

    # Words

    def instruction(self, name: Text) -> Text:
        told = self._adviser.instruction() if self.state.claimable else self.when_stuck
        return told.filled(name=name)

    def note(self) -> Note:
        """A refusal leaves the offer to swap in place, since that is the way out of it."""
        usual = self.usual_note()
        if self.message and usual.label == Offer.SWAP.value:
            return usual._replace(text=self.message.text)
        return self.message or usual

    def usual_note(self) -> Note:
        if self.can_move:
            return self._advice() if self.tumble == 1 else Note("")
        if last := self.last_turn:
            return Note(self.tell_last_turn(*last))
        return Note(msg("Tap a wrong die to take it out again.") if self.face_entry else "")

    def _advice(self) -> Note:
        if not self.state.claimable:
            return Note(msg("These dice make no free square. Bad luck!"), is_urgent=True)
        (text, offer), made = self._adviser.advice(self.about_lit_squares), self._draft.sum
        if offer is Offer.SWAP and made and made.swap:
            swapped = self._draft.holding(made.swap)
            return Note(text, True, offer.value, partial(self._edit, swapped))
        if offer and self._chosen is not None:
            return Note(text, True, offer.value, partial(self.pick_square, self._chosen))
        return Note(text)

    # Drawing

    def draw(self, page: Page, note: Note) -> None:
        page.panel(TRAY)
        tray = TrayView(page, TRAY, self.scene.settings.numerals)
        self._draw_tray(page, tray)
        self._draw_squares(page, self.board_view(BOARD_PANEL.inflate(-36, -40)))
        self.draw_scores(page, SCORES)
        if self.turns.person_must(Expects.ROLL):
            self.draw_roll_button(page, LEFT_BUTTON)
        else:
            has_begun = self._draft != self._draft.cleared or self._chosen is not None
            clear = self.clear if self.can_move and has_begun else None
            button(page, LEFT_BUTTON, "clear", msg("Clear sum"), clear)
        self.draw_other_move(page, RIGHT_BUTTON)
        draw_note(page, NOTE, note)
        if code := code_of(self.state.options.board):
            page.pill(msg("Board code {code}", code=code), CODE, 19, BUTTON, PAPER)
        tray.draw_dragged_die(self.state.dice)

    def marks(self, page: Page) -> Marks:
        taken = [event.square for event in self.match.events if isinstance(event, SquareMove)]
        shining = self._adviser.lit if self.can_move else self._announced
        wanted = [] if self.turns.hint else self.pointed_moves()
        goals = {move.square for move in wanted if isinstance(move, Claim)}.difference(shining)
        tags = dict.fromkeys(goals, msg("This one"))
        if self._chosen is not None:
            tags[self._chosen] = msg("Make {number}", number=self._number(self._chosen))
        considered, progress = _considered_square(page), self.scene.motion.progress
        return Marks(
            lit={square: self.gain(square) for square in shining if self.tumble == 1},
            tags=tags,
            hovered=considered,
            focused=considered if page.attention.by_keys else None,
            last=taken[-1] if taken else None,
            arriving=progress("claim"),
            joining=progress("join"),
            refused=self._refused,
            shaking=progress("shake"),
        )

    def _draw_squares(self, page: Page, view: BoardView) -> None:
        marks = self.marks(page)
        page.panel(BOARD_PANEL)
        self.draw_board(page, view, marks)
        if self.can_move and (self.tumble == 1 or self._help is not SumHelp.QUICK):
            first = max(marks.lit, key=lambda s: (s in marks.tags, marks.lit[s] or 0), default=None)
            for square, cell in enumerate(view.cells):
                number, pick = self._number(square), partial(self.pick_square, square)
                label = msg(
                    "{number}, on {square}",
                    number=number,
                    square=self.state.options.grid.name(square),
                )
                id = ("square", square)
                page.add(Target(id, label, cell, pick, primary=square == first, radius=None))

    def _draw_tray(self, page: Page, tray: TrayView) -> None:
        dice, hint = self.scene.dice_view(page), self.turns.hint
        if entry := self.face_entry:
            entry.draw_slots(page, dice, tray.places(self.state.dice_to_roll), DIE)
            page.rounded(tray.well, TABLE, 18)
            entry.draw_pad(page, dice, tray.well.inflate(-32, -24))
            return
        draft, editor = self._shown_draft(page), self if self.can_move else None
        if not draft.dice:
            for place in tray.places(self.state.dice_to_roll):
                dice.slot(place, DIE)
        hinted: tuple[int, ...] = ()
        if hint and self.hint_step == 2 and isinstance(hint.move, Claim):
            hinted = self._draft_for(hint.move.square).picked
        made, is_hidden = draft.sum, editor and self._help is SumHelp.WORK_IT_OUT
        tray.draw_dice(draft, self.tumble, hinted, editor)
        tray.draw_sum(
            draft,
            made.total if made and made.value == made.total and not is_hidden else None,
            editor,
        )
        for key in (*map(str, FACES), *SIGN_KEYS, "backspace") if editor else ():
            page.bind(key, partial(self._type, key))

    def _shown_draft(self, page: Page) -> Draft:
        """The sum being built; else the last turn's, or that of the lit square being pointed at."""
        if last := self.last_turn:
            made, empty = sum_of(*last), _empty_draft(last[0])
            return empty.holding(made) if made else empty
        square = _considered_square(page)
        if not self._draft.picked and square is not None and square in self._adviser.lit:
            return self._draft_for(square)
        return self._draft

    def pause_rows(self) -> Sequence[Callable[[Page, Box], None]]:
        setup = self.match.setup
        people = [player for player in setup.options.seats if not setup.seat(player).is_computer]
        return [partial(self._draw_sum_help, player) for player in people]

    def _draw_sum_help(self, player: Player, page: Page, box: Box) -> None:
        heading = msg("{name}: help with sums", name=self.name(player))
        draw_name(page, box.move_to(height=32), player, heading, 22)
        row, seat = Box(box.x, box.y + 38, box.width, 46), self.match.setup.seat(player)
        draw_sum_help(page, self.scene.store, row, player, seat, self.match.reseat, about=heading)


def _empty_draft(state: ClaimingState) -> Draft:
    return Draft.empty(state.dice, state.sum_kind if state.turn else SumKind.PUBLISHED)


def _considered_square(page: Page) -> Square | None:
    match page.attention.considered:
        case ("square", int(square)):
            return square
    return None
