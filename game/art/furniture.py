"""What stands on every table: wooden frames, the tray, the banner, plates and round buttons.

Cream and gold buttons are `ui.widgets.button`: on a screen that stands in a land it is cream,
unless it is `gold`. A seat's colours are `canvas.seats.of(player)`.
"""

from collections.abc import Hashable

from game.language.messages import Text
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, WHITE, edge_of, mix
from game.ui.geometry import STAGE, Box, Point, around
from game.ui.icons import icon
from game.ui.page import Action, Guard, Page, Target
from game.ui.seat_colours import SeatColours
from game.ui.widgets import RESTING_CREAM, keycap

TABLE_ROOM = STAGE.inset(top=92)  # under the top bar, for a game's own objects

WOOD, GRASS = "#c98a4b", "#3f9a4d"
FRAME_RIM, FRAME_DEPTH, FRAME_RADIUS = 15, 10, 36
ROUND_BUTTON = 60  # across
BANNER_TYPE = 30


def inside_frame(box: Box, rim: float = FRAME_RIM) -> Box:
    """The floor of a frame or a tray, for a layout that is worked out before it is drawn."""
    return box.inflate(-2 * rim, -2 * rim)


def draw_frame(canvas: Canvas, box: Box, floor: str = GRASS, rim: float = FRAME_RIM) -> Box:
    """A wooden frame round a sunken floor, which it returns. Its side shows below the box.

    A small picture of a board takes a thinner `rim`, and all else shrinks with it.
    """
    canvas.still(_draw_frame, box, floor, rim)
    return inside_frame(box, rim)


def _draw_frame(canvas: Canvas, box: Box, floor: str, rim: float) -> None:
    scale, inside = rim / FRAME_RIM, inside_frame(box, rim)
    radius = FRAME_RADIUS * scale
    canvas.shadow(box, radius, (FRAME_DEPTH + 7) * scale)
    canvas.slab(box, WOOD, radius, FRAME_DEPTH * scale)
    shine = box.inset(left=radius, top=4 * scale, right=radius).move_to(height=3 * scale)
    canvas.fill(shine, mix(WOOD, WHITE, 0.35))
    canvas.rounded(inside.move_to(height=2 * radius), edge_of(floor), radius - rim)
    canvas.rounded(inside.inset(top=7 * scale), floor, radius - rim)


def draw_tray(canvas: Canvas, box: Box, colours: SeatColours) -> Box:
    """A frame with a floor in a player's colour, which it returns. Write on it in PAPER."""
    return draw_frame(canvas, box, colours.tray)


def draw_well(canvas: Canvas, box: Box, colours: SeatColours, radius: float = 24) -> None:
    """A hollow in a tray, for a sum or a die's empty place. Write on it in PAPER or GOLD."""
    canvas.rounded(box, colours.well, radius)


def draw_plate(canvas: Canvas, box: Box, colour: str = PAPER, radius: float = 22) -> None:
    """Something to write on over scenery: in INK on cream, or in a seat's `plate_ink`."""
    canvas.shadow(box, radius, 10)
    canvas.slab(box, colour, radius, 6)


def fitted_banner(room: Box, wording: float) -> Box:
    """The middle of its room: wide enough for words of that width, if they can fit."""
    return room.centred(width=min(room.width, max(420, wording + 72)))


def draw_banner(canvas: Canvas, room: Box, words: Text, colours: SeatColours) -> None:
    """It takes as much of its room as the words need. It does not say them."""
    canvas.still(_draw_banner, room, words, colours)


def _draw_banner(canvas: Canvas, room: Box, words: Text, colours: SeatColours) -> None:
    banner = fitted_banner(room, canvas.width_of(words, BANNER_TYPE))
    draw_plate(canvas, banner, colours.plate, banner.height / 2)
    canvas.text(words, banner.inflate(-44, -2), BANNER_TYPE, colours.plate_ink, wrap=True)


def round_button(
    page: Page,
    centre: Point,
    id: Hashable,
    label: Text,
    action: Action | None,
    *,
    symbol: str = "",
    picture: str = "",
    gold: bool = False,
    keys: tuple[str, ...] = (),
    state: Text = "",
    guard: Guard = Guard.FULL,
    sound: str | None = "click",
) -> None:
    """A cream button that shows only an icon named by `symbol`, or a `picture` of its own.

    The label is for the ear. With no action it rests.
    """
    box, radius = around(centre, ROUND_BUTTON), ROUND_BUTTON / 2
    if action:
        target = Target(id, label, box, action, keys, gold, guard, sound=sound, state=state)
        page.add(target._replace(radius=radius))
        page.shadow(box, radius, 9)
        face = keycap(page, id, box, GOLD if gold else PAPER, radius)
    else:
        face = box.move(0, 3)
        page.rounded(face, RESTING_CREAM, radius)
    art, size = (picture, 46) if picture else (icon(symbol, INK), 40)
    page.sprite(art, face.center, size, opacity=1 if action else 0.3)
