"""The screen of any number game: the board, the desk and their buttons, and where to point."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from itertools import takewhile

from game.art.dice import die_art
from game.engine.match import Match, Step
from game.engine.setup import SumHelp
from game.language.messages import Text, msg
from game.play.area import NOTE_BUTTON_WIDTH, Note, draw_note
from game.play.moments import Moment
from game.rules.claiming import Claim, SquareMove
from game.rules.core import Event, Expects, Player
from game.rules.grid import Square
from game.sums import advice
from game.sums.arrival import (
    FLIGHT_SECONDS,
    SETTLING,
    Cheer,
    cheer_for_sum,
    draw_tile_on_its_way,
    start_arrival,
)
from game.sums.board_codes import code_of
from game.sums.board_view import BoardView, Marks, board_view
from game.sums.by_ear import square_label
from game.sums.claiming_area import ClaimingArea, Position, empty_draft
from game.sums.coach.desk_view import COUNT, HELP_WIDTH, SHOW_ME, DeskView, thrower_at
from game.sums.layout import BOARD_PANEL, DESK, SCORES
from game.sums.notes import dice_sum_of
from game.sums.taps import taps_to_make
from game.sums.tray import lay_out_sum
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, Point, around
from game.ui.page import Page, Target
from game.ui.widgets import button

CODE = (BOARD_PANEL.centerx, BOARD_PANEL.bottom - 9)
SHOUT = (DESK.centerx, DESK.y + 64)  # over the dice that are spent, where it hides no land
OTHER_MOVE_WIDTH, FOOT_GAP = 156, 14


def claims_in_a_row(match: Match, player: Player) -> int:
    history = zip(match.states, match.events, strict=False)
    moves = [e for before, e in history if before.turn == player and before.expects is Expects.MOVE]
    return len(list(takewhile(lambda move: isinstance(move, Claim), reversed(moves))))


class NumberArea(ClaimingArea[Position]):
    rolloff_place = DESK

    # What each number game supplies

    @abstractmethod
    def draw_board(self, page: Page, marks: Marks) -> None: ...

    @abstractmethod
    def draw_scores(self, page: Page, looks_at: Point) -> None: ...

    @abstractmethod
    def draw_other_move(self, page: Page, box: Box) -> None:
        """The button for what a player may do instead of claiming."""

    @abstractmethod
    def tile_colour(self, page: Page, before: Position, move: SquareMove) -> str: ...

    @abstractmethod
    def draw_on_tile(self, page: Page, face: Box, before: Position, move: SquareMove) -> None: ...

    @abstractmethod
    def cheer_for(self, before: Position, move: SquareMove) -> Cheer | None:
        """For the move that has just been made, unless it gained nothing."""

    def gain(self, square: Square) -> int | None:
        """The figure to show on a lit square."""
        return None

    # A move on its way

    @property
    def view(self) -> BoardView:
        return board_view(BOARD_PANEL, self.state.options.grid.side)

    @property
    def last_taken(self) -> tuple[Position, SquareMove] | None:
        """The latest turn's move and the position before it, if it took a square."""
        last = self.last_turn
        return (last[0], last[1].event) if last and isinstance(last[1].event, SquareMove) else None

    @property
    def arriving(self) -> tuple[Position, SquareMove] | None:
        """The same, until its tile has settled. Meanwhile the board stays as it was."""
        return None if self.scene.motion.is_over(SETTLING) else self.last_taken

    def animate_move(self, before: Position, move: Event) -> None:
        audio = self.scene.services.audio
        if not isinstance(move, SquareMove):
            audio.play("pass")
            return
        own, made = self.cheer_for(before, move), dice_sum_of(before, self.match.steps[-1])
        cheers = (own, cheer_for_sum(before, made, move.square)) if own and made else (Cheer(),)
        size, sound, shout = max(cheers, key=lambda cheer: cheer.size)
        cell = self.view.cells[move.square]
        start_arrival(self.scene, size)
        moment = Moment(size, before.mover, cell.center, sound, shout, bool(own), cell.width)
        self.moments.show(moment, delay=FLIGHT_SECONDS)
        if own and self.moments.may_cheer:
            audio.play_note(claims_in_a_row(self.match, before.mover))

    # Where a hand points

    def taps_for(self, move: Event) -> list[Hashable]:
        if not isinstance(move, Claim):
            return super().taps_for(move)
        building = taps_to_make(self.desk.draft, self.number_on(move.square))
        return [
            *(self.taps_to_close_coach() if building else ()),
            *building,
            ("square", move.square),
        ]

    def taps_to_close_coach(self) -> list[Hashable]:
        """Its picture and its pad cover the dice, and the button for the other move."""
        return [SHOW_ME] * ((self.desk.count is not None) + (self.desk.typed is not None))

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        """A sum that makes a free square is the player's own choice, and stays unless it costs."""
        desk, made = self.desk, self.desk.sum
        if desk.asks and (desk.count or desk.typed is not None):
            return []
        if not desk.draft.sum and self.sum_help is SumHelp.QUICK and isinstance(move, Claim):
            return [("square", move.square)]
        squares = [s for s in self.state.claimable if made and self.number_on(s) == made.total]
        if not squares or (not desk.asks and all(s in self.poor for s in squares)):
            return self.taps_for(move)
        if desk.asks:
            return [SHOW_ME]
        is_wanted = isinstance(move, Claim) and move.square in set(squares) - set(self.poor)
        return self.taps_for(move) if is_wanted else [("square", self.best_of(squares))]

    def art_of(self, id: Hashable) -> str:
        match id:
            case ("die", int(place)):
                return die_art(self.state.dice[place])
        return ""

    def pointed_at(self) -> Hashable | None:
        count, lit = self.desk.count, self.adviser.lit if self.can_move else []
        if self.desk.wants_a_tap:
            return COUNT if self.desk.wants_the_hand else None
        if self.desk.dead_end:
            return SHOW_ME
        if self.turns.set_turn:  # which may want another square than this sum's
            return None
        lit = [square for square in lit if square not in self.poor]
        return ("square", self.best_of(lit)) if count and count.is_done and lit else None

    def best_of(self, squares: Sequence[Square]) -> Square:
        wanted = [move.square for move in self.pointed_moves() if isinstance(move, Claim)]

        def rank(square: Square) -> tuple[int, ...]:
            return (
                square == self.chosen,
                square in wanted,
                square not in self.poor,
                self.gain(square) or 0,
            )

        return max(squares, key=rank)

    # Drawing

    def draw(self, page: Page, note: Note) -> None:
        marks, mover = self.marks(page), self.shown_mover
        page.moving(self.draw_scores, page, self._centre_of_attention(page, marks))
        hand = thrower_at(SCORES, mover, len(self.names))
        desk = DeskView(page, DESK, self.desk, page.seats.of(mover), hand)
        if self.state.starter:  # until then the roll-off has its place
            self._draw_desk(page, desk)
        with page.in_order(BOARD_PANEL):
            page.moving(self._draw_shaken_board, page, marks)
            self._offer_squares(page, marks)
            # A class compares its codes at the start. After that it is only clutter.
            if self._is_untouched and (code := code_of(self.state.options.dice_board)):
                page.pill(msg("Board code {code}", code=code), CODE, 17, PAPER, INK)
        self.draw_foot(page, desk, note)
        desk.tray.draw_dragged_die(self.state.dice)
        if self.arriving:
            page.moving(self._draw_arrival, page, desk, *self.arriving)
        shout_at = page.mirroring.carried(SHOUT, BOARD_PANEL)
        with page.in_order(BOARD_PANEL):
            page.moving(self.moments.draw, page, shout_at)

    def _draw_shaken_board(self, page: Page, marks: Marks) -> None:
        with self.moments.shaking(page):
            self.draw_board(page, marks)

    @property
    def _is_untouched(self) -> bool:
        return not any(isinstance(event, SquareMove) for event in self.match.events)

    def draw_foot(self, page: Page, desk: DeskView, note: Note) -> None:
        """The note and the buttons. With no move to make, the note has the room of both."""
        desk.draw_help_button(self.can_move)
        room, foot = desk.note_box, desk.foot
        if foot and self.turns.person_must(Expects.ROLL):
            self._offer_roll(page, foot)
        elif foot and self.can_move:
            other, rest = foot.cut_right(OTHER_MOVE_WIDTH, gap=FOOT_GAP)
            self.draw_other_move(page, other)
            note = _with_button_at(page, rest.inset(left=HELP_WIDTH + FOOT_GAP), note)
        elif foot and note.action:
            key, _ = foot.cut_right(NOTE_BUTTON_WIDTH)
            room = room.union(foot).inset(right=key.width + 20)
            note = _with_button_at(page, key, note)
        draw_note(page, room, note)

    def _offer_roll(self, page: Page, foot: Box) -> None:
        if self.shown_mover == self.state.turn:
            self.draw_before_roll(page, foot)
        elif not self.real_dice_entry:  # a quick player need not wait for the last move's moment
            page.bind("space", self._roll)

    def draw_before_roll(self, page: Page, foot: Box) -> None:
        """Clear of the other move's place, so that a second tap does not give the turn away."""
        self.draw_roll_button(page, foot.inflate(-2 * (OTHER_MOVE_WIDTH + FOOT_GAP), 0))

    def place_of(self, page: Page, square: Square) -> Point:
        """As it is known outside the board, which is never mirrored."""
        return page.mirroring.carried(self.view.cells[square].center, BOARD_PANEL)

    def _centre_of_attention(self, page: Page, marks: Marks) -> Point:
        squares = [self.last_taken[1].square] if self.last_taken else [*marks.tags, *marks.lit]
        return self.place_of(page, squares[0]) if squares else DESK.center

    def _draw_arrival(self, page: Page, desk: DeskView, before: Position, move: SquareMove) -> None:
        draft, made = empty_draft(before), dice_sum_of(before, self.match.steps[-1])
        total = lay_out_sum(desk.tray.well, draft.holding(made) if made else draft).total
        start = page.mirroring.carried(total.center, DESK)
        cell = around(self.place_of(page, move.square), *self.view.cells[move.square].size)
        colour = self.tile_colour(page, before, move)
        face = draw_tile_on_its_way(page, self.scene, self.view, colour, start, cell)
        self.draw_on_tile(page, face, before, move)

    def marks(self, page: Page) -> Marks:
        taken = [event.square for event in self.match.events if isinstance(event, SquareMove)]
        shining = self.adviser.lit if self.can_move else self.announced
        if wanted := self.turns.wanted_moves():  # a task would refuse any other square
            shining = [square for square in shining if self.state.options.claim(square) in wanted]
        tags: dict[Square, Text] = {}
        if self.hinted is not None and self.hinted not in shining:
            tags[self.hinted] = msg("Hint")
        if self.can_move and self.is_roll_seen and len(wanted) == 1:  # a task's words speak of it
            asked = [move.square for move in wanted if isinstance(move, Claim)]
            tags |= {square: msg("This one") for square in asked if square not in shining}
        if self.chosen in shining:
            shining = shining if self.chosen in self.poor else [self.chosen]
        elif self.chosen is not None:
            tags[self.chosen] = msg("Make {number}", number=self.number_on(self.chosen))
        considered = considered_square(page)
        return Marks(
            lit={square: self.gain(square) for square in shining if self.is_roll_seen},
            poor=self.poor,
            tags=tags,
            hovered=considered,
            focused=considered if page.attention.by_keys else None,
            last=taken[-1] if taken and not self.arriving else None,
            refused=self.refused,
            shaking=self.scene.motion.progress("shake"),
        )

    def _offer_squares(self, page: Page, marks: Marks) -> None:
        view, labels = self.view, _labels(self, self.state)
        if self.can_move and (self.is_roll_seen or self.sum_help is not SumHelp.QUICK):
            is_next = marks.lit and self.desk.typed is None and not self.desk.wants_a_tap
            first = self.best_of(list(marks.lit)) if is_next else None
            # Tab goes from the best lit square through the other lit ones.
            squares = self.state.options.grid.squares
            for square in sorted(squares, key=lambda s: (s not in marks.lit, s != first)):
                id, label, cell = ("square", square), labels[square], view.cells[square]
                pick, state = (
                    partial(self.pick_square, square),
                    partial(self.tell_marks, marks, square),
                )
                page.add(
                    Target(
                        id,
                        label,
                        cell,
                        pick,
                        primary=square == first,
                        radius=None,
                        is_ringed=square in marks.lit and square not in marks.poor,
                        is_futile=square not in self.state.free,
                        state=state,
                    )
                )
        elif self.can_look_round:
            for square, cell in enumerate(view.cells):
                self.add_sight(page, square, labels[square], cell)

    def _draw_desk(self, page: Page, view: DeskView) -> None:
        if entry := self.real_dice_entry:
            view.draw_entry(entry)
        elif self.can_move:
            hinted, square = self.hinted, considered_square(page)
            gold: tuple[int, ...] = ()
            if hinted is not None:
                gold = advice.hinted_dice(self.desk, self.number_on(hinted), self.hint_step)
            preview = None
            if not self.desk.draft.picked and square is not None and square in self.adviser.lit:
                preview = self.draft_for(square)
            view.draw(gold, preview)
        elif (last := self.last_turn) and not self._has_cleared_dice(*last):
            made, empty = dice_sum_of(*last), empty_draft(last[0])
            view.draw_to_watch(empty.holding(made) if made else empty)
        else:
            view.draw_to_watch(self.desk.draft, self.state.dice_to_roll)

    def _has_cleared_dice(self, rolled: Position, move: Step) -> bool:
        """They go when the tray changes hands, or they would look like the next player's.

        A task may also roll the very dice that have just gone unused, and the roll must be seen.
        """
        if self.state.turn and rolled.mover != self.shown_mover:
            return True
        is_task_to_roll = self.turns.set_turn and self.turns.person_must(Expects.ROLL)
        return bool(is_task_to_roll and not dice_sum_of(rolled, move))


def _with_button_at(page: Page, box: Box, note: Note) -> Note:
    """Draws the note's button, if it has one, and returns the rest of the note."""
    if note.action:
        button(page, box, "note", note.label, note.action, gold=True, picture=note.picture)
    return note._replace(action=None)


@lru_cache(maxsize=1)  # every frame asks
def _labels(area: NumberArea[Position], state: Position) -> list[Text]:
    grid = state.options.grid
    return [square_label(area.tell_number(square), grid, square) for square in grid.squares]


def considered_square(page: Page) -> Square | None:
    match page.attention.considered:
        case ("square", int(square)):
            return square
    return None
