"""The pieces on a map: a stop, the row of lands, and the player's stars."""

from collections.abc import Callable
from functools import cache, partial

from game.art.faces import look_art
from game.art.furniture import draw_plate
from game.art.pictograms import CUP
from game.art.rivals import rival_art
from game.art.shapes import at, block, blunt, disc
from game.art.stars import STAR, draw_stars
from game.engine.reactions import Mood
from game.journey.art.signs import emblem_of, sign_of
from game.journey.plan import LANDS, Land, Stop, Tug, is_match, land_of
from game.journey.progress import JourneyProgress
from game.language.messages import Text, msg
from game.players.looks import Look
from game.scene.base import Services
from game.scene.frame import BODY, FREE_BAR
from game.ui.colours import GOLD, INK, PAPER, WHITE, edge_of, mix
from game.ui.geometry import Box, Point, around, columns
from game.ui.page import Action, Guard, Page, Target
from game.ui.widgets import IS_CHOSEN, LOCKED, ON_CREAM, count_stars, keycap

STOP_SIZE, RIVAL_SIZE = 86, 140
WIDEST_INVITATION = 244
LAND_ROW, _ = BODY.centred(width=520).cut_top(66)
PURSE, _ = FREE_BAR.cut_right(168)
SHUT = "#b9bfd8"
TAIL = blunt("M-70-60h140L0 70z", PAPER)


@cache
def _halo(is_square: bool) -> str:
    rings = ((89, WHITE), (81, INK))
    if is_square:
        return "".join(block(4 - r, -r, 2 * r - 8, 2 * r, colour, r - 46) for r, colour in rings)
    return disc(0, 0, 99, WHITE, 0.45) + "".join(disc(0, 0, r, colour) for r, colour in rings)


@cache
def _counter(colour: str, is_square: bool) -> str:
    if is_square:
        return block(-84, -76, 168, 168, edge_of(colour), 34) + block(
            -84, -92, 168, 168, colour, 34
        )
    return disc(0, 8, 90, edge_of(colour)) + disc(0, -8, 90, colour)


def draw_stop(
    page: Page,
    stop: Stop,
    place: Point,
    stars: int,
    landing: float,
    *,
    is_open: bool,
    is_gold: bool,
) -> None:
    """The gold one is ringed and a shut one small, so that they differ in grey too."""
    x, y = place
    size = (
        RIVAL_SIZE if is_match(stop) else STOP_SIZE * (1.14 if is_gold else 1 if is_open else 0.86)
    )
    colour = GOLD if is_gold else PAPER if is_open else SHUT
    if is_open and page.attention.hovered == stop.id:
        colour, y = mix(colour, WHITE, 0.3), y + (2 if page.attention.pressed == stop.id else -3)
    if is_gold:
        page.sprite(_halo(isinstance(stop, Tug)), (x, y + size * 0.04), size * 1.42)
    page.sprite(_counter(colour, isinstance(stop, Tug)), (x, y + size * 0.04), size * 1.08)
    if is_match(stop):
        _draw_rival(page, stop, (x, y), Mood.GLAD if stars else Mood.CALM)
    else:
        page.sprite(sign_of(stop), (x, y), size * 0.8, opacity=1 if is_open else 0.8)
    if stars:
        row = around((x, place[1] + size / 2 + 10), 100, 32)
        page.rounded(row, INK, 16)
        draw_stars(page, row.center, 28, stars, landing)


def _draw_rival(page: Page, stop: Stop, place: Point, mood: Mood) -> None:
    land, (x, y) = land_of(stop), place
    badge = at(68, 56, disc(0, 0, 100, PAPER) + at(0, 0, emblem_of(stop.game), 0.86), 0.3)
    face = disc(0, 0, 78, "#bfe6ff") + at(0, -4, rival_art(land.rival, mood), 0.86)
    page.sprite(face + badge + at(-66, 58, CUP, 0.38), place, RIVAL_SIZE + 8)
    _draw_invitation(page, land.invitation, (x, y - 144))


def _draw_invitation(page: Page, words: Text, foot: Point) -> None:
    """Words that are too long for the bubble take a second line, so that they need not shrink."""
    (x, y), width = foot, page.width_of(words, 21)
    height = 48 if width <= WIDEST_INVITATION else 80
    bubble = around((x, y - height / 2), min(WIDEST_INVITATION, width + 16) + 20, height)
    page.sprite(TAIL, (x, y + 6), 26)
    page.rounded(bubble, PAPER, 20)
    page.text(words, bubble.inflate(-20, 0), 21, INK, wrap=True, aloud=True)


def draw_lands(
    page: Page, journey: JourneyProgress, shown: Land, choose: Callable[[Land], None]
) -> None:
    draw_plate(page, LAND_ROW, PAPER, LAND_ROW.height / 2)
    for land, cell in zip(LANDS, columns(LAND_ROW.inflate(-16, -8), len(LANDS), 4), strict=True):
        id, go = ("land", land.rival), partial(choose, land)
        is_met = land is shown or journey.has_reached(land.stops[0])
        state = IS_CHOSEN if land is shown else "" if is_met else LOCKED
        page.add(
            Target(
                id, land.title, cell, go, guard=Guard.NONE, radius=29, sound="click", state=state
            )
        )
        if land is shown or page.attention.hovered == id:
            page.rounded(cell, INK if land is shown else ON_CREAM, 29)
        page.sprite(rival_art(land.rival), cell.center, 54, opacity=1 if is_met else 0.4)


def draw_purse(page: Page, services: Services, look: Look, dress: Action) -> None:
    label, stars = msg("Dress your die"), count_stars(services.progress.stars)
    page.add(Target("dress", label, PURSE, dress, radius=24, sound="click", state=stars))
    face = keycap(page, "dress", PURSE, PAPER, 24)
    page.sprite(look_art(look), (face.x + 32, face.centery - 3), 50)
    page.sprite(STAR, (face.x + 78, face.centery), 30)
    page.text(str(services.progress.stars), Box(face.x + 96, face.y, 62, face.height), 27, INK)
