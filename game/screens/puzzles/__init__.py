"""Choosing, solving and printing puzzles."""

from game.screens.base import Scene
from game.screens.kit import GameServices


def puzzles_scene(services: GameServices) -> Scene:
    """Loaded when first opened."""
    from game.screens.puzzles.chooser import PuzzlesScene

    return PuzzlesScene(services)
