"""What Practice and Dice Rush share: a board to answer on, beside the coach's desk."""

from abc import abstractmethod
from collections.abc import Collection
from functools import partial

from game.art.bodies import Die
from game.art.characters import Character
from game.art.furniture import draw_banner
from game.engine.reactions import Mood
from game.language.messages import Text, msg
from game.play.area import Note
from game.play.by_ear import offer_position
from game.play.faces import BETWEEN_BLINKS, BLINK_SECONDS, LAST_BLINK
from game.play.moments import Moments
from game.play.top_bar import BANNER, SPEECH
from game.players.looks import COLOURS
from game.rules.grid import Board, Square, grid_of
from game.rules.sums import Sum
from game.scene.base import Pointing, Scene, Services
from game.sums.board_view import BoardView, Marks
from game.sums.by_ear import square_label, tell_marks
from game.sums.coach.desk import Desk
from game.sums.coach.desk_view import COUNT
from game.sums.layout import BOARD_PANEL
from game.sums.marks.rounds import Marksheet
from game.sums.number_area import considered_square
from game.sums.working import Working
from game.ui.icons import icon
from game.ui.page import Page, Target
from game.ui.seat_colours import Seats, seat_colours

CHARACTER = 216  # its height


def own_colours(services: Services) -> Seats:
    return seat_colours(services.player.look.colour if services.player else None)


def own_die(services: Services) -> Die:
    colour = COLOURS[own_colours(services).of(1).name].fill
    return Die(colour, services.player.look.hat) if services.player else Die(colour)


class DeskScene(Scene):
    """The total is always hidden, whatever help the player has in games: it is the question."""

    space_chooses = False
    speech_button = SPEECH
    hides_totals = True
    desk: Desk

    def __init__(self, services: Services, board: Board, sheet: Marksheet) -> None:
        super().__init__(services)
        self.board, self.sheet = board, sheet
        self.view = BoardView(BOARD_PANEL, grid_of(board).side)
        self.message: Note | None = None
        self.seat_colours, self.moments = own_colours(services), Moments(self)
        self._tapped: Square | None = None
        self._seconds_still = 0.0

    @abstractmethod
    def pick_square(self, square: Square) -> None: ...

    @abstractmethod
    def solved_on_pad(self, made: Sum) -> None: ...

    @abstractmethod
    def tell_position(self) -> list[Text]:
        """For a player who cannot see it."""

    def tell_number(self, square: Square) -> Text:
        return str(self.board[square])

    @property
    def scene(self) -> Scene:
        return self

    @property
    def lit(self) -> list[Square]:
        """The squares of a total that the coach has had to give."""
        total = self.desk.total if self.desk.asks else None
        return [square for square, number in enumerate(self.board) if number == total]

    def blink(self, seconds: float) -> bool:
        was_blinking = self._is_blinking
        self._seconds_still = 0 if self.motion.busy else self._seconds_still + seconds
        return self._is_blinking != was_blinking

    @property
    def _is_blinking(self) -> bool:
        is_awake = BETWEEN_BLINKS < self._seconds_still < LAST_BLINK
        is_due = self._seconds_still % BETWEEN_BLINKS < BLINK_SECONDS
        return is_awake and is_due and not self.settings.reduced_motion

    def refuse(self, why: Text) -> None:
        self.message = Note(why, is_urgent=True)
        self.services.audio.play("refuse")
        self.animate("shake", 0.45)

    def desk_changed(self) -> None:
        self.message = None

    def tell_dead_end(self, total: int) -> Text:
        return "" if total in self.board else msg("No square shows {number}.", number=total)

    def keep_working(self, working: Working) -> None:
        self.sheet.keep(working)

    def pointing(self) -> Pointing | None:
        if self.desk.wants_a_tap:
            return Pointing([COUNT]) if self.desk.wants_the_hand else None
        return Pointing([("square", self.lit[0])]) if self.lit and self.desk.typed is None else None

    def character(self, is_glad: bool) -> Character:
        is_working = self.desk.count or self.desk.typed is not None
        mood = Mood.GLAD if is_glad else Mood.THINKING if is_working else Mood.CALM
        return Character(own_die(self.services), mood, is_blinking=self._is_blinking)

    def marks(self, page: Page) -> Marks:
        considered = considered_square(page)
        return Marks(
            lit=dict.fromkeys(self.lit),
            hovered=considered,
            focused=considered if page.attention.by_keys else None,
            refused=self._tapped,
            shaking=self.motion.progress("shake"),
        )

    def add_squares(self, page: Page) -> None:
        grid, marks = grid_of(self.board), self.marks(page)
        with page.in_order(BOARD_PANEL):
            for square, cell in enumerate(self.view.cells):
                label = square_label(self.tell_number(square), grid, square)
                tap, state = partial(self._tap, square), partial(tell_marks, marks, square)
                page.add(Target(("square", square), label, cell, tap, radius=None, state=state))

    def draw_board(self, page: Page, taken: Collection[Square], marks: Marks) -> None:
        offer_position(page, self.services, self.tell_position)
        colours = page.seats.of(1)
        free = [square for square in range(len(self.board)) if square not in taken]
        with page.in_order(BOARD_PANEL):
            self.view.draw_free(page, self.board, free, marks)
            self.view.draw_merged(page, taken, colours.land, marks)
            for square in sorted(taken):
                self.view.badge(page, self.view.cells[square], icon("tick", colours.land_ink))
                self.view.number(
                    page, self.view.cells[square], str(self.board[square]), colours.land_ink
                )
            self.view.draw_marks(page, marks)

    def draw_headline(self, page: Page, headline: Text) -> None:
        page.say_first(headline)
        draw_banner(page, BANNER, headline, page.seats.of(1))

    def draw_moment(self, page: Page) -> None:
        with page.in_order(BOARD_PANEL):
            self.moments.draw(page)

    def _tap(self, square: Square) -> None:
        self._tapped = square
        self.pick_square(square)
