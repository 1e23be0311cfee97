"""Terragon Takeover's picture on the menu, and its pages of rules."""

from collections import Counter

from game.art.dice import DiceView, in_a_row
from game.art.players import mark_art
from game.art.shapes import at
from game.games.terragon.views.table import BARRED_SPACE, LEGAL_SPACE, TableView
from game.games.terragon.views.tiles import draw_tile, tile_art
from game.language.messages import msg, plural
from game.play.kit import RulesPage
from game.rules.core import Player
from game.rules.hexes import MIDDLE, neighbours
from game.rules.terragon import OPENING_HANDS, Colour, Hand, TerragonOptions
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, rows

SEA = "#49c4ec"
AROUND = (Colour.TEAL, Colour.RED, Colour.PURPLE, Colour.YELLOW, Colour.PINK, Colour.GREEN)
FLOWER = {MIDDLE: Colour.BLUE, **dict(zip(neighbours(MIDDLE), AROUND, strict=True))}
CLEARS = dict.fromkeys([MIDDLE, (1, 0), (0, 1)], Colour.CLEAR)


def draw_cover(dice: DiceView, box: Box) -> None:
    """The tile that will close a ring is on its way, and the one in the middle has seen it."""
    canvas, gap = dice.canvas, (0, 1)
    canvas.rounded(box, SEA, box.height / 12)
    island = box.centred(width=min(box.width * 0.9, box.height * 1.35), height=box.height * 0.96)
    view = TableView.on_an_island(canvas, island, FLOWER)
    view.stamp(LEGAL_SPACE, [gap])
    view.tiles({space: FLOWER[space] for space in FLOWER if space != gap}, {MIDDLE: gap})
    (x, y), radius = view.camera.centre_of(gap), view.camera.radius
    view.sprite(at(0, 0, tile_art(FLOWER[gap]), turn=18), (x + radius * 1.1, y + radius * 0.1), 1.1)


def _draw_hand(canvas: Canvas, centre: Point, player: Player, hand: Hand) -> None:
    mark, *places = in_a_row((centre[0] - 14, centre[1]), 5, 94)
    canvas.sprite(mark_art(player, canvas.seats.of(player).bright), mark, 38)
    for (colour, count), (x, y) in zip(Counter(hand).items(), places, strict=True):
        for height in (14, 0, -14)[:count]:
            draw_tile(canvas, colour, (x, y + height), 42)


def _draw_hands(dice: DiceView, box: Box) -> None:
    island = around(box.center, 300, box.height - 240)
    TableView.on_an_island(dice.canvas, island, CLEARS).tiles(CLEARS)
    for player, y in ((1, box.top + 50), (2, box.bottom - 50)):
        _draw_hand(dice.canvas, (box.centerx, y), player, OPENING_HANDS[player - 1])


def _draw_head_start(dice: DiceView, box: Box) -> None:
    hands = TerragonOptions(tiles=(12, 9)).hands
    for player, (hand, half) in enumerate(zip(hands, rows(box, 2, 0), strict=True), start=1):
        _draw_hand(dice.canvas, (half.centerx, half.centery - 24), player, hand)
        words = plural("{count} tile", "{count} tiles", len(hand))
        dice.canvas.text(words, half.centred(height=40).move(0, 64), 28)


def _draw_colour_rule(dice: DiceView, box: Box) -> None:
    table = CLEARS | {(1, -1): Colour.RED, (-1, 1): Colour.BLUE}
    barred = [space for space in neighbours((1, -1)) if space not in table]
    free = [(-1, 0), (2, 0), (1, 1), (0, 2), (-1, 2)]
    caption, picture = box.cut_bottom(40, gap=10)
    view = TableView.on_an_island(dice.canvas, picture, [*table, *barred, *free])
    view.stamp(BARRED_SPACE, barred)
    view.stamp(LEGAL_SPACE, free)
    view.tiles(table)
    dice.canvas.text(msg("No red tile may go on a cross"), caption, 24)


def _draw_capture(dice: DiceView, box: Box) -> None:
    gap = (0, 1)
    caption, picture = box.cut_bottom(40, gap=10)
    view = TableView.on_an_island(dice.canvas, picture, FLOWER)
    view.capturing(gap, 1)
    view.tiles({space: colour for space, colour in FLOWER.items() if space != gap}, {MIDDLE: gap})
    dice.canvas.text(msg("A tile here captures the middle"), caption, 24)


