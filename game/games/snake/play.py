"""Playing Snake: blocking, and the question before a move that loses."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from itertools import chain

from game.engine.computer import Hint
from game.engine.match import Step
from game.engine.reactions import Feat
from game.engine.tasks import Script
from game.games.snake import words
from game.games.snake.board import BLOCKED, BLUE, GREEN, draw_board, draw_wall
from game.games.snake.body import Slither
from game.games.snake.team import draw_counts
from game.language.messages import Text, msg, sentences
from game.play.area import Note
from game.play.moments import Size
from game.rules.claiming import Claim, SquareMove
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.snake import Block, Snake
from game.rules.sums import Sum
from game.scene.dialog import Answer, Dialog
from game.sums.arrival import JOIN, SPREAD, Cheer
from game.sums.board_view import Marks
from game.sums.claiming_area import SECONDS_LIT, SECONDS_TO_SUM
from game.sums.layout import SCORES
from game.sums.number_area import NumberArea
from game.ui.geometry import Box, Point
from game.ui.page import Page
from game.ui.widgets import button

LOSES = msg("Loses")


class SnakeArea(NumberArea[Snake]):
    when_stuck = msg("{name}, no square can be made, so press Block")
    about_lit_squares = msg("Keep the greens joined. A square away from the snake is a stray.")

    def show_position(self) -> None:
        super().show_position()
        self._is_blocking = False  # the next square to be picked turns blue
        self._announced_block: Square | None = None

    def poor_squares(self) -> Mapping[Square, Text]:
        state = self.state
        strays = {square: msg("stray") for square in state.claimable if state.is_apart(square)}
        return strays | dict.fromkeys(filter(self._loses, state.claimable), LOSES)

    def _loses(self, square: Square) -> bool:
        return bool(self.state.loss_from(self.state.options.claim(square)))

    def _all_lose(self, squares: Sequence[Square]) -> bool:
        return all(self.poor.get(square) == LOSES for square in squares)

    @property
    def _must_block(self) -> bool:
        return self._all_lose(self.state.claimable)

    @property
    def _has_only_strays(self) -> bool:
        """A stray may be joined up later, so neither it nor a block is the one thing to do."""
        is_poor = self.poor.keys() >= set(self.state.claimable) and not self._must_block
        return is_poor and self.turns.is_free_play and not self.has_begun_claim

    def best_of(self, squares: Sequence[Square]) -> Square:
        return super().best_of([s for s in squares if self.poor.get(s) != LOSES] or squares)

    @property
    def is_end_near(self) -> bool:
        return self.state.points[0] >= self.state.options.grid.side - 1

    # Making a move

    def pick_square(self, square: Square) -> None:
        is_free = square in self.state.free
        if is_free and self._is_blocking:
            self._play_or_ask(self.state.options.block(square))
        elif is_free and not self.state.claimable:
            self.refuse(msg("These dice make no free square. Press Block first."))
        else:
            super().pick_square(square)

    def claim(self, square: Square, made: Sum) -> None:
        self._play_or_ask(self.state.options.claim(square), made)

    def _play_or_ask(self, move: Event, made: Sum | None = None) -> None:
        state, play = self.state, partial(self.turns.play, move, made)
        if not self._loses_needlessly(move):
            play()
            return
        text = words.tell_why_it_loses(state.apply(move))
        again = self._start_blocking if isinstance(move, Block) else self.think_again
        keep = Answer("keep", msg("Think again"), again, sign="undo")
        end = Answer("end", msg("Do it anyway"), play, sign="flag")
        title = msg("That would lose the game")
        self.scene.stack.push(Dialog(self.scene.services, title, text, (keep, end)))

    def _loses_needlessly(self, move: Event) -> bool:
        loses = self.state.loss_from
        return bool(loses(move)) and not all(map(loses, self.state.legal_moves()))

    def _start_blocking(self) -> None:
        self.clear()
        self._is_blocking = True
        state = self.state
        harmless = (s for s in state.free if not state.loss_from(state.options.block(s)))
        self.scene.focus.id = ("square", next(chain(self._pointed_blocks(), harmless, state.free)))

    def _stop_blocking(self) -> None:
        self._is_blocking, self.message, self.scene.focus.id = False, None, None

    def desk_changed(self) -> None:
        super().desk_changed()
        self._is_blocking = False

    def _pointed_blocks(self) -> list[Square]:
        return [move.square for move in self.pointed_moves() if isinstance(move, Block)]

    def taps_for(self, move: Event) -> list[Hashable]:
        switch: list[Hashable] = ["block"] if self._is_blocking != isinstance(move, Block) else []
        switch = [*self.taps_to_close_coach(), *switch] if switch else []
        taps = [("square", move.square)] if isinstance(move, Block) else super().taps_for(move)
        return [*switch, *taps, *(["end"] if self._loses_needlessly(move) else [])]

    def announce(self, move: Event) -> Script:
        if not isinstance(move, Block):
            yield from super().announce(move)
            return
        self._is_blocking = True
        yield SECONDS_LIT
        self._announced_block = move.square
        self.scene.services.audio.play("pick")
        yield SECONDS_TO_SUM

    def give_away(self, hint: Hint) -> None:
        """A block: that it is best, then its square."""
        if not isinstance(hint.move, Block):
            self._is_blocking = False
            super().give_away(hint)
        elif self.hint_step == 1 and not self._is_blocking:
            self.clear()
            self.message = Note(msg("A block is best this time. Press Block."), is_urgent=True)
        else:
            self._start_blocking()
            number = self.state.options.board[hint.move.square]
            told = sentences(msg("Try the {number}.", number=number), hint.reason)
            self.message = Note(told, is_urgent=True)

    # Words

    def instruction(self, name: Text) -> Text:
        if self._is_blocking:
            return msg("{name}, pick a square to block", name=name)
        if self.state.claimable and self._must_block and not self.desk.headline():
            return msg("{name}, those squares would lose, so press Block", name=name)
        if self._has_only_strays:
            return msg("{name}, no square helps the snake", name=name)
        lit = self.adviser.lit if self.desk.draft.sum else []
        if lit and all(square in self.poor for square in lit) and not self.desk.headline():
            return msg("{name}, change your sum or press Block", name=name)
        return super().instruction(name)

    def usual_note(self) -> Note:
        if not self._is_blocking:
            if self.can_move and self.is_roll_seen and self._has_only_strays:
                return Note(msg("Take a stray to join up later, or press Block."))
            return super().usual_note()
        if self.can_move:
            return Note(msg("It turns blue. Pick one that the snake will not need."))
        return Note(msg("{name} will block a square.", name=self.name(self.state.mover)))

    def tell_last_turn(self, rolled: Snake, move: Step) -> Text:
        if self.state.outcome:
            return words.tell_ending(self.state)
        told = words.tell_turn(rolled, move, self.name(rolled.mover))
        return sentences(told, words.tell_danger(self.state))

    def tell_number(self, square: Square) -> Text:
        return words.tell_number(self.state, square)

    def tell_scores(self) -> Text:
        return words.tell_counts(self.state)

    # A move on its way

    def cheer_for(self, before: Snake, move: SquareMove) -> Cheer | None:
        grown = len(self.state.snake) - len(before.snake)
        if outcome := self.state.outcome:
            return Cheer(Size.LARGE, "join", msg("Across!")) if outcome.winners else None
        if not grown or before.is_apart(move.square):
            return None
        return JOIN if grown > 1 else Cheer()

    def feat(self, before: Snake, move: Event) -> Feat:
        """The team is glad of any square that the snake gains, even one that is no further on."""
        if isinstance(move, Claim) and (cheer := self.cheer_for(before, move)):
            return Feat.GREAT if cheer.size > Size.SMALL else Feat.GOOD
        return min(Feat.NONE, super().feat(before, move))

    def tile_colour(self, page: Page, before: Snake, move: SquareMove) -> str:
        return BLUE if isinstance(move, Block) else GREEN

    def draw_on_tile(self, page: Page, face: Box, before: Snake, move: SquareMove) -> None:
        if isinstance(move, Block):
            draw_wall(page, self.view, face)
        else:
            self.view.number(page, face, str(self.number_on(move.square)))

    # Drawing

    def marks(self, page: Page) -> Marks:
        marks = super().marks(page)
        if not self._is_blocking:
            return marks
        hinted = self._pointed_blocks() if self.turns.hint else []  # a tutorial has the hand
        tags: dict[Square, Text] = dict.fromkeys(hinted, msg("This one"))
        if self._announced_block is not None:
            tags[self._announced_block] = msg("Block")
        return marks._replace(lit={}, poor={}, tags=tags)

    def draw_board(self, page: Page, marks: Marks) -> None:
        last, spread = self.last_taken, self.scene.motion.progress(SPREAD)
        claimed = tuple(move.square for move in self.match.events if isinstance(move, Claim))
        draw = partial(draw_board, page, self.view, claimed=claimed)
        if self.arriving:
            draw(self.arriving[0], marks)
        elif last and spread < 1 and last[1].square in self.state.snake:
            draw(self.state, marks, Slither(last[0].snake, spread))
        else:
            draw(self.state, marks, is_blocking=self._is_blocking)

    def draw_scores(self, page: Page, looks_at: Point) -> None:
        state = self.arriving[0] if self.arriving else self.state
        members = [self.entry(player, len(state.green)) for player in state.options.seats]
        draw_counts(page, SCORES, members, len(state.blue), looks_at)

    def draw_other_move(self, page: Page, box: Box) -> None:
        if self._is_blocking:
            stop, keys = self._stop_blocking, ("b", "escape")
            wider = box.union(box.move(-90, 0))
            button(page, wider, "block", msg("Do not block"), stop, keys=keys, sign="undo")
            return
        is_next = self.is_roll_seen and (self._must_block or bool(self._pointed_blocks()))
        start = self._start_blocking
        button(page, box, "block", msg("Block"), start, gold=is_next, keys=("b",), picture=BLOCKED)
