"""Territory's tutorial: one short game on board 1, which the learner wins by a point."""

from collections.abc import Callable

from game.games.territory.play import TerritoryScene
from game.rules.core import Event
from game.rules.territory import Pass, Territory, TerritoryOptions
from game.screens.lesson import Exercise, Lesson


def _only(move: str) -> Callable[[Territory, Event], bool]:
    return lambda _, made: str(made) == move


EXERCISES = (
    Exercise(
        "Add two dice to make 7",
        "Tap the 3, then the 4. Then tap the 7 marked “This one”.",
        "That square is yours!",
        _only("claim a2"),
        dice=(3, 6, 4, 6),
        new_table=("roll 4 6 1 2", "claim e4"),
        moral="A square below 10 is worth 10 points.",
    ),
    Exercise(
        "Now subtract to make 2",
        "Tap the 6, then the 4. Tap the + to turn it into −. Then tap the 2.",
        "Squares that touch make a territory",
        _only("claim a3"),
        dice=(6, 4, 5, 5),
        computer_first=("roll 5 5 2 1", "claim e3"),
    ),
    Exercise(
        "Use three dice to make 11",
        "A sum can have two dice or three. Try 4 + 4 + 3.",
        "Your territory is your score",
        _only("claim b3"),
        dice=(4, 1, 4, 3),
        computer_first=("roll 4 2 6 3", "claim d4"),
    ),
    Exercise(
        "Make 9, and watch your score",
        "This 9 touches your territory only at a corner. Corners do not join.",
        "A stray square costs you points!",
        _only("claim c2"),
        dice=(5, 4, 2, 2),
        computer_first=("roll 6 1 3 3", "claim d5"),
        moral="A square outside your territory is a stray. Its points are taken away.",
    ),
    Exercise(
        "Make 6 to join them up",
        "The 6 touches your territory and your stray, side to side.",
        "Joined! Now it all counts for you",
        _only("claim c3"),
        dice=(3, 3, 1, 5),
        computer_first=("roll 3 1 6 6", "claim e5"),
    ),
    Exercise(
        "You are ahead, so pass and win",
        "The game ends when the starter passes and then the other player passes too.",
        "You win, 51 to 50!",
        _only("pass"),
        dice=(1, 1, 1, 1),
        computer_first=("roll 1 1 1 1", "pass"),
    ),
)


class TerritoryLesson(Lesson[Territory], TerritoryScene):
    options = TerritoryOptions(first=2)
    exercises = EXERCISES

    def correction(self) -> str:
        is_to_pass = Pass() in self.wanted_moves()
        return "press Pass." if is_to_pass else "pick the square marked “This one”."
