"""The mover's tray: their die, and a hexagon for each tile that it asks for."""

from game.art.dice import TILTS, DiceView, in_a_row
from game.art.effects import on_arc
from game.art.hexagons import hexagon
from game.art.shapes import disc, line
from game.ui.canvas import Canvas
from game.ui.colours import DANGER, INK, PAPER, edge_of, mix
from game.ui.geometry import STAGE, Box, Point
from game.ui.motion import between, ease_both, phase, spring

DIE_SIDE, THROWN_SIDE = 66, 104
THROW = 265, 130  # from the middle of the stage to where the die stops, which is mostly bare sand
PITCH = 39
SPENT = hexagon("none", mix(PAPER, INK, 0.3), 11, 92)
UNPAID = hexagon(DANGER, INK, 11, 92) + line("M0-42V6", INK, 22) + disc(0, 42, 13, INK)


def die_place(tray: Box) -> Point:
    return tray.x + 52, tray.centery - 3


def to_place_art(colour: str) -> str:
    return hexagon(colour, edge_of(colour), 11, 92)


def draw_die(dice: DiceView, tray: Box, face: int, tumble: float, fetched: float) -> None:
    """It is thrown from the tray across the table, is seen there, and is fetched back."""
    home = die_place(tray)
    far = STAGE.move(THROW[0] if home[0] < STAGE.centerx else -THROW[0], THROW[1]).center
    if not fetched:
        dice.rolled(face, far, THROWN_SIDE, 0, tumble, hand=home)
    elif fetched < 1:
        share = ease_both(fetched)
        zoom = between(1, DIE_SIDE / THROWN_SIDE, share)
        dice.die(face, on_arc(far, home, share), THROWN_SIDE, TILTS[0], zoom=zoom)
    else:
        dice.die(face, home, DIE_SIDE, TILTS[0])


def draw_countdown(
    canvas: Canvas, tray: Box, colour: str, rolled: int, left: int, unpaid: int, arrival: float
) -> None:
    """Each is full until its tile is placed. The `unpaid` ones need a capture first."""
    x, y = tray.inset(left=100, right=8).center
    across = rolled if rolled <= 3 else (rolled + 1) // 2
    heights = [y] if rolled <= 3 else [y - PITCH / 2 - 1, y + PITCH / 2 + 1]
    places = [place for height in heights for place in in_a_row((x, height), across, PITCH)]
    for number, place in enumerate(places[:rolled]):
        art = SPENT if number >= left else UNPAID if number < unpaid else to_place_art(colour)
        if shown := phase(arrival, number / 12, number / 12 + 0.5):
            canvas.sprite(art, place, PITCH + 3, zoom=spring(shown))
