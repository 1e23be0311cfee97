"""Playing Territory: building a sum, claiming a square, passing."""

from functools import partial

from game.arithmetic.board_view import BoardView, Marks
from game.arithmetic.draft import Draft
from game.arithmetic.notes import Attempt, attempts_on
from game.arithmetic.sum_help import draw_sum_help
from game.arithmetic.tray import DIE, TrayView
from game.engine.mind import Hint
from game.engine.setup import SumHelp
from game.engine.tasks import Script
from game.games.territory import words
from game.games.territory.board import draw_board, standing_of
from game.games.territory.working import Offer, Working
from game.language.messages import msg
from game.rules.core import FACES, PLAYERS, Event, Expects, Player
from game.rules.grid import Square, square_name
from game.rules.sums import Sum, simplest_sum
from game.rules.territory import Claim, Pass, Territory
from game.screens.dialog import Answer, Dialog
from game.screens.pause import PauseScene
from game.screens.play import BEAT, Note, PlayScene
from game.ui.motion import between, ease_out
from game.ui.page import Page, Target
from game.ui.theme import TABLE, Box, columns
from game.ui.widgets import button
from game.views.players import draw_card, draw_name

BOARD_PANEL = Box(24, 96, 602, 606)
BOARD = BoardView(BOARD_PANEL.inflate(-36, -40))
CARDS = dict(zip(PLAYERS, columns(Box(650, 96, 606, 152), 2, 18), strict=True))
TRAY = Box(650, 264, 606, 352)
NOTE = Box(TRAY.x + 24, TRAY.y + 256, TRAY.width - 48, 86)
LEFT_BUTTON, RIGHT_BUTTON = columns(Box(650, 632, 606, 65), 2, 18)


