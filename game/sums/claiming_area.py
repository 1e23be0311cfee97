"""A turn of any number game: what the sum on the desk, a hint or a picked square leads to."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar, TypeVar

from game.engine.computer import Hint
from game.engine.match import Step
from game.engine.setup import Seat, SumHelp
from game.engine.tasks import Script
from game.language.messages import Message, Text, msg, sentences
from game.play.area import Note, PlayArea
from game.rules.claiming import Claim, ClaimingState, SquareMove
from game.rules.core import Event, Expects, Player
from game.rules.grid import Square
from game.rules.sums import Sum, SumKind
from game.scene.base import Scene
from game.sums import advice, by_ear
from game.sums.advice import Adviser, Offer, tell_miss
from game.sums.board_view import Marks
from game.sums.coach.desk import Desk
from game.sums.coach.words import praise, tell_trouble
from game.sums.draft import Draft
from game.sums.marks.rounds import Marksheet
from game.sums.notes import sum_of
from game.sums.sum_help import SumHelpScene
from game.sums.working import Working, is_solved, working_on

Position = TypeVar("Position", bound=ClaimingState)

SECONDS_TO_SUM, SECONDS_LIT = 0.6, 0.4  # of a rival's turn: its dice go in, and its square is lit
SECONDS_ON_CARD = 0.4  # between those


class ClaimingArea(PlayArea[Position]):
    """It draws nothing: `NumberArea` does."""

    hint_steps = advice.SUM
    when_stuck: ClassVar[Message]  # the instruction when the dice make no square; takes a `name`
    about_lit_squares: ClassVar[Text] = ""
    _marksheet: Marksheet | None = None

    # What each number game supplies

    @abstractmethod
    def tell_last_turn(self, rolled: Position, move: Step) -> Text: ...

    @abstractmethod
    def tell_number(self, square: Square) -> Text:
        """With its owner, if it has one: "Mia’s 8"."""

    @abstractmethod
    def poor_squares(self) -> Mapping[Square, Text]:
        """Of those that the dice make, each that would cost or stray, perhaps with a word."""

    def tell_marks(self, marks: Marks, square: Square) -> Text:
        return by_ear.tell_marks(marks, square)

    def claim(self, square: Square, made: Sum) -> None:
        self.turns.play(self.state.options.claim(square), made)

    # Where the turn stands

    def show_position(self) -> None:
        super().show_position()
        working = working_on(self.match.steps[-1]) if self.state.dice else ()
        self.desk = Desk(self, empty_draft(self.state), working)
        self._has_peeked = False  # by a switch away from "Work it out" in this turn
        self.chosen: Square | None = None  # picked first, with the dice to follow
        self.refused: Square | None = None
        self.poor = self.poor_squares()
        self.announced: list[Square] = []  # the computer's square, once its sum is whole

    @property
    def can_move(self) -> bool:
        return self.turns.person_must(Expects.MOVE)

    @property
    def last_turn(self) -> tuple[Position, Step] | None:
        """The latest move and the position that it was made from, until the next roll."""
        latest = None if self.state.dice else self.turns.latest_turn
        return (latest[0], latest[1][0]) if latest else None

    @property
    def sum_help(self) -> SumHelp:
        seat = self.match.seat_to_play
        return seat.sum_help if seat and not seat.is_computer else SumHelp.SHOW_TOTAL

    @property
    def adviser(self) -> Adviser:
        is_known = self.hides_totals and self.desk.total is not None
        help = SumHelp.SHOW_TOTAL if is_known else self.sum_help
        return Adviser(self.state, help, self.desk.draft, self.chosen, frozenset(self.poor))

    @property
    def hinted(self) -> Square | None:
        hint = self.turns.hint
        return hint.move.square if hint and isinstance(hint.move, Claim) else None

    @property
    def has_begun_claim(self) -> bool:
        """With a die, a square or a hint."""
        return bool(self.desk.draft.picked) or self.chosen is not None or self.hinted is not None

    @property
    def is_child_working(self) -> bool:
        return self.can_move and (self.desk.asks or self.desk.count is not None)

    def number_on(self, square: Square) -> int:
        return self.state.options.board[square]

    def draft_for(self, square: Square) -> Draft:
        return self.desk.draft.holding(self.state.simplest_for(square))

    # What the desk needs

    @property
    def hides_totals(self) -> bool:
        return self.sum_help is SumHelp.WORK_IT_OUT

    def desk_changed(self) -> None:
        self.message = None

    def tell_dead_end(self, total: int) -> Text:
        is_free = total in map(self.number_on, self.state.free)
        return "" if is_free else msg("No free square shows {number}.", number=total)

    def keep_working(self, working: Working) -> None:
        if self.can_move:
            self.turns.note_on_roll(working)
            if self._marksheet:
                self._marksheet.keep_turns([working_on(r.step) for r in self.match.noted_rolls()])

    def keep_marks(self, kind: str) -> None:
        self._marksheet = Marksheet(self.scene.store.players, self.scene.mover_id, kind, {})

    def solved_on_pad(self, made: Sum) -> None:
        self.chosen = None
        if len(squares := self.adviser.lit) == 1:
            self.pick_square(squares[0])
        elif squares:
            self._cheer(made, msg("Which {number} do you want?", number=made.total))
        else:
            none = msg("No free square shows {number}. Try another sum.", number=made.total)
            self._cheer(made, none)

    # Taking a square

    def clear(self) -> None:
        self.chosen = None
        self.desk.edit(self.desk.draft.cleared)

    def think_again(self) -> None:
        """After a warning. The sum stays only if it makes a better square as well."""
        self.chosen = self.scene.focus.id = None
        is_useful = any(square not in self.poor for square in self.adviser.lit)
        self.desk.edit(self.desk.draft if is_useful else self.desk.draft.cleared)

    def pick_square(self, square: Square) -> None:
        number, draft, made = self.number_on(square), self.desk.draft, self.desk.draft.worked
        self.refused = square
        is_right = made is not None and made.total == number
        # A child who taps the square of a hint is following it, and not answering their own sum.
        is_answer = self.desk.asks and (is_right or square != self.hinted)
        is_unnoted = made and self._has_peeked and not is_solved(self.desk.working, made)
        if is_answer or (is_right and is_unnoted and self.desk.sum):
            self._answer(square)
        elif square not in self.state.free:
            self.refuse(msg("That square is taken. Pick a free one."))
        elif draft.refusal:
            self.refuse(draft.refusal)
        elif draft.sum and is_right:
            self.claim(square, draft.sum)
        elif square not in self.state.claimable:
            self.refuse(self.adviser.why_not(square))
        elif objection := self.turns.objection_to(self.state.options.claim(square)):
            self.refuse(tell_miss(made, number) if made else objection)
        elif self.sum_help is SumHelp.QUICK:
            self.claim(square, self.state.simplest_for(square))
        else:
            self._aim_at(square)

    def _aim_at(self, square: Square) -> None:
        number, made = self.number_on(square), self.desk.draft.worked
        self.chosen = None if square == self.chosen and not made else square
        self.message, self.scene.focus.id = None, None
        self.scene.services.audio.play("pick")
        if made:
            why = "" if self.desk.asks else tell_miss(made, number)
            why = tell_trouble(made) if self.hides_totals and made.value < 0 else why
            self.refuse(sentences(why, msg("Change your sum to make {number}.", number=number)))

    def _answer(self, square: Square) -> None:
        made, of_dice, self.chosen = self.desk.sum, self.desk.draft.sum, None
        if not (made and of_dice and self.desk.answer(self.number_on(square))):
            return
        if square in self.state.free:
            self.claim(square, of_dice)
        else:
            other = msg("Pick a lit one.") if self.adviser.lit else msg("Try another sum.")
            self._cheer(made, sentences(msg("That one is taken."), other))

    def _cheer(self, made: Sum, then: Text) -> None:
        self.message = Note(sentences(praise(self.desk.working, made), then), is_urgent=True)
        self.scene.focus.id = None

    # The computer, hints and the pause menu

    def announce(self, move: Event) -> Script:
        self.desk.draft, self.announced = self.desk.draft.cleared, []
        if not isinstance(move, Claim):
            yield SECONDS_TO_SUM
            return
        whole = self.draft_for(move.square)
        for count in range(1, len(whole.picked) + 1):
            self.desk.edit(replace(whole, picked=whole.picked[:count]))
            yield SECONDS_TO_SUM / len(whole.picked)
        if whole.card:
            yield SECONDS_ON_CARD
        self.announced = [move.square]
        yield SECONDS_LIT

    def show_move(self, before: Position, move: Event) -> None:
        super().show_move(before, move)
        if self.match.setup.seat(before.mover).is_computer and self.turns.person_must(Expects.ROLL):
            self.is_showing_move = False  # a person waits for its moment, and not for the ripples

    def give_away(self, hint: Hint) -> None:
        assert isinstance(hint.move, Claim)
        number = self.number_on(hint.move.square)
        self.refused = None
        self.message = advice.give_hint(self.desk, number, hint.reason, self.hint_step)
        is_aimed = not self.desk.draft.sum or (self.hint_step == advice.SUM and not self.message)
        self.chosen = hint.move.square if is_aimed else None

    def sum_help_scene(self) -> Scene | None:
        seats = self.match.setup.seat
        people = {p: self.name(p) for p in self.state.options.seats if not seats(p).is_computer}
        return (
            SumHelpScene(self.scene.services, self.match, people, self._reseat) if people else None
        )

    def _reseat(self, player: Player, seat: Seat) -> None:
        before = self.sum_help
        self.match.reseat(player, seat)
        if self.can_move and before is not self.sum_help:
            self._has_peeked |= before is SumHelp.WORK_IT_OUT
            if SumHelp.QUICK in (before, self.sum_help):
                self.desk.note_shown(None)
            self.desk.edit(self.desk.draft)

    # Words

    def instruction(self, name: Text) -> Text:
        told = self.adviser.instruction() if self.state.claimable else self.when_stuck
        return self.desk.headline() or told.filled(name=name)

    def tell_move(self, before: Position, move: Event) -> Text:
        if not isinstance(move, SquareMove):
            return ""
        square = self.state.options.grid.name(move.square)
        return msg("{name} picked {square}.", name=self.name(before.mover), square=square)

    def tell_board(self) -> Text:
        grid, card = self.state.options.grid, self.state.options.card
        rows = by_ear.tell_rows(grid, map(self.tell_number, grid.squares))
        return sentences(by_ear.tell_card(card) if card else "", rows)

    def note(self) -> Note:
        """A refusal leaves the offer to swap in place, since that is the way out of it."""
        usual, is_hint = self.usual_note(), self.hinted is not None and self.refused is None
        can_swap = usual.label == Offer.SWAP.value and not is_hint
        if self.message and not self.message.action and can_swap:
            return usual._replace(text=self.message.text)
        return self.message or usual

    def usual_note(self) -> Note:
        if self.can_move:
            return self._advice() if self.is_roll_seen else Note("")
        if last := self.last_turn:
            made, roll = sum_of(*last), self.match.steps[-2]
            cheer = praise(working_on(roll), made) if made else ""
            return Note(sentences(cheer, self.tell_last_turn(*last)), is_urgent=bool(cheer))
        return Note(msg("Tap a wrong die to take it out again.") if self.real_dice_entry else "")

    def _advice(self) -> Note:
        desk, made = self.desk, self.desk.draft.sum
        if remark := desk.remark():
            return Note(remark, is_urgent=True)
        if not self.state.claimable:
            return Note(msg("These dice make no free square. Bad luck!"), is_urgent=True)
        text, offer = self.adviser.advice(self.about_lit_squares)
        if offer is Offer.SWAP and made and made.swap:
            return Note(text, True, offer.value, partial(desk.edit, desk.draft.holding(made.swap)))
        if offer and self.chosen is not None:
            return Note(text, True, offer.value, partial(self.pick_square, self.chosen))
        return Note(text, is_routine=not made or text == self.about_lit_squares)


def empty_draft(state: ClaimingState) -> Draft:
    kind = state.sum_kind if state.turn else SumKind.PUBLISHED
    return Draft.empty(state.dice, kind, state.options.card)
