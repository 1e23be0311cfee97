"""Territory's tutorial: one short game with the learner's own sums and scoring, which they win."""

from game.engine.tutorial import Exercise, Tutorial, only
from game.language.messages import msg
from game.rules.core import Player, Roll
from game.rules.territory import COINS, Territory, TerritoryOptions
from game.sums.tutorial import NOT_THAT_ONE, Course

LEARNERS = FIRST, SECOND, THIRD, STRAY, JOINING = ("a1", "a2", "b2", "c3", "b3")
COMPUTERS = ("d1", "d2", "c1", "d3", "a4")  # the last is a stray, which leaves it behind
WORTH = {
    1: msg("A square is worth its number, and never less than 10."),
    2: msg("A square is worth its number."),
    COINS: msg("A square in your territory is worth two coins."),
}


def tutorial_for(options: TerritoryOptions, player: Player) -> Tutorial[Territory]:
    course = Course(options, player, LEARNERS)
    theirs = dict(zip(COMPUTERS, course.numbers, strict=False))
    turns = [(str(Roll(course.roll_for(n))), f"claim {square}") for square, n in theirs.items()]
    if options.scoring == COINS:
        strayed = msg("A square on its own is only one coin")
        why = msg("Squares in your biggest group are worth two coins each.")
    else:
        strayed = msg("A stray square costs you points!")
        why = msg("A square outside your territory is a stray. Its points are taken away.")
    exercises: tuple[Exercise[Territory], ...] = (
        course.claiming(
            FIRST, msg("That square is yours!"), new_table=turns[0], moral=WORTH[options.scoring]
        ),
        course.claiming(
            SECOND, msg("Squares that touch make a territory"), computer_first=turns[1]
        ),
        course.claiming(THIRD, msg("Your territory is growing!"), computer_first=turns[2]),
        course.claiming(
            STRAY,
            strayed,
            msg("This square touches your territory only at a corner. Corners do not join."),
            computer_first=turns[3],
            moral=why,
        ),
        course.claiming(
            JOINING,
            msg("Joined! Now it all counts in full"),
            msg("This square touches both of your groups, side to side."),
            computer_first=turns[4],
        ),
        Exercise(
            msg("You are ahead, so pass and win"),
            msg("The game ends when the starter passes and then the other player passes too."),
            moral=msg("The highest score wins."),
            accepts=only("pass"),
            correction=NOT_THAT_ONE,
            dice=course.useless_roll,
            computer_first=(str(Roll(course.useless_roll)), "pass"),
        ),
    )
    table = TerritoryOptions(
        first=2,
        board=course.board(theirs),
        scoring=options.scoring,
        sums=(course.kind,),
        dice=(course.dice, course.dice),
        card=course.card,
    )
    return Tutorial(table, exercises)
