"""Looking back at a game: step or scrub through it, with the review's word on each turn."""

from collections.abc import Sequence
from functools import partial

from game.engine import story
from game.engine.match import Match, Step
from game.engine.review import Review, Turn
from game.language.messages import Text, msg
from game.rules.core import Event, Roll, Rolloff, State
from game.rules.sums import MINUS, number_text
from game.screens.base import Scene, Services
from game.ui.canvas import Align
from game.ui.page import Guard, Page, Target
from game.ui.theme import GOLD, PAPER, SOFT, Box, Point, columns, grid
from game.ui.widgets import button
from game.views.charts import Graph, draw_faces
from game.views.dice import TILTS
from game.views.players import card_boxes, draw_name, shown_names

POSITION = Box(24, 96, 526, 526)
TURN = Box(574, 96, 682, 288)
CHART = Box(574, 400, 682, 222)
FOOT = Box(24, 638, 1232, 60)


class ReplayScene(Scene):
    """`_shown` counts the steps that have been played in the position on show."""

    def __init__(
        self, services: Services, match: Match, review: Review[State] | None = None
    ) -> None:
        super().__init__(services)
        self._match = match
        self._kit = services.game_of(match).kit
        self._names = shown_names(match.setup)
        self._review = review or Review(match.states, match.events, self._kit.mind)
        self._rolls = [n for n, event in enumerate(match.events) if isinstance(event, Roll)]
        self._shows_faces = False
        self._shown = self._stops()[0]
        if self._review.done and (turning := story.turning_point(self._review)):
            last = self._review.turns[-1]
            self._go_to_turn(self._review.turns.index(last if last.survivable else turning) + 1)
        self.tasks.start(self._review.run())

    @property
    def game(self) -> str:
        return self._match.setup.options.game

    # Moving about

    @property
    def _turn_number(self) -> int:
        """Counted from 1; 0 before the first roll."""
        return sum(roll < self._shown for roll in self._rolls)

    def _verdict(self, number: int) -> Turn | None:
        return self._review.turns[number - 1] if 0 < number <= len(self._review.turns) else None

    def _better(self, number: int) -> tuple[Event, ...]:
        turn = self._verdict(number)
        return turn.better if turn and (turn.is_mistake or turn.survivable) else ()

    def _end_of(self, number: int) -> int:
        return [*self._rolls, len(self._match.steps)][number]

    def _stops(self) -> list[int]:
        """After every move, and after a roll where there is a better move to draw."""
        plain = {roll + 1 for n, roll in enumerate(self._rolls, start=1) if not self._better(n)}
        last = len(self._match.steps)
        return [*(n for n in range(self._end_of(0), last) if n not in plain), last]

    def _go_to(self, shown: int) -> None:
        self._shown = shown

    def _go_to_turn(self, number: int) -> None:
        self._shown = self._rolls[number - 1] + 1 if self._better(number) else self._end_of(number)

    def _scrub(self, graph: Graph, point: Point) -> None:
        self._go_to_turn(graph.turn_at(point[0]))

    def _scrub_by_key(self, key: str) -> bool:
        step = {"left": -1, "right": 1}.get(key)
        if step:
            self._go_to_turn(min(len(self._rolls), max(0, self._turn_number + step)))
        return step is not None

    def _turn_to_retry(self) -> int:
        """This turn or, since the computer would only play the same again, a person's before it."""
        match, shown = self._match, self._turn_number
        movers = [match.setup.seat(match.states[roll].mover) for roll in self._rolls[:shown]]
        return max((n for n, seat in enumerate(movers, 1) if not seat.is_computer), default=shown)

    def _try_again(self) -> None:
        number = self._turn_to_retry()
        steps = self._rolls[number - 1] + 1 if number else self._shown
        self.services.play(self._match.branch(steps))

    def _toggle_faces(self) -> None:
        self._shows_faces = not self._shows_faces

    # Drawing

    def draw(self, page: Page) -> None:
        number = self._turn_number
        first_move = self._rolls[number - 1] + 1 if number else self._shown
        better = self._better(number) if self._shown == first_move else ()
        played = self._match.steps[first_move : self._end_of(number) if better else self._shown]
        page.panel(POSITION)
        state = self._match.states[self._shown]
        moves = [step.event for step in played]
        self._kit.draw_position(page, POSITION.inflate(-36, -36), state, moves, better)
        page.panel(TURN)
        if number:
            self._draw_turn(page, TURN.inflate(-48, -28), number, played, better)
        else:
            page.text(self._opening_words(), TURN.inflate(-48, -28), 28, wrap=True)
        page.panel(CHART)
        draw_chart = self._draw_faces if self._shows_faces else self._draw_graph
        draw_chart(page, CHART.inflate(-48, -28))
        self._draw_buttons(page)
        heading = msg("Turn {number} of {count}", number=number, count=len(self._rolls))
        self.draw_heading(page, heading if number else msg("The start"))

    def _opening_words(self) -> Text:
        starter = self._match.state.starter
        if starter is None:
            return msg("Nobody has started yet.")
        rolloffs = [event for event in self._match.events if isinstance(event, Rolloff)]
        name = self._names[starter - 1]
        if not rolloffs:
            return msg("{name} starts.", name=name)
        high, low, *_ = sorted(rolloffs[-1].dice, reverse=True)
        return msg("{name} starts, with a {high} against a {low}.", name=name, high=high, low=low)

    def _draw_turn(
        self, page: Page, room: Box, number: int, played: Sequence[Step], better: Sequence[Event]
    ) -> None:
        roll = self._rolls[number - 1]
        rolled = self._match.states[roll + 1]
        name = self._names[rolled.mover - 1]
        self._draw_dice_and_scores(page, room, rolled)
        kit, line = self._kit, Box(room.x, room.y + 84, room.width, 36)
        told = kit.tell_turn(rolled, played, name) if played else msg("{name} rolled.", name=name)
        page.text(told, line, 27, align="left")
        tries = kit.tell_tries(self._match.steps[roll])
        aside = kit.tell_better(rolled, better, name) if better else tries
        page.text(aside, line.move(0, 36), 21, GOLD, align="left")
        if verdict := self._verdict(number):
            _draw_verdict(page, line.move(0, 98), verdict, name)
        else:
            page.text(
                msg("Looking at this turn…"), line.move(0, 98), 21, SOFT, bold=False, align="left"
            )

    def _draw_dice_and_scores(self, page: Page, room: Box, rolled: State) -> None:
        dice = self.dice_view(page)
        pitch = min(72, 300 / len(rolled.dice))
        for place, face in enumerate(rolled.dice):
            dice.die(face, (room.x + 32 + pitch * place, room.y + 38), pitch * 7 / 9, TILTS[place])
        states, seats = self._match.states[: self._shown + 1], rolled.options.seats
        cells = grid(Box(room.right - 310, room.y + 2, 310, 70), 1 + (len(seats) > 2), 2, 2)
        for player, cell in zip(() if rolled.options.is_team else seats, cells, strict=False):
            figure, row = self._kit.standing(states, player).figure, cell.inflate(-8, 0)
            name = self._names[player - 1] if len(seats) <= 2 else ""
            draw_name(page, row.move_to(width=row.width - 70), player, name, 23)
            align: Align = "right" if name else "centre"
            page.text(number_text(figure), row, 28, align=align)

    def _draw_graph(self, page: Page, room: Box) -> None:
        advice = msg("By the chance to win. Tap or drag.")
        page.text(Graph.title(self._match.setup.options), room.move_to(height=32), 24, align="left")
        page.text(advice, room.move_to(height=32), 18, SOFT, bold=False, align="right")
        review = self._review
        box = Box(room.x, room.y + 42, room.width, room.height - 48)
        graph = Graph(box, review)
        graph.draw(page)
        if review.done and (turning := story.turning_point(review)):
            graph.draw_dot(page, review.turns.index(turning) + 1)
        graph.draw_cursor(page, self._turn_number)
        reach, scrub, on_key = box.inflate(16, 12), partial(self._scrub, graph), self._scrub_by_key
        page.add(
            Target(
                "graph",
                msg("Who was ahead"),
                reach,
                lambda: None,
                primary=True,
                slide=scrub,
                on_key=on_key,
            )
        )

    def _draw_faces(self, page: Page, room: Box) -> None:
        counts = {
            player: self._match.faces_rolled(player) for player in self._match.setup.options.seats
        }
        most = max((n for faces in counts.values() for n in faces.values()), default=0)
        for player, half in card_boxes(room, len(counts), 48).items():
            draw_name(
                page,
                half.move_to(height=32),
                player,
                msg("{name} rolled", name=self._names[player - 1]),
                22,
            )
            bars = Box(half.x, half.y + 36, half.width, half.height - 62)
            draw_faces(self.dice_view(page), bars, player, counts[player], most)
        comfort = msg("Everyone rolls the same dice. Even fair dice give bumpy bars in one game.")
        page.text(comfort, Box(room.x, room.bottom - 20, room.width, 24), 18, SOFT, bold=False)

    def _draw_buttons(self, page: Page) -> None:
        stops = self._stops()
        earlier, later = (
            [n for n in stops if n < self._shown],
            [n for n in stops if n > self._shown],
        )
        steppers = (
            ("first", msg("The start"), earlier[:1], ("home",)),
            ("previous", msg("One step back"), earlier[-1:], ("pageup", "wheelup")),
            ("next", msg("One step on"), later[:1], ("pagedown", "wheeldown")),
            ("last", msg("The end"), later[-1:], ("end",)),
        )
        cells = columns(FOOT.move_to(width=POSITION.width), len(steppers), 14)
        for cell, (symbol, label, stop, keys) in zip(cells, steppers, strict=True):
            go = partial(self._go_to, stop[0]) if stop else None
            button(page, cell, symbol, label, go, symbol=symbol, keys=keys, guard=Guard.NONE)
        faces, again = columns(Box(TURN.x, FOOT.y, TURN.width, FOOT.height), 2, 18)
        label: Text = (
            Graph.title(self._match.setup.options)
            if self._shows_faces
            else msg("Were the dice fair?")
        )
        button(page, faces, "chart", label, self._toggle_faces)
        retry = self._turn_to_retry()
        caption, action = msg("A new game from turn {number}", number=retry), self._try_again
        if retry == self._turn_number:
            caption = msg("A new game from this turn")
        button(
            page,
            again,
            "try again",
            msg("Try it again"),
            action,
            gold=True,
            caption=caption,
            primary=False,
        )


def _draw_verdict(page: Page, first: Box, verdict: Turn, name: Text) -> None:
    page.text(msg("Chance to win"), first.move(0, -27), 17, SOFT, bold=False, align="right")
    is_told = verdict.is_mistake or verdict.survivable
    lines = (
        (msg("Luck"), story.luck_line(verdict, name), _points(verdict.luck)),
        (msg("Move"), story.move_line(verdict, name), _points(-verdict.loss) if is_told else ""),
    )
    for index, (label, words, points) in enumerate(lines):
        row = first.move(0, 38 * index)
        page.text(label, row, 22, SOFT, align="left")
        sentence = Box(row.x + 74, row.y, row.width - 160, row.height)
        page.text(words, sentence, 22, bold=False, align="left")
        page.text(points, row, 22, PAPER, align="right")


def _points(change: float) -> str:
    """A change in the chance to win."""
    percent = round(100 * change)
    return f"{percent:+}%".replace("-", MINUS) if percent else "0%"