def _draw_danger(dice: DiceView, box: Box) -> None:
    hand, words = AROUND[:4], msg("Roll 6 and hold 4? Capture 3 to stay in.")
    dice.die(6, (box.centerx, box.y + 100), 130, -6)
    for colour, place in zip(
        hand, in_a_row((box.centerx, box.y + 280), len(hand), 96), strict=True
    ):
        draw_tile(dice.canvas, colour, place, 50)
    caption, _ = box.inset(bottom=20).cut_bottom(70)
    dice.canvas.text(words, caption, 26, wrap=True)


def _draw_rocks(dice: DiceView, box: Box) -> None:
    gap, rocks = (0, 1), [(1, -1), (-1, 0)]
    view = TableView.on_an_island(dice.canvas, box, FLOWER)
    view.capturing(gap, 1)
    tiles = {space: colour for space, colour in FLOWER.items() if space not in (gap, *rocks)}
    view.tiles(tiles, {MIDDLE: gap}, rocks=rocks)


def draw_loop(canvas: Canvas, box: Box) -> None:
    """Two spaces in a ring of eight tiles, each of which captures the other when it is filled."""
    pair = (MIDDLE, (1, 0))
    ring = sorted({near for space in pair for near in neighbours(space)} - set(pair))
    view = TableView.on_an_island(canvas, box, ring)
    view.tiles(dict(zip(ring, Colour, strict=False)) | {MIDDLE: Colour.CLEAR}, {MIDDLE: pair[1]})
    view.stamp(LEGAL_SPACE, pair[1:])
    view.rings(pair)


def _draw_standstill(dice: DiceView, box: Box) -> None:
    caption, picture = box.cut_bottom(40, gap=10)
    draw_loop(dice.canvas, picture)
    words = msg("These two can capture each other for ever")
    dice.canvas.text(words, caption, 24)


RULES_PAGES = (
    RulesPage(
        msg("Take your tiles"),
        (
            msg("Each player has 12 tiles: three each of four colours."),
            msg("The starter lays the three clear tiles together, in any shape, and goes first."),
            msg("The last player with tiles in hand wins."),
        ),
        _draw_hands,
        msg("Our ruling: both hands lie open, so that everyone can see them."),
    ),
    RulesPage(
        msg("Roll, and place tiles"),
        (
            msg("Roll the die. Place exactly that many tiles, one at a time."),
            msg("A tile may not lie next to a tile of its own colour."),
            msg("Once it is in a hand, clear is a colour like any other."),
        ),
        _draw_colour_rule,
        msg(
            "Our ruling: a tile goes on an empty space that touches at least one tile. The table "
            "has no edge."
        ),
    ),
    RulesPage(
        msg("Capture"),
        (
            msg("When your tile closes the ring round a tile next to it, you capture that tile."),
            msg("It joins your hand at once, and you can place it in the same turn."),
            msg("One tile can capture several. A surrounded tile that it does not touch stays."),
        ),
        _draw_capture,
        msg(
            "Our ruling: you must capture, whatever the colour. The tile that you have just "
            "placed stays, even if it fills a hole."
        ),
    ),
    RulesPage(
        msg("Never run out"),
        (
            msg("If you place your last tile and it captures nothing, you lose."),
            msg("If you roll as many as you hold, or more, play on! Captures can save you."),
        ),
        _draw_danger,
    ),
    RulesPage(
        msg("The standstill"),
        (
            msg("Sometimes players capture the same spaces again and again, and nobody runs out."),
            msg(
                "The house rule “No refills” stops that: an emptied space stays empty for the turn."
            ),
        ),
        _draw_standstill,
        msg(
            "Our ruling: count the table after each turn. When six turns in a row bring no new "
            "highest count, the bigger hand wins. Equal hands draw."
        ),
    ),
    RulesPage(
        msg("A head start"),
        (
            msg("Is one of you much stronger? That player can begin with 8 to 11 tiles, not 12."),
            msg("One tile each of their first colours stays in the box."),
            msg("Choose it when you set up a game."),
        ),
        _draw_head_start,
        msg("The head start is our own idea. It is not in the published rules."),
    ),
    RulesPage(
        msg("Rocks"),
        (
            msg("No tile goes on a rock, and a rock is never captured."),
            msg("A rock closes a side of a ring, as a tile would."),
            msg("A new tile must still touch a tile. If none of yours fits, you lose."),
        ),
        _draw_rocks,
        msg("Rocks are our own idea. They are not in the published rules."),
    ),
)
