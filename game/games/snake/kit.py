"""Snake's screens, players and words."""

from collections.abc import Sequence

from game.engine.match import Match, Step
from game.engine.reactions import Fortune
from game.engine.tasks import finish
from game.engine.timeline import TurnMoves
from game.games.snake import words
from game.games.snake.board import draw_board
from game.games.snake.computer import MIND
from game.games.snake.computer.routes import Routes
from game.games.snake.computer.words import reason_for
from game.games.snake.count import SnakeCount
from game.games.snake.journey_goals import SnakeGoals
from game.games.snake.pictures import RULES_PAGES
from game.games.snake.play import SnakeArea
from game.games.snake.printing import SnakePrinter
from game.games.snake.setup import SnakeSetup
from game.games.snake.tutorial import tutorial_for
from game.language.messages import Text, msg, sentences
from game.play.kit import Kit
from game.printing.board_screen import BoardsScene
from game.rules.claiming import SquareMove
from game.rules.core import Event, Options, Player
from game.rules.snake import Block, Snake, SnakeOptions
from game.sums import result_words
from game.sums.board_view import Marks, board_view
from game.sums.computer.odds import odds_by_seat
from game.ui.geometry import Box
from game.ui.page import Page


class SnakeKit(Kit[Snake]):
    play_area = SnakeArea
    count = SnakeCount
    rules_pages = RULES_PAGES
    setup = SnakeSetup
    computer = MIND
    journey_goals = SnakeGoals()
    printing = SnakePrinter()
    print_screen = BoardsScene
    tutorial = staticmethod(tutorial_for)

    def can_be_won(self, options: Options) -> bool:
        assert isinstance(options, SnakeOptions)
        return not Routes(options.opening(), finish(odds_by_seat(options))).is_hopeless

    def draw_position(
        self,
        page: Page,
        box: Box,
        state: Snake,
        played: Sequence[Event] = (),
        better: Sequence[Event] = (),
    ) -> None:
        taken = next((move.square for move in played if isinstance(move, SquareMove)), None)
        tags = {
            move.square: msg("Block this") if isinstance(move, Block) else msg("Better")
            for move in better
            if isinstance(move, SquareMove)
        }
        marks = Marks(tags=tags, played=None if taken in tags else taken)
        draw_board(
            page,
            board_view(box, state.options.grid.side),
            state,
            marks if better else Marks(last=taken),
            claimed=() if taken is None else (taken,),
        )

    def score(self, state: Snake, player: Player) -> int:
        return len(state.snake)

    def fortune(self, state: Snake, player: Player) -> Fortune:
        if state.strays:
            return Fortune.BEHIND
        is_nearly_across = state.points[0] >= state.options.grid.side - 1
        return Fortune.AHEAD if is_nearly_across else Fortune.LEVEL

    def tell_turn(self, rolled: Snake, moves: Sequence[Step], name: Text) -> Text:
        return words.tell_turn(rolled, moves[0], name)

    def tell_better(self, rolled: Snake, moves: Sequence[Event], name: Text) -> Text:
        return words.tell_better(rolled, moves[0], name)

    def explain_better(self, line: TurnMoves[Snake]) -> Text:
        chance = "" if line.states[-1].outcome else super().explain_better(line)
        return sentences(reason_for(line.rolled, line.moves[0]), chance)

    def tell_tries(self, roll: Step) -> Text:
        return result_words.tell_misses(roll)

    def praise(self, match: Match, player: Player, name: Text) -> Text:
        return (
            result_words.praise_working(match, player, name)
            or result_words.praise_claims(match, player, name)
            or super().praise(match, player, name)
        )

    def tell_progress(self, match: Match, player: Player, name: Text) -> Text:
        return result_words.tell_sum_counts(match, player, name)

    def tell_ending(self, state: Snake, names: Sequence[Text]) -> Text:
        return words.tell_ending(state)
