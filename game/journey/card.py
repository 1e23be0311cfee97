"""The Journey's picture on the menu: the player's die on its way to the present land's rival."""

from functools import lru_cache

from game.art.bodies import Die, Pose
from game.art.characters import Character, draw_character
from game.art.lands.backcloth import Landmark, standing
from game.art.lands.scenery import SCENERY
from game.art.shapes import at
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.journey.art.painting import backcloth, road
from game.journey.progress import JourneyProgress
from game.ui.canvas import Canvas
from game.ui.geometry import STAGE, Box

RIM, RADIUS = 10, 22  # the rim is wide enough to hide the picture's square corners
WAY = ((-60, 720), (330, 640), (700, 610), (940, 520), (1340, 400))
TALL, SMALL = ((170, 400), (640, 390)), ((760, 700), (1090, 660))


def draw_way(canvas: Canvas, box: Box, journey: JourneyProgress, card_colour: str) -> None:
    rival, look, scale = journey.land.rival, journey.look, box.height / STAGE.height
    left = box.centerx - STAGE.centerx * scale
    canvas.drawing(at(left, box.y, _picture(rival), scale), box)
    canvas.outline(box.inflate(2 * RIM, 2 * RIM), card_colour, RADIUS + RIM, RIM)
    mine, theirs = (
        (left + 370 * scale, box.y + 660 * scale),
        (left + 910 * scale, box.y + 560 * scale),
    )
    me = Character(Die.of(look), Mood.GLAD)
    draw_character(canvas, Character(rival, pose=Pose.WAVE), theirs, 460 * scale, mine)
    draw_character(canvas, me, mine, 400 * scale)


@lru_cache(maxsize=1)
def _picture(rival: Level) -> str:
    scenery = SCENERY[rival]
    things = [
        Landmark(x, y, at(0, 0, shapes, 1.7))
        for places, kinds in ((TALL, scenery.tall), (SMALL, scenery.small))
        for (x, y), shapes in zip(places, kinds, strict=False)
    ]
    return backcloth(scenery) + road(WAY, scenery.path) + standing(things)
