"""Before the match that ends a land: the two arrive, and the rival has the first word."""

from collections.abc import Sequence
from functools import partial

from game.art.bodies import Die, Pose
from game.art.characters import Character, draw_bubble, draw_character
from game.art.effects import GREATEST, draw_impact, shifted
from game.art.pictograms import CUP, PLAY
from game.engine.reactions import Mood
from game.journey.plan import Land
from game.journey.progress import JourneyProgress
from game.journey.sheets import Sheet
from game.journey.stars import draw_stars_and_way_on
from game.language.messages import Text, msg
from game.play.moments import SHAKE_REACH, schedule
from game.play.prize import FOOT, TITLE, Choice, draw_round_choice, draw_shine, draw_title, way_back
from game.scene.audio import Music
from game.scene.base import Services
from game.ui.colours import GOLD
from game.ui.geometry import STAGE, columns
from game.ui.motion import between, ease_out, shake
from game.ui.page import Action, Page

RING = STAGE.inset(left=60, right=60, top=TITLE.bottom + 10, bottom=STAGE.bottom - FOOT.y + 36)
MINE, MIDDLE, THEIRS = columns(RING, (3, 3, 4), 0)
WORDS, PRIZE = MIDDLE.cut_top(150, gap=40)
WALKING_SECONDS, FALLING_SECONDS, LANDING_SECONDS = 0.7, 0.35, 0.7
DIE_HEIGHT, HOPS = 300, 3


class EntranceScene(Sheet):
    is_overlay = False

    def __init__(
        self, services: Services, land: Land, title: Text, terms: Sequence[Text], then: Action
    ) -> None:
        super().__init__(services)
        self._land, self._title, self._terms, self._then = land, title, terms, then
        self.stands_in, self._look = land.rival, JourneyProgress(self.store).look
        steps = schedule(self).then("walk", WALKING_SECONDS).then("fall", FALLING_SECONDS)
        steps.call(partial(services.audio.play, "shout"), can_be_skipped=True)
        steps.then("land", LANDING_SECONDS)
        steps.call(partial(services.audio.voice, land.rival, Mood.GLAD), can_be_skipped=True)

    @property
    def music(self) -> Music:
        return Music(self._land.rival, is_tense=True)

    def draw(self, page: Page) -> None:
        landed = self.motion.progress("land")
        draw_shine(page, PRIZE.center, 420)
        page.sprite(CUP, PRIZE.center, 190)
        with shifted(page, shake(landed or 1, SHAKE_REACH)):
            self._draw_traveller(page, landed)
            self._draw_rival(page, landed)
        if landed:
            draw_bubble(page, self._land.dare, WORDS.inset(left=-90, top=20), THEIRS.center, 32)
        draw_title(page, TITLE, self._title, GOLD, self.motion.progress("walk"))
        draw_round_choice(page, way_back(self.back))
        play = Choice("go", msg("Play"), partial(self.close_and, self._then), PLAY)
        draw_stars_and_way_on(page, self._terms, len(self._terms), 1, play)

    def _draw_traveller(self, page: Page, landed: float) -> None:
        walked = self.motion.progress("walk")
        mood = Mood.PLEASED if landed == 1 else Mood.STARTLED if landed else Mood.CALM
        die = Character(Die.of(self._look), mood, hopping=HOPS * walked % 1 or landed)
        x = between(-DIE_HEIGHT, MINE.centerx, ease_out(walked))
        draw_character(page, die, (x, MINE.bottom), DIE_HEIGHT, THEIRS.center)

    def _draw_rival(self, page: Page, landed: float) -> None:
        if fallen := self.motion.progress("fall"):
            rival = Character(self._land.rival, Mood.PLEASED, Pose.PROUD if landed else Pose.CHEER)
            feet = THEIRS.centerx, THEIRS.bottom * fallen**2
            draw_impact(page, feet, THEIRS.width / 2, landed, GREATEST)
            draw_character(page, rival, feet, THEIRS.height, MINE.center)
