"""The larger screens that the menu leads to. Each is loaded when first opened."""

from game.screens.base import Scene, Services


def puzzles(services: Services) -> Scene:
    from game.screens.puzzles.chooser import PuzzlesScene

    return PuzzlesScene(services)


def past_games(services: Services) -> Scene:
    from game.screens.past_games import PastGamesScene

    return PastGamesScene(services)


def grown_ups(services: Services) -> Scene:
    from game.screens.grown_ups.scene import GrownUpsScene

    return GrownUpsScene(services)
