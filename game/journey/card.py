"""The Journey's picture on the menu: the player's die on its way to the present land's rival."""

from functools import lru_cache

from game.art.faces import look_art
from game.art.lands.backcloth import Landmark, standing
from game.art.lands.scenery import SCENERY
from game.art.rivals import rival_art
from game.art.shapes import at
from game.engine.computer import Level
from game.journey.art.painting import backcloth, road
from game.journey.progress import JourneyProgress
from game.scene.base import Services
from game.ui.canvas import Canvas
from game.ui.geometry import PANEL_RADIUS, STAGE, Box

RIM = 8  # wide enough to hide the picture's square corners
WAY = ((-60, 640), (330, 520), (700, 530), (1040, 460), (1340, 330))


def draw_card(canvas: Canvas, services: Services, box: Box) -> None:
    journey = JourneyProgress(services.store)
    rival, picture = journey.land.rival, box.inflate(-2 * RIM + 1, -2 * RIM + 1)
    scale, rim = box.width / STAGE.width, SCENERY[rival].ground[-1]
    top = box.bottom - STAGE.height * scale
    canvas.slab(box, rim, PANEL_RADIUS, 7)
    canvas.drawing(at(box.x, top, _picture(rival), scale), picture)
    canvas.outline(box, rim, PANEL_RADIUS, RIM + 1)
    canvas.sprite(
        look_art(journey.look, True), (box.x + 370 * scale, top + 400 * scale), 290 * scale
    )
    canvas.sprite(rival_art(rival), (box.x + 930 * scale, top + 350 * scale), 330 * scale)


@lru_cache(maxsize=1)
def _picture(rival: Level) -> str:
    scenery = SCENERY[rival]
    places = ((120, 440), (1170, 670), (640, 400), (210, 690), (1190, 330))
    things = [
        Landmark(x, y, at(0, 0, scenery.tall[n % len(scenery.tall)], 0.6 + y / 450))
        for n, (x, y) in enumerate(places[:3])
    ]
    things += [Landmark(x, y, at(0, 0, scenery.small[0], 1.6)) for x, y in places[3:]]
    return backcloth(scenery) + road(WAY, scenery.path) + standing(things)
