"""A tutorial at the table, with a hand that points at every tap, and the cup at its end."""

from functools import partial
from typing import NamedTuple

from game.art.effects import draw_burst
from game.art.pictograms import ARROW, CUP, FRESH_START, PLAY
from game.art.players import shown_names
from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tasks import Thinking
from game.engine.tutorial import Exercise
from game.language.messages import Text, msg
from game.play.activity import SIGN, Activity, Area, Buttons, HandHelp, PlayMode
from game.play.area import Note
from game.play.kit import GameServices
from game.play.prize import Cheer, Choice, Prize, PrizeScene, split_award, way_back
from game.play.top_bar import StepsGauge, TopLine
from game.rules.core import Expects, Player, State
from game.rules.sums import number_text
from game.scene.base import LEARNED, Pointing
from game.ui.colours import INK
from game.ui.geometry import Box, rows
from game.ui.motion import bounce
from game.ui.page import Action, Page

SEED = 0  # its dice are set, so this only puts a tutorial with no rival in the first land too
SCORE_HEIGHT = 48


class Lesson(Activity):
    """It teaches one player of a setup what they need for that game, and then leads into it.

    With `then`, it leads there instead, whether it is won or skipped.
    """

    def __init__(
        self, services: GameServices, setup: Setup, player: Player, then: Action | None = None
    ) -> None:
        kit = services.games[setup.options.game].kit
        assert kit.tutorial, "only a game with a tutorial offers one"
        tutorial = kit.tutorial(setup.options, player)
        self._exercises, self._stage = tutorial.exercises, 0
        self._setup, self._then = setup, then
        self._has_jumped = False  # to a table that the last exercise did not leave
        mode = PlayMode(
            match=Match(tutorial.setup_for(setup.seat(player)), SEED),
            set_turn=self.exercise,
            buttons=Buttons.NONE,
            skip=self._skip,
            hand=HandHelp.ALWAYS,
            last_look=1.2,
        )
        super().__init__(services, mode)

    @property
    def exercise(self) -> Exercise[State]:
        return self._exercises[self._stage]

    def _waits_for_next(self, area: Area) -> bool:
        """A win that the computer's move brings about stays on show, to be understood."""
        is_plain_win = area.state.outcome and not self.exercise.computer_after
        return area.turns.has_done_set_turn and not is_plain_win

    def _is_at_new_table(self, area: Area) -> bool:
        return self._has_jumped and area.turns.person_must(Expects.ROLL)

    # What to show

    def top_line(self, area: Area) -> TopLine:
        instruction = self._instruction(area)
        gauge = StepsGauge(self._stage + 1, len(self._exercises))
        return TopLine(instruction or area.headline(), instruction, gauge=gauge)

    def _instruction(self, area: Area) -> Text:
        turns, exercise = area.turns, self.exercise
        if turns.has_done_set_turn:
            return exercise.praise or msg("You win!")
        if turns.person_must(Expects.ROLL):
            return msg("Your turn: press Roll")
        if turns.person_must(Expects.MOVE):
            return (turns.has_begun_set_turn and area.reminder()) or exercise.instruction
        return ""

    def note(self, area: Area) -> Note:
        exercise, usual = self.exercise, area.note()
        if self._waits_for_next(area):
            text = exercise.moral if exercise.accepts else exercise.explanation
            return Note(text or usual.text, False, msg("Next"), partial(self._next, area), ARROW)
        if self._is_at_new_table(area):
            return Note(msg("Here is a new table, set out for the next step."))
        is_to_move = area.turns.person_must(Expects.MOVE)
        if area.message or area.pointed_at() or usual.action or not is_to_move:
            return usual
        return Note(exercise.explanation, is_urgent=True)

    def sign(self, area: Area) -> str:
        return FRESH_START if self._is_at_new_table(area) else ""

    def pointing(self, area: Area) -> Pointing | None:
        if self._waits_for_next(area):
            return None if area.scene.motion.busy else Pointing(["note"])
        if not (ways := [area.taps_for(move) for move in area.pointed_moves()]):
            return None
        taps = min(ways, key=len)
        return Pointing(taps, area.art_of(taps[0]) if self.exercise.shows_drag else "")

    # Going on

    def _skip(self) -> None:
        self.services.stack.pop()
        if self._then:
            self._then()

    def _next(self, area: Area) -> None:
        before = area.state
        if before.outcome:
            self.leave(area)
            return
        self._stage += 1
        area.turns.start_set_turn(self.exercise)
        self._has_jumped = area.state != before
        if self._has_jumped:
            area.scene.animate(SIGN, 0.6)

    def keep_result(self, area: Area) -> None:
        if area.state.outcome:
            learner = self.services.id_of(area.match.setup.seat(1))
            learned = LEARNED.format(game=self._setup.options.game)
            self.services.store.players.raise_figure(learner, learned, 1)

    def judge(self, area: Area) -> Thinking[bool]:
        yield
        return not self._waits_for_next(area)

    def leave(self, area: Area) -> None:
        services = self.services
        play = self._skip if self._then else partial(services.begin, self._setup)
        prize = tutorial_prize(services, area.match, self.exercise.moral, play)
        services.stack.swap(PrizeScene(services, prize))


def tutorial_prize(services: GameServices, won: Match, moral: Text, play: Action) -> Prize:
    return Prize(
        title=msg("{name} wins!", name=shown_names(won.setup)[0]),
        award=TutorialAward(services, won, moral),
        cheer=Cheer.GREAT,
        way_on=Choice("play", msg("Play"), play, PLAY),
        corner=way_back(services.stack.pop),
        has_hand=True,
        game=won.setup.options.game,
    )


class TutorialAward(NamedTuple):
    services: GameServices
    won: Match
    moral: Text

    def draw(self, page: Page, box: Box, progress: float) -> None:
        position, cup, room = split_award(page, box)
        kit = self.services.game_of(self.won).kit
        kit.draw_still(page, position, self.won.state)
        page.sprite(CUP, cup.move(0, -60 * bounce(progress, 3)).center, cup.height - 8)
        draw_burst(page, cup.center, 160, 12, progress)
        if not self.won.setup.options.is_team:
            scores, room = room.cut_bottom(SCORE_HEIGHT * len(self.won.setup.seats), gap=8)
            self._draw_scores(page, scores.centred(width=320))
        page.text(self.moral, room, 30, INK, wrap=True, aloud=True)

    def _draw_scores(self, page: Page, box: Box) -> None:
        """They show why the learner has won."""
        kit, names = self.services.game_of(self.won).kit, shown_names(self.won.setup)
        for player, row in enumerate(rows(box, len(names), 0), start=1):
            colours, plate = page.seats.of(player), row.inflate(0, -6)
            page.rounded(plate, colours.plate, plate.height / 2)
            score, name = plate.inflate(-36, 0).cut_right(80, gap=8)
            page.text(names[player - 1], name, 26, colours.plate_ink, align="left")
            figure = kit.score(self.won.state, player)
            page.text(number_text(figure), score, 32, colours.plate_ink, align="right")
