"""A round of Practice: a sum is set, and the child taps its total among the numbers in order."""

from datetime import date
from random import Random

from game.art.characters import draw_character
from game.art.furniture import round_button
from game.art.pictograms import CUP
from game.engine.dice import new_seed
from game.engine.tasks import Script
from game.language.messages import Text, msg
from game.people.level import draw_level_button
from game.play.area import Note, draw_note
from game.play.moments import Moment, Size, throw_dice
from game.play.prize import PrizeScene
from game.players.assignments import Assignment
from game.players.topics import Topic, topic_to_text
from game.rules.grid import GRIDS, SIDE, Board, Square
from game.rules.sums import Sum, SumKind
from game.rules.tables import Table
from game.scene.audio import Music
from game.scene.base import Pointing, Services
from game.scene.frame import LEFT_CORNER, RIGHT_CORNER
from game.solo import PRACTICE_LAND, SUMS_A_ROUND
from game.solo.desk_scene import CHARACTER, DeskScene
from game.solo.practice.ending import STONE, TICKED, draw_task_plate, practice_prize, task_prize
from game.solo.practice.fact_desk import FactDesk, FactView
from game.solo.practice.history import KIND, OFFERED, PRACTICE, harder_to_offer, tutor_for
from game.solo.practice.questions import question_for
from game.solo.practice.syllabus import LARGEST
from game.solo.round_over import proudest
from game.sums.coach.desk import SetDesk
from game.sums.coach.desk_view import SHOW_ME, DeskView
from game.sums.coach.words import praise
from game.sums.layout import DESK, SCORES
from game.sums.marks.rounds import Marksheet
from game.ui.geometry import Point, around, columns
from game.ui.motion import ease_both, towards
from game.ui.page import Page

# A stone to start from, and one to hop to for each sum. The cup stands beyond the last.
TRAIL, BEYOND = SCORES.inset(left=56).cut_bottom(40)[0].move(0, 8).cut_left(SCORES.width - 136)
STONES = columns(TRAIL, SUMS_A_ROUND + 1, 0)
TASK_PLATE = around(RIGHT_CORNER, 130, 48).move(-36, 0)
SUMS_KEY = around(RIGHT_CORNER, 160, 60).move(-48, 0)
CHEER_SECONDS = 1.4


def numbers_for(topic: Topic, total: int) -> Board:
    """From 1 up, on the smallest board that has every total.

    No board has all of a times table's, so cards turn the pages of one: 1 to 25, 26 to 50 and on.
    """
    if not isinstance(topic, SumKind):
        first = total - (total - 1) % SIDE**2
        return tuple(range(first, first + SIDE**2))
    largest = LARGEST if topic is SumKind.TIMES else max(topic.numbers)
    return tuple(range(1, min(side**2 for side in GRIDS if side**2 >= largest) + 1))


