"""Looking back at a game: step or scrub through it, or let it play itself."""

from functools import partial

from game.art.charts import Graph
from game.art.furniture import ROUND_BUTTON, draw_frame, round_button
from game.art.players import shown_names
from game.art.scoreboard import Entry, draw_scoreboard, draw_team
from game.engine import review_words
from game.engine.match import Match
from game.engine.reactions import USUAL_MOODS
from game.engine.retry import Retry
from game.engine.review import Review
from game.engine.tasks import Script
from game.engine.timeline import Stop, Timeline
from game.language.messages import Text, msg, sentences
from game.play.faces import Faces
from game.play.kit import GameScene, GameServices
from game.play.review.replay_parts import (
    CHART,
    DETAILS,
    FOOT,
    GLANCE,
    PLAYERS,
    POSITION,
    SIDE,
    SPEECH,
    TurnCard,
    draw_faces_rolled,
    draw_line,
    draw_top,
    linger,
)
from game.play.review.retry import RetryAttempt
from game.play.review.sums import SumsScene
from game.play.scene import PlayScene
from game.rules.core import Player, State
from game.ui.colours import GOLD, PANEL, SOFT
from game.ui.geometry import Box, Point, columns
from game.ui.page import Guard, Page, Target
from game.ui.widgets import button


