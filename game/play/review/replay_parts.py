"""The parts of a replay that only show: the position, a turn's card, and the faces rolled."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.art.charts import draw_faces
from game.art.dice import TILTS, DiceView
from game.art.furniture import draw_banner, draw_frame, round_button
from game.art.players import draw_name
from game.engine import review_words
from game.engine.match import Match
from game.engine.review import Turn
from game.engine.tasks import Script
from game.engine.timeline import Stop, Timeline, TurnMoves
from game.language.messages import Text, msg
from game.play.kit import Kit
from game.rules.core import Player, Roll, Rolloff, State
from game.rules.sums import MINUS
from game.scene.frame import LEFT_CORNER
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, PAPER, SOFT
from game.ui.geometry import STAGE, Box, columns
from game.ui.page import Action, Page

FOOT, _body = STAGE.inset(left=24, top=8, right=24, bottom=22).cut_bottom(60, gap=24)
_left, SIDE = _body.cut_left(526, gap=24)
POSITION, _ = _left.cut_bottom(_left.width - 6)
BANNER = _left.inset(left=76, top=6, right=76).move_to(height=56)
SPEECH = (_left.right - 30, LEFT_CORNER[1])
PLAYERS, DETAILS = SIDE.cut_top(196, gap=4)
TURN, CHART = DETAILS.cut_top(216, gap=20)
GLANCE = 0.1  # seconds


def linger(line: TurnMoves[State]) -> Script:
    """Time to take in a stop. It is many short pauses, since a click skips the present one."""
    seconds = 1.1 if len(line.steps) > 1 else 4 if line.instead_of else 1.8
    yield from [GLANCE] * round(seconds / GLANCE)


def draw_line(page: Page, kit: "Kit[State]", line: TurnMoves[State], made: int) -> None:
    with page.in_order(POSITION):
        kit.draw_line(page, POSITION, line, made)


def draw_top(page: Page, heading: Text, mover: Player, back: Action) -> None:
    """Over the position, which leaves the other side to the players."""
    round_button(page, LEFT_CORNER, "back", msg("Back"), back, symbol="previous")
    draw_banner(page, BANNER, heading, page.seats.of(mover))
    page.say_first(heading)


class TurnCard(NamedTuple):
    """The dice, what was played, and the review's word on it, in the mover's colour."""

    kit: "Kit[State]"
    timeline: Timeline[State]
    names: Sequence[Text]

    def draw(self, dice: DiceView, stop: Stop) -> None:
        canvas, kit, line = dice.canvas, self.kit, self.timeline.line_at(stop)
        floor = canvas.seats.of(line.mover).well if stop.turn else canvas.felt
        room = draw_frame(canvas, TURN, floor).inset(left=18, top=12, right=18, bottom=4)
        if not stop.turn:
            canvas.text(self._tell_start(), room, 28, wrap=True, aloud=True)
            return
        rolled, name = line.rolled, self.names[line.mover - 1]
        roll = self.timeline.match.steps[len(line.history) - 2]
        assert isinstance(roll.event, Roll)
        faces = roll.event.dice
        top, below = room.cut_top(64)
        thrown, words = top.cut_left(min(260, 60 * len(faces)), gap=12)
        with canvas.in_order(thrown):
            cells = columns(thrown, len(faces), 0)
            for face, cell, tilt in zip(faces, cells, TILTS, strict=False):
                dice.die(face, cell.center, cell.width * 0.8, tilt)
        write = partial(canvas.text, align="left", wrap=True, aloud=True)
        if stop.is_better:
            write(kit.tell_better(rolled, line.moves, name), words, 26, GOLD)
            if self.timeline.is_persons(stop.turn):  # the reasons speak to the player
                write(kit.explain_better(line), below, 23, bold=False)
            return
        made = line.steps[: stop.made]
        told = kit.tell_turn(rolled, made, name) if made else msg("{name} rolled.", name=name)
        write(told, words, 26)
        tries, below = below.cut_top(42)
        write(kit.tell_tries(roll), tries.inset(right=150), 20, GOLD)
        first, _ = below.cut_top(32)
        if verdict := self.timeline.verdict(stop.turn):
            _draw_verdict(canvas, first, verdict, name)
        else:
            canvas.text(msg("Looking at this turn…"), first, 21, SOFT, bold=False, align="left")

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


def draw_faces_rolled(dice: DiceView, room: Box, match: Match, names: Sequence[Text]) -> None:
    counts = {player: match.faces_rolled(player) for player in match.setup.options.seats}
    most = max((n for faces in counts.values() for n in faces.values()), default=0)
    for player, part in enumerate(columns(room, len(counts), 18), start=1):
        heading = msg("{name} rolled", name=names[player - 1])
        draw_name(dice.canvas, part.move_to(height=32), player, heading, 22)
        bars = part.inset(top=36, bottom=26)
        draw_faces(dice, bars, player, counts[player], most)
    comfort = msg("Everyone rolls the same dice. Even fair dice give bumpy bars in one game.")
    footnote, _ = room.move(0, 4).cut_bottom(24)
    dice.canvas.text(comfort, footnote, 18, SOFT, bold=False)


def _draw_verdict(canvas: Canvas, first: Box, verdict: Turn, name: Text) -> None:
    canvas.text(msg("Chance to win"), first.move(0, -24), 17, SOFT, bold=False, align="right")
    lost = _points(-verdict.loss) if verdict.has_better else ""
    lines = (
        (msg("Luck"), review_words.luck_line(verdict, name), _points(verdict.luck)),
        (msg("Move"), review_words.move_line(verdict, name), lost),
    )
    for index, (label, words, points) in enumerate(lines):
        row = first.move(0, 32 * index)
        canvas.text(label, row, 22, SOFT, align="left")
        sentence = row.inset(left=74, right=86)
        canvas.text(words, sentence, 22, bold=False, align="left", aloud=True)
        canvas.text(points, row, 22, PAPER, align="right")


def _points(change: float) -> Text:
    """A change in the chance to win."""
    percent = round(100 * change)
    signed = f"{percent:+}".replace("-", MINUS) if percent else 0
    return msg("{percent}%", percent=signed)
