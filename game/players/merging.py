"""Union of tables whose values only rise. It gives the same in any order, however often."""

from collections.abc import Callable, Mapping
from typing import TypeVar

Value = TypeVar("Value")


def merged(
    ours: Mapping[str, Value], theirs: Mapping[str, Value], pick: Callable[[Value, Value], Value]
) -> dict[str, Value]:
    """`pick` settles a key that both have. It must not depend on which value comes first."""
    both = {**ours, **theirs}
    for key in ours.keys() & theirs.keys():
        both[key] = pick(ours[key], theirs[key])
    return both


def changes(
    ours: Mapping[str, Value], theirs: Mapping[str, Value], pick: Callable[[Value, Value], Value]
) -> dict[str, Value]:
    """Those of `theirs` that would make a difference to `ours`, if the two were merged."""
    return {
        key: value
        for key, value in theirs.items()
        if key not in ours or pick(ours[key], value) != ours[key]
    }
