"""Snake's words on paper."""

from game.games.snake import SNAKE
from game.language.messages import msg
from game.printing.board_parts import Wording
from game.printing.board_printer import BoardPrinter
from game.printing.board_words import tell_sums
from game.rules.snake import SnakeOptions

TURN = msg(
    "*Take turns.* {sums} If that makes the number on a free square, you may colour it green. "
    "Otherwise block any free square: colour it blue."
)
WIN = msg(
    "*Win as one team.* Stop when a snake of greens, joined side to side, touches two opposite "
    "edges. You win if every green is in it, and there are more greens than blues."
)
LOSE = msg("*You lose* at once if the blues leave no way across.")


class SnakePrinter(BoardPrinter[SnakeOptions]):
    document = msg("Snake boards")

    def wording(self, options: SnakeOptions) -> Wording:
        return Wording(SNAKE, (TURN.filled(sums=tell_sums(options)), WIN, LOSE))
