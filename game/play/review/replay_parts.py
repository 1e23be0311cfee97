"""The parts of a replay that only show: the position, a turn's card, and the faces rolled."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.charts import draw_faces
from game.art.dice import TILTS, DiceView
from game.art.players import card_boxes, draw_name
from game.engine import review_words
from game.engine.match import Match
from game.engine.review import Turn
from game.engine.tasks import Script
from game.engine.timeline import Stop, Timeline, TurnMoves
from game.language.messages import Text, msg
from game.play.kit import Kit
from game.rules.core import Rolloff, State
from game.rules.sums import MINUS, number_text
from game.ui.canvas import Align, Canvas
from game.ui.colours import GOLD, PAPER, SOFT
from game.ui.geometry import STAGE, Box, grid
from game.ui.page import Page

FOOT, _BODY = STAGE.inset(left=24, top=96, right=24, bottom=22).cut_bottom(60, gap=16)
POSITION, SIDE = _BODY.cut_left(_BODY.height, gap=24)
TURN, CHART = SIDE.cut_top(288, gap=16)
GLANCE = 0.1  # seconds


def linger(line: TurnMoves[State]) -> Script:
    """Time to take in a stop. It is many short pauses, since a click skips the present one."""
    seconds = 1.1 if len(line.steps) > 1 else 4 if line.instead_of else 1.8
    yield from [GLANCE] * round(seconds / GLANCE)


def draw_line(page: Page, kit: "Kit[State]", line: TurnMoves[State], made: int) -> None:
    page.panel(POSITION)
    with page.in_order(POSITION):
        kit.draw_line(page, POSITION.inflate(-36, -36), line, made)


class TurnCard(NamedTuple):
    """The dice, the scores, what was played, and the review's word on it."""

    kit: "Kit[State]"
    timeline: Timeline[State]
    names: Sequence[Text]

    def draw(self, dice: DiceView, stop: Stop) -> None:
        canvas, room = dice.canvas, TURN.inflate(-48, -28)
        canvas.panel(TURN)
        if not stop.turn:
            canvas.text(self._tell_start(), room, 28, wrap=True, aloud=True)
            return
        kit, line, verdict = self.kit, self.timeline.line_at(stop), self.timeline.verdict(stop.turn)
        rolled, row = line.rolled, room.inset(top=84).move_to(height=36)
        name = self.names[rolled.mover - 1]
        pitch = min(72, 300 / len(rolled.dice))
        with canvas.in_order(room.move_to(width=64 + pitch * (len(rolled.dice) - 1))):
            for place, face in enumerate(rolled.dice):
                dice.die(
                    face, (room.x + 32 + pitch * place, room.y + 38), pitch * 7 / 9, TILTS[place]
                )
        self._draw_scores(canvas, room, [*line.history, *line.states[1 : stop.made + 1]])
        if stop.is_better:
            canvas.text(
                kit.tell_better(rolled, line.moves, name), row, 27, GOLD, align="left", aloud=True
            )
            if self.timeline.is_persons(stop.turn):  # the reasons speak to the player
                why = row.move(0, 44).move_to(height=124)
                canvas.text(
                    kit.explain_better(line),
                    why,
                    24,
                    bold=False,
                    align="left",
                    wrap=True,
                    aloud=True,
                )
            return
        made = line.steps[: stop.made]
        told = kit.tell_turn(rolled, made, name) if made else msg("{name} rolled.", name=name)
        canvas.text(told, row, 27, align="left", aloud=True)
        tries = kit.tell_tries(self.timeline.match.steps[len(line.history) - 2])
        canvas.text(tries, row.move(0, 36), 21, GOLD, align="left", aloud=True)
        if verdict:
            _draw_verdict(canvas, row.move(0, 98), verdict, name)
        else:
            waiting = msg("Looking at this turn…")
            canvas.text(waiting, row.move(0, 98), 21, SOFT, bold=False, align="left")

    def _tell_start(self) -> Text:
        match = self.timeline.match
        if match.state.starter is None:
            return msg("Nobody has started yet.")
        rolloffs = [event for event in match.events if isinstance(event, Rolloff)]
        name = self.names[match.state.starter - 1]
        if not rolloffs:
            return msg("{name} starts.", name=name)
        high, low, *_ = sorted(rolloffs[-1].dice, reverse=True)
        return msg("{name} starts, with a {high} against a {low}.", name=name, high=high, low=low)

    def _draw_scores(self, canvas: Canvas, room: Box, states: Sequence[State]) -> None:
        options = states[0].options
        corner, _ = room.inset(top=2).move_to(height=70).cut_right(310)
        cells = grid(corner, 1 + (options.players > 2), 2, 2)
        for player, cell in zip(() if options.is_team else options.seats, cells, strict=False):
            figure, row = self.kit.standing(states, player).figure, cell.inflate(-8, 0)
            name = self.names[player - 1] if options.players <= 2 else ""
            draw_name(canvas, row.move_to(width=row.width - 70), player, name, 23)
            align: Align = "right" if name else "centre"
            canvas.text(number_text(figure), row, 28, align=align)


def draw_faces_rolled(dice: DiceView, room: Box, match: Match, names: Sequence[Text]) -> None:
    counts = {player: match.faces_rolled(player) for player in match.setup.options.seats}
    most = max((n for faces in counts.values() for n in faces.values()), default=0)
    for player, part in card_boxes(room, len(counts), 48).items():
        heading = msg("{name} rolled", name=names[player - 1])
        draw_name(dice.canvas, part.move_to(height=32), player, heading, 22)
        bars = part.inset(top=36, bottom=26)
        draw_faces(dice, bars, player, counts[player], most)
    comfort = msg("Everyone rolls the same dice. Even fair dice give bumpy bars in one game.")
    footnote, _ = room.move(0, 4).cut_bottom(24)
    dice.canvas.text(comfort, footnote, 18, SOFT, bold=False)


def _draw_verdict(canvas: Canvas, first: Box, verdict: Turn, name: Text) -> None:
    canvas.text(msg("Chance to win"), first.move(0, -27), 17, SOFT, bold=False, align="right")
    lost = _points(-verdict.loss) if verdict.has_better else ""
    lines = (
        (msg("Luck"), review_words.luck_line(verdict, name), _points(verdict.luck)),
        (msg("Move"), review_words.move_line(verdict, name), lost),
    )
    for index, (label, words, points) in enumerate(lines):
        row = first.move(0, 38 * index)
        canvas.text(label, row, 22, SOFT, align="left")
        sentence = row.inset(left=74, right=86)
        canvas.text(words, sentence, 22, bold=False, align="left", aloud=True)
        canvas.text(points, row, 22, PAPER, align="right")


def _points(change: float) -> Text:
    """A change in the chance to win."""
    percent = round(100 * change)
    signed = f"{percent:+}".replace("-", MINUS) if percent else 0
    return msg("{percent}%", percent=signed)
