"""The table: a game's own area under the top bar, for whatever activity is played at it."""

from functools import partial

from game.art.furniture import round_button
from game.engine.tasks import Script
from game.engine.turns import Turns
from game.language.messages import msg
from game.platform.input import Key
from game.play.activity import SIGN, Activity, Buttons, HandHelp
from game.play.kit import GameScene
from game.play.pause import PauseScene, Way
from game.play.rolloff import RollOff
from game.play.top_bar import BULB, HINT, SKIP, SPEECH, UNDO, TopLine, draw_pause_button
from game.rules.core import Expects, State
from game.scene.audio import Music
from game.scene.base import Pointing
from game.ui.geometry import BUTTON_RADIUS, STAGE
from game.ui.motion import bounce
from game.ui.page import Action, Guard, Page
from game.ui.widgets import button

UNDO_KEYS = ("u", "ctrl+z")
REDO_KEYS = ("r", "ctrl+y", "ctrl+shift+z")


class PlayScene(GameScene):
    space_chooses = False
    speech_button = SPEECH

    def __init__(self, activity: Activity) -> None:
        super().__init__(activity.services)
        self.activity, self._mode = activity, activity.mode
        kit, mode = activity.kit, activity.mode
        self.stand_at(mode.match)
        self.turns: Turns[State] = Turns(
            mode.match,
            kit.computer,
            self.tasks,
            self._start_or_end,
            set_turn=mode.set_turn,
            limit=mode.limit,
        )
        self.area = kit.play_area(self, self.turns, kit)
        self.area.crowns = mode.crowns
        self._rolloff = RollOff(self.area)
        if mode.marks:
            self.area.keep_marks(mode.marks)

    @property
    def game(self) -> str:
        return self.turns.match.setup.options.game

    @property
    def mover_id(self) -> str | None:
        seat = self.turns.match.seat_to_play
        return self.services.id_of(seat) if seat else super().mover_id

    @property
    def is_hurried_along(self) -> bool:
        return self._is_over

    @property
    def music(self) -> Music | None:
        land = self.services.land_behind(self)
        is_tense = self._mode.is_tense or self.area.is_end_near
        return Music(land, is_tense, self.area.is_child_working) if land else None

    @property
    def _is_over(self) -> bool:
        return self.turns.state.outcome is not None or self.turns.has_done_set_turn

    def on_top(self) -> None:
        if self.tasks.busy and self._rolloff.is_on:
            return  # it goes on from where it was
        if self.tasks.busy and self.turns.person_must(Expects.MOVE):
            return  # a hint or some other help is on its way
        if not self._is_over and (introduction := self.area.introduction()):
            self.stack.push(introduction)
        elif not self._is_over:
            self.turns.go_on()
        elif not self.turns.set_turn:  # a task is still being judged, or waits for the player
            self.activity.leave(self.area)

    def hurry(self) -> None:
        super().hurry()
        self.area.is_showing_move = False  # though this very input may start another motion

    def heeds(self, key: Key) -> bool:
        """Any gamepad may pause. Undo is for the one whose move it would take back."""
        if key.pad is None or key.name == "escape":
            return True
        match = self.turns.match
        mover = match.last_chooser if key.name == "u" else match.state.turn
        return self.services.pads.may_play(key.pad, mover, match.setup.people)

    def back(self) -> None:
        if self._mode.is_saved:
            self._pause()
        else:
            super().back()

    def _pause(self) -> None:
        mode, services, turns, ways = self._mode, self.services, self.turns, []
        if Buttons.REDO in mode.buttons and turns.is_shared:
            can_undo = turns.match.can_undo and not self._is_over
            undo = partial(self._resume_and, turns.undo) if can_undo else None
            ways.append(Way("undo", msg("Undo"), "undo", undo, UNDO_KEYS))
        if Buttons.REDO in mode.buttons:
            redo = partial(self._resume_and, turns.redo) if turns.match.undone else None
            ways.append(Way("redo", msg("Redo"), "redo", redo, REDO_KEYS))
        if mode.link and services.platform.address:
            copy = partial(services.copy_link, services, mode.link)
            ways.append(Way("copy link", msg("Copy link"), "link", copy))
        if mode.is_saved and (helping := self.area.sum_help_scene()):
            show = partial(self.stack.push, helping)
            ways.insert(0, Way("sum help", msg("Help with sums"), "sums", show))
        rows = mode.pause_rows
        pause = PauseScene(services, self.turns.match, *rows, ways=ways, is_saved=mode.is_saved)
        self.stack.push(pause)

    def _resume_and(self, action: Action) -> None:
        self.stack.pop()
        action()

    def blink(self, seconds: float) -> bool:
        return self.area.faces.blink(seconds)

    def pointing(self) -> Pointing | None:
        if self._mode.hand is HandHelp.NEVER or self._rolloff.is_on:
            return None
        if own := self.area.pointed_at():
            return Pointing([own])
        if self._mode.hand is HandHelp.WHEN_STUCK and not self.newcomer_is_waiting:
            return None
        if self.turns.person_must(Expects.ROLL):
            return Pointing([self.area.tap_before_roll()])
        return self.activity.pointing(self.area)

    # Drawing

    def draw(self, page: Page) -> None:
        activity, area = self.activity, self.area
        area.is_showing_move &= self.motion.busy
        area.show(page, activity.note(area))
        activity.draw_over(page, area)
        if self._rolloff.is_on:
            self._rolloff.draw(page)
        if self._mode.hand is HandHelp.ALWAYS:
            # Enter follows the hand alone, so while the dice tumble it chooses nothing.
            page.targets = [target._replace(primary=False) for target in page.targets]
        if sign := activity.sign(area):
            height = 120 * bounce(self.motion.progress(SIGN), 1)
            page.sprite(sign, STAGE.move(0, -height).center, 260)
        self._top_line().draw(page, page.seats.of(area.shown_mover))
        self._draw_buttons(page)

    def _top_line(self) -> TopLine:
        """The next turn is not announced until the last move has had its moment."""
        if self._rolloff.is_on:
            return self._rolloff.top_line
        line, mover = self.activity.top_line(self.area), self.area.mover_on_show
        if mover in (None, self.turns.state.turn) or self.turns.has_done_set_turn:
            return line
        return line._replace(instruction=self.area.name(self.area.shown_mover), spoken="")

    def _draw_buttons(self, page: Page) -> None:
        mode, turns = self._mode, self.turns
        draw_pause_button(page, self._pause)
        if mode.skip:
            page.shadow(SKIP, BUTTON_RADIUS, 9)
            button(page, SKIP, "skip", msg("Skip"), mode.skip)
        if Buttons.UNDO in mode.buttons:
            undo, keys = self.area.undo if self._can_undo() else None, UNDO_KEYS
            round_button(
                page, UNDO, "undo", msg("Undo"), undo, symbol="undo", keys=keys, guard=Guard.BRIEF
            )
        if Buttons.REDO in mode.buttons and turns.match.undone:
            for key in REDO_KEYS:
                page.bind(key, turns.redo)
        if Buttons.HINT in mode.buttons:
            is_to_move = turns.person_must(Expects.MOVE)
            hint = partial(self.activity.give_hint, self.area) if is_to_move else None
            round_button(page, HINT, "hint", msg("Hint"), hint, picture=BULB, keys=("h",))

    def _can_undo(self) -> bool:
        if self._mode.is_ending_final and self._is_over:
            return False
        if given := self._mode.given_steps:
            return len(self.turns.match.steps) > given
        return self.area.can_undo()

    # When nobody is to play

    def _start_or_end(self) -> None:
        if self._is_over:
            self.activity.keep_result(self.area)
            self.tasks.start(self._ending())
        else:
            self._rolloff.begin()

    def _ending(self) -> Script:
        if (yield from self.activity.judge(self.area)):
            yield from self.area.at_rest()
            yield self._mode.last_look
            self.activity.leave(self.area)
