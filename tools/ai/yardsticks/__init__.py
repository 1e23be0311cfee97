"""Fixed players that the computer's levels are measured against."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import TypeAlias

from game.rules.core import Event, State

Yardstick: TypeAlias = Callable[[State, Random], Event]


def yardsticks(game: str) -> dict[str, Yardstick]:
    found: dict[str, Yardstick] = import_module(f"{__name__}.{game}").YARDSTICKS
    return found
