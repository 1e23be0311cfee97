"""Territory's puzzles: their goals, their ideas, and how near a try comes."""

from collections.abc import Sequence
from functools import reduce

from game.art.dice import die_art
from game.art.pictograms import CUP
from game.engine.computer import Hint
from game.engine.tasks import Thinking
from game.games.territory.board import COIN
from game.games.territory.computer.exact import Solver
from game.games.territory.computer.quick_rules import move_of, position_of, quick_rules_for
from game.games.territory.puzzle_paper import print_puzzle, puzzle_rules
from game.games.territory.puzzle_words import tell_short_score, tell_solved, tell_threat, why_best
from game.language.messages import Text, msg, sentences
from game.paper.page import Page
from game.play.puzzle import Puzzle
from game.play.puzzle_book import GOAL_REACHED, Idea, Nearness, PuzzleBook, Verdict
from game.rules.core import Event
from game.rules.sums import number_text
from game.rules.territory import COINS, Claim, Territory, TerritoryOptions
from game.ui.colours import GOLD, edge_of
from game.ui.geometry import Box
from game.ui.seat_colours import GUESTS

IDEAS = {
    "growing": Idea(
        msg("Growing"),
        msg("Look at the free squares that touch your territory."),
        msg("A square that touches your territory makes it grow."),
    ),
    "joining": Idea(
        msg("Joining"),
        msg("Your squares are in pieces. Look for a gap between them."),
        msg("One square in the right gap joins your groups together."),
    ),
    "strays": Idea(
        msg("Strays"),
        msg("Big is not always best. Which squares touch your territory?"),
        msg("A small number that joins on beats a big one that is a stray."),
    ),
    "blocking": Idea(
        msg("Blocking"),
        msg("Which of the squares that you can make would help the other player most?"),
        msg("Look at what the other player wants, and take it first."),
    ),
    "passing": Idea(
        msg("Passing to win"),
        msg("The other player has just passed. Look at the scores."),
        msg("If you are ahead and your pass ends the game, pass and win."),
    ),
    "waiting": Idea(
        msg("Waiting"),
        msg("What would each square do to your score?"),
        msg("When every square would cost you points, a pass can be best."),
    ),
    "reaching": Idea(
        msg("Reaching out"),
        msg("Think of your next turn. What could you join up then?"),
        msg("A square one step from your territory can be joined up later."),
    ),
    "rarity": Idea(
        msg("Hard numbers"),
        msg("Which number would be hardest to make again?"),
        msg("Take the hard number while you can. An easy one may come again."),
    ),
}
# Translators: how many games out of ten a move would win. Before a move, it is "?".
_WINS = msg("Wins {wins} in 10")
_LAND = GUESTS.of(1).land
_RISING_SQUARE = (
    f'<rect x="-72" y="-66" width="144" height="144" rx="26" fill="{edge_of(_LAND)}"/>'
    f'<rect x="-72" y="-76" width="144" height="144" rx="26" fill="{_LAND}"/>'
    f'<path d="M0-52l48 50h-28v46h-40v-46h-28z" fill="{GOLD}" stroke="{edge_of(_LAND)}" '
    'stroke-width="8" stroke-linejoin="round"/>'
)


class TerritoryPuzzles(PuzzleBook[Territory]):
    """Only one move reaches either kind of goal, so a try is right if it is the solution."""

    rules = TerritoryOptions
    emblem = die_art(5, -10, _LAND)
    ideas = IDEAS
    follows_table = True

    def tell_goal(self, puzzle: Puzzle[Territory]) -> Text:
        if "score" in puzzle.goal:
            return msg("Bring your score to {score}", score=number_text(puzzle.goal["score"]))
        return msg("Find your best chance to win")

    def goal_art(self, puzzle: Puzzle[Territory]) -> str:
        if "score" not in puzzle.goal:
            return CUP
        return COIN if puzzle.record["options"]["scoring"] == COINS else _RISING_SQUARE

    def nearness(self, puzzle: Puzzle[Territory], moves: Sequence[Event]) -> Nearness:
        if "score" not in puzzle.goal:
            return Nearness(0, 1, _WINS.filled(wins="?"))
        state, seat = puzzle.rolled, puzzle.rolled.mover - 1
        start, now = state.points[seat], reduce(Territory.apply, moves, state).points[seat]
        return Nearness.counted(now - start, puzzle.goal["score"] - start)

    def verdict(self, puzzle: Puzzle[Territory], moves: Sequence[Event]) -> Thinking[Verdict]:
        (move,), (best,), state = moves, puzzle.moves, puzzle.rolled
        if move == best:
            return Verdict(True, tell_solved(puzzle), Nearness(1, 1, GOAL_REACHED))
        if "score" in puzzle.goal:
            why = tell_short_score(state, move, puzzle.goal["score"])
            return Verdict(False, why, self.nearness(puzzle, moves))
        if (outcome := state.apply(move).outcome) and outcome.winner:
            why = msg("That ends the game, and you lose. Another move keeps you in it.")
            return Verdict(False, why, Nearness(0, 1, _WINS.filled(wins=0)))
        chances = yield from Solver((yield from quick_rules_for(state))).chances(position_of(state))
        tried, most = (round(10 * chances[move_of(each)][0]) for each in (move, best))
        told = msg("That wins about {tried} in 10 games. The best move wins {most}.")
        why = sentences(tell_threat(state, move, best), told.filled(tried=tried, most=most))
        return Verdict(False, why, Nearness(tried, most, _WINS.filled(wins=tried)))

    def hint(self, puzzle: Puzzle[Territory], moves: Sequence[Event]) -> Thinking[Hint]:
        yield
        return Hint(puzzle.moves[0], why_best(puzzle))

    def print_position(self, page: Page, box: Box, puzzle: Puzzle[Territory]) -> None:
        print_puzzle(page, box, puzzle.rolled, may_pass="best" in puzzle.goal)

    def printed_rules(self, puzzle: Puzzle[Territory]) -> Text:
        return puzzle_rules(puzzle.rolled.options)

    def printed_answer(self, puzzle: Puzzle[Territory]) -> Text:
        (move,), state = puzzle.moves, puzzle.rolled
        if not isinstance(move, Claim):
            return msg("Pass.")
        made = state.simplest_for(move.square)
        square = state.options.grid.name(move.square)
        return msg("Make {sum}, and take {square}.", sum=made.equation, square=square)
