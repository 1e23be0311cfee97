"""Who is at the table and how they stand: characters, name and score plates, and the lead bar."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.characters import Character, draw_bubble, draw_character
from game.art.crowns import draw_crowns, row_of_places
from game.art.pictograms import STAR
from game.art.players import mark_art
from game.engine.rounds import Crowns
from game.language.messages import Text
from game.rules.core import Player
from game.rules.sums import number_text
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER, WHITE
from game.ui.geometry import Box, Point, columns

BAR_HEIGHT, BAR_RIM = 30, 5
CROWNS_HEIGHT, CROWN_SIZE = 28, 38  # kept free above each plate, and a crown's square
LOW_PLATE = 72
BUBBLE_HEIGHT = 32  # of one line, over the hats and ears of a row
HIDDEN_FEET = 20  # three or four stand behind their plates, to be larger
HAT_ROOM = 16  # above the box, which only the tip of a hat reaches into
PLATE_RADIUS = 20
TEAM_PLATE = "#23822c"
LEAST_SHARE = 0.2  # of an even share of the bar, so that nobody vanishes from it


class Entry(NamedTuple):
    """A seat on the scoreboard. At a table, `PlayArea.entry(player, score)` makes it."""

    player: Player
    name: Text
    score: int
    character: Character
    has_turn: bool = False
    crowns: Crowns | None = None  # of the whole table


def draw_scoreboard(
    canvas: Canvas, box: Box, entries: Sequence[Entry], looks_at: Point | None = None
) -> None:
    """For two to four players, in about 620 by 240. The bar lies along the foot of the box.

    All eyes are on `looks_at`, as in `draw_character`. Whatever is said stays inside the box.
    """
    bar, room = box.cut_bottom(BAR_HEIGHT)
    plates = plate_boxes(box, len(entries))
    if len(entries) == 2:
        height = min(room.height, room.width * 0.34)
        places = [(x, bar.y) for x in (room.x + height * 0.44, room.right - height * 0.44)]
        speech = Box(plates[1].x - 14, room.y, plates[2].right - plates[1].x + 28, 54)
    else:
        height = plates[1].y - room.y + HIDDEN_FEET + HAT_ROOM
        places = [(plate.centerx, plate.y + HIDDEN_FEET) for plate in plates.values()]
        speech, _ = room.cut_top(BUBBLE_HEIGHT)
    canvas.still(draw_lead_bar, bar.inflate(-60, 0), tuple(entry.score for entry in entries))
    for entry, feet in zip(entries, places, strict=True):
        draw_character(canvas, entry.character, feet, height, looks_at)
        draw_score_plate(canvas, plates[entry.player], entry)
    for entry, (x, y) in zip(entries, places, strict=True):
        draw_bubble(canvas, entry.character.words, speech, (x, y - height / 2))


@lru_cache(maxsize=4)
def plate_boxes(box: Box, count: int) -> Mapping[Player, Box]:
    """Where `draw_scoreboard` puts each plate, as for a number that flies to it."""
    _, room = box.cut_bottom(BAR_HEIGHT, gap=12)
    if count == 2:
        row = room.cut_bottom(min(112, room.height - CROWNS_HEIGHT))[0].centred(
            width=box.width * 0.45
        )
    else:
        row, _ = room.cut_bottom(50 if count == 3 else LOW_PLATE)
    return dict(enumerate(columns(row, count, 12), start=1))


def draw_team(
    canvas: Canvas, box: Box, members: Sequence[Entry], label: Text, looks_at: Point | None = None
) -> None:
    """One to four who share a score, which is on a plate of its own. They have no lead bar."""
    plate = team_plate(box)
    room = box.inset(right=plate.width + 16)
    names, above = room.cut_bottom(40 + 6)
    cells = columns(names.centred(width=min(room.width, 210 * len(members))), len(members), 8)
    height = min(above.height - BUBBLE_HEIGHT / 2, cells[0].width * 1.25)
    for member, cell in zip(members, cells, strict=True):
        draw_character(canvas, member.character, (cell.centerx, cell.y + 4), height, looks_at)
        name = cell.inset(bottom=6)
        _draw_base(canvas, name, canvas.seats.of(member.player).plate, member.has_turn)
        canvas.text(member.name, name.inflate(-20, 0), 23, WHITE, wrap=True)
    _draw_tall_plate(canvas, plate, TEAM_PLATE, members[0].score)
    canvas.text(label, _heading_of(plate).inflate(-16, 0), 23, WHITE)
    speech, _ = box.cut_top(BUBBLE_HEIGHT)
    for member, cell in zip(members, cells, strict=True):
        draw_bubble(canvas, member.character.words, speech, cell.center)


def team_plate(box: Box) -> Box:
    return box.cut_right(160)[0].inset(bottom=6).cut_bottom(112)[0]


def draw_score_plate(canvas: Canvas, box: Box, entry: Entry) -> None:
    """The name over the score or, in a box under 60 high, beside it. The mover's has a rim."""
    canvas.still(_draw_score_plate, box, entry.player, entry.name, entry.score, entry.has_turn)
    if entry.crowns:
        canvas.still(_draw_crowns_over, box, entry.player, entry.crowns)


