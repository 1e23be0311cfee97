"""A round of Practice: a sum is set, and the child taps its total among the numbers in order."""

from datetime import date
from random import Random

from game.art.dice import in_a_row
from game.art.effects import draw_impact
from game.art.pictograms import CUP
from game.engine.dice import new_seed
from game.engine.tasks import Script
from game.language.messages import Text, msg
from game.play.area import Note, draw_note
from game.play.prize import PrizeScene
from game.rules.grid import GRIDS, Board, Square
from game.rules.sums import Sum, SumKind
from game.scene.base import Pointing, Services
from game.scene.frame import CORNER_BUTTON, HEADLINE
from game.solo import SUMS_A_ROUND
from game.solo.desk_scene import DeskScene
from game.solo.practice.ending import STONE, TICKED, practice_prize
from game.solo.practice.history import KIND, OFFERED, PRACTICE, table_to_offer, tutor_for
from game.solo.practice.tutor import LARGEST
from game.solo.round_over import proudest
from game.sums.coach.desk import SetDesk
from game.sums.coach.desk_view import SHOW_ME, DeskView
from game.sums.coach.words import praise
from game.sums.layout import BOARD_PANEL, DESK, SCORES
from game.sums.marks.rounds import Marksheet
from game.ui.motion import between, ease_both, swell
from game.ui.page import Page
from game.ui.widgets import button

STONES = in_a_row((SCORES.centerx, SCORES.bottom - 38), SUMS_A_ROUND, 56)
CHEER_SECONDS = 1.4


def numbers_for(kind: SumKind) -> Board:
    """From 1 up, on the smallest board that has every total."""
    largest = LARGEST if kind is SumKind.TIMES else max(kind.numbers)
    return tuple(range(1, min(side**2 for side in GRIDS if side**2 >= largest) + 1))


class PracticeScene(DeskScene):
    def __init__(self, services: Services) -> None:
        kind = services.sum_kind
        sheet = Marksheet(services.store.players, services.player_id, PRACTICE, {KIND: kind})
        super().__init__(services, numbers_for(kind), sheet)
        self.tutor = tutor_for(services.progress, kind, Random(new_seed()))
        self._missed_before = set(self.tutor.misses)
        self._is_first_round = not services.progress.entries_of(PRACTICE)
        self.solved = 0
        self._set_a_sum()

    @property
    def is_hurried_along(self) -> bool:
        return self.solved == SUMS_A_ROUND

    def pick_square(self, square: Square) -> None:
        if self.desk.answer(self.board[square]):
            self._cheer()

    def solved_on_pad(self, made: Sum) -> None:
        self._cheer()

    def pointing(self) -> Pointing | None:
        is_stuck = self.is_idle and self.desk.asks and not (self.desk.count or self.desk.typed)
        is_new = self._is_first_round and self.solved == 0
        return Pointing([SHOW_ME]) if is_stuck and is_new else super().pointing()

    def _set_a_sum(self) -> None:
        self.sum = self.tutor.next_sum(date.today())
        self.sheet.begin_turn()
        self.desk, self.message, self.focus.id = (
            SetDesk(self, self.sum, self.tutor.kind),
            None,
            None,
        )
        self.services.audio.play("place")

    def _cheer(self) -> None:
        self.tutor.note(self.sum, self.sheet.counted[-1].is_right_first_time, date.today())
        self.solved += 1
        self.message = Note(praise(self.desk.working, self.sum), is_urgent=True)
        self.animate("claim", 0.4)
        self.animate("land", 0.7, delay=0.1)
        self.services.audio.play_note(self.solved)
        self.animate("hop", 0.5, delay=0.6)
        self.tasks.start(self._going_on())

    def _going_on(self) -> Script:
        yield CHEER_SECONDS
        if self.solved < SUMS_A_ROUND:
            self._set_a_sum()
            return
        if offer := table_to_offer(self.services.progress, self.tutor):
            self.sheet.add_details({OFFERED: offer.key})
        best = proudest(self.sheet.counted, self._missed_before)
        prize = practice_prize(self.services, best, offer, self._again)
        self.stack.swap(PrizeScene(self.services, prize))

    def _again(self) -> None:
        self.stack.swap(PracticeScene(self.services))

    def draw(self, page: Page) -> None:
        desk, answer = self.desk, self.board.index(self.sum.total)
        marks = self.marks(page)
        if desk.asks:
            self.draw_board(page, (), marks)
            self.add_squares(page)
        else:
            arriving, landing = map(self.motion.progress, ("claim", "land"))
            self.draw_board(page, [answer], marks._replace(last=answer, arriving=arriving))
            cell = self.view.cells[answer]
            draw_impact(page, page.mirroring.carried(cell.center, BOARD_PANEL), cell.width, landing)
        view = DeskView(page, DESK, desk, page.seats.of(1))
        view.draw(tumble=1)
        draw_note(page, view.note_box, self.message or self._usual_note())
        view.draw_help_button(desk.asks)
        self._draw_track(page)
        page.heading(self._headline(), HEADLINE, 32)
        button(page, CORNER_BUTTON, "menu", msg("Menu"), self.back)

    def tell_position(self) -> list[Text]:
        number = min(self.solved + self.desk.asks, SUMS_A_ROUND)
        place = msg("Sum {number} of {count}.", number=number, count=SUMS_A_ROUND)
        board = msg("The board has the numbers from 1 to {last}, in order.", last=self.board[-1])
        return [place, self._headline(), board]

    def _headline(self) -> Text:
        return self.desk.headline() or (
            msg("What is {sum}?", sum=self.sum) if self.desk.asks else self.sum.equation
        )

    def _usual_note(self) -> Note:
        remark = self.desk.remark()
        return (
            Note(remark, is_urgent=True)
            if remark
            else Note(msg("Tap your answer on the board."), is_routine=True)
        )

    def _draw_track(self, page: Page) -> None:
        page.panel(SCORES)
        for number, stone in enumerate(STONES):
            page.sprite(TICKED if number < self.solved else STONE, stone, 50)
        page.sprite(CUP, (STONES[-1][0], STONES[-1][1] - 58), 60)
        hop = self.motion.progress("hop")
        start, end = STONES[max(0, self.solved - 1)], STONES[min(self.solved, SUMS_A_ROUND - 1)]
        at = (between(start[0], end[0], ease_both(hop)), end[1] - 52 - 22 * swell(hop))
        page.sprite(self.face(not self.desk.asks), at, 76)
