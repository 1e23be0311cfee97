"""Union of tables whose values only rise. It gives the same in any order, however often."""

from collections.abc import Callable, Mapping
from typing import TypeVar

Value = TypeVar("Value")


def merged(
    ours: Mapping[str, Value], theirs: Mapping[str, Value], pick: Callable[[Value, Value], Value]
) -> dict[str, Value]:
    """`pick` settles a key that both have. It must not depend on which value comes first."""
    both = dict(ours)
    for key, value in theirs.items():
        both[key] = pick(both[key], value) if key in both else value
    return both
