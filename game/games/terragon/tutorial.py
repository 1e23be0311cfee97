"""Terragon Takeover's tutorial."""

from collections.abc import Callable

from game.games.terragon.play import TerragonScene
from game.rules.core import Event
from game.rules.hexes import Space
from game.rules.terragon import Place, Terragon, TerragonOptions
from game.screens.lesson import Exercise, Lesson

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


EXERCISES = (
    Exercise(
        "Lay three clear tiles together",
        "Tap three spaces. A line, a bend or a triangle will do.",
        "Every game starts like that",
        lambda _, __: True,
    ),
    Exercise(
        "You rolled 2, so place 2 tiles",
        "Fill both gold spaces. Same colours may not touch, so change colour on the left.",
        "Different colours may touch",
        _on((1, 1), (2, 0)),
        dice=(2,),
        new_table=TRIANGLE,
    ),
    Exercise(
        "Surround the clear tile with 4 tiles",
        "A tile with neighbours on all six sides is captured. Fill the gold spaces.",
        "Captured! It joins your hand",
        _on((1, -1), (0, -1), (-1, 0), (-1, 1)),
        dice=(4,),
        computer_first=("roll 1", "place green 2,1"),
    ),
    Exercise(
        "Capture two tiles with one",
        "The gold space is the last gap round two of the clear tiles.",
        "A double capture!",
        _on((1, -1)),
        dice=(1,),
        new_table=NEARLY_TWO,
    ),
    Exercise(
        "You rolled 6, but hold only 4!",
        "An empty hand loses. Fill the gold spaces to capture 3 tiles, and you stay in.",
        "You stayed in, with one tile left!",
        _fills_gaps_while_in_danger,
        dice=(6,),
        new_table=NEARLY_OUT,
    ),
    Exercise(
        "One last thing: the standstill",
        "If the table does not grow for six turns, the game ends and the bigger hand wins.",
    ),
)


class TerragonLesson(Lesson[Terragon], TerragonScene):
    options = TerragonOptions(first=1)
    exercises = EXERCISES

    def correction(self) -> str:
        return "pick a gold space."

    def go_on(self) -> None:
        self.keep_all_in_sight()
        super().go_on()