class ReplayScene(GameScene):
    speech_button = SPEECH

    def __init__(
        self,
        services: GameServices,
        match: Match,
        review: Review[State] | None = None,
        *,
        can_undo: bool = False,
    ) -> None:
        """Only a game that has just ended can be taken back into play."""
        super().__init__(services)
        self.stand_at(match)
        self._match, self._can_undo = match, can_undo and match.can_undo
        self._kit = services.game_of(match).kit
        self._names = shown_names(match.setup)
        self._faces = Faces(self, match, self._kit.computer)
        marks = {
            p: self._kit.tell_progress(match, p, self._names[p - 1]) for p in match.setup.people
        }
        self._marks = {player: told for player, told in marks.items() if told}
        self._review = review or Review(match.states, match.events, self._kit.computer)
        self._timeline = Timeline(match, self._review)
        self._chosen: Stop | None = None  # until the player moves, the turning point is on show
        self._turning = self._games_turning = 0  # a person's and the whole game's, once known
        self._shows_faces = self._is_playing = False
        self._find_turning_point()

    @property
    def game(self) -> str:
        return self._match.setup.options.game

    def on_top(self) -> None:
        self._set_playing(False)

    def _finish_review(self) -> Script:
        yield from self._review.run()
        self._find_turning_point()

    def _find_turning_point(self) -> None:
        setup, review = self._match.setup, self._review
        people = [player for player in setup.options.seats if not setup.seat(player).is_computer]
        if review.done and (turn := review_words.own_turning_point(review, people)):
            self._turning = review.turns.index(turn) + 1
            self._games_turning = review.turns.index(review_words.turning_point(review) or turn) + 1

    # Moving about

    @property
    def _stop(self) -> Stop:
        return self._chosen or self._timeline.start_of(self._turning)

    def _later(self) -> list[Stop]:
        here = self._stop
        return [stop for stop in self._timeline.stops() if stop > here]

    def _go_to(self, stop: Stop) -> None:
        self._chosen = stop
        if self._is_playing:
            self._set_playing(False)

    def _scrub(self, graph: Graph, point: Point) -> None:
        self._go_to(self._timeline.end_of(graph.turn_at(point[0])))

    def _scrub_by_key(self, key: str) -> bool:
        step = {"left": -1, "right": 1}.get(key)
        if step:
            turn = min(self._review.turn_count, max(0, self._stop.turn + step))
            self._go_to(self._timeline.end_of(turn))
        return step is not None

    def _set_playing(self, is_playing: bool) -> None:
        self._is_playing = is_playing
        self.tasks.cancel()
        if is_playing:
            self._chosen = self._stop if self._later() else Stop()
            self.tasks.start(self._play())  # first, or the review would leave it no time
        self.tasks.start(self._finish_review())

    def _play(self) -> Script:
        while self._is_playing:
            yield from linger(self._timeline.line_at(self._stop))
            while len(self._review.turns) < self._stop.turn:  # there may be a better turn to show
                yield GLANCE
            later = self._later()
            self._chosen, self._is_playing = next(iter(later), self._stop), bool(later)

    def _try_again(self, turn: int) -> None:
        self._go_to(self._stop)
        self.tasks.cancel()
        self.tasks.start(self._open_retry(turn))

    def _open_retry(self, turn: int) -> Script:
        verdict = self._timeline.verdict(turn) or (yield from self._review.weigh(turn - 1))
        retry = Retry(self._review, turn, self._timeline.played(turn), verdict)
        self.stack.push(PlayScene(RetryAttempt(self.services, self._match, retry)))

    def _play_on(self) -> None:
        steps = len(self._timeline.line_at(self._stop).history) - 1
        self.services.play(self._match.branch(steps))

    def _undo(self) -> None:
        self._match.undo()
        self.services.play(self._match)

    def _show_sums(self) -> None:
        told = {
            player: sentences(self._kit.praise(self._match, player, self._names[player - 1]), marks)
            for player, marks in self._marks.items()
        }
        self.stack.push(SumsScene(self.services, self._names, told))

    def _toggle_faces(self) -> None:
        self._shows_faces = not self._shows_faces

    # Drawing

    def draw(self, page: Page) -> None:
        stop, dice = self._stop, self.dice_view(page)
        line = self._timeline.line_at(stop)
        mover = line.mover if stop.turn else None
        draw_line(page, self._kit, line, stop.made)
        self._draw_players(page, line.states[stop.made], mover)
        if self._shows_faces:
            floor = draw_frame(page, DETAILS, PANEL)
            draw_faces_rolled(dice, floor.inflate(-36, -36), self._match, self._names)
        else:
            TurnCard(self._kit, self._timeline, self._names).draw(dice, stop)
            self._draw_graph(page, draw_frame(page, CHART, PANEL).inflate(-32, -14))
        self._draw_steppers(page)
        self._draw_buttons(page)
        heading = msg("Turn {number} of {count}", number=stop.turn, count=self._review.turn_count)
        draw_top(page, heading if stop.turn else msg("The start"), mover or 1, self.back)

    def _draw_players(self, page: Page, state: State, mover: Player | None) -> None:
        kit, options = self._kit, self._match.setup.options

        def entry(player: Player) -> Entry:
            character = self._faces.at_rest(player, USUAL_MOODS[kit.fortune(state, player)])
            score = kit.score(state, player)
            return Entry(player, self._names[player - 1], score, character, player == mover)

        entries = [entry(player) for player in options.seats]
        if options.is_team:
            title = self.services.game_of(self._match).title
            draw_team(page, PLAYERS, entries, title, POSITION.center)
        else:
            draw_scoreboard(page, PLAYERS, entries, POSITION.center)

    def _draw_graph(self, page: Page, room: Box) -> None:
        title, row = Graph.title(self._match.setup.options), room.move_to(height=44)
        page.text(title, row.move_to(width=210), 23, align="left", wrap=True)
        if turning := self._tell_turning_point():
            page.text(turning, row.inset(left=220), 20, GOLD, align="right", wrap=True, aloud=True)
        else:
            page.text(
                msg("By the chance to win. Tap or drag."), row, 18, SOFT, bold=False, align="right"
            )
        box = room.inset(top=50, bottom=4)
        graph = Graph(box, self._review)
        graph.draw(page)
        for turn in sorted({self._turning, self._games_turning} - {0}):
            graph.draw_dot(page, turn)
        graph.draw_cursor(page, self._stop.turn)
        reach, scrub, on_key = box.inflate(16, 12), partial(self._scrub, graph), self._scrub_by_key
        page.add(
            Target(
                "graph",
                title,
                reach,
                lambda: None,
                primary=True,
                is_futile=True,
                slide=scrub,
                on_key=on_key,
            )
        )

    def _tell_turning_point(self) -> Text:
        if not (self._chosen or self._review.done):
            return msg("Looking for the turning point…")
        if self._turning and self._stop.turn == self._games_turning:
            notes = [step.note for step in self._match.steps]
            return review_words.turning_point_line(self._review, self._names, notes)
        if not self._turning or self._stop.turn != self._turning:
            return ""
        mover = self._timeline.played(self._turning).mover
        return msg("{name}’s turning point", name=self._names[mover - 1])

    def _draw_steppers(self, page: Page) -> None:
        here, stops = self._stop, self._timeline.stops()
        earlier, later = [s for s in stops if s < here], [s for s in stops if s > here]
        end = self._timeline.end_of(self._review.turn_count)
        steppers = (
            ("first", msg("The start"), earlier[:1], ("home",)),
            ("previous", msg("One step back"), earlier[-1:], ("pageup", "wheelup")),
            ("next", msg("One step on"), later[:1], ("pagedown", "wheeldown")),
            ("last", msg("The end"), [end] if end > here else [], ("end",)),
        )
        cells = columns(FOOT.move_to(width=POSITION.width), len(steppers) + 1, 14)
        middle = cells.pop(2)
        for cell, (symbol, label, stop, keys) in zip(cells, steppers, strict=True):
            go = partial(self._go_to, stop[0]) if stop else None
            button(page, cell, symbol, label, go, symbol=symbol, keys=keys, guard=Guard.NONE)
        symbol, label = (
            ("pause", msg("Pause")) if self._is_playing else ("play", msg("Play by itself"))
        )
        toggle = partial(self._set_playing, not self._is_playing) if earlier or later else None
        button(page, middle, "play", label, toggle, symbol=symbol, keys=("p",), guard=Guard.BRIEF)

    def _draw_buttons(self, page: Page) -> None:
        row = FOOT.move_to(x=SIDE.x, width=SIDE.width)
        if self._can_undo:
            key, row = row.cut_left(ROUND_BUTTON, gap=14)
            keys = ("u", "ctrl+z")
            round_button(
                page, key.center, "undo", msg("Undo"), self._undo, symbol="undo", keys=keys
            )
        if self._marks:
            key, row = row.cut_left(150, gap=14)
            button(page, key, "sums", msg("My sums"), self._show_sums)
        faces, again = columns(row, 2, 14)
        title = Graph.title(self._match.setup.options)
        label = title if self._shows_faces else msg("Were the dice fair?")
        button(page, faces, "chart", label, self._toggle_faces)
        turn = self._timeline.persons_turn_near(self._stop.turn)
        if turn is None:
            caption = msg("A new game from this turn")
            button(page, again, "play on", msg("Play on"), self._play_on, caption=caption)
            return
        caption = msg("Turn {number}, with the same roll", number=turn)
        action = partial(self._try_again, turn)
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
