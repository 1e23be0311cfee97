"""Hints and turns in a child's words. Each claim is checked by the rules, or by an exact search."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.rules.core import Event, Reason
from game.rules.hexes import neighbours
from game.rules.terragon import Place, Terragon

START_REASON = "This shape gives you your best chance."


def reason_for(state: Terragon, line: Sequence[Place]) -> str:
    """What the first tile of a line leads to."""
    states = list(accumulate(line, Terragon.apply, initial=state))
    now, *later = _captures(states)
    end = states[-1]
    if end.outcome and end.outcome.reason is Reason.STANDSTILL:
        if end.outcome.winner == state.mover:
            return "It keeps you ahead, so you can win this turn."
        if end.outcome.winner is None:
            return "It leads to a draw at the end of this turn."
    if now:
        keeps_in = state.captures_needed and not states[1].captures_needed and not end.outcome
        return f"It captures {_tiles(now)}{' and keeps you in the game' if keeps_in else ''}."
    if end.outcome:
        return "No move looks better, so give this one a try."
    if wait := _tiles_until_it_helps(states, line):
        if wait == 1:
            return "It sets up a capture for your next tile."
        return f"It helps you capture {_tiles(sum(later))} later in this turn."
    if any(later):
        return f"You can still capture {_tiles(sum(later))} after it."
    if state.turns_to_standstill <= 3 and not end.quiet_turns:
        return "It grows the table, so the game goes on."
    if not any(map(end.captures, end.open_spaces)):
        return "It leaves no quick capture for the other player."
    return "It gives away as little as I can find."


def describe(rolled: Terragon, played: Sequence[Event], name: str) -> str:
    states = list(accumulate(played, Terragon.apply, initial=rolled))
    outcome, captured = states[-1].outcome, sum(_captures(states))
    if outcome and outcome.reason is Reason.EMPTY_HAND:
        deed = " and ran out of tiles"
    elif captured:
        deed = f" and captured {_tiles(captured)}"
    else:
        deed = " and captured nothing" if played else ""
    return f"{name} rolled a {rolled.dice[0]}{deed}"


def _captures(states: Sequence[Terragon]) -> list[int]:
    return [len(before.tiles - after.tiles) for before, after in pairwise(states)]


def _tiles_until_it_helps(states: Sequence[Terragon], line: Sequence[Place]) -> int:
    """How soon the line captures the first tile or a neighbour of it; 0 if it never does."""
    close = {line[0].space, *neighbours(line[0].space)}
    for wait, (state, move) in enumerate(zip(states, line, strict=False)):
        if close.intersection(state.captures(move.space)):
            return wait
    return 0


def _tiles(count: int) -> str:
    return "1 tile" if count == 1 else f"{count} tiles"
