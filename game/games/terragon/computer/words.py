"""Hints and turns in a child's words. What they claim is read from the rules."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.rules.core import Event, Reason
from game.rules.hexes import neighbours
from game.rules.terragon import Place, Terragon

START_REASON = "This shape gives you your best chance."


def reason_for(state: Terragon, line: Sequence[Place]) -> str:
    """What the first tile leads to, in a line that runs to the end of the turn."""
    states = list(accumulate(line, Terragon.apply, initial=state))
    now, *later = _captures(states)
    end = states[-1]
    if end.outcome and end.outcome.winner == state.mover:
        return "It helps you win this turn with the bigger hand."
    if end.outcome and end.outcome.winner is None:
        return "It helps you end this turn in a draw."
    if now:
        saves = state.captures_needed and not states[1].captures_needed and not end.outcome
        return f"It captures {_tiles(now)}{' and keeps you in the game' if saves else ''}."
    if end.outcome:
        return "I see no way to stay in. Try this space."
    if wait := _tiles_until_it_helps(states, line):
        if wait == 1:
            return "It sets up a capture for your next tile."
        return "It helps you make a capture later in this turn."
    if any(later):
        return f"You can still capture {_tiles(sum(later))} after it."
    if state.turns_to_standstill == 1:
        return "It adds to the table, so the game goes on."
    if not any(map(end.captures, end.open_spaces)):
        return "It leaves the other player no quick capture."
    return "It is the safest space that I can find."


def describe(rolled: Terragon, played: Sequence[Event], name: str, _no_sum: object = None) -> str:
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
