"""Snake's tutorial: one short game with the learner's own sums, which they win alone."""

from game.engine.tutorial import Exercise, Tutorial, only
from game.language.messages import msg
from game.rules.core import Player
from game.rules.snake import Snake, SnakeOptions
from game.sums.tutorial import NOT_THAT_ONE, Course

FIRST, SECOND, THIRD, STRAY, JOINING, BEYOND = ("a2", "a3", "b3", "d3", "c3", "e3")
WON = msg("Top to bottom wins too. Friends take turns, and all win together.")


def tutorial_for(options: SnakeOptions, player: Player) -> Tutorial[Snake]:
    is_small = options.grid.side == 4  # so joining the stray crosses the board
    squares = (FIRST, SECOND, THIRD, STRAY, JOINING, *([] if is_small else [BEYOND]))
    course = Course(options, player, squares)
    exercises: list[Exercise[Snake]] = [
        course.claiming(
            FIRST,
            msg("Here is your snake!"),
            moral=msg("Grow it from the left edge to the finish line on the right."),
        ),
        course.claiming(SECOND, msg("Squares that touch side to side join up")),
        course.claiming(THIRD, msg("Your snake is growing!")),
        Exercise(
            msg("These dice cannot grow the snake, so block"),
            msg("Press Block. Then tap a square that is far from the snake."),
            msg("A blocked square turns blue"),
            msg("Blue stops the snake. To win, have more greens than blues."),
            accepts=only("block d1"),
            correction=NOT_THAT_ONE,
            dice=course.useless_roll,
        ),
        course.claiming(
            STRAY,
            msg("That square is a stray"),
            msg("This square does not touch the snake. See what happens."),
            moral=msg("If the snake crosses and leaves a stray behind, you lose."),
        ),
        course.claiming(
            JOINING,
            msg("Joined! It is all one snake again"),
            msg("This square touches the snake and the stray, side to side."),
            moral=WON if is_small else "",
        ),
    ]
    if not is_small:
        why = msg("There are no strays, and more greens than blues. So crossing wins!")
        exercises.append(course.claiming(BEYOND, msg("The snake is across!"), why, moral=WON))
    table = SnakeOptions(
        players=1,
        board=course.board({}),
        sums=(course.kind,),
        dice=(course.dice,),
        card=course.card,
    )
    return Tutorial(table, exercises)
