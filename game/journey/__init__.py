"""The Journey: eight lands of puzzles, challenges and matches. The menu loads only its card."""

from game.engine.match import Match
from game.journey.card import draw_card
from game.journey.diary import Diary, stop_of
from game.journey.stars import TRAVELLER
from game.screens.base import Services
from game.screens.descriptor import Journey


def _open(services: Services) -> None:
    from game.journey.map import set_out

    set_out(services)


def _resume(services: Services, match: Match) -> bool:
    if services.player and stop_of(services.store.players.progress(None), match):
        services.store.player = None  # the game is the guest's
    if not (stop := stop_of(services.progress, match)):
        return False
    from game.journey.map import resume

    if (player := services.player) and not match.setup.seat(TRAVELLER).player_id:
        match.reseat(TRAVELLER, player.seat)  # it was begun as the guest whom they took over from
    resume(services, stop, match)
    return True


def _has_begun(services: Services) -> bool:
    return Diary(services.store).stops_behind > 0


JOURNEY = Journey(draw_card, _has_begun, _open, _resume)
