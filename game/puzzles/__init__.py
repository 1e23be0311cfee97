"""Choosing and solving puzzles, and the daily one."""

from game.play.kit import GameServices
from game.scene.base import Scene


def puzzles_scene(services: GameServices) -> Scene:
    """Loaded when first opened."""
    from game.puzzles.chooser import PuzzlesScene

    return PuzzlesScene(services)
