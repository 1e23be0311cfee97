"""The Journey: eight lands of puzzles, challenges and matches. The menu loads only its card."""

from game.engine.match import Match
from game.journey.progress import stop_of
from game.play.kit import GameServices
from game.scene.base import Scene


def map_scene(services: GameServices) -> Scene:
    from game.journey.map import MapScene

    return MapScene(services)


def show_if_at_a_stop(services: GameServices, match: Match) -> bool:
    """False if the game belongs to none of the stops."""
    if services.player and stop_of(services.store.players.progress(None), match):
        services.store.player = None  # the game is the guest's
    if not (stop := stop_of(services.progress, match)):
        return False
    from game.journey.map import resume

    resume(services, stop, match)
    return True