class PracticeScene(DeskScene):
    stands_in = PRACTICE_LAND

    def __init__(self, services: Services, task: Assignment | None = None) -> None:
        self.task, topic = task, task.sums if task else services.topic
        details = {KIND: topic_to_text(topic)}
        sheet = Marksheet(services.store.players, services.player_id, PRACTICE, details)
        super().__init__(services, numbers_for(topic, 1), sheet)
        self._random = Random(new_seed())
        self.tutor = tutor_for(services.progress, topic, self._random)
        self._missed_before = set(self.tutor.misses)
        self._is_first_round = not services.progress.entries_of(PRACTICE)
        # A task goes on from where it was left, and ends with a round.
        self.solved = -task.left(services.progress) % SUMS_A_ROUND if task else 0
        self._set_a_sum()

    @property
    def is_hurried_along(self) -> bool:
        return self.solved == SUMS_A_ROUND

    @property
    def music(self) -> Music:
        return Music(PRACTICE_LAND, is_sunk=True)  # the whole round is working out sums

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
        topic, self.message, self.focus.id = self.tutor.topic, None, None
        self.board = numbers_for(topic, self.sum.total)
        if isinstance(topic, SumKind):
            self.desk = SetDesk(self, self.sum, topic)
            throw_dice(self, len(self.sum.faces))
        else:
            self.desk = FactDesk(self, question_for(self.sum, topic, self._random))

    def _cheer(self) -> None:
        self.tutor.note(self.sum, self.sheet.counted[-1].is_right_first_time, date.today())
        self.solved += 1
        if self.task:
            self.store.players.count(self.services.player_id, self.task.count_key)
        self.message = Note(praise(self.desk.working, self.sum), is_urgent=True)
        self.animate("claim", 0.4)
        cell = self.view.cells[self.board.index(self.sum.total)]
        size = Size.MIDDLE if self.solved == SUMS_A_ROUND else Size.SMALL
        self.moments.show(Moment(size, 1, cell.center, "claim", width=cell.width), delay=0.1)
        self.services.audio.play_note(self.solved)
        self.animate("hop", 0.5, delay=0.6)
        self.tasks.start(self._going_on())

    def _going_on(self) -> Script:
        yield CHEER_SECONDS
        if self.solved < SUMS_A_ROUND:
            self._set_a_sum()
            return
        best = proudest(self.sheet.counted, self._missed_before)
        if self.task:
            prize = task_prize(self.services, best, self.task, self._again)
        else:
            if offer := harder_to_offer(self.services.progress, self.tutor):
                offered = offer.key if isinstance(offer, Table) else topic_to_text(offer)
                self.sheet.add_details({OFFERED: offered})
            prize = practice_prize(self.services, best, offer, self._again)
        self.stack.swap(PrizeScene(self.services, prize))

    def _again(self) -> None:
        self.stack.swap(PracticeScene(self.services, self.task))

    def draw(self, page: Page) -> None:
        desk, answer = self.desk, self.board.index(self.sum.total)
        marks = self.marks(page)
        if desk.asks:
            self.draw_board(page, (), marks)
            self.add_squares(page)
        else:
            arriving = self.motion.progress("claim")
            self.draw_board(page, [answer], marks._replace(last=answer, arriving=arriving))
        self._draw_trail(page)
        x, y = self._feet
        viewer = FactView if isinstance(desk, FactDesk) else DeskView
        view = viewer(page, DESK, desk, page.seats.of(1), hand=(x + 80, y - 50))
        view.draw()
        draw_note(page, view.note_box, self.message or self._usual_note())
        view.draw_help_button(desk.asks)
        if self.task:
            draw_task_plate(page, TASK_PLATE, self.task, self.services.progress)
        else:
            draw_level_button(page, self.services, SUMS_KEY, has_cards=True, then=self._again)
        self.draw_moment(page)
        self.draw_headline(page, self._headline())
        round_button(page, LEFT_CORNER, "menu", msg("Menu"), self.back, symbol="home")

    def tell_position(self) -> list[Text]:
        number = min(self.solved + self.desk.asks, SUMS_A_ROUND)
        place = msg("Sum {number} of {count}.", number=number, count=SUMS_A_ROUND)
        board = msg(
            "The board has the numbers from {first} to {last}, in order.",
            first=self.board[0],
            last=self.board[-1],
        )
        return [place, self._headline(), board]

    def _headline(self) -> Text:
        desk = self.desk
        written = desk.fact if isinstance(desk, FactDesk) else self.sum
        return desk.headline() or (desk.question if desk.asks else written.equation)

    def _usual_note(self) -> Note:
        remark = self.desk.remark()
        return (
            Note(remark, is_urgent=True)
            if remark
            else Note(msg("Tap your answer on the board."), is_routine=True)
        )

    @property
    def _feet(self) -> Point:
        start, end = STONES[max(0, self.solved - 1)], STONES[self.solved]
        x, y = towards(start.center, end.center, ease_both(self.motion.progress("hop")))
        return x, y - 6

    def _draw_trail(self, page: Page) -> None:
        for number, stone in enumerate(STONES):
            page.sprite(TICKED if 0 < number <= self.solved else STONE, stone.center, stone.width)
        page.sprite(CUP, BEYOND.move(6, -20).center, 96)
        character = self.character(not self.desk.asks)._replace(hopping=self.motion.progress("hop"))
        draw_character(page, character, self._feet, CHARACTER, looks_at=DESK.center)
