"""An unexpected error goes to the log, and the player gets a way back to their game."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.screens.kit import GameServices
from game.screens.menu import MenuScene
from game.screens.trouble import TroubleScene


@contextmanager
def recovering_from_errors(services: GameServices) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        stack = services.stack
        if stack.scenes and isinstance(stack.top, TroubleScene):
            raise  # even that screen cannot be shown
        services.store.log_error(error)
        stack.scenes[:] = [MenuScene(services), TroubleScene(services)]
