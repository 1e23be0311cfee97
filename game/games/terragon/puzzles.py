"""Terragon's puzzles: their goals, their ideas, and why a try is best or falls short."""

from collections.abc import Iterator, Sequence
from functools import reduce

from game.art.hexagons import hexagon
from game.engine.computer import Hint
from game.engine.tasks import Thinking
from game.games.terragon.computer.board import board_of, moves_of
from game.games.terragon.computer.captures import capturing_line
from game.games.terragon.computer.survival import surviving_line
from game.games.terragon.puzzle_paper import PUZZLE_RULES, print_puzzle, tell_line
from game.games.terragon.views.tiles import FILLS, tile_art
from game.games.terragon.words import count_captures
from game.language.messages import Text, msg, plural, sentences
from game.paper.page import Page
from game.play.puzzle import Puzzle
from game.play.puzzle_book import Idea, Nearness, PuzzleBook, Verdict
from game.rules.core import Event
from game.rules.hexes import DIRECTIONS, Space, centre, neighbours
from game.rules.terragon import Colour, Place, Terragon, TerragonOptions
from game.ui.colours import GOLD, PAPER
from game.ui.geometry import Box

IDEAS = {
    "ring": Idea(
        msg("A ring"),
        msg("Find a tile with only a few gaps round it. Can you fill them all?"),
        msg("Close the ring round a tile, and it is yours."),
    ),
    "double": Idea(
        msg("A double"),
        msg("Find a space that two tiles both need. Fill it last."),
        msg("One tile can close more than one ring at once."),
    ),
    "chain": Idea(
        msg("One after another"),
        msg("Count the gaps round each tile. Which rings can you close in turn?"),
        msg("Make every tile count, and one turn can close several rings."),
    ),
    "surviving": Idea(
        msg("Surviving"),
        msg("You need more tiles. Capture before your hand is empty."),
        msg("Captured tiles join your hand at once, and can save you."),
    ),
}
_BLUE = FILLS[Colour.BLUE]
_RING = "".join(
    f'<g transform="translate({x * 36:.1f} {y * 36:.1f}) scale(.4)">{hexagon(fill, fill, 6)}</g>'
    for (x, y), fill in [*((centre(near), _BLUE) for near in DIRECTIONS), ((0, 0), GOLD)]
)
_CAPTURE = hexagon(GOLD, GOLD, 14, 96)
_LAST_TILE = (
    f'<circle r="80" fill="none" stroke="{PAPER}" stroke-width="30"/>'
    f'<circle r="80" fill="none" stroke="{FILLS[Colour.RED]}" stroke-width="30" '
    f'stroke-dasharray="62.83"/><g transform="scale(.62)">{tile_art(Colour.PINK)}</g>'
)


class TerragonPuzzles(PuzzleBook[Terragon]):
    rules = TerragonOptions
    emblem = tile_art(Colour.TEAL)
    ideas = IDEAS

    def tell_goal(self, puzzle: Puzzle[Terragon]) -> Text:
        if "capture" in puzzle.goal:
            return plural("Capture {count} tile", "Capture {count} tiles", puzzle.goal["capture"])
        return msg("Do not run out of tiles")

    def goal_art(self, puzzle: Puzzle[Terragon]) -> str:
        return _RING if "capture" in puzzle.goal else _LAST_TILE

    def nearness(self, puzzle: Puzzle[Terragon], moves: Sequence[Event]) -> Nearness:
        wanted = puzzle.goal.get("capture", puzzle.rolled.captures_needed)
        return Nearness.counted(count_captures(puzzle.rolled, moves), wanted, _CAPTURE)

    def verdict(self, puzzle: Puzzle[Terragon], moves: Sequence[Event]) -> Thinking[Verdict]:
        yield
        shortfall = _shortfall(puzzle, moves)
        why = shortfall or _why_best(puzzle.rolled, moves)
        return Verdict(not shortfall, why, self.nearness(puzzle, moves))

    def hint(self, puzzle: Puzzle[Terragon], moves: Sequence[Event]) -> Thinking[Hint | None]:
        state = reduce(Terragon.apply, moves, puzzle.rolled)
        if list(moves) == puzzle.moves[: len(moves)]:
            return _first_step(state, puzzle.moves[len(moves) :])
        if "capture" in puzzle.goal:
            wanted = puzzle.goal["capture"] - count_captures(puzzle.rolled, moves)
            end = yield from capturing_line(board_of(state), wanted)
        else:
            end = yield from surviving_line(board_of(state))
        return _first_step(state, list(moves_of(state, end.line))) if end else None

    def print_position(self, page: Page, box: Box, puzzle: Puzzle[Terragon]) -> None:
        print_puzzle(page, box, puzzle.rolled, puzzle.moves)

    def printed_rules(self, puzzle: Puzzle[Terragon]) -> Text:
        return PUZZLE_RULES

    def printed_answer(self, puzzle: Puzzle[Terragon]) -> Text:
        return tell_line(puzzle.rolled, puzzle.moves)


def _shortfall(puzzle: Puzzle[Terragon], moves: Sequence[Event]) -> Text:
    state, made = puzzle.rolled, count_captures(puzzle.rolled, moves)
    if not reduce(Terragon.apply, moves, state).hands[state.mover - 1]:
        return plural(
            "Your hand is empty. You needed {count} capture in time, and made {made}.",
            "Your hand is empty. You needed {count} captures in time, and made {made}.",
            state.captures_needed,
            made=made,
        )
    if made >= puzzle.goal.get("capture", 0):
        return ""
    if not made:
        return msg("You closed no ring. A tile is captured when all six sides are covered.")
    told = msg("You captured {made}, and there is a way to capture {goal}.")
    return told.filled(made=made, goal=puzzle.goal["capture"])


def _why_best(state: Terragon, moves: Sequence[Event]) -> Text:
    """Of the player's own line, which need not be the stored one."""
    counts = [len(each) for each in _captured_by_each(state, moves)]
    if state.captures_needed:
        return plural(
            "You had {held} in your hand, and rolled {roll}. Capturing {count} tile saved you!",
            "You had {held} in your hand, and rolled {roll}. Capturing {count} tiles saved you!",
            sum(counts),
            held=len(state.hand),
            roll=state.to_place,
        )
    if max(counts) > 1:
        how = plural(
            "One tile closed {count} ring at once.",
            "One tile closed {count} rings at once.",
            max(counts),
        )
    else:
        how = plural(
            "You closed {count} ring, and won the tile inside.",
            "You closed {count} rings, one after another.",
            sum(counts),
        )
    return sentences(how, msg("No other way captures more."))


def _first_step(state: Terragon, line: Sequence[Event]) -> Hint:
    move, (now, *later) = line[0], _captured_by_each(state, line)
    assert isinstance(move, Place)
    if now:
        return Hint(move, plural("It closes {count} ring.", "It closes {count} rings.", len(now)))
    if any(tile in neighbours(move.space) for tiles in later for tile in tiles):
        return Hint(move, msg("It helps to close a ring."))
    return Hint(move, msg("It keeps the goal in reach."))


def _captured_by_each(state: Terragon, moves: Sequence[Event]) -> Iterator[list[Space]]:
    for move in moves:
        assert isinstance(move, Place)
        yield state.captures(move.space)
        state = state.apply(move)
