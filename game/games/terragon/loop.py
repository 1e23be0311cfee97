"""The two-space loop: a tile in either space captures the tile in the other, again and again."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.games.terragon.draft import Draft
from game.rules.core import Expects
from game.rules.hexes import Space
from game.rules.terragon import Colour, Place, Terragon


class Loop(NamedTuple):
    gap: Space
    tile: Space  # which a tile in the gap would capture


def loop_at(state: Terragon, gap: Space) -> Loop | None:
    """There is none under "No refills", where the emptied space stays empty for the turn."""
    match state.captures(gap) if state.options.refills else []:
        case [tile]:
            swapped = state.tiles - {(tile, state.table[tile])} | {(gap, Colour.CLEAR)}
            if replace(state, tiles=swapped).captures(tile) == [gap]:
                return Loop(gap, tile)
    return None


@lru_cache(maxsize=2)  # every frame asks
def loops_in(state: Terragon) -> tuple[Loop, ...]:
    """Those in whose gap the mover has a tile that fits."""
    loops = filter(None, (loop_at(state, gap) for gap in state.open_spaces))
    colours = set(state.hand) if state.turn else set()
    return tuple(
        loop for loop in loops if any(not state.refusal(Place(c, loop.gap)) for c in colours)
    )


@lru_cache(maxsize=1)
def way_round(draft: Draft) -> tuple[Place, ...]:
    """The rest of the turn, all in one loop. Nothing, if the mover's colours do not allow it."""
    ways = (_way_from(draft, loop.gap) for loop in loops_in(draft.state))
    return next(filter(None, ways), ())


def _way_from(draft: Draft, gap: Space) -> tuple[Place, ...]:
    state, moves = draft.state, []
    while state.expects is Expects.MOVE:
        move, loop = Draft(state, draft.colour).move_to(gap), loop_at(state, gap)
        if not loop or state.refusal(move):
            return ()
        moves.append(move)
        state, gap = state.apply(move), loop.tile
    return tuple(moves)
