"""The table and the hands, in words, for a player who cannot see them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from game.language.messages import Text, listed, msg, plural, sentences, series
from game.rules.core import Event
from game.rules.hexes import Space, neighbours
from game.rules.terragon import COLOUR_NAMES, Colour, Hand, Place, Terragon

MIDDLE = 10  # the row and the space of 0,0, so that a child hears no number below zero
ROCK = msg("rock")


def place_of(space: Space) -> Text:
    return msg("row {row}, space {space}", row=space[1] + MIDDLE, space=space[0] + MIDDLE)


def count_tiles(count: int) -> Text:
    return plural("{count} tile", "{count} tiles", count)


def _colours(tiles: Iterable[Colour], rocks: int = 0) -> Text:
    """2 clear, red and 1 rock."""
    colours: list[Text] = [
        # Translators: several tiles of one colour, as in "3 red".
        msg("{count} {colour}", count=count, colour=COLOUR_NAMES[colour])
        if count > 1
        else COLOUR_NAMES[colour]
        for colour, count in Counter(tiles).items()
    ]
    return listed([*colours, plural("{count} rock", "{count} rocks", rocks)] if rocks else colours)


def tell_space(state: Terragon, space: Space, colour: Colour | None) -> Text:
    """`colour` is that of the tile that choosing it would put there."""
    if space in state.options.rocks:
        return ROCK
    sides = neighbours(space)
    if space in state.table:
        return plural(
            "{colour} tile with {count} open side",
            "{colour} tile with {count} open sides",
            sum(near not in state.filled for near in sides),
            colour=COLOUR_NAMES[state.table[space]],
        )
    tiles = [state.table[near] for near in sides if near in state.table]
    rocks = sum(near in state.options.rocks for near in sides)
    beside = msg("next to {tiles}", tiles=_colours(tiles, rocks))
    return series(_tell_prospect(state, space, colour), beside)


def _tell_prospect(state: Terragon, space: Space, colour: Colour | None) -> Text:
    if not colour:
        # Translators: said of a space where none of the player's tiles may go.
        return msg("no tile fits") if state.dice else ""
    captured = [state.table[each] for each in state.captures(space) if state.dice]
    return series(
        # Translators: said of a space, with the colour of the tile that would go there.
        msg("for {colour}", colour=COLOUR_NAMES[colour]),
        msg("captures {tiles}", tiles=_colours(captured)) if captured else "",
    )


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


def tell_table(state: Terragon) -> Text:
    """A sentence for each unbroken run of tiles and rocks, from the top left."""
    in_order = enumerate(sorted(state.filled, key=lambda space: space[::-1]))
    runs = groupby(in_order, key=lambda pair: (pair[1][1], pair[1][0] - pair[0]))
    return sentences(*(_tell_run(state.table, [space for _, space in run]) for _, run in runs))


def _tell_run(table: Mapping[Space, Colour], run: list[Space]) -> Text:
    tiles = series(*(COLOUR_NAMES[table[space]] if space in table else ROCK for space in run))
    return msg("From {place}: {tiles}.", place=place_of(run[0]), tiles=tiles)
