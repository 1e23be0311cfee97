"""Dice Rush in play: sums are built at the desk, and each right one finds its squares."""

import math
from itertools import count
from random import Random

from game.art.characters import draw_character
from game.art.dice import die_art
from game.art.furniture import round_button
from game.art.pictograms import CUP
from game.engine.dice import new_seed, throw
from game.language.messages import Text, msg, sentences
from game.play.area import Note, draw_note
from game.play.moments import throw_dice
from game.play.prize import PrizeScene
from game.play.top_bar import BULB, HINT, draw_pause_button
from game.players.topics import dice_kind
from game.rules.grid import Square, grid_of
from game.rules.sums import Sum
from game.rules.tables import CARD_TABLE
from game.scene.audio import Music
from game.scene.base import Pointing, Services
from game.scene.dialog import Answer, Dialog
from game.solo import RUSH_LAND
from game.solo.desk_scene import CHARACTER, DeskScene
from game.solo.round_over import proudest
from game.solo.rush import words
from game.solo.rush.ending import RushScore, rush_prize
from game.solo.rush.landing import Landing
from game.solo.rush.panel import STAND, draw_panel
from game.solo.rush.rules import DICE, ROLLS, SECONDS, Rush, Way, best_key
from game.sums.board_view import Marks
from game.sums.by_ear import tell_rows
from game.sums.coach.desk import Desk
from game.sums.coach.desk_view import DeskView
from game.sums.coach.words import praise
from game.sums.draft import Draft
from game.sums.layout import DESK
from game.sums.marks.counting import counted_in, in_any_order
from game.sums.marks.rounds import Marksheet
from game.sums.taps import taps_to_make
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.widgets import button

RUSH = "rush"  # the kind of its entries
FEET, HAND = (STAND.centerx, DESK.top), (STAND.centerx - 50, STAND.bottom - 60)
LAST_SECONDS = 20  # in which the music tightens
SUM_SHOWN_SECONDS = 0.7  # before its dice travel back


