"""The table and the hands, in words, for a player who cannot see them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from game.language.messages import Text, listed, msg, plural, sentences, series
from game.rules.core import Event
from game.rules.hexes import Space, neighbours
from game.rules.terragon import COLOUR_NAMES, Colour, Hand, Place, Terragon

MIDDLE = 10  # the row and the space of 0,0, so that a child hears no number below zero


def place_of(space: Space) -> Text:
    return msg("row {row}, space {space}", row=space[1] + MIDDLE, space=space[0] + MIDDLE)


def count_tiles(count: int) -> Text:
    return plural("{count} tile", "{count} tiles", count)


def _colours(tiles: Iterable[Colour]) -> Text:
    """2 clear and red."""
    return listed(
        [
            # Translators: several tiles of one colour, as in "3 red".
            msg("{count} {colour}", count=count, colour=COLOUR_NAMES[colour])
            if count > 1
            else COLOUR_NAMES[colour]
            for colour, count in Counter(tiles).items()
        ]
    )


def tell_tile(table: Mapping[Space, Colour], space: Space) -> Text:
    return plural(
        "{colour} tile with {count} open side",
        "{colour} tile with {count} open sides",
        sum(near not in table for near in neighbours(space)),
        colour=COLOUR_NAMES[table[space]],
    )


def tell_neighbours(table: Mapping[Space, Colour], space: Space) -> Text:
    near = [table[side] for side in neighbours(space) if side in table]
    return msg("next to {tiles}", tiles=_colours(near)) if near else ""


def tell_prospect(state: Terragon, move: Place) -> Text:
    """That the tile may not go there, or else what it would capture."""
    if state.refusal(move):
        # Translators: said of a space where a tile of this colour may not go.
        return msg("not for {colour}", colour=COLOUR_NAMES[move.colour])
    captured = [state.table[space] for space in state.captures(move.space)]
    return msg("captures {tiles}", tiles=_colours(captured)) if captured else ""


def tell_move(before: Terragon, move: Event, name: Text) -> Text:
    if not isinstance(move, Place):
        return msg("{name} laid the clear tiles.", name=name)
    captured = [before.table[space] for space in before.captures(move.space)]
    told = msg("{name} put {colour} on {place}.", name=name, colour=COLOUR_NAMES[move.colour])
    prize = msg("It captured {tiles}.", tiles=_colours(captured)) if captured else ""
    return sentences(told.filled(place=place_of(move.space)), prize)


def tell_hand(hand: Hand, name: Text) -> Text:
    if not hand:
        return ""
    return plural(
        "{name} has {count} tile: {tiles}.",
        "{name} has {count} tiles: {tiles}.",
        len(hand),
        name=name,
        tiles=_colours(hand),
    )


def tell_table(table: Mapping[Space, Colour]) -> Text:
    """A sentence for each unbroken run of tiles, from the top left."""
    in_order = enumerate(sorted(table, key=lambda space: space[::-1]))
    runs = groupby(in_order, key=lambda pair: (pair[1][1], pair[1][0] - pair[0]))
    return sentences(*(_tell_run(table, [space for _, space in run]) for _, run in runs))


def _tell_run(table: Mapping[Space, Colour], run: list[Space]) -> Text:
    tiles = series(*(COLOUR_NAMES[table[space]] for space in run))
    return msg("From {place}: {tiles}.", place=place_of(run[0]), tiles=tiles)
