"""Terragon Takeover's tutorial, which ends with the computer's hand empty."""

from collections.abc import Callable

from game.engine.tutorial import Exercise, Tutorial
from game.language.messages import msg
from game.rules.core import Event, Player
from game.rules.hexes import Space
from game.rules.terragon import Place, Terragon, TerragonOptions

NOT_THAT_SPACE = msg("That works in a real game. For now, pick a lit space.")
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
    *("roll 2", "place purple -3,2", "place green 3,-2"),
)
GAPS = ((1, -1), (-2, 2))
# These touch neither each other nor any colour that the learner can hold, so any order will do.
SAFE_SPACES = ((1, 2), (3, -3))


def only_on(*spaces: Space) -> Callable[[Terragon, Event], bool]:
    return lambda _, move: isinstance(move, Place) and move.space in spaces


def _fills_gaps_first(state: Terragon, move: Event) -> bool:
    gaps = [gap for gap in GAPS if gap not in state.table]
    return only_on(*(gaps or SAFE_SPACES))(state, move)


EXERCISES: tuple[Exercise[Terragon], ...] = (
    Exercise(
        msg("You rolled 2, so place 2 tiles"),
        msg("Tap both lit spaces. Same colours may not touch, so you get two different tiles."),
        msg("Different colours may touch"),
        accepts=only_on((1, 1), (2, 0)),
        correction=NOT_THAT_SPACE,
        dice=(2,),
        new_table=TRIANGLE,
    ),
    Exercise(
        msg("Close the ring round a clear tile"),
        msg("When your tile closes the ring round a tile next to it, you capture that tile."),
        msg("Captured! It joins your hand"),
        accepts=only_on((1, -1), (0, -1), (-1, 0), (-1, 1)),
        correction=NOT_THAT_SPACE,
        dice=(4,),
        computer_first=("roll 1", "place green 2,1"),
    ),
    Exercise(
        msg("Capture two tiles with one"),
        msg("The lit space is the last gap round two of the clear tiles."),
        msg("A double capture!"),
        accepts=only_on((1, -1)),
        correction=NOT_THAT_SPACE,
        dice=(1,),
        new_table=NEARLY_TWO,
    ),
    Exercise(
        msg("You rolled 4, and hold only 4!"),
        msg("An empty hand loses. Fill the lit spaces: captures keep you in."),
        msg("Your captures kept you in!"),
        accepts=_fills_gaps_first,
        correction=NOT_THAT_SPACE,
        dice=(4,),
        new_table=NEARLY_OUT,
    ),
    Exercise(
        msg("Capture, and keep more tiles"),
        msg("The computer has left a gap, and has only one tile. Make your own hand grow."),
        msg("You win! The computer ran out of tiles"),
        accepts=only_on((4, -2)),
        correction=NOT_THAT_SPACE,
        dice=(1,),
        computer_first=(
            *("roll 6", "place teal 2,-2", "place blue -1,-1", "place green 0,-2"),
            *("place purple 1,-3", "place blue 4,-3", "place teal 4,-1"),
        ),
        computer_after=("roll 2", "place purple 0,2"),
        moral=msg("The last player with tiles in hand wins."),
    ),
)
TUTORIAL = Tutorial(TerragonOptions(first=1), EXERCISES)


def tutorial_for(options: TerragonOptions, player: Player) -> Tutorial[Terragon]:
    """The same for everyone."""
    return TUTORIAL
