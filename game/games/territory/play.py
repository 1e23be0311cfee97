"""Playing Territory: the scores, and passing."""

from collections.abc import Hashable
from functools import partial

from game.art.effects import draw_flying_number
from game.art.players import card_boxes, draw_card, figure_place
from game.engine.computer import Hint
from game.engine.match import Step
from game.engine.reactions import Feat
from game.games.territory import words
from game.games.territory.board import draw_board, standing_of
from game.language.messages import Text, msg, sentences
from game.play.area import Note
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.sums import Sum, number_text
from game.rules.territory import Claim, Pass, Territory
from game.scene.dialog import Answer, Dialog
from game.sums.board_view import BoardView, Marks
from game.sums.layout import BOARD, SCORES
from game.sums.number_area import NumberArea
from game.ui.colours import DANGER
from game.ui.geometry import BUTTON_RADIUS, Box
from game.ui.motion import between, ease_out
from game.ui.page import Page
from game.ui.widgets import button

WARNED = "stray warnings"  # a count in each player's progress
STRAY_WARNINGS = 3  # turns, after which a claim that lowers the score is taken to be meant


class TerritoryArea(NumberArea[Territory]):
    when_stuck = msg("{name}, no square can be made, so pass")
    about_lit_squares = msg("A lit square shows what it does to your score.")

    def gain(self, square: Square) -> int:
        return self.state.gain(square)

    def show_position(self) -> None:
        super().show_position()
        self._has_warned = False  # in this turn
        self._held_back: tuple[Square, Sum] | None = None  # a claim that would lower the score

    def desk_changed(self) -> None:
        super().desk_changed()
        self._held_back = None

    def pick_square(self, square: Square) -> None:
        self._held_back = None
        super().pick_square(square)

    def claim(self, square: Square, made: Sum) -> None:
        if not self._warns_of(square):
            super().claim(square, made)
            return
        if not self._has_warned:
            self.scene.store.players.count(self.scene.mover_id, WARNED)
        self.desk.edit(self.desk.draft if self.desk.sum == made else self.desk.draft.holding(made))
        self._has_warned, self._held_back, self.scene.focus.id = True, (square, made), None

    def _warns_of(self, square: Square) -> bool:
        """A tutorial has its own words for a stray."""
        met = self.scene.store.players.progress(self.scene.mover_id).count(WARNED)
        is_new = self._has_warned or met < STRAY_WARNINGS
        return is_new and not self.turns.set_turn and self.state.gain(square) < 0

    def taps_for(self, move: Event) -> list[Hashable]:
        if not isinstance(move, Claim):
            return ["pass", "end"] if self.state.pass_ends_game else ["pass"]
        if self._held_back and self._held_back[0] == move.square:
            return ["note"]
        return [*super().taps_for(move), *(["note"] if self._warns_of(move.square) else [])]

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        if self._held_back:
            return self.taps_for(move)
        return super().taps_to_nudge(move)

    def instruction(self, name: Text) -> Text:
        if self._held_back:
            return msg("Right sum, {name}! But look at your score", name=name)
        return super().instruction(name)

    def note(self) -> Note:
        if not self._held_back:
            return super().note()
        square, made = self._held_back
        take = partial(super().claim, square, made)
        return Note(words.stray_warning(self.state, square), True, msg("Take it"), take)

    @property
    def _shown_state(self) -> Territory:
        """With a claim that is held back as if it were made, to show what it would cost."""
        held = self._held_back
        return self.state.apply(self.state.options.claim(held[0])) if held else self.state

    def give_away(self, hint: Hint) -> None:
        self._held_back = None
        if isinstance(hint.move, Claim):
            super().give_away(hint)
        else:
            self.message = Note(sentences(msg("Passing is best."), hint.reason), is_urgent=True)

    def tell_last_turn(self, rolled: Territory, move: Step) -> Text:
        told = words.tell_turn(rolled, move, self.name(rolled.mover))
        is_open = self.state.pass_ends_game and not self.state.outcome
        told = sentences(told, words.tell_score(rolled, move.event))
        return sentences(told, msg("Another pass ends the game.") if is_open else "")

    def tell_number(self, square: Square) -> Text:
        return words.tell_number(self.state, square, self.names)

    def feat(self, before: Territory, move: Event) -> Feat:
        """A stray is often a plan, and so no setback."""
        if isinstance(move, Claim) and before.groups_joined(move.square) > 1:
            return Feat.GREAT
        return max(Feat.NONE, super().feat(before, move))

    def animate_move(self, before: Territory, move: Event) -> None:
        scene = self.scene
        if not isinstance(move, Claim):
            scene.services.audio.play("pass")
            return
        joins_groups = before.groups_joined(move.square) > 1
        scene.services.audio.play("join" if joins_groups else "claim")
        scene.animate("claim", 0.55)
        scene.animate("points", 0.6, delay=0.25)
        scene.animate("count", 0.4, delay=0.8)
        if joins_groups:
            scene.animate("join", 1.1, delay=0.3)

    def draw(self, page: Page, note: Note) -> None:
        super().draw(page, note)
        if self.last_turn and isinstance(move := self.last_turn[1].event, Claim):
            before = self.last_turn[0]
            card, gain = card_boxes(SCORES, len(self.names))[before.mover], before.gain(move.square)
            start = page.mirroring.carried(self.board_view(BOARD).cells[move.square].center, BOARD)
            end = figure_place(card)
            points = f"+{gain}" if gain > 0 else number_text(gain)
            draw_flying_number(page, points, start, end, self.scene.motion.progress("points"))

    def draw_board(self, page: Page, view: BoardView, marks: Marks) -> None:
        if self._held_back:
            marks = marks._replace(tags={self._held_back[0]: msg("Not joined")})
        draw_board(page, view, self._shown_state, marks)

    def draw_scores(self, page: Page, box: Box) -> None:
        cards, counted = card_boxes(box, len(self.names)), self.scene.motion.progress("count")
        before = self.last_turn[0] if self.last_turn else self.state
        for (player, card), old, new in zip(
            cards.items(), before.scores, self.state.scores, strict=True
        ):
            figure = round(between(old.total, new.total, ease_out(counted)))
            standing = standing_of(self._shown_state, player)
            standing = standing if self._held_back else standing._replace(figure=figure)
            draw_card(page, card, player, self.name(player), standing, self.face(player))
        self.draw_turn_frame(page, cards)

    def draw_other_move(self, page: Page, box: Box) -> None:
        if self.can_move and self.state.pass_ends_game:
            page.outline(box.inflate(12, 16).move(0, 2), DANGER, BUTTON_RADIUS + 6)
        is_next = not self.state.claimable or Pass() in self.pointed_moves()
        button(
            page,
            box,
            "pass",
            msg("Pass"),
            self._pass if self.can_move else None,
            gold=self.tumble == 1 and is_next,
            keys=("p",),
            sign="pass",
            caption=words.pass_warning(self.state, self.names) if self.can_move else "",
            sound=None,
        )

    def _pass(self) -> None:
        state, play = self.state, partial(self.turns.play, Pass())
        if not state.pass_ends_game:
            play()
            return
        warning = msg("If you pass too, the game ends.")
        text = sentences(warning, words.who_would_win(state, self.names))
        keep = Answer("keep", msg("Keep playing"), sign="play")
        end = Answer("end", msg("End the game"), play, sign="flag")
        usual = end if state.ahead == state.mover or not state.claimable else keep
        dialog = Dialog(self.scene.services, msg("End the game?"), text, (keep, end), usual)
        self.scene.stack.push(dialog)
