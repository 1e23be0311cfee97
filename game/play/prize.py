"""The screen after a tutorial, a puzzle, a challenge or a round: what was won, and the way on.

The end of a whole game has the same title and the same row of buttons.
"""

from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple, Protocol

from game.art.bodies import Die, Pose
from game.art.cards import WINDOW_RADIUS, draw_blank_card
from game.art.characters import Character, draw_character
from game.art.effects import CONFETTI, draw_burst, draw_particles
from game.art.furniture import round_button
from game.art.shapes import at, disc, patch
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.language.messages import Text, msg
from game.players.looks import Look
from game.scene.base import Pointing, Scene, Services
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, PAPER, WHITE
from game.ui.geometry import BUTTON_RADIUS, STAGE, Box, Point, columns
from game.ui.motion import phase, spring
from game.ui.page import Action, Page
from game.ui.widgets import button

FOOT, _body = STAGE.inset(left=28, top=14, right=28, bottom=26).cut_bottom(76, gap=36)
ROUND_BUTTONS = [cell.center for cell in columns(FOOT.move_to(width=140), 2, 16)]
WAYS_ON, _ = FOOT.cut_right(720)
TITLE, _body = _body.cut_top(84, gap=20)
HERO, AWARD = _body.cut_left(290, gap=10)
CHEERS = {1: msg("Solved!"), 2: msg("Well done!"), 3: msg("Brilliant!")}  # by the stars won
PRIZE_SECONDS = 1.5
TITLE_TYPE = 72
PRIZE_WINDOW = "#d9c8ff"
_RAYS = disc(0, 0, 62, WHITE, 0.25) + "".join(
    at(0, 0, patch("M0 0l-13-97q13-4 26 0z", WHITE, 0.35), turn=turn) for turn in range(0, 360, 30)
)


class Cheer(Enum):
    """How much is made of it, with its sound. A whole game that is won gets more than any."""

    NOT_YET = "not-yet"
    SMALL = "join"
    GREAT = "lead"


class Award(Protocol):
    """Beside the player's character: what was won, and why."""

    def draw(self, page: Page, box: Box, progress: float) -> None:
        """`progress` runs from 0 to 1 as the screen arrives."""


class Choice(NamedTuple):
    id: str
    label: Text
    action: Action
    picture: str = ""
    sign: str = ""
    caption: Text = ""


def way_back(action: Action) -> Choice:
    return Choice("back", msg("Back"), action, sign="previous")


@dataclass(frozen=True, kw_only=True)
class Prize:
    title: Text
    award: Award
    cheer: Cheer

    way_on: Choice  # the gold one
    beside: Choice | None = None
    corner: Choice | None = None  # a round one, which shows only its sign
    has_hand: bool = False  # which points at the way on
    space_chooses: bool = True  # False where a player may still be pressing it to roll

    game: str | None = None  # whose rules F1 opens


class PrizeScene(Scene):
    """It stands where the screen that it follows stood."""

    def __init__(self, services: Services, prize: Prize) -> None:
        super().__init__(services)
        self.prize, self.space_chooses = prize, prize.space_chooses
        before = self.stack.top
        self.stands_in, self.seat_colours = before.stands_in or Level.CHICK, before.seat_colours
        services.audio.play(prize.cheer.value)
        self.animate("prize", PRIZE_SECONDS)

    @property
    def game(self) -> str | None:
        return self.prize.game

    def pointing(self) -> Pointing | None:
        is_pointing = self.prize.has_hand and not self.motion.busy
        return Pointing([self.prize.way_on.id]) if is_pointing else None

    def draw(self, page: Page) -> None:
        prize, progress = self.prize, self.motion.progress("prize")
        prize.award.draw(page, AWARD, progress)
        self._draw_hero(page, progress)
        colour = PAPER if prize.cheer is Cheer.NOT_YET else GOLD
        draw_title(page, TITLE, prize.title, colour, phase(progress, 0, 0.4))
        if prize.corner:
            draw_round_choice(page, prize.corner)
        draw_ways_on(page, prize.way_on, prize.beside)

    def _draw_hero(self, page: Page, progress: float) -> None:
        player, cheer = self.services.player, self.prize.cheer
        die, hop = Die.of(player.look if player else Look()), phase(progress, 0, 0.4)
        characters = {
            Cheer.NOT_YET: Character(die, Mood.THINKING),
            Cheer.SMALL: Character(die, Mood.PLEASED, Pose.WAVE, hopping=hop),
            Cheer.GREAT: Character(die, Mood.GLAD, hopping=hop % 1 or phase(progress, 0.4, 0.8)),
        }
        feet = HERO.centerx, HERO.bottom - 10
        draw_character(page, characters[cheer], feet, HERO.width, AWARD.center)
        if cheer is Cheer.SMALL:
            draw_burst(page, HERO.center, 190, 10, progress)
        elif cheer is Cheer.GREAT:
            draw_particles(page, CONFETTI, HERO.center, 320, 30, progress)


def draw_shine(canvas: Canvas, centre: Point, size: float) -> None:
    """Behind a prize. Only the winner of a whole game has rays that fill the window."""
    if not canvas.has_thick_marks:
        canvas.sprite(_RAYS, centre, size)


def split_award(page: Page, box: Box) -> tuple[Box, Box, Box]:
    """A square for a position, and beside it a card: a window for a prize, over room for INK."""
    side = box.width * 0.47
    position, card = box.centred(height=side).cut_left(side, gap=20)
    window, room = draw_blank_card(page, card.inset(bottom=8)).cut_top(156, gap=8)
    page.rounded(window, PRIZE_WINDOW, WINDOW_RADIUS)
    return position, window, room.inflate(-24, 0)


def draw_title(canvas: Canvas, box: Box, title: Text, colour: str, arrival: float) -> None:
    """It drops in from above, clear of the corners. It grows or shrinks to fill its box."""
    place = box.inflate(-128, 0).move(0, -box.bottom * (1 - spring(arrival)))
    fitting = TITLE_TYPE * place.width / max(1, canvas.width_of(title, TITLE_TYPE))
    size = min(fitting, max(TITLE_TYPE, box.height * 0.86))
    canvas.outlined_text(title, place, size, colour)
    canvas.say_first(title)


def draw_round_choice(page: Page, choice: Choice) -> None:
    round_button(page, ROUND_BUTTONS[0], choice.id, choice.label, choice.action, symbol=choice.sign)


def draw_ways_on(page: Page, way_on: Choice, beside: Choice | None, room: Box = WAYS_ON) -> None:
    gold, other = columns(room, (4, 3), 22)
    if beside:
        draw_choice(page, gold, way_on, is_gold=True)
        draw_choice(page, other.centred(height=66), beside, is_gold=False)
    else:
        draw_choice(page, room.centred(width=min(room.width, 400)), way_on, is_gold=True)


def draw_choice(page: Page, box: Box, choice: Choice, is_gold: bool) -> None:
    id, label, action, picture, sign, caption = choice
    page.shadow(box, BUTTON_RADIUS, 10)
    draw = partial(button, picture=picture, sign=sign, caption=caption, wrap=not caption)
    draw(page, box, id, label, action, gold=is_gold)
