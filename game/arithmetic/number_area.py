"""Playing any number game: a sum is built in the tray, and takes a square of the board."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, TypeVar

from game.arithmetic import hinting
from game.arithmetic.advice import Adviser, Offer, tell_miss
from game.arithmetic.board_view import BoardView, Marks
from game.arithmetic.boards.codes import code_of
from game.arithmetic.coach.desk import Desk
from game.arithmetic.coach.desk_view import COUNT, SHOW_ME, DeskView
from game.arithmetic.coach.words import praise, tell_trouble
from game.arithmetic.draft import Draft
from game.arithmetic.guide import taps_to_make
from game.arithmetic.notes import sum_of
from game.arithmetic.sum_help import draw_pause_row
from game.arithmetic.tray import DIE
from game.arithmetic.working import Working, is_solved, working_on
from game.engine.match import Step
from game.engine.mind import Hint
from game.engine.setup import Seat, SumHelp
from game.engine.tasks import Script
from game.engine.turns import BEAT
from game.language.messages import Message, Text, msg, sentences
from game.rules.claiming import Claim, ClaimingState, SquareMove
from game.rules.core import Event, Expects, Player
from game.rules.grid import Square
from game.rules.sums import Sum, SumKind, simplest_sum
from game.screens.play_area import Note, PlayArea, draw_note
from game.ui.page import Page, Target
from game.ui.theme import BUTTON, PAPER, TABLE, Box
from game.ui.widgets import button
from game.views.dice import die_art

Position = TypeVar("Position", bound=ClaimingState)

BOARD_PANEL = Box(24, 96, 602, 606)
CODE = (BOARD_PANEL.centerx, BOARD_PANEL.bottom + 2)
SCORES = Box(650, 96, 606, 152)
TRAY = Box(650, 264, 606, 352)
CLEAR, HELP, OTHER_MOVE = Box(650, 632, 138, 65), Box(800, 632, 170, 65), Box(982, 632, 274, 65)


class NumberArea(PlayArea[Position]):
    hint_steps = hinting.SUM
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
        working = working_on(self.match.steps[-1]) if self.state.dice else ()
        self.desk = Desk(self, _empty_draft(self.state), working)
        self._has_peeked = False  # by a switch away from "Work it out" in this turn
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
        is_known = self.hides_totals and self.desk.total is not None
        help = SumHelp.SHOW_TOTAL if is_known else self._help
        return Adviser(self.state, help, self.desk.draft, self._chosen)

    @property
    def _hinted(self) -> Square | None:
        hint = self.turns.hint
        return hint.move.square if hint and isinstance(hint.move, Claim) else None

    def _number(self, square: Square) -> int:
        return self.state.options.board[square]

    def _simplest(self, square: Square) -> Sum:
        return simplest_sum(self.state.dice, self._number(square), self.state.sum_kind)

    def _draft_for(self, square: Square) -> Draft:
        return self.desk.draft.holding(self._simplest(square))

    # What the desk needs

    @property
    def hides_totals(self) -> bool:
        return self._help is SumHelp.WORK_IT_OUT

    def desk_changed(self) -> None:
        self.message = None

    def keep_working(self, working: Working) -> None:
        if self.can_move:
            self.turns.note_on_roll(working)

    def solved_on_pad(self, made: Sum) -> None:
        self._chosen = None
        if len(squares := self._adviser.lit) == 1:
            self.pick_square(squares[0])
        elif squares:
            self._cheer(made, msg("Which {number} do you want?", number=made.total))
        else:
            none = msg("No free square shows {number}. Try another sum.", number=made.total)
            self._cheer(made, none)

    # Taking a square

    def clear(self) -> None:
        self._chosen = None
        self.desk.edit(self.desk.draft.cleared)

    def pick_square(self, square: Square) -> None:
        number, made = self._number(square), self.desk.draft.sum
        self._refused = square
        is_right = made is not None and made.total == number
        # A child who taps the square of a hint is following it, and not answering their own sum.
        is_answer = self.desk.asks and (is_right or square != self._hinted)
        is_unnoted = made and self._has_peeked and not is_solved(self.desk.working, made)
        if is_answer or (is_right and is_unnoted and self.desk.sum):
            self._answer(square)
        elif square not in self.state.free:
            self.refuse(msg("That square is taken. Pick a free one."))
        elif made and (refusal := self.state.sum_kind.refusal(made)):
            self.refuse(refusal)
        elif made and is_right:
            self.claim(square, made)
        elif square not in self.state.claimable:
            self.refuse(self._adviser.why_not(square))
        elif self._help is SumHelp.QUICK:
            self.claim(square, self._simplest(square))
        else:
            self._aim_at(square)

    def _aim_at(self, square: Square) -> None:
        number, made = self._number(square), self.desk.draft.sum
        self._chosen = None if square == self._chosen and not made else square
        self.message, self.scene.focus.id = None, None
        self.scene.services.sound("pick")
        if made:
            why = "" if self.desk.asks else tell_miss(made, number)
            why = tell_trouble(made) if self.hides_totals and made.value < 0 else why
            self.refuse(sentences(why, msg("Change your sum to make {number}.", number=number)))

    def _answer(self, square: Square) -> None:
        made, self._chosen = self.desk.sum, None
        if not (made and self.desk.answer(self._number(square))):
            return
        if square in self.state.free:
            self.claim(square, made)
        else:
            other = msg("Pick a lit one.") if self._adviser.lit else msg("Try another sum.")
            self._cheer(made, sentences(msg("That one is taken."), other))

    def _cheer(self, made: Sum, then: Text) -> None:
        self.message = Note(sentences(praise(self.desk.working, made), then), is_urgent=True)
        self.scene.focus.id = None

    def taps_for(self, move: Event) -> list[Hashable]:
        if not isinstance(move, Claim):
            return super().taps_for(move)
        desk, building = self.desk, taps_to_make(self.desk.draft, self._number(move.square))
        covers = (desk.count is not None) + (desk.typed is not None) if building else 0
        return [*[SHOW_ME] * covers, *building, ("square", move.square)]

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        """A sum that makes a free square is the player's own choice, and is left as it is."""
        desk, made = self.desk, self.desk.sum
        if desk.asks and (desk.count or desk.typed is not None):
            return []
        if not desk.draft.sum and self._help is SumHelp.QUICK and isinstance(move, Claim):
            return [("square", move.square)]
        squares = [s for s in self.state.claimable if made and self._number(s) == made.total]
        if not squares:
            return self.taps_for(move)
        if desk.asks:
            return [SHOW_ME]
        is_wanted = isinstance(move, Claim) and move.square in squares
        return self.taps_for(move) if is_wanted else [("square", self._best_of(squares))]

    def art_of(self, id: Hashable) -> str:
        match id:
            case ("die", int(place)):
                return die_art(self.state.dice[place])
        return ""

    def pointed_at(self) -> Hashable | None:
        count, lit = self.desk.count, self._adviser.lit if self.can_move else []
        if self.desk.wants_a_tap:
            return COUNT
        if self.turns.task:  # which may want another square than this sum's
            return None
        return ("square", self._best_of(lit)) if count and count.is_done and lit else None

    def _best_of(self, squares: Sequence[Square]) -> Square:
        wanted = [move.square for move in self.pointed_moves() if isinstance(move, Claim)]
        return max(squares, key=lambda s: (s == self._chosen, s in wanted, self.gain(s) or 0))

    def announce(self, move: Event) -> Script:
        self.desk.draft, self._announced = self.desk.draft.cleared, []
        yield BEAT
        if isinstance(move, Claim):
            whole = self._draft_for(move.square)
            for count in range(1, len(whole.picked) + 1):
                self.desk.edit(replace(whole, picked=whole.picked[:count]))
                yield BEAT
            self._announced = [move.square]
        yield BEAT

    def give_away(self, hint: Hint) -> None:
        assert isinstance(hint.move, Claim)
        number = self._number(hint.move.square)
        self.message = hinting.give_hint(self.desk, number, hint.reason, self.hint_step)
        is_aimed = not self.desk.draft.sum or (self.hint_step == hinting.SUM and not self.message)
        self._chosen = hint.move.square if is_aimed else None

    def pause_rows(self) -> Sequence[Callable[[Page, Box], None]]:
        def seat_of(player: Player) -> Seat:
            return self.match.setup.seat(player)

        people = [p for p in self.state.options.seats if not seat_of(p).is_computer]
        store = self.scene.store
        return [
            partial(draw_pause_row, store, p, self.name(p), seat_of, self._reseat) for p in people
        ]

    def _reseat(self, player: Player, seat: Seat) -> None:
        before = self._help
        self.match.reseat(player, seat)
        if self.can_move and before is not self._help:
            self._has_peeked |= before is SumHelp.WORK_IT_OUT
            if SumHelp.QUICK in (before, self._help):
                self.desk.note_shown(None)
            self.desk.edit(self.desk.draft)

    # Words

    def instruction(self, name: Text) -> Text:
        told = self._adviser.instruction() if self.state.claimable else self.when_stuck
        return self.desk.headline() or told.filled(name=name)

    def note(self) -> Note:
        """A refusal leaves the offer to swap in place, since that is the way out of it."""
        usual = self.usual_note()
        if self.message and not self.message.action and usual.label == Offer.SWAP.value:
            return usual._replace(text=self.message.text)
        return self.message or usual

    def usual_note(self) -> Note:
        if self.can_move:
            return self._advice() if self.tumble == 1 else Note("")
        if last := self.last_turn:
            made, roll = sum_of(*last), self.match.steps[-2]
            cheer = praise(working_on(roll), made) if made else ""
            return Note(sentences(cheer, self.tell_last_turn(*last)), is_urgent=bool(cheer))
        return Note(msg("Tap a wrong die to take it out again.") if self.face_entry else "")

    def _advice(self) -> Note:
        desk, made = self.desk, self.desk.draft.sum
        if remark := desk.remark():
            return Note(remark, is_urgent=True)
        if not self.state.claimable:
            return Note(msg("These dice make no free square. Bad luck!"), is_urgent=True)
        text, offer = self._adviser.advice(self.about_lit_squares)
        if offer is Offer.SWAP and made and made.swap:
            return Note(text, True, offer.value, partial(desk.edit, desk.draft.holding(made.swap)))
        if offer and self._chosen is not None:
            return Note(text, True, offer.value, partial(self.pick_square, self._chosen))
        return Note(text)

    # Drawing

    def draw(self, page: Page, note: Note) -> None:
        page.panel(TRAY)
        desk = DeskView(page, TRAY, self.desk)
        self._draw_desk(page, desk)
        self._draw_squares(page, self.board_view(BOARD_PANEL.inflate(-36, -40)))
        self.draw_scores(page, SCORES)
        if self.turns.person_must(Expects.ROLL):
            self.draw_roll_button(page, CLEAR.union(HELP))
        else:
            has_begun = self.desk.draft != self.desk.draft.cleared or self._chosen is not None
            clear = self.clear if self.can_move and has_begun else None
            button(page, CLEAR, "clear", msg("Clear sum"), clear, sound=None)
            desk.draw_help_button(HELP, self.can_move)
        self.draw_other_move(page, OTHER_MOVE)
        draw_note(page, desk.note_box, note)
        if code := code_of(self.state.options.board):
            page.pill(msg("Board code {code}", code=code), CODE, 19, BUTTON, PAPER)
        desk.tray.draw_dragged_die(self.state.dice)

    def marks(self, page: Page) -> Marks:
        taken = [event.square for event in self.match.events if isinstance(event, SquareMove)]
        shining = self._adviser.lit if self.can_move else self._announced
        wanted = self.pointed_moves()
        word = msg("Hint") if self.turns.hint else msg("This one")
        goals = {move.square for move in wanted if isinstance(move, Claim)}.difference(shining)
        tags = dict.fromkeys(goals, word)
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
            is_next = marks.lit and self.desk.typed is None and not self.desk.wants_a_tap
            first = self._best_of(list(marks.lit)) if is_next else None
            # Tab goes from the best lit square through the other lit ones.
            squares = self.state.options.grid.squares
            for square in sorted(squares, key=lambda s: (s not in marks.lit, s != first)):
                cell = view.cells[square]
                number, pick = self._number(square), partial(self.pick_square, square)
                label = msg(
                    "{number}, on {square}",
                    number=number,
                    square=self.state.options.grid.name(square),
                )
                id = ("square", square)
                page.add(Target(id, label, cell, pick, primary=square == first, radius=None))

    def _draw_desk(self, page: Page, view: DeskView) -> None:
        dice, tray = self.scene.dice_view(page), view.tray
        if entry := self.face_entry:
            entry.draw_slots(page, dice, tray.places(self.state.dice_to_roll), DIE)
            page.rounded(tray.well, TABLE, 18)
            entry.draw_pad(page, dice, tray.well.inflate(-32, -24))
        elif self.can_move:
            hinted, square = self._hinted, _considered_square(page)
            gold: tuple[int, ...] = ()
            if hinted is not None:
                gold = hinting.hinted_dice(self.desk, self._number(hinted), self.hint_step)
            preview = None
            if not self.desk.draft.picked and square is not None and square in self._adviser.lit:
                preview = self._draft_for(square)
            view.draw(self.tumble, gold, preview)
        elif last := self.last_turn:
            made, empty = sum_of(*last), _empty_draft(last[0])
            view.draw_to_watch(empty.holding(made) if made else empty, self.tumble)
        else:
            for place in () if self.state.dice else tray.places(self.state.dice_to_roll):
                dice.slot(place, DIE)
            view.draw_to_watch(self.desk.draft, self.tumble)


def _empty_draft(state: ClaimingState) -> Draft:
    return Draft.empty(state.dice, state.sum_kind if state.turn else SumKind.PUBLISHED)


def _considered_square(page: Page) -> Square | None:
    match page.attention.considered:
        case ("square", int(square)):
            return square
    return None
