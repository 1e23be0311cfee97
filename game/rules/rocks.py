"""Rocks in Terragon Takeover: where they may lie, and where they leave room for the clear tiles."""

from collections.abc import Collection
from typing import TypeAlias

from game.language.messages import msg
from game.rules.core import UnreadableError, described
from game.rules.hexes import MIDDLE, Space, border, neighbours, parse_space, space_name

Rocks: TypeAlias = tuple[Space, ...]

MOST_ROCKS = 6


def read_rocks(value: object) -> Rocks:
    """The option as a record has it. Raises UnreadableError, naming the first bad rock."""
    if not isinstance(value, list):
        complaint = msg('The option "rocks" must be a list such as ["2,-1", "-1,2"], not {value}.')
        raise UnreadableError(complaint.filled(value=described(value)))
    if len(value) > MOST_ROCKS:
        raise UnreadableError(msg("A table has six rocks at most, not {given}.", given=len(value)))
    rocks: list[Space] = []
    for number, name in enumerate(value, start=1):
        rock = _read_rock(number, name)
        if rock == MIDDLE:
            raise UnreadableError(msg("No rock may lie on 0,0, where the game begins."))
        if rock in rocks:
            raise UnreadableError(msg("The rock on {rock} is listed twice.", rock=space_name(rock)))
        for near in neighbours(rock):
            if near in rocks:
                complaint = msg("Rocks may not touch, and those on {one} and {two} do.")
                raise UnreadableError(complaint.filled(one=space_name(near), two=space_name(rock)))
        rocks.append(rock)
    return tuple(rocks)


def _read_rock(number: int, name: object) -> Space:
    if not isinstance(name, str):
        complaint = msg('Rock {number} must be a space in quotes, such as "2,-1", not {value}.')
        raise UnreadableError(complaint.filled(number=number, value=described(name)))
    try:
        return parse_space(",".join(map(str.strip, name.split(","))))
    except UnreadableError as error:
        complaint = msg("Rock {number}: {cause}", number=number, cause=error.message)
        raise UnreadableError(complaint) from None


def room_for_three(rocks: Collection[Space]) -> list[tuple[Space, ...]]:
    """Every three joined spaces that cover the middle and no rock, the triangles first."""
    trios = {
        tuple(sorted((MIDDLE, second, third)))
        for second in neighbours(MIDDLE)
        for third in border((MIDDLE, second))
        if second not in rocks and third not in rocks
    }
    return sorted(trios, key=lambda trio: (len(border(trio)), trio))
