"""The Journey: eight lands of puzzles, challenges and matches. The menu loads only its card."""

from game.engine.match import Match
from game.journey.card import draw_card
from game.journey.diary import Diary
from game.screens.base import Services
from game.screens.descriptor import Journey


def _open(services: Services) -> None:
    from game.journey.map import MapScene

    services.stack.push(MapScene(services))


def _resume(services: Services, match: Match) -> bool:
    if not (stop := Diary(services.store).stop_of(match)):
        return False
    from game.journey.map import resume

    resume(services, stop, match)
    return True


def _has_begun(services: Services) -> bool:
    return Diary(services.store).stops_behind > 0


JOURNEY = Journey(draw_card, _has_begun, _open, _resume)
