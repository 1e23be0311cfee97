"""The end of the Journey: the whole cast at a party, round the player's die and its cup."""

from game.art.bodies import Die
from game.art.characters import Character, draw_character
from game.art.effects import CONFETTI_COLOURS, draw_burst, draw_confetti
from game.art.pictograms import ARROW, CUP
from game.art.players import shortened
from game.art.stars import STAR
from game.engine.computer import RIVALS
from game.engine.reactions import Mood
from game.journey.art.painting import draw_party
from game.journey.progress import JourneyProgress
from game.language.messages import msg
from game.scene.audio import MENU_MUSIC, Music
from game.scene.base import Scene, Services
from game.scene.frame import column
from game.ui.colours import GOLD, INK, PAPER
from game.ui.motion import bounce, ease_out, phase, swell
from game.ui.page import Page
from game.ui.widgets import button, count_stars

SEATS = (
    (100, 540),
    (205, 420),
    (310, 550),
    (390, 400),
    (890, 400),
    (970, 550),
    (1075, 420),
    (1180, 540),
)
FIREWORKS = ((100, 100), (1160, 130), (270, 70), (1010, 64))
_cheer, _rest = column(880, top=16, bottom=26).cut_top(92, gap=14)
TOLD, _rest = _rest.cut_top(44)
_way_on, _rest = _rest.cut_bottom(68, gap=8)
_tally, _ = _rest.cut_bottom(52)
CHEER = _cheer.centred(width=660)
TALLY, WAY_ON = _tally.centred(width=280), _way_on.centred(width=300)


class EndingScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._journey = JourneyProgress(self.store)
        self._journey.see("ending")
        services.audio.play("win")
        self.animate("gather", 1.5)
        self.animate("cheer", 1.5, delay=1.5)

    @property
    def music(self) -> Music:
        return MENU_MUSIC

    def draw(self, page: Page) -> None:
        gather, cheer = self.motion.progress("gather"), self.motion.progress("cheer")
        draw_party(page)
        for number, place in enumerate(FIREWORKS):
            if opened := round(8 * ease_out(phase(cheer, number * 0.15, number * 0.15 + 0.5))) / 8:
                page.sprite(_firework(CONFETTI_COLOURS[number + 2]), place, 150, zoom=opened)
        for number, (rival, (x, y)) in enumerate(zip(RIVALS, SEATS, strict=True)):
            if come := phase(gather, number * 0.08, number * 0.08 + 0.4):
                hop = 110 * bounce(come, 1) + 44 * swell(
                    phase(cheer, number / 14, number / 14 + 0.4)
                )
                draw_character(page, Character(rival, Mood.GLAD), (x, y + 76 - hop), 190)
        die = Character(Die.of(self._journey.look), Mood.GLAD, hopping=cheer)
        draw_character(page, die, (560, 546), 280)
        page.sprite(CUP, (752, 466 - 160 * bounce(gather, 1)), 170)
        draw_burst(page, (752, 430), 190, 12, cheer)
        if cheer:
            draw_confetti(page, cheer)
        self._draw_words(page)
        button(page, WAY_ON, "go on", msg("Go on"), self.back, gold=True, picture=ARROW)

    def _draw_words(self, page: Page) -> None:
        player = self.services.player
        page.outlined_text(msg("You made it!"), CHEER, 72, GOLD)
        page.say_first(msg("You made it!"))
        told = msg("Eight lands, and eight new friends. Thank you for playing with us!")
        if player:
            told = msg(
                "Eight lands, and eight new friends. Thank you, {name}!",
                name=shortened(player.name),
            )
        page.outlined_text(told, TOLD, 27, PAPER)
        page.say(told)
        page.rounded(TALLY, INK, TALLY.height / 2)
        page.sprite(STAR, (TALLY.x + 40, TALLY.centery - 1), 40)
        page.text(count_stars(self.services.progress.stars), TALLY.inflate(-90, 0).move(22, 0), 30)


def _firework(colour: str) -> str:
    spark = f'<path d="M0-30v-36" stroke="{colour}" stroke-width="7" stroke-linecap="round"/>'
    spark += f'<circle cy="-86" r="6" fill="{PAPER}"/>'
    return "".join(f'<g transform="rotate({turn})">{spark}</g>' for turn in range(0, 360, 30))
