"""Hints and turns in a child's words. What they claim is read from the rules."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.language.messages import Text, msg, plural
from game.rules.core import Event, Reason, Roll
from game.rules.hexes import neighbours
from game.rules.terragon import Place, Terragon

START_REASON = msg("This shape gives you your best chance.")


def reason_for(state: Terragon, line: Sequence[Place]) -> Text:
    """What the first tile leads to, in a line that runs to the end of the turn."""
    states = list(accumulate(line, Terragon.apply, initial=state))
    now, *later = _captures(states)
    end = states[-1]
    if end.outcome and end.outcome.winner == state.mover:
        return msg("It helps you win this turn with the bigger hand.")
    if end.outcome and end.outcome.winner is None:
        return msg("It helps you end this turn in a draw.")
    if now:
        if state.captures_needed and not states[1].captures_needed and not end.outcome:
            return plural(
                "It captures {count} tile and keeps you in the game.",
                "It captures {count} tiles and keeps you in the game.",
                now,
            )
        return plural("It captures {count} tile.", "It captures {count} tiles.", now)
    if end.outcome:
        return msg("I see no way to stay in. Try this space.")
    if wait := _tiles_until_it_helps(states, line):
        if wait == 1:
            return msg("It sets up a capture for your next tile.")
        return msg("It helps you make a capture later in this turn.")
    if any(later):
        return plural(
            "You can still capture {count} tile after it.",
            "You can still capture {count} tiles after it.",
            sum(later),
        )
    if state.turns_to_standstill == 1:
        return msg("It adds to the table, so the game goes on.")
    if not any(map(end.captures, end.open_spaces)):
        return msg("It leaves the other player no quick capture.")
    return msg("It is the safest space that I can find.")


def describe(rolled: Terragon, roll: Roll, played: Sequence[Event], name: Text) -> Text:
    states = list(accumulate(played, Terragon.apply, initial=rolled))
    outcome, captured = states[-1].outcome, sum(_captures(states))
    who = {"name": name, "roll": roll.dice[0]}
    if outcome and outcome.reason is Reason.EMPTY_HAND:
        return msg("Turning point: {name} rolled a {roll} and ran out of tiles.", **who)
    if outcome and outcome.reason is Reason.NO_MOVE:
        return msg("Turning point: {name} rolled a {roll} and had no space for a tile.", **who)
    if captured:
        return plural(
            "Turning point: {name} rolled a {roll} and captured {count} tile.",
            "Turning point: {name} rolled a {roll} and captured {count} tiles.",
            captured,
            **who,
        )
    if played:
        return msg("Turning point: {name} rolled a {roll} and captured nothing.", **who)
    return msg("Turning point: {name} rolled a {roll}.", **who)


def _captures(states: Sequence[Terragon]) -> list[int]:
    return [len(before.tiles - after.tiles) for before, after in pairwise(states)]


def _tiles_until_it_helps(states: Sequence[Terragon], line: Sequence[Place]) -> int:
    """How soon the line captures the first tile or a neighbour of it; 0 if it never does."""
    close = {line[0].space, *neighbours(line[0].space)}
    for wait, (state, move) in enumerate(zip(states, line, strict=False)):
        if close.intersection(state.captures(move.space)):
            return wait
    return 0