def _draw_crowns_over(canvas: Canvas, plate: Box, player: Player, crowns: Crowns) -> None:
    """A character stands behind a low plate, so there they are piled up beside it."""
    won = crowns.won[player - 1]
    if plate.height > LOW_PLATE:
        row = plate.move(0, -CROWN_SIZE - 1).move_to(height=CROWN_SIZE)
        places = row_of_places(row, crowns.places)
    else:
        count = crowns.places if len(crowns.won) == 2 else won  # a crowd has no room for more
        places = [(plate.x + 12, plate.y - 20 - 29 * number) for number in range(count)]
    draw_crowns(canvas, places, CROWN_SIZE, won)


def _draw_score_plate(
    canvas: Canvas, box: Box, player: Player, name: Text, score: int, has_turn: bool
) -> None:
    colours = canvas.seats.of(player)
    if box.height < 60:
        _draw_base(canvas, box, colours.plate, has_turn)
        figure, heading = box.inset(left=4, right=10).cut_right(box.height * 1.15)
        canvas.text(number_text(score), figure, box.height * 0.74, colours.plate_ink)
    else:
        _draw_tall_plate(canvas, box, colours.plate, score, has_turn)
        heading = _heading_of(box)
    line = heading.inset(left=9, top=3, right=10)
    if canvas.width_of(name, 24) < 2 * line.width:  # a longer one needs the mark's room
        mark, line = line.cut_left(15, gap=3)
        canvas.sprite(mark_art(player, colours.plate_ink), mark.center, mark.width)
    canvas.text(name, line, 24, colours.plate_ink, wrap=True)


def _draw_base(canvas: Canvas, box: Box, colour: str, has_turn: bool) -> None:
    if has_turn:
        canvas.rounded(box.inflate(10, 15).move(0, 2.5), WHITE, PLATE_RADIUS + 5)
        canvas.rounded(box.inflate(4, 9).move(0, 2.5), INK, PLATE_RADIUS + 2)
    canvas.slab(box, colour, PLATE_RADIUS, 5)


def _heading_of(plate: Box) -> Box:
    return plate.move_to(height=max(36, plate.height * 0.34))


def _draw_tall_plate(
    canvas: Canvas, box: Box, colour: str, score: int, has_turn: bool = False
) -> None:
    _draw_base(canvas, box, colour, has_turn)
    face = box.inset(top=_heading_of(box).height)
    canvas.rounded(face, PAPER, PLATE_RADIUS)
    canvas.fill(face.move_to(height=face.height / 2), PAPER)
    canvas.text(number_text(score), face.inflate(-12, 0), face.height * 0.8, INK)


def shares_of(scores: Sequence[float]) -> list[float]:
    """Of the lead bar. A lead shows larger than it is, since a few points decide a game."""
    mean = sum(scores) / len(scores)
    weights = [max(LEAST_SHARE, 1 + (score - mean) / max(10, mean * 0.6)) for score in scores]
    return [weight / sum(weights) for weight in weights]


def draw_lead_bar(canvas: Canvas, box: Box, scores: Sequence[float]) -> None:
    """Each seat has its share of it, in order, and the star sits on the leader's."""
    canvas.rounded(box, INK, box.height / 2)
    track = box.inflate(-2 * BAR_RIM, -2 * BAR_RIM)
    shares = shares_of(scores)
    parts = columns(track, shares, 4)
    for player, part in enumerate(parts, start=1):
        colours = canvas.seats.of(player)
        canvas.rounded(part, colours.bright, track.height / 2)
    leaders = [part for part, score in zip(parts, scores, strict=True) if score == max(scores)]
    for player, part in enumerate(parts, start=1):
        if [part] != leaders:
            canvas.sprite(mark_art(player, INK), part.center, track.height * 0.7)
    if len(leaders) == 1:
        canvas.sprite(STAR, leaders[0].center, box.height * 1.6)
