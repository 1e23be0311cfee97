"""Setting up Snake: a word, and another table, if the numbers do not suit the team's sums."""

from functools import partial
from random import Random

from game.boards.checked_setup import CheckedSetup
from game.engine.tasks import Thinking
from game.games.snake.computer.routes import Routes
from game.language.messages import msg
from game.play.setup.scene import Caution
from game.rules.snake import SnakeOptions
from game.rules.tables import TABLES, table_of
from game.sums.computer.odds import odds_by_seat
from game.sums.computer.trials import new_luck

GAMES = 100
FAIR_CHANCE = 0.5
SUITS_ALL = TABLES["up-to-12"]  # whatever the kinds of sum


def chance_to_win(options: SnakeOptions) -> Thinking[float | None]:
    """Of a sensible team, with the same luck every time. None if no dice could ever win."""
    routes, rng, wins = Routes(options.opening(), (yield from odds_by_seat(options))), Random(0), 0
    if routes.is_hopeless:
        return None
    for _ in range(GAMES):
        wins += bool(routes.play_on(new_luck(rng)))
        yield
    return wins / GAMES


class SnakeSetup(CheckedSetup[SnakeOptions, Caution]):
    def weigh(self, options: SnakeOptions) -> Thinking[Caution | None]:
        chance = yield from chance_to_win(options)
        label = msg("Play {table}", table=SUITS_ALL.title)
        offers = [("suitable table", label, partial(self.pick_table, SUITS_ALL))]
        if chance is None:
            text = msg("With these sums, the snake can never cross this board.")
            return Caution(text, offers, forbids_start=True)
        if chance >= FAIR_CHANCE:
            return None
        text = msg("These numbers are too hard to make with these sums. You will usually lose.")
        return Caution(text, () if table_of(options.dice_board) is SUITS_ALL else offers)

    def caution(self) -> Caution | None:
        usual = super().caution()
        return usual if usual and usual.forbids_start else self.finding or usual
