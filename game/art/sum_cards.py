"""The card that takes the dice's number further, as a thing that lies on a table."""

from game.art.shapes import at, block, disc
from game.rules.cards import Card
from game.rules.sums import Sign
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER, WHITE, edge_of, mix
from game.ui.geometry import Box, around

FACES = {Sign.PLUS: "#17652b", Sign.MINUS: "#a32052", Sign.TIMES: "#6a2fd0"}
WIDTH, HEIGHT = 184, 108  # every measure here is for a card of this size
WINDOW, WINDOW_AT, LABEL_AT = 58, 49, 33  # the last two from its middle
_SPARKLE = "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7z"


def card_in(room: Box) -> Box:
    """The largest card that fits."""
    scale = min(room.width / WIDTH, room.height / HEIGHT)
    return around(room.center, WIDTH * scale, HEIGHT * scale)


def window_of(box: Box, card: Card) -> Box:
    """Where the dice's number goes."""
    scale, side = box.width / WIDTH, 1 if card.comes_first else -1
    return around(box.move(side * WINDOW_AT * scale, 0).center, WINDOW * scale)


def draw_sum_card(canvas: Canvas, box: Box, card: Card, number: int | None = None) -> None:
    """It lies askew on the rest of its pack. Its window is empty, or shows the dice's `number`."""
    with canvas.in_order(box):
        canvas.still(_draw_card, box, card, number)


def _draw_card(canvas: Canvas, box: Box, card: Card, number: int | None) -> None:
    scale, window = box.width / WIDTH, window_of(box, card)
    placed = f'transform="translate({box.centerx:.1f} {box.centery:.1f}) scale({scale:.3f})"'
    canvas.drawing(f"<g {placed}>{_shapes(card, bool(number))}</g>", box.scale_by(1.14, 1.3))
    if number:
        canvas.text(str(number), window.inflate(-4 * scale, 0), 44 * scale, INK)
    across = -LABEL_AT if card.comes_first else LABEL_AT
    words = around(box.move(across * scale, 0).center, 92 * scale, 60 * scale)
    canvas.text(card.label, words, 44 * scale, WHITE)


def _shapes(card: Card, is_filled: bool) -> str:
    face, side = FACES[card.sign], 1 if card.comes_first else -1
    whole, inside = _rect(0, WIDTH, HEIGHT, 14), _rect(0, WIDTH - 12, HEIGHT - 12, 9)
    window = _rect(side * WINDOW_AT, WINDOW, WINDOW, 12)
    empty = f'fill="{edge_of(face)}" stroke="{PAPER}" stroke-width="3" stroke-dasharray="8 6"'
    filled = f'fill="{PAPER}"'
    sparkles = "".join(
        f'<path d="{_SPARKLE}" fill="{mix(face, WHITE, 0.6)}" transform="translate({x} {y})"/>'
        for x, y in ((-side * 72, -35), (-side * 72, 35))
    )
    return (
        f'<rect {whole} opacity="0.25" transform="translate(0 7) rotate(-5)"/>'
        f'<rect {whole} fill="{mix(face, WHITE, 0.55)}" transform="rotate(-6)"/>'
        f'<rect {whole} fill="{edge_of(PAPER)}" transform="translate(0 3)"/>'
        f'<rect {whole} fill="{PAPER}"/>'
        f'<rect {inside} fill="{face}"/>'
        f"{sparkles}<rect {window} {filled if is_filled else empty}/>"
        f"{'' if is_filled else at(side * WINDOW_AT, 0, _two_dice(face))}"
    )


def _two_dice(face: str) -> str:
    """Faintly, in the empty window, to show what goes there."""
    die, pip = block(-11, -11, 22, 22, mix(face, WHITE, 0.45), 5), edge_of(face)
    one, two = disc(0, 0, 3, pip), disc(-4.5, -4.5, 2.6, pip) + disc(4.5, 4.5, 2.6, pip)
    return at(-10, -8, die + two, turn=-14) + at(10, 9, die + one, turn=12)


def _rect(middle: float, width: float, height: float, radius: float) -> str:
    corner = f'x="{middle - width / 2}" y="{-height / 2}"'
    return f'{corner} width="{width}" height="{height}" rx="{radius}"'
