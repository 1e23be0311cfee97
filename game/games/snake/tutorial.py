"""Snake's tutorial: one short game on board 1, which the learner wins alone."""

from collections.abc import Callable

from game.engine.tutorial import Exercise, Tutorial
from game.language.messages import msg
from game.rules.core import Event
from game.rules.snake import Snake, SnakeOptions

NOT_THAT_SQUARE = msg("For now, make the number on the square marked “This one”.")


def _only(move: str) -> Callable[[Snake, Event], bool]:
    return lambda _, made: str(made) == move


EXERCISES = (
    Exercise(
        msg("Add two dice to make 7"),
        msg("Tap the dice that show 3 and 4. Then tap the 7 marked “This one”."),
        msg("Here is your snake!"),
        accepts=_only("claim a2"),
        correction=NOT_THAT_SQUARE,
        dice=(3, 6, 4),
        moral=msg("It touches the left edge. Grow it to the gold dashes on the right."),
    ),
    Exercise(
        msg("Now subtract to make 2"),
        msg("Tap the dice that show 6 and 4. Tap the + to turn it into −. Then tap the 2."),
        msg("Squares that touch side to side join up"),
        accepts=_only("claim a3"),
        correction=NOT_THAT_SQUARE,
        dice=(6, 4, 5),
    ),
    Exercise(
        msg("Use three dice to make 11"),
        msg("A sum can have two dice or three. Try 4 + 4 + 3."),
        msg("Your snake is growing!"),
        accepts=_only("claim b3"),
        correction=NOT_THAT_SQUARE,
        dice=(4, 4, 3),
    ),
    Exercise(
        msg("These dice cannot grow the snake, so block"),
        msg("Press Block. Then tap the square marked “This one”, far from the snake."),
        msg("A blocked square turns blue"),
        accepts=_only("block e1"),
        correction=msg("For now, press Block and pick the square marked “This one”."),
        dice=(1, 1, 1),
        moral=msg("The snake cannot go through blue. To win, you need more greens than blues."),
    ),
    Exercise(
        msg("Make 16, and see what happens"),
        msg("This 16 does not touch the snake. Try 6 + 5 + 5."),
        msg("That square is a stray"),
        accepts=_only("claim d3"),
        correction=NOT_THAT_SQUARE,
        dice=(6, 5, 5),
        moral=msg("If the snake crosses and leaves a stray behind, you lose."),
    ),
    Exercise(
        msg("Make 6 to join them up"),
        msg("The 6 touches the snake and the stray, side to side."),
        msg("Joined! It is all one snake again"),
        accepts=_only("claim c3"),
        correction=NOT_THAT_SQUARE,
        dice=(3, 3, 1),
    ),
    Exercise(
        msg("Make 10 to cross the board"),
        msg("There are no strays, and more greens than blues. So crossing wins!"),
        msg("The snake is across. You win!"),
        accepts=_only("claim e3"),
        correction=NOT_THAT_SQUARE,
        dice=(6, 2, 4),
        moral=msg("Top to bottom wins too. Friends take turns, and all win together."),
    ),
)
TUTORIAL = Tutorial(SnakeOptions(players=1), EXERCISES)
