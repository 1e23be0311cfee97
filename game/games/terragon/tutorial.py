"""Terragon Takeover's tutorial."""

from collections.abc import Callable

from game.engine.tutorial import Exercise, Tutorial
from game.language.messages import msg
from game.rules.core import Event
from game.rules.hexes import Space
from game.rules.terragon import Place, Terragon, TerragonOptions

NOT_THAT_SPACE = msg("That works in a real game. For now, pick a gold space.")
TRIANGLE = ("start 0,0 1,0 0,1",)
# A ring round two clear tiles, with one gap, at 1,-1.
NEARLY_TWO = (
    *TRIANGLE,
    *("roll 3", "place pink 0,-1", "place orange -1,0", "place yellow -1,1"),
    *("roll 3", "place green 1,1", "place teal 2,0", "place blue 2,-1"),
)
# The same gap, another at -2,2 round a pink tile, and four tiles left in the learner's hand.
NEARLY_OUT = (
    *NEARLY_TWO,
    *("roll 5", "place pink -2,1", "place yellow -2,0", "place orange -3,1"),
    *("place orange 3,-1", "place pink 3,0"),
    *("roll 1", "place purple -3,2"),
)


def _on(*spaces: Space) -> Callable[[Terragon, Event], bool]:
    return lambda _, move: isinstance(move, Place) and move.space in spaces


def _fills_gaps_while_in_danger(state: Terragon, move: Event) -> bool:
    return not state.captures_needed or _on((1, -1), (-2, 2))(state, move)


EXERCISES: tuple[Exercise[Terragon], ...] = (
    Exercise(
        msg("Lay three clear tiles together"),
        msg("Tap three spaces. A line, a bend or a triangle will do."),
        msg("Every game starts like that"),
        accepts=lambda _, __: True,
    ),
    Exercise(
        msg("You rolled 2, so place 2 tiles"),
        msg("Fill both gold spaces. Same colours may not touch, so change colour on the left."),
        msg("Different colours may touch"),
        accepts=_on((1, 1), (2, 0)),
        correction=NOT_THAT_SPACE,
        dice=(2,),
        new_table=TRIANGLE,
    ),
    Exercise(
        msg("Surround the clear tile with 4 tiles"),
        msg("A tile with neighbours on all six sides is captured. Fill the gold spaces."),
        msg("Captured! It joins your hand"),
        accepts=_on((1, -1), (0, -1), (-1, 0), (-1, 1)),
        correction=NOT_THAT_SPACE,
        dice=(4,),
        computer_first=("roll 1", "place green 2,1"),
    ),
    Exercise(
        msg("Capture two tiles with one"),
        msg("The gold space is the last gap round two of the clear tiles."),
        msg("A double capture!"),
        accepts=_on((1, -1)),
        correction=NOT_THAT_SPACE,
        dice=(1,),
        new_table=NEARLY_TWO,
    ),
    Exercise(
        msg("You rolled 6, but hold only 4!"),
        msg("An empty hand loses. Fill the gold spaces to capture 3 tiles, and you stay in."),
        msg("You stayed in, with one tile left!"),
        accepts=_fills_gaps_while_in_danger,
        correction=NOT_THAT_SPACE,
        dice=(6,),
        new_table=NEARLY_OUT,
    ),
    Exercise(
        msg("One last thing: the standstill"),
        msg("If the table does not grow for six turns, the game ends and the bigger hand wins."),
    ),
)
TUTORIAL = Tutorial(TerragonOptions(first=1), EXERCISES)
