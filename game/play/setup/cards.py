"""The cards of a setup: a large character for each seat, with what they play with."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.bodies import Die
from game.art.characters import Character, draw_character
from game.art.lands.scenery import SCENERY
from game.art.players import mark_art
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.language.messages import Text, msg, series
from game.rules.core import Player
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER, WHITE, mix
from game.ui.geometry import Box, around, columns
from game.ui.icons import icon
from game.ui.page import Action, Page, Target
from game.ui.widgets import ON_CREAM, keycap

RADIUS, RIM = 34, 12
KEY_HEIGHT, NAME_HEIGHT = 68, 48


class Fact(NamedTuple):
    """Something about how a seat plays, such as its help or its handicap."""

    pictures: Sequence[str]
    words: Text


class SeatCard(NamedTuple):
    player: Player
    name: Text
    character: Character
    facts: Sequence[Fact]
    tag: Text  # over its name

    def draw(self, page: Page, box: Box, swap: Action, change: Action) -> None:
        """The picture is a short cut for the pointer. The keys get there through the sheet."""
        page.shadow(box, RADIUS, 18)
        page.slab(box, PAPER, RADIUS, 10)
        key, window = box.inset(left=RIM, top=RIM, right=RIM, bottom=RIM + 4).cut_bottom(
            KEY_HEIGHT, gap=10
        )
        id, label = ("face", self.player), msg("Choose player {seat}", seat=self.player)
        page.add(Target(id, label, window, swap, focusable=False, sound="click"))
        self._draw_portrait(page, window, is_glad=page.attention.hovered == id)
        badge = keycap(page, id, around((window.x + 30, window.y + 30), 42), PAPER, 21)
        page.sprite(icon("swap", INK), badge.center, 28)
        self._draw_key(page, key, change)

    def _draw_portrait(self, page: Page, window: Box, is_glad: bool) -> None:
        colours, who = page.seats.of(self.player), self.character.who
        sky = SCENERY[who].sky[0] if isinstance(who, Level) else colours.bright
        ground = draw_backdrop(page, window, mix(sky, WHITE, 0.55), colours.plate, NAME_HEIGHT)
        character = self.character._replace(mood=Mood.GLAD) if is_glad else self.character
        # A die with no hat does not fill its picture, so that is drawn larger.
        is_bare = isinstance(who, Die) and who.hat == "none"
        height = ground.y - window.y + (52 if is_bare else 30)
        draw_character(page, character, (ground.centerx, ground.y + 6), height)
        if self.tag:
            width = min(ground.width - 12, page.width_of(self.tag, 19) + 28)
            tag = around((ground.centerx, ground.y - 10), width, 28)
            page.rounded(tag, INK, 14)
            page.text(self.tag, tag.inflate(-16, 0), 19)
        width = min(ground.width - 16, page.width_of(self.name, 30) + 36)
        mark, words = ground.centred(width=width).inset(top=4).cut_left(22, gap=8)
        page.sprite(mark_art(self.player, colours.plate_ink), mark.center, mark.width)
        page.text(self.name, words, 30, colours.plate_ink, wrap=True)

    def _draw_key(self, page: Page, box: Box, change: Action) -> None:
        id, label = ("seat", self.player), msg("Change {name}", name=self.name)
        facts = self.facts or [Fact([icon("gear", INK)], msg("Change"))]
        state = series(self.tag, *(fact.words for fact in self.facts))
        page.add(Target(id, label, box, change, sound="click", state=state))
        face = keycap(page, id, box, ON_CREAM).inflate(-12, 0)
        widths = [max(70, page.width_of(fact.words, 19)) for fact in facts]
        for fact, cell in zip(facts, columns(face, widths, 8), strict=True):
            words, above = cell.inset(top=4, bottom=3).cut_bottom(24)
            row = above.centred(width=min(above.width - 14, 32 * len(fact.pictures)))
            for art, place in zip(fact.pictures, columns(row, len(fact.pictures), 0), strict=True):
                page.sprite(art, place.center, 36)
            page.text(fact.words, words, 19, INK)


def draw_backdrop(canvas: Canvas, window: Box, sky: str, ground: str, height: float) -> Box:
    """Behind a character. Returns the ground, which is of that height."""
    radius, (floor, _) = RADIUS - RIM, window.cut_bottom(height)
    canvas.rounded(window, sky, radius)
    canvas.rounded(floor, ground, radius)
    canvas.fill(floor.move_to(height=radius), ground)
    return floor
