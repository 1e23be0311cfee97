"""What teachers and parents do."""

from game.screens.base import Scene
from game.screens.kit import GameServices


def grown_ups_scene(services: GameServices) -> Scene:
    """Loaded when first opened."""
    from game.screens.grown_ups.scene import GrownUpsScene

    return GrownUpsScene(services)
