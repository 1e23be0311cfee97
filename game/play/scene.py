"""The table: a game's own area under the top bar, for whatever activity is played at it."""

from functools import partial

from game.engine.tasks import Script
from game.engine.turns import Turns
from game.language.messages import msg
from game.play.activity import SIGN, Activity, Buttons, HandHelp
from game.play.kit import GameScene
from game.play.pause import PauseScene
from game.play.rolloff import RolloffScene
from game.play.rules_pages import RulesScene
from game.play.top_bar import BESIDE_UNDO, HINT, RULES, UNDO
from game.rules.core import Expects, State
from game.scene.base import Pointing
from game.scene.frame import CORNER_BUTTON
from game.ui.geometry import STAGE
from game.ui.motion import bounce
from game.ui.page import Guard, Page
from game.ui.widgets import button


class PlayScene(GameScene):
    space_chooses = False

    def __init__(self, activity: Activity) -> None:
        super().__init__(activity.services)
        self.activity, self._mode = activity, activity.mode
        kit, mode = activity.kit, activity.mode
        self.turns: Turns[State] = Turns(
            mode.match,
            kit.computer,
            self.tasks,
            self._start_or_end,
            set_turn=mode.set_turn,
            limit=mode.limit,
        )
        self.area = kit.play_area(self, self.turns, kit)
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
    def _is_over(self) -> bool:
        return self.turns.state.outcome is not None or self.turns.has_done_set_turn

    def on_top(self) -> None:
        if not self._is_over:
            self.turns.go_on()
        elif not self.turns.set_turn:  # a task is still being judged, or waits for the player
            self.activity.leave(self.area)

    def back(self) -> None:
        if Buttons.MENU in self._mode.buttons:
            rows = (*self.area.pause_rows(), *self._mode.pause_rows)
            self.stack.push(PauseScene(self.services, self.turns.match, *rows))
        else:
            super().back()

    def pointing(self) -> Pointing | None:
        if self._mode.hand is HandHelp.NEVER:
            return None
        if own := self.area.pointed_at():
            return Pointing([own])
        if self._mode.hand is HandHelp.WHEN_STUCK and not self.newcomer_is_waiting:
            return None
        if self.turns.person_must(Expects.ROLL):
            return Pointing(["roll"])
        return self.activity.pointing(self.area)

    # Drawing

    def draw(self, page: Page) -> None:
        activity, area = self.activity, self.area
        area.show(page, activity.note(area))
        if self._mode.hand is HandHelp.ALWAYS:
            # Enter follows the hand alone, so while the dice tumble it chooses nothing.
            page.targets = [target._replace(primary=False) for target in page.targets]
        if sign := activity.sign(area):
            height = 120 * bounce(self.motion.progress(SIGN), 1)
            page.sprite(sign, STAGE.move(0, -height).center, 260)
        activity.top_line(area).draw(page)
        self._draw_corner(page)
        self._draw_buttons(page)

    def _draw_corner(self, page: Page) -> None:
        if self._mode.skip:
            button(page, CORNER_BUTTON, "skip", msg("Skip"), self._mode.skip)
        elif Buttons.MENU in self._mode.buttons:
            button(page, CORNER_BUTTON, "menu", msg("Menu"), self.back)
        else:
            button(page, CORNER_BUTTON, "back", msg("Back"), self.back)

    def _draw_buttons(self, page: Page) -> None:
        mode, turns, brief = self._mode, self.turns, Guard.BRIEF
        if Buttons.UNDO in mode.buttons:
            undo = self.area.undo if self._can_undo() else None
            button(page, UNDO, "undo", msg("Undo"), undo, keys=("u", "ctrl+z"), guard=brief)
        if Buttons.REDO in mode.buttons:
            redo, keys = turns.redo if turns.match.undone else None, ("r", "ctrl+y", "ctrl+shift+z")
            button(
                page, BESIDE_UNDO, "redo", msg("Redo"), redo, symbol="redo", keys=keys, guard=brief
            )
        if Buttons.RULES in mode.buttons:
            button(page, RULES, "rules", msg("Rules"), self._show_rules)
        if Buttons.HINT in mode.buttons:
            is_to_move = turns.person_must(Expects.START, Expects.MOVE)
            hint = partial(self.activity.give_hint, self.area) if is_to_move else None
            button(page, HINT, "hint", msg("Hint"), hint, keys=("h",))
        if mode.link and self.services.platform.address:
            copy = partial(self.services.copy_link, self.services, mode.link)
            button(page, BESIDE_UNDO, "copy link", msg("Copy link"), copy, symbol="link")

    def _can_undo(self) -> bool:
        if self._mode.is_ending_final and self._is_over:
            return False
        if given := self._mode.given_steps:
            return len(self.turns.match.steps) > given
        return self.area.can_undo()

    def _show_rules(self) -> None:
        self.stack.push(RulesScene(self.services, self.game))

    # When nobody is to play

    def _start_or_end(self) -> None:
        if self._is_over:
            self.activity.keep_result(self.area)
            self.tasks.start(self._ending())
        else:
            self.stack.push(RolloffScene(self.services, self.turns))

    def _ending(self) -> Script:
        if (yield from self.activity.judge(self.area)):
            yield from self.area.at_rest()
            yield self._mode.last_look
            self.activity.leave(self.area)