class TerritoryScene(PlayScene[Territory]):
    hint_steps = 3

    def start_afresh(self) -> None:
        super().start_afresh()
        self._draft = Draft(self.state.dice)
        self._chosen: Square | None = None  # picked first, with the dice to follow
        self._refused: Square | None = None
        self._announced: list[Square] = []  # the computer's square, once its sum is whole

    @property
    def _help(self) -> SumHelp:
        seat = self.match.seat_to_play
        return seat.sum_help if seat and not seat.is_computer else SumHelp.SHOW_TOTAL

    @property
    def _working(self) -> Working:
        return Working(self.state, self._help, self._draft, self._chosen)

    def _number(self, square: Square) -> int:
        return self.state.options.board[square]

    def _draft_for(self, square: Square) -> Draft:
        return Draft.of(simplest_sum(self.state.dice, self._number(square)), self.state.dice)

    # Building the sum

    def toggle_die(self, place: int) -> None:
        if self._draft.is_full and place not in self._draft.picked:
            self.refuse("A sum has two or three dice. Tap one to take it out.")
        else:
            self._edit(self._draft.toggled(place))

    def flip_sign(self, gap: int) -> None:
        self._edit(self._draft.with_sign(gap, -self._draft.signs[gap]))

    def _edit(self, draft: Draft) -> None:
        self._draft, self.message = draft, None
        self.services.sound("pick")

    def _type(self, key: str) -> None:
        self.focus.id = None  # so that Enter takes the square that the sum lights
        draft = self._draft
        if key == "backspace":
            self._edit(draft.toggled(draft.picked[-1]) if draft.picked else Draft(draft.dice))
        elif not key.isdigit():
            self._edit(draft.with_next_sign(1 if key == "+" else -1))
        elif (place := draft.unused_place(int(key))) is not None:
            self.toggle_die(place)
        else:
            self.refuse(
                f"There is no {'other ' if int(key) in draft.dice else ''}{key} on the dice."
            )

    def _clear(self) -> None:
        self._draft, self._chosen, self.message = Draft(self.state.dice), None, None

    # Moves

    def _pick_square(self, square: Square) -> None:
        number, made = self._number(square), self._draft.sum
        self._refused = square
        if square not in self.state.free:
            self.refuse("That square is taken. Pick a free one.")
        elif made and self._help is SumHelp.WORK_IT_OUT:
            self._answer(square, made)
        elif square not in self.state.claimable:
            self.refuse(f"No two or three of these dice make {number}. Try another square.")
        elif made and made.total == number:
            self.play(Claim(square), made)
        elif self._help is SumHelp.QUICK:
            self.play(Claim(square), simplest_sum(self.state.dice, number))
        else:
            self._chosen = None if square == self._chosen and not made else square
            self.message, self.focus.id = None, None
            self.services.sound("pick")
            if made:
                self.refuse(f"{words.miss(made, number)} Change your sum to make {number}.")

    def _answer(self, square: Square, made: Sum) -> None:
        attempt = Attempt(made, self._number(square))
        is_given_away = attempt.is_right and self.hint_step == self.hint_steps
        if not is_given_away:
            self.match.annotate((*attempts_on(self.match.steps[-1]), attempt))
        if attempt.is_right:
            self.play(Claim(square), made)
        else:
            self.refuse(f"{words.miss(made, attempt.answer)} Have another go!")

    def _pass(self) -> None:
        if not self.state.pass_ends_game:
            self.play(Pass())
            return
        state, end = self.state, Answer("end", msg("End the game"), partial(self.play, Pass()))
        text = f"If you pass too, the game ends. {words.who_would_win(state, self.names)}"
        usual = end if state.ahead == state.mover or not state.claimable else None
        answers = (Answer("resume", msg("Keep playing")), end)
        self.stack.push(Dialog(self.services, "End the game?", text, answers, usual))

    def show_move(self, before: Territory, move: Event) -> None:
        if not isinstance(move, Claim):
            self.services.sound("pass")
            return
        joins_groups = before.groups_joined(move.square) > 1
        self.services.sound("join" if joins_groups else "claim")
        self.animate("claim", 0.55)
        self.animate("count", 0.6, delay=0.2)
        if joins_groups:
            self.animate("join", 1.1, delay=0.3)

    def announce(self, move: Event) -> Script:
        self._draft, self._announced = Draft(self.state.dice), []
        yield BEAT
        if isinstance(move, Claim):
            whole = self._draft_for(move.square)
            for count in range(1, len(whole.picked) + 1):
                self._edit(Draft(whole.dice, whole.picked[:count], whole.signs))
                yield BEAT
            self._announced = [move.square]
        yield BEAT

    def show_hint(self, hint: Hint) -> None:
        if not isinstance(hint.move, Claim):
            self.message = Note(f"Passing is best. {hint.reason}", is_urgent=True)
            return
        self._chosen, number = hint.move.square, self._number(hint.move.square)
        is_whole = self.hint_step == self.hint_steps
        self._draft = self._draft_for(self._chosen) if is_whole else Draft(self.state.dice)
        steps = (f"Try the {number}. {hint.reason}", f"The gold dice can make {number}.")
        self.message = None if is_whole else Note(steps[self.hint_step - 1], is_urgent=True)

    def back(self) -> None:
        people = [player for player in PLAYERS if not self.match.setup.seat(player).is_computer]
        rows = [partial(self._draw_sum_help, player) for player in people]
        self.stack.push(PauseScene(self.services, self.match, *rows))

    # Words

    def instruction(self) -> str:
        return self._working.instruction()

    def note(self) -> Note:
        """A refusal leaves the offer to swap in place, since that is the way out of it."""
        usual = self.usual_note()
        if self.message and usual.label == Offer.SWAP:
            return usual._replace(text=self.message.text)
        return self.message or usual

    def usual_note(self) -> Note:
        if self.person_must(Expects.MOVE):
            return self._advice() if self.tumble == 1 else Note("")
        last = self._last_move()
        if last is None:
            return Note("Tap a wrong die to take it out again." if self.face_entry else "")
        told = f"{self.name(last.mover)} {words.tell_turn(last, self.match.steps[-1:])}"
        is_open = self.state.pass_ends_game and not self.state.outcome
        return Note(f"{told} Another pass ends the game." if is_open else told)

    def _advice(self) -> Note:
        (text, offer), made = self._working.advice(), self._draft.sum
        if offer is Offer.SWAP and made:
            swapped = Draft.of(made.untangled(), self.state.dice)
            return Note(text, True, offer, partial(self._edit, swapped))
        if offer and self._chosen is not None:
            return Note(text, True, offer, partial(self._pick_square, self._chosen))
        return Note(text, is_urgent=not self.state.claimable)

    def _last_move(self) -> Territory | None:
        """The position that the latest move was made from, until the next roll."""
        is_move = self.match.steps and isinstance(self.match.events[-1], Claim | Pass)
        before = self.match.states[-2] if is_move else None
        return before if isinstance(before, Territory) else None

    # Drawing

    def draw_game(self, page: Page) -> None:
        page.panel(TRAY)
        self._draw_tray(page, TrayView(page, TRAY, self.settings.numerals))
        self._draw_board(page)
        for player, card in CARDS.items():
            self._draw_card(page, card, player)
        self.draw_turn_frame(page, CARDS)
        self._draw_buttons(page)
        self.draw_note(page, NOTE)

    def _draw_card(self, page: Page, card: Box, player: Player) -> None:
        standing = standing_of(self.state.scores[player - 1])
        if last := self._last_move():
            share = ease_out(self.motion.progress("count"))
            counted = between(last.scores[player - 1].total, standing.figure, share)
            standing = standing._replace(figure=round(counted))
        draw_card(page, card, player, self.name(player), standing)

    def _draw_board(self, page: Page) -> None:
        state, can_pick = self.state, self.person_must(Expects.MOVE)
        claims = [event.square for event in self.match.events if isinstance(event, Claim)]
        shining = self._working.lit if can_pick else self._announced
        lit = {square: state.gain(square) for square in shining if self.tumble == 1}
        tags = {move.square: "This one" for move in self.wanted_moves() if isinstance(move, Claim)}
        if self._chosen is not None:
            tags[self._chosen] = f"Make {self._number(self._chosen)}"
        marks = Marks(
            lit=lit,
            tags=tags,
            hovered=self._considered_square(page),
            focused=self._considered_square(page) if page.attention.by_keys else None,
            last=claims[-1] if claims else None,
            arriving=self.motion.progress("claim"),
            joining=self.motion.progress("join"),
            refused=self._refused,
            shaking=self.motion.progress("shake"),
        )
        page.panel(BOARD_PANEL)
        draw_board(page, BOARD, state, marks)
        if can_pick and (self.tumble == 1 or self._help is not SumHelp.QUICK):
            first = max(lit, key=lambda square: (square in tags, lit[square]), default=None)
            for square, cell in enumerate(BOARD.cells):
                pick = partial(self._pick_square, square)
                page.add(
                    Target(
                        ("square", square),
                        msg(
                            "{number}, on square {square}",
                            number=self._number(square),
                            square=square_name(square),
                        ),
                        cell,
                        pick,
                        primary=square == first,
                        radius=None,
                    )
                )

    def _considered_square(self, page: Page) -> Square | None:
        match page.attention.considered:
            case ("square", int(square)):
                return square
        return None

    def _draw_tray(self, page: Page, tray: TrayView) -> None:
        if entry := self.face_entry:
            dice = self.dice_view(page)
            entry.draw_slots(page, dice, tray.places(self.state.dice_to_roll), DIE)
            page.rounded(tray.well, TABLE, 18)
            entry.draw_pad(page, dice, tray.well.inflate(-32, -24))
            return
        draft, editor = self._shown_draft(page), self if self.person_must(Expects.MOVE) else None
        if not draft.dice:
            for place in tray.places(self.state.dice_to_roll):
                self.dice_view(page).slot(place, DIE)
        hinted: tuple[int, ...] = ()
        if self.hint and self.hint_step == 2 and isinstance(self.hint.move, Claim):
            hinted = self._draft_for(self.hint.move.square).picked
        tray.draw_dice(draft.dice, draft.picked, self.tumble, hinted, editor)
        is_hidden = editor and self._help is SumHelp.WORK_IT_OUT
        total = draft.sum.total if draft.sum and not is_hidden else None
        tray.draw_sum(draft.dice, draft.picked, draft.signs, total, editor)
        for key in (*map(str, FACES), "+", "-", "backspace") if editor else ():
            page.bind(key, partial(self._type, key))

    def _shown_draft(self, page: Page) -> Draft:
        """The sum being built; else the last turn's, or that of the lit square being pointed at."""
        if last := self._last_move():
            made = words.sum_of(last, self.match.steps[-1])
            return Draft.of(made, last.dice) if made else Draft(last.dice)
        square = self._considered_square(page)
        if not self._draft.picked and square is not None and square in self._working.lit:
            return self._draft_for(square)
        return self._draft

    def _draw_buttons(self, page: Page) -> None:
        state, can_move = self.state, self.person_must(Expects.MOVE)
        if self.person_must(Expects.ROLL):
            self.draw_roll_button(page, LEFT_BUTTON)
        else:
            has_begun = self._draft != Draft(state.dice) or self._chosen is not None
            button(
                page,
                LEFT_BUTTON,
                "clear",
                msg("Clear sum"),
                self._clear if can_move and has_begun else None,
            )
        advised = [self.hint.move] if self.hint else self.wanted_moves()
        button(
            page,
            RIGHT_BUTTON,
            "pass",
            msg("Pass"),
            self._pass if can_move else None,
            gold=self.tumble == 1 and (not state.claimable or Pass() in advised),
            keys=("p",),
            caption=words.pass_warning(state, self.names) if can_move else "",
            sound=None,
        )

    def _draw_sum_help(self, player: Player, page: Page, box: Box) -> None:
        heading = f"{self.name(player)}: help with sums"
        draw_name(page, box.move_to(height=32), player, heading, 22)
        row = Box(box.x, box.y + 38, box.width, 46)
        draw_sum_help(page, row, player, self.match.setup.seat(player), self.match.reseat)
