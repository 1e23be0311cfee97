"""What Terragon's screens say about a turn, in a seven-year-old's words."""

from collections.abc import Sequence

from game.engine.match import Step
from game.rules.core import leader
from game.rules.terragon import Place, Refusal, Terragon
from game.ui.text import counted

WARNING_TURNS = 3

_REFUSALS = {
    Refusal.NOT_IN_HAND: "You have no {colour} tile.",
    Refusal.TAKEN: "There is a tile there already. Pick an empty space.",
    Refusal.TOUCHES_NOTHING: "A tile must touch another tile.",
    Refusal.NO_REFILLS: "“No refills” is on: this space stays empty until the next turn.",
    Refusal.SAME_COLOUR: "Two {colour} tiles may not touch. Pick another colour or space.",
}


def why_not(refusal: Refusal, move: Place) -> str:
    return _REFUSALS[refusal].format(colour=move.colour)


def tell_turn(rolled: Terragon, moves: Sequence[Step]) -> str:
    state, captured = rolled, 0
    for step in moves:
        if isinstance(step.event, Place):
            captured += len(state.captures(step.event.space))
        state = state.apply(step.event)
    placed = f"placed {counted(len(moves), 'tile')}"
    return f"{placed} and captured {captured}." if captured else f"{placed}."


def danger(state: Terragon, name: str) -> str:
    if not state.captures_needed:
        return ""
    return f"{name} must capture {counted(state.captures_needed, 'tile')} this turn to stay in!"


def standstill_warning(state: Terragon, names: tuple[str, str]) -> str:
    if state.outcome or state.turns_to_standstill > WARNING_TURNS:
        return ""
    ahead = leader(*map(len, state.hands))
    lead = f"{names[ahead - 1]} has the bigger hand" if ahead else "The hands are level"
    return (
        f"Standstill in {counted(state.turns_to_standstill, 'turn')}! {lead}. To play on, end a "
        f"turn with {state.highest_count + 1} tiles on the table (now {len(state.tiles)})."
    )
