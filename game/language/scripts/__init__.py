"""How each of the world's scripts is laid out in a line, whatever draws it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.language.scripts.runs import Run


def runs_of(line: str) -> "tuple[Run, ...]":
    """Plain text never asks, so English does not load what this needs."""
    from game.language.scripts.runs import runs

    return runs(line)
