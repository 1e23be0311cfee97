"""Playing Territory: the scores, passing, and finishing a game that is decided."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import cast

from game.art.effects import draw_flying_number
from game.art.scoreboard import draw_scoreboard, plate_boxes
from game.engine.computer import Hint
from game.engine.match import Step
from game.engine.reactions import Feat
from game.games.territory import feats, map_words, words
from game.games.territory.board import Growth, draw_board
from game.games.territory.map_lesson import lesson_for
from game.games.territory.prospects import is_pass_risky, sure_winner
from game.language.messages import Text, msg, sentences
from game.play.area import Note, draw_note
from game.play.moments import schedule
from game.rules.claiming import SquareMove
from game.rules.core import Event, Expects
from game.rules.grid import Square
from game.rules.sums import Sum
from game.rules.territory import Claim, Pass, Territory
from game.scene.base import Scene
from game.scene.dialog import Answer, Dialog
from game.sums.arrival import FLIGHT_SECONDS, SPREAD, Cheer
from game.sums.board_view import Marks, signed
from game.sums.coach.desk_view import DeskView
from game.sums.layout import SCORES
from game.sums.number_area import NumberArea
from game.ui.colours import DANGER
from game.ui.geometry import BUTTON_RADIUS, Box, Point, columns
from game.ui.motion import between, ease_out
from game.ui.page import Page, Target
from game.ui.widgets import button

THINK_AGAIN, FINISH = "think again", "finish"
WARNED = "stray warnings"  # a count in each player's progress
STRAY_WARNINGS = 3  # turns, after which a claim that lowers the score is taken to be meant


class TerritoryArea(NumberArea[Territory]):
    when_stuck = words.NO_SQUARE

    def gain(self, square: Square) -> int:
        return self.state.gain(square)

    def poor_squares(self) -> Mapping[Square, Text]:
        squares = () if self.turns.ignores_score else self.state.claimable
        return {square: "" for square in squares if feats.is_poor(self.state, square)}

    @property
    def is_end_near(self) -> bool:
        return self.state.pass_ends_game or len(self.state.free) <= self.state.options.grid.side

    @property
    def _can_finish(self) -> bool:
        return bool(self._sure_winner) and self.turns.person_must(Expects.ROLL)

    @property
    def _is_told_to_pass(self) -> bool:
        return self._nothing_gains and not self.has_begun_claim

    def show_position(self) -> None:
        super().show_position()
        self._has_warned = False  # in this turn
        self._held_back: tuple[Square, Sum] | None = None  # a claim that would lower the score
        state, is_free_play = self.state, self.turns.is_free_play
        self._sure_winner = sure_winner(state) if is_free_play else None
        gains = map(state.gain, state.claimable)
        self._nothing_gains = is_free_play and self.can_move and max(gains, default=0) <= 0
        self._is_pass_risky = self.can_move and is_pass_risky(state)

    def desk_changed(self) -> None:
        super().desk_changed()
        self._held_back = None

    def pick_square(self, square: Square) -> None:
        self._held_back, state = None, self.state
        is_out_of_reach = square not in state.claimable and not self.desk.asks
        if square in state.options.map.closed:
            self._explain(square)
        elif square in state.options.map.treasure and is_out_of_reach:
            self._explain(square, self.adviser.why_not(square) if square in state.free else "")
        else:
            super().pick_square(square)

    def _explain(self, square: Square, more: Text = "") -> None:
        meaning = map_words.explain(self.state.options.map.ground(square), self._land)
        self.refused, self.message = square, Note(sentences(meaning, more), is_urgent=True)
        self.scene.services.audio.play("pick")
        self.scene.animate("shake", 0.45)

    @property
    def _land(self) -> str:
        return self.scene.services.land_behind(self.scene) or ""

    def introduction(self) -> Scene | None:
        return lesson_for(self.scene.services, self.match.setup, self.state.options)

    def claim(self, square: Square, made: Sum) -> None:
        if not self._warns_of(square):
            super().claim(square, made)
            return
        if not self._has_warned:
            self.scene.store.players.count(self.scene.mover_id, WARNED)
        draft = self.desk.draft
        self.desk.edit(draft if draft.sum == made else draft.holding(made))
        self._has_warned, self._held_back, self.scene.focus.id = True, (square, made), None

    def _warns_of(self, square: Square) -> bool:
        """A tutorial has its own words for a stray, and a challenge may ask for one."""
        met = self.scene.store.players.progress(self.scene.mover_id).count(WARNED)
        is_new = self._has_warned or met < STRAY_WARNINGS
        is_asked_for = self.turns.set_turn or self.turns.ignores_score
        return is_new and not is_asked_for and self.state.gain(square) < 0

    def taps_for(self, move: Event) -> list[Hashable]:
        if not isinstance(move, Claim):
            first = [THINK_AGAIN] if self._held_back else self.taps_to_close_coach()
            return [*first, "pass", *(["end"] if self._is_pass_risky else [])]
        if self._held_back and self._held_back[0] == move.square:
            return ["note"]
        return [*super().taps_for(move), *(["note"] if self._warns_of(move.square) else [])]

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        if self._held_back:  # the hand would hide the warning
            return []
        if self._is_told_to_pass and not self._is_pass_risky:
            return ["pass"]
        return super().taps_to_nudge(move)

    def tap_before_roll(self) -> Hashable:
        return FINISH if self._can_finish else super().tap_before_roll()

    def headline(self) -> Text:
        if self._sure_winner and self._can_finish:
            return msg("Nobody can catch {name} now", name=self.name(self._sure_winner))
        return super().headline()

    def instruction(self, name: Text) -> Text:
        if self._held_back:
            return msg("Right sum, {name}! But look at your score", name=name)
        if self._is_told_to_pass:
            return words.tell_nothing_helps(self.state).filled(name=name)
        return super().instruction(name)

    def usual_note(self) -> Note:
        if self._is_told_to_pass and self.state.claimable and self.is_roll_seen:
            return Note(words.tell_why_claim(self.state, self.names), self._is_pass_risky)
        return super().usual_note()

    def note(self) -> Note:
        if not self._held_back:
            return super().note()
        return Note(words.stray_warning(self.state, self._held_back[0]), is_urgent=True)

    def give_away(self, hint: Hint) -> None:
        self._held_back = None
        if isinstance(hint.move, Claim):
            super().give_away(hint)
        else:
            self.message = Note(sentences(msg("Passing is best."), hint.reason), is_urgent=True)

    def tell_last_turn(self, rolled: Territory, move: Step) -> Text:
        told = words.tell_turn(rolled, move, self.name(rolled.mover))
        is_open = self.state.pass_ends_game and not self.state.outcome
        told = sentences(told, words.tell_fall(rolled, move.event))
        if not self.state.outcome:
            told = sentences(told, words.tell_shut_in(self.state, self.names, rolled))
        return sentences(told, msg("Another pass ends the game.") if is_open else "")

    def tell_move(self, before: Territory, move: Event) -> Text:
        return sentences(super().tell_move(before, move), words.tell_rise(before, move))

    def tell_number(self, square: Square) -> Text:
        number = words.tell_number(self.state, square, self.names)
        return map_words.tell_square(self.state.options.map.ground(square), self._land, number)

    def tell_board(self) -> Text:
        return sentences(words.tell_shut_in(self.state, self.names), super().tell_board())

    # A claim on its way

    def feat(self, before: Territory, move: Event) -> Feat:
        """A stray is often a plan, and so no setback."""
        feat = max(Feat.NONE, super().feat(before, move))
        is_join = isinstance(move, Claim) and before.groups_joined(move.square) > 1
        return Feat.GREAT if feat and is_join else feat

    def cheer_for(self, before: Territory, move: SquareMove) -> Cheer | None:
        if before.gain(move.square) <= 0:
            return None
        return feats.cheer_for_claim(cast(list[Territory], self.match.states), move.square)

    def animate_move(self, before: Territory, move: Event) -> None:
        super().animate_move(before, move)
        if isinstance(move, Claim):
            schedule(self.scene).wait(FLIGHT_SECONDS + 0.1).then("points", 0.55).then("count", 0.3)

    def tile_colour(self, page: Page, before: Territory, move: SquareMove) -> str:
        return page.seats.of(before.mover).land

    def draw_on_tile(self, page: Page, face: Box, before: Territory, move: SquareMove) -> None:
        ink = page.seats.of(before.mover).land_ink
        self.view.number(page, face, str(self.number_on(move.square)), ink)

    # Drawing

    @property
    def _shown_state(self) -> Territory:
        """With a claim that is held back as if it were made, to show what it would cost."""
        held = self._held_back
        return self.state.apply(self.state.options.claim(held[0])) if held else self.state

    def draw(self, page: Page, note: Note) -> None:
        super().draw(page, note)
        page.moving(self._draw_flying_points, page)

    def _draw_flying_points(self, page: Page) -> None:
        flown = self.scene.motion.progress("points")
        if flown < 1 and self.last_taken and self.moments.may_cheer:
            before, move = self.last_taken
            plate = plate_boxes(SCORES, len(self.names))[before.mover]
            if (gain := before.gain(move.square)) > 0:
                start = self.place_of(page, move.square)
                draw_flying_number(page, signed(gain), start, plate.center, flown)

    def marks(self, page: Page) -> Marks:
        marks = super().marks(page)
        if not self._held_back:
            return marks
        square, mover = self._held_back[0], self.state.mover
        strays = self._shown_state.scores[mover - 1].strays
        cut_off = min(self.state.scores[mover - 1].territory)
        tags = {square: msg("Not joined")} if square in strays else {cut_off: msg("stray")}
        lit = {s: gain for s, gain in marks.lit.items() if s not in self.poor}
        return marks._replace(lit=lit, poor=tags, tags=tags)

    def draw_board(self, page: Page, marks: Marks) -> None:
        last, spread = self.last_taken, self.scene.motion.progress(SPREAD)
        if self.arriving:
            draw_board(page, self.view, self.arriving[0], marks)
        elif last and spread < 1:
            draw_board(page, self.view, self.state, marks, Growth(last[0], last[1].square, spread))
        else:
            asked = (marks.hovered, self.refused if self.message else None)
            priced = [square for square in asked if square in self.state.taken]
            draw_board(page, self.view, self._shown_state, marks, priced=priced)
        if self.turns.person_must(Expects.ROLL):  # the map can be asked about before a roll too
            shown = self.state.options.map
            for square in shown.closed | shown.treasure:
                name, cell = self.state.options.grid.name(square), self.view.cells[square]
                explain = partial(self._explain, square)
                page.add(Target(("ground", square), name, cell, explain, focusable=False))

    def draw_scores(self, page: Page, looks_at: Point) -> None:
        before = self.last_taken[0] if self.last_taken else self.state
        counted = ease_out(self.scene.motion.progress("count"))
        scores = zip(before.points, self.state.points, strict=True)
        entries = [
            self.entry(player, round(between(old, new, counted)))
            for player, (old, new) in enumerate(scores, start=1)
        ]
        draw_scoreboard(page, SCORES, entries, looks_at)

    def draw_foot(self, page: Page, desk: DeskView, note: Note) -> None:
        if not (self._held_back and desk.foot):
            super().draw_foot(page, desk, note)
            return
        draw_note(page, desk.note_box, note)
        left, right = columns(desk.foot, 2, 20)
        take = partial(super().claim, *self._held_back)
        button(page, left, "note", msg("Take it"), take)
        again = msg("Think again")
        button(
            page, right, THINK_AGAIN, again, self.think_again, gold=True, sign="undo", sound=None
        )

    def draw_before_roll(self, page: Page, foot: Box) -> None:
        """Whoever would rather fill the board may roll on."""
        if not self._can_finish:
            super().draw_before_roll(page, foot)
            return
        left, right = columns(foot, 2, 20)
        has_rolled = bool(self.real_dice_entry and self.real_dice_entry.dice)
        self.draw_roll_button(page, left, is_next=has_rolled)
        finish = self.turns.finish
        button(page, right, FINISH, msg("Finish"), finish, gold=not has_rolled, sign="flag")

    def draw_other_move(self, page: Page, box: Box) -> None:
        if self.state.pass_ends_game:
            page.outline(box.inflate(12, 16).move(0, 2), DANGER, BUTTON_RADIUS + 6, 5)
        is_stuck = self._is_told_to_pass or not self.state.claimable
        is_next = is_stuck or Pass() in self.pointed_moves()
        button(
            page,
            box,
            "pass",
            msg("Pass"),
            self._pass,
            gold=self.is_roll_seen and is_next,
            keys=("p",),
            sign="pass",
            state=msg("This ends the game") if self.state.pass_ends_game else "",
            sound=None,
        )

    def _pass(self) -> None:
        play = partial(self.turns.play, Pass())
        if not self._is_pass_risky:
            play()
            return
        if self.state.pass_ends_game:
            title, label, sign = msg("End the game?"), msg("End the game"), "flag"
        else:
            title, label, sign = msg("Really pass?"), msg("Pass"), "pass"
        keep = Answer("keep", msg("Keep playing"), sign="play")
        answers = keep, Answer("end", label, play, sign=sign)
        warning = words.pass_warning(self.state, self.names)
        self.scene.stack.push(Dialog(self.scene.services, title, warning, answers))
