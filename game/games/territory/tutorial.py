"""Territory's tutorial: one short game on board 1, which the learner wins by a point."""

from collections.abc import Callable

from game.engine.tutorial import Exercise, Tutorial
from game.language.messages import msg
from game.rules.core import Event
from game.rules.territory import Territory, TerritoryOptions

NOT_THAT_SQUARE = msg("That works in a real game. For now, pick the square marked “This one”.")


def _only(move: str) -> Callable[[Territory, Event], bool]:
    return lambda _, made: str(made) == move


EXERCISES = (
    Exercise(
        msg("Add two dice to make 7"),
        msg("Tap the 3, then the 4. Then tap the 7 marked “This one”."),
        msg("That square is yours!"),
        accepts=_only("claim a2"),
        correction=NOT_THAT_SQUARE,
        dice=(3, 6, 4, 6),
        new_table=("roll 4 6 1 2", "claim e4"),
        moral=msg("A square below 10 is worth 10 points."),
    ),
    Exercise(
        msg("Now subtract to make 2"),
        msg("Tap the 6, then the 4. Tap the + to turn it into −. Then tap the 2."),
        msg("Squares that touch make a territory"),
        accepts=_only("claim a3"),
        correction=NOT_THAT_SQUARE,
        dice=(6, 4, 5, 5),
        computer_first=("roll 5 5 2 1", "claim e3"),
    ),
    Exercise(
        msg("Use three dice to make 11"),
        msg("A sum can have two dice or three. Try 4 + 4 + 3."),
        msg("Your territory is your score"),
        accepts=_only("claim b3"),
        correction=NOT_THAT_SQUARE,
        dice=(4, 1, 4, 3),
        computer_first=("roll 4 2 6 3", "claim d4"),
    ),
    Exercise(
        msg("Make 9, and watch your score"),
        msg("This 9 touches your territory only at a corner. Corners do not join."),
        msg("A stray square costs you points!"),
        accepts=_only("claim c2"),
        correction=NOT_THAT_SQUARE,
        dice=(5, 4, 2, 2),
        computer_first=("roll 6 1 3 3", "claim d5"),
        moral=msg("A square outside your territory is a stray. Its points are taken away."),
    ),
    Exercise(
        msg("Make 6 to join them up"),
        msg("The 6 touches your territory and your stray, side to side."),
        msg("Joined! Now it all counts for you"),
        accepts=_only("claim c3"),
        correction=NOT_THAT_SQUARE,
        dice=(3, 3, 1, 5),
        computer_first=("roll 3 1 6 6", "claim e5"),
    ),
    Exercise(
        msg("You are ahead, so pass and win"),
        msg("The game ends when the starter passes and then the other player passes too."),
        msg("You win, 51 to 50!"),
        accepts=_only("pass"),
        correction=msg("That works in a real game. For now, press Pass."),
        dice=(1, 1, 1, 1),
        computer_first=("roll 1 1 1 1", "pass"),
    ),
)
TUTORIAL = Tutorial(TerritoryOptions(first=2), EXERCISES)
