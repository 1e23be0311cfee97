"""Trying one turn of a finished game again: first the turn, with a goal, then how it went."""

from functools import partial

from game.art.characters import draw_bubble, draw_character
from game.art.effects import CONFETTI, draw_particles
from game.art.furniture import draw_frame
from game.art.players import shown_names
from game.engine.match import Match
from game.engine.reactions import Mood
from game.engine.retry import Answer, Retry
from game.engine.tasks import Script, Thinking
from game.engine.timeline import TurnMoves
from game.engine.turns import FREE_TURN
from game.language.messages import msg, sentences
from game.play.activity import Activity, Area, Buttons, HandHelp, PlayMode
from game.play.faces import Faces
from game.play.kit import GameScene, GameServices
from game.play.prize import PRIZE_SECONDS, Cheer
from game.play.review.replay_parts import FOOT, POSITION, SIDE, SPEECH, draw_line, draw_top, linger
from game.play.scene import PlayScene
from game.play.top_bar import TopLine
from game.rules.core import State
from game.ui.colours import GOLD
from game.ui.geometry import Box, columns, rows
from game.ui.motion import phase
from game.ui.page import Action, Page
from game.ui.widgets import button


class RetryAttempt(Activity):
    """The try is made in a copy of the game, which is saved only if the player plays on."""

    def __init__(self, services: GameServices, match: Match, retry: Retry[State]) -> None:
        start = retry.verdict.roll_index + 1
        mode = PlayMode(
            match=match.branch(start),
            set_turn=FREE_TURN,
            buttons=Buttons.UNDO,
            given_steps=start,
            hand=HandHelp.NEVER,
            last_look=0.6,
        )
        super().__init__(services, mode)
        self._played, self._retry = match, retry
        self._judgement: tuple[Answer, TurnMoves[State] | None] | None = None

    @property
    def _tried(self) -> TurnMoves[State]:
        return TurnMoves(self._retry.played.history, self.mode.match.steps[self.mode.given_steps :])

    def top_line(self, area: Area) -> TopLine:
        is_done = area.turns.has_done_set_turn
        return TopLine(goal=msg("Let me think…") if is_done else self._retry.goal.value)

    def judge(self, area: Area) -> Thinking[bool]:
        self._judgement = yield from self._retry.judge(self._tried)
        area.moments.give_verdict(self._judgement[0].is_met)
        return True

    def leave(self, area: Area) -> None:
        assert self._judgement
        answer, better = self._judgement
        scene = AnswerScene(
            self.services, area.match, self._retry, self._tried, answer, better, self._once_more
        )
        self.services.stack.swap(scene)

    def _once_more(self) -> None:
        self.services.stack.swap(PlayScene(RetryAttempt(self.services, self._played, self._retry)))


class AnswerScene(GameScene):
    """Whether the goal was met, beside the try or, on request, the better turn."""

    speech_button = SPEECH

    def __init__(
        self,
        services: GameServices,
        match: Match,
        retry: Retry[State],
        tried: TurnMoves[State],
        answer: Answer,
        better: TurnMoves[State] | None,
        once_more: Action,
    ) -> None:
        super().__init__(services)
        self.stand_at(match)
        self._match, self._goal, self._answer = match, retry.goal, answer
        self._tried, self._better, self._once_more = tried, better, once_more
        self._kit = services.game_of(match).kit
        self._name = shown_names(match.setup)[tried.mover - 1]
        self._line, self._made = tried, len(tried.steps)
        self._faces = Faces(self, match, self._kit.computer)
        if answer.is_met:
            services.audio.play(Cheer.GREAT.value)
            self.animate("prize", PRIZE_SECONDS)

    @property
    def game(self) -> str:
        return self._match.setup.options.game

    def draw(self, page: Page) -> None:
        draw_line(page, self._kit, self._line, self._made)
        details, above = SIDE.cut_bottom(330 if self._is_explained else 130)
        verdict, _ = above.cut_bottom(270)
        self._draw_verdict(page, verdict)
        self._draw_details(page, draw_frame(page, details, page.felt).inflate(-48, -32))
        self._draw_buttons(page)
        draw_top(page, self._goal.value, self._tried.mover, self.back)

    def _draw_verdict(self, page: Page, box: Box) -> None:
        is_met, progress = self._answer.is_met, self.motion.progress("prize")
        place, beside = box.cut_left(box.height, gap=10)
        character = self._faces.at_rest(self._tried.mover, Mood.GLAD if is_met else Mood.THINKING)
        character = character._replace(hopping=phase(progress, 0, 0.4))
        draw_character(
            page, character, (place.centerx, place.bottom), place.height - 10, POSITION.center
        )
        draw_bubble(page, self._answer.words, beside.centred(height=160), place.center, 32)
        draw_particles(page, CONFETTI, place.center, 280, 24, progress)

    def _draw_details(self, page: Page, room: Box) -> None:
        kit, tried, better = self._kit, self._tried, self._better
        write = partial(page.text, size=26, align="left", wrap=True, aloud=True)
        played, found, why = rows(room, (2, 2, 5), 4)
        write(
            kit.tell_turn(tried.rolled, tried.steps, self._name),
            played if self._is_explained else room,
        )
        if not (better and self._is_explained):
            return
        if self._line is better:
            write(kit.tell_better(better.rolled, better.moves, self._name), found, colour=GOLD)
        against = msg("Compare it with what you did in the game.") if self._answer.is_met else ""
        write(sentences(against, kit.explain_better(better)), why, bold=False)

    @property
    def _is_explained(self) -> bool:
        return self._line is self._better or self._has_found_the_better

    @property
    def _has_found_the_better(self) -> bool:
        return self._better is not None and self._better.states[-1] == self._tried.states[-1]

    def _draw_buttons(self, page: Page) -> None:
        again, see, play_on = columns(FOOT, 3, 18)
        is_met, is_over = self._answer.is_met, self._match.state.outcome is not None
        button(page, again, "once more", msg("Try once more"), self._once_more, gold=not is_met)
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

    def _show_better(self) -> None:
        assert self._better
        self._line, self._made = self._better, 0
        self.tasks.cancel()
        self.tasks.start(self._step_through())

    def _step_through(self) -> Script:
        for made in self._line.stops[1:]:
            yield from linger(self._line)
            self._made = made
