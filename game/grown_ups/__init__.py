"""What teachers and parents do: the report, the players, and moving and erasing them."""

from game.play.kit import GameServices
from game.scene.base import Scene


def grown_ups_scene(services: GameServices) -> Scene:
    """Loaded when first opened."""
    from game.grown_ups.screen import GrownUpsScene

    return GrownUpsScene(services)
