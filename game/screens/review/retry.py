"""Trying one turn of a finished game again: first the turn, with a goal, then how it went."""

from collections.abc import Callable
from functools import partial

from game.engine.match import Match
from game.engine.retry import Answer, Retry
from game.engine.tasks import Script
from game.engine.timeline import Line
from game.engine.turns import FREE_TURN, Turns
from game.language.messages import msg, sentences
from game.rules.core import State
from game.screens.base import CORNER_BUTTON, HEADLINE, Scene, Services
from game.screens.review.replay_parts import FOOT, POSITION, TURN, draw_line, linger
from game.ui.icons import icon
from game.ui.page import Guard, Page
from game.ui.theme import GOLD, PAPER, SOFT, Box, columns
from game.ui.widgets import button
from game.views.players import shown_names
from game.views.sparkles import CONFETTI_SECONDS, draw_confetti

UNDO = Box(136, 18, 92, 48)
ANSWER = TURN.move_to(height=POSITION.height)
LAST_LOOK = 0.6  # seconds at the try, before the answer


class RetryScene(Scene):
    """The try is made in a copy of the game, which is saved only if the player plays on."""

    space_chooses = False

    def __init__(self, services: Services, match: Match, retry: Retry[State]) -> None:
        super().__init__(services)
        kit = services.game_of(match).kit
        self._retry, self._start = retry, retry.verdict.roll_index + 1
        self._once_more = partial(RetryScene, services, match, retry)
        self.turns: Turns[State] = Turns(
            match.branch(self._start), kit.mind, self.tasks, lambda: self.tasks.start(self._judge())
        )
        self.turns.set_task(FREE_TURN)
        self.area = kit.play_area(self, self.turns, shown_names(match.setup))

    @property
    def game(self) -> str:
        return self.turns.match.setup.options.game

    @property
    def is_hurried_along(self) -> bool:
        return self.turns.has_done_task

    def draw(self, page: Page) -> None:
        is_done = self.turns.has_done_task
        self.area.show(page, self.area.note())
        page.heading(
            msg("Let me think…") if is_done else self._retry.goal.value, HEADLINE, 32, GOLD
        )
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back)
        undo = self.area.undo if len(self.turns.match.steps) > self._start else None
        button(page, UNDO, "undo", msg("Undo"), undo, keys=("u", "ctrl+z"), guard=Guard.BRIEF)

    def _judge(self) -> Script:
        match, retry = self.turns.match, self._retry
        tried = Line(retry.played.history, match.steps[self._start :])
        answer, better = yield from retry.judge(tried)
        yield from self.area.at_rest()
        yield LAST_LOOK
        self.stack.pop()
        self.stack.push(
            AnswerScene(self.services, match, retry, tried, answer, better, self._once_more)
        )


class AnswerScene(Scene):
    """Whether the goal was met, beside the try or, on request, the better turn."""

    def __init__(
        self,
        services: Services,
        match: Match,
        retry: Retry[State],
        tried: Line[State],
        answer: Answer,
        better: Line[State] | None,
        once_more: Callable[[], Scene],
    ) -> None:
        super().__init__(services)
        self._match, self._goal, self._answer = match, retry.goal, answer
        self._tried, self._better, self._once_more = tried, better, once_more
        self._kit = services.game_of(match).kit
        self._name = shown_names(match.setup)[tried.rolled.mover - 1]
        self._line, self._made = tried, len(tried.steps)
        if answer.is_met:
            services.sound("win")
            self.animate("confetti", CONFETTI_SECONDS)

    @property
    def game(self) -> str:
        return self._match.setup.options.game

    def draw(self, page: Page) -> None:
        draw_line(page, self._kit, self._line, self._made)
        self._draw_answer(page)
        self._draw_buttons(page)
        if self._answer.is_met:
            draw_confetti(page, self.motion.progress("confetti"))
        self.draw_heading(page, self._goal.value)

    def _draw_answer(self, page: Page) -> None:
        page.panel(ANSWER)
        room, kit, tried, better = ANSWER.inflate(-64, -48), self._kit, self._tried, self._better
        symbol, colour = ("tick", GOLD) if self._answer.is_met else ("redo", PAPER)
        page.sprite(icon(symbol, colour), (room.x + 44, room.y + 70), 88)
        words = Box(room.x + 112, room.y, room.width - 112, 140)
        page.text(self._answer.words, words, 36, colour, align="left", wrap=True, aloud=True)
        row = Box(room.x, room.y + 160, room.width, 44)
        page.text(
            kit.tell_turn(tried.rolled, tried.steps, self._name),
            row,
            26,
            SOFT,
            align="left",
            aloud=True,
        )
        if better and self._line is better:
            told = kit.tell_better(better.rolled, better.moves, self._name)
            page.text(told, row.move(0, 64), 26, GOLD, align="left", aloud=True)
        if better and (self._line is better or self._has_found_the_better):
            why = Box(room.x, row.y + 116, room.width, 170)
            against = (
                msg("Compare it with what you did in the game.") if self._answer.is_met else ""
            )
            told = sentences(against, kit.explain_better(better))
            page.text(told, why, 26, bold=False, align="left", wrap=True, aloud=True)

    @property
    def _has_found_the_better(self) -> bool:
        return self._better is not None and self._better.states[-1] == self._tried.states[-1]

    def _draw_buttons(self, page: Page) -> None:
        again, see, play_on = columns(FOOT, 3, 18)
        is_met, is_over = self._answer.is_met, self._match.state.outcome is not None
        button(page, again, "once more", msg("Try once more"), self._try_again, gold=not is_met)
        show = self._show_better if self._better and not self._has_found_the_better else None
        label = msg("See the computer’s choice") if is_met else msg("See the better move")
        button(page, see, "better", label, show)
        button(
            page,
            play_on,
            "play on",
            msg("Play on"),
            None if is_over else partial(self.services.play, self._match),
            gold=is_met,
            caption=msg("That ended the game") if is_over else msg("A new game from your try"),
        )

    def _try_again(self) -> None:
        self.stack.pop()
        self.stack.push(self._once_more())

    def _show_better(self) -> None:
        assert self._better
        self._line, self._made = self._better, 0
        self.tasks.cancel()
        self.tasks.start(self._step_through())

    def _step_through(self) -> Script:
        for made in self._line.stops[1:]:
            yield from linger(self._line)
            self._made = made
