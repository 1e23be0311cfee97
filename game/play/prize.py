"""The screen after a tutorial, a puzzle, a challenge or a round: what was won, and the way on."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.art.effects import CONFETTI_SECONDS, draw_confetti
from game.language.messages import Text, msg
from game.scene.audio import Music
from game.scene.base import Pointing, Scene, Services
from game.scene.frame import CORNER_BUTTON
from game.ui.colours import GOLD
from game.ui.geometry import STAGE, Box
from game.ui.page import Action, Page
from game.ui.widgets import button

TITLE = STAGE.centred(width=660).inset(top=24).move_to(height=84)
CHEERS = {1: msg("Solved!"), 2: msg("Well done!"), 3: msg("Brilliant!")}  # by the stars won


class Award(Protocol):
    """The middle of the screen: what was won, and why."""

    def draw(self, page: Page, box: Box, progress: float) -> None:
        """`progress` runs from 0 to 1 as the screen arrives."""


class Choice(NamedTuple):
    id: str
    label: Text
    action: Action
    picture: str = ""
    sign: str = ""
    caption: Text = ""


class Layout(NamedTuple):
    """The room for an award, and for the buttons in a row below it."""

    award: Box
    way_on: Box
    left: Box = Box()
    right: Box = Box()


def _tutorial_layout() -> Layout:
    award, foot = STAGE.centred(width=980).inset(top=136).cut_top(420, gap=34)
    return Layout(award, foot.centred(width=340).move_to(height=84))


def _stars_layout() -> Layout:
    award, foot = STAGE.centred(width=1020).inset(top=136).cut_top(440, gap=24)
    way_on = foot.centred(width=340).move_to(height=80)
    return Layout(award, way_on, foot.inset(top=10).move_to(width=240, height=62))


def _round_layout() -> Layout:
    award, foot = STAGE.centred(width=900).inset(top=132).cut_top(430, gap=28)
    row = foot.move_to(height=84)
    left, rest = row.centred(height=72).cut_left(220)
    right, _ = rest.cut_right(270)
    return Layout(award, row.centred(width=300), left, right)


TUTORIAL_LAYOUT, STARS_LAYOUT, ROUND_LAYOUT = _tutorial_layout(), _stars_layout(), _round_layout()


@dataclass(frozen=True, kw_only=True)
class Prize:
    title: Text
    award: Award
    layout: Layout

    way_on: Choice  # the gold one
    corner: Choice | None = None
    left: Choice | None = None
    right: Choice | None = None
    has_hand: bool = False  # which points at the way on
    space_chooses: bool = True  # False where a player may still be pressing it to roll

    sound: str = "win"
    has_confetti: bool = True
    music: Music | None = None
    game: str | None = None  # whose rules F1 opens


class PrizeScene(Scene):
    def __init__(self, services: Services, prize: Prize) -> None:
        super().__init__(services)
        self.prize, self.space_chooses = prize, prize.space_chooses
        services.audio.play(prize.sound)
        self.animate("prize", CONFETTI_SECONDS)

    @property
    def game(self) -> str | None:
        return self.prize.game

    @property
    def music(self) -> Music | None:
        return self.prize.music

    def pointing(self) -> Pointing | None:
        is_pointing = self.prize.has_hand and not self.motion.busy
        return Pointing([self.prize.way_on.id]) if is_pointing else None

    def draw(self, page: Page) -> None:
        prize, layout, progress = self.prize, self.prize.layout, self.motion.progress("prize")
        prize.award.draw(page, layout.award, progress)
        if prize.has_confetti:
            draw_confetti(page, progress)
        page.raised_text(prize.title, TITLE, 62, GOLD)
        page.say_first(prize.title)
        for box, choice in (
            (CORNER_BUTTON, prize.corner),
            (layout.left, prize.left),
            (layout.way_on, prize.way_on),
            (layout.right, prize.right),
        ):
            if choice:
                _draw_choice(page, box, choice, is_gold=choice is prize.way_on)


def draw_position_panel(page: Page, box: Box) -> tuple[Box, Box]:
    """A square at the left of an award. Returns the room in it, and what is left beside it."""
    panel, beside = box.cut_left(box.height, gap=24)
    page.panel(panel)
    return panel.inflate(-32, -32), beside


def _draw_choice(page: Page, box: Box, choice: Choice, is_gold: bool) -> None:
    id, label, action, picture, sign, caption = choice
    button(page, box, id, label, action, gold=is_gold, picture=picture, sign=sign, caption=caption)