class RushScene(DeskScene):
    stands_in = RUSH_LAND

    def __init__(self, services: Services, way: Way) -> None:
        seed, topic, cards = new_seed(), services.topic, services.cards
        random, numbers = Random(seed), (CARD_TABLE if cards else services.table).numbers()
        board = tuple(random.sample(numbers, len(numbers)))
        shuffled = tuple(random.sample(cards, len(cards)))
        sheet = Marksheet(services.store.players, services.player_id, RUSH, {})
        super().__init__(services, board, sheet)
        self.way, self.rush = way, Rush(board, dice_kind(topic), cards=shuffled)
        self.seconds_left = float(SECONDS)
        self._throws = (throw(seed, RUSH, number, DICE) for number in count())
        self._best_key = best_key(topic, way)
        self._old_best = services.progress.figure(self._best_key)
        self._is_over = False
        self._hinted: set[int] = set()  # numbers of this roll
        self._roll()

    @property
    def music(self) -> Music:
        is_ending = self._is_last_roll or self.seconds_left < LAST_SECONDS
        return Music("rush", is_tense=is_ending, is_sunk=self.desk.count is not None)

    @property
    def is_hurried_along(self) -> bool:
        return self._is_over

    @property
    def _is_last_roll(self) -> bool:
        return self.way is Way.ROLLS and self.rush.rolls == ROLLS

    def tick(self, seconds: float) -> bool:
        is_waiting = self.desk.count or self.rush.is_swept or self.motion.progress("tumble") < 1
        if self.way is not Way.CLOCK or is_waiting or self._is_over:
            return False
        shown, self.seconds_left = math.ceil(self.seconds_left), self.seconds_left - seconds
        if self.seconds_left <= 0:
            self._finish()
        return math.ceil(self.seconds_left) != shown

    def back(self) -> None:
        answers = (
            Answer("resume", msg("Keep playing")),
            Answer("finish", msg("Finish"), self._stop_early, destroys=True),
        )
        told = msg("Take your time. The dice will wait.")
        self.stack.push(Dialog(self.services, msg("Paused"), told, answers))

    def pointing(self) -> Pointing | None:
        """Until a first best is set, the hand shows how a sum is built. It gives no total."""
        is_new = self.is_idle and not self._old_best and not self.desk.count
        if is_new and self.rush.is_swept:
            return Pointing(["roll"])
        if is_new and not self.desk.draft.sum and not self.rush.score:
            return Pointing(taps_to_make(self.desk.draft, min(self.rush.numbers_left)))
        return super().pointing()

    # Playing

    def pick_square(self, square: Square) -> None:
        draft, made, number = self.desk.draft, self.desk.sum, self.board[square]
        if not draft.sum:
            self.refuse(msg("Make a sum first: tap the dice."))
        elif not made or made.total <= 0:
            self.refuse(words.tell_no_answer(draft, draft.sum))
        elif not self.desk.asks:
            self._start_afresh(msg("You have done {sum}.", sum=made.equation))
        elif number in self._hinted & self.rush.numbers_left and number != made.total:
            self.refuse(msg("Change your sum to make {number}.", number=number))  # not an answer
        elif self.desk.answer(number):
            self.solved_on_pad(made)

    def solved_on_pad(self, made: Sum) -> None:
        before, number, working = self.rush, made.total, self.desk.working
        at_once = (each.sum for each in counted_in(working) if each.is_right_first_time)
        is_own = in_any_order(made) in map(in_any_order, at_once)
        then = self.tell_dead_end(number) or made.equation
        self.rush = before.finding(number, earns_chain=is_own and number not in self._hinted)
        if self.rush != before:
            self._land(before)
        self._last_sum = self.desk.draft
        self.animate("sum shown", SUM_SHOWN_SECONDS)
        self._start_afresh(sentences(praise(working, made), then), SUM_SHOWN_SECONDS)

    def _start_afresh(self, told: Text, delay: float = 0) -> None:
        used, self.desk = self.desk.draft, Desk(self, self.desk.draft.cleared, self.desk.working)
        self.desk.travel_from(used, delay)
        self.message, self.focus.id = Note(told, is_urgent=True), None

    def _land(self, before: Rush) -> None:
        self.store.players.raise_figure(self.services.player_id, self._best_key, self.rush.score)
        self._landing = Landing(self, before, self.rush, self._old_best)
        self._landing.start()

    def tell_dead_end(self, total: int) -> Text:
        if total in self.board and total not in self.rush.numbers_left:
            return msg("You have found {number} already.", number=total)
        return super().tell_dead_end(total)

    def _give_hint(self) -> None:
        """It shows a number to make, and leaves the sum to the player."""
        number = min(self.rush.numbers_left, key=lambda n: (n not in self._hinted, n))
        self._hinted.add(number)
        self.message = Note(words.tell_hint(self.rush, number), is_urgent=True)

    def _roll(self) -> None:
        self.rush = self.rush.rolled(next(filter(self.rush.is_worth_playing, self._throws)))
        self.board = self.rush.board
        self._landing = Landing(self, self.rush, self.rush, self._old_best)
        self.sheet.begin_turn()
        self.desk = Desk(self, Draft.empty(self.rush.dice, self.rush.kind, self.rush.card))
        self._last_sum, self._hinted = self.desk.draft, set()
        self.message, self.focus.id = None, None
        self.services.say(words.tell_roll(self.rush))
        throw_dice(self, DICE)

    def _stop_early(self) -> None:
        self._finish(is_played_out=False)

    def _finish(self, is_played_out: bool = True) -> None:
        self._is_over, best = True, proudest(self.sheet.counted, ())
        score = RushScore(self.rush.score, self._old_best, is_played_out)
        prize = rush_prize(self.services, score, best, self._again)
        self.stack.swap(PrizeScene(self.services, prize))

    def _again(self) -> None:
        self.stack.swap(RushScene(self.services, self.way))

    # For a player who cannot see

    @property
    def _seconds_shown(self) -> int | None:
        return math.ceil(self.seconds_left) if self.way is Way.CLOCK else None

    def tell_number(self, square: Square) -> Text:
        number = self.board[square]
        # Translators: a square, by its number, that the player has found with this roll.
        return msg("found {number}", number=number) if square in self.rush.found else str(number)

    def tell_position(self) -> list[Text]:
        grid = grid_of(self.board)
        return [
            words.tell_roll(self.rush),
            words.tell_standing(self.rush, self._seconds_shown),
            tell_rows(grid, map(self.tell_number, grid.squares)),
        ]

    # Drawing

    def marks(self, page: Page) -> Marks:
        wanted = self._hinted & self.rush.numbers_left
        tags = {self.board.index(n): msg("Make {number}", number=n) for n in wanted}
        return self._landing.marked(super().marks(page)._replace(tags=tags))

    def draw(self, page: Page) -> None:
        rush, landing = self.rush, self._landing
        with self.moments.shaking(page):
            self.draw_board(page, landing.found, self.marks(page))
        if not rush.is_swept:
            self.add_squares(page)
        character = self.character(is_glad=rush.is_swept or self.moments.player is not None)
        hopping = character._replace(hopping=self.moments.progress)
        draw_character(page, hopping, FEET, CHARACTER, looks_at=DESK.center)
        draw_panel(page, rush, landing.score, self._old_best, self._seconds_shown)
        self.draw_headline(page, words.headline(rush, self.desk))
        draw_pause_button(page, self.back)
        hint = None if rush.is_swept else self._give_hint
        round_button(page, HINT, "hint", msg("Hint"), hint, picture=BULB, keys=("h",))
        self._draw_desk(page)
        landing.draw(page)
        self.draw_moment(page)

    def _draw_desk(self, page: Page) -> None:
        desk, progress = self.desk, self.motion.progress
        view = DeskView(page, DESK, desk, page.seats.of(1), HAND)
        if self.rush.is_swept:
            view.draw_to_watch(self._last_sum)
        else:
            is_cheering = progress("sum shown") < 1
            view.draw(preview=self._last_sum if is_cheering else None)
        view.draw_help_button(not self.rush.is_swept)
        if view.move_box:
            self._draw_roll_button(page, view.move_box)
        note = words.usual_note(desk)
        if self.message:  # the offer to swap stays, since that is the way out of a refusal
            note = note._replace(text=self.message.text, is_urgent=True)
        draw_note(page, view.note_box, note)
        view.tray.draw_dragged_die(self.rush.dice)

    def _draw_roll_button(self, page: Page, box: Box) -> None:
        label, go_on, art = msg("Next roll"), self._roll, die_art(5, -10)
        if self._is_last_roll:
            label, go_on, art = msg("Finish"), self._finish, CUP
        # Space also counts counters, and one too many must not throw the roll away.
        keys, is_next = () if self.desk.draft.picked else ("space",), self.rush.is_swept
        button(page, box, "roll", label, go_on, gold=is_next, picture=art, keys=keys, sound=None)
