"""Finds Terragon's puzzles, in games between two careless players."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from itertools import chain
from random import Random

from game.engine.tasks import finish
from game.games.terragon.computer.bits import Bits, ring, touching
from game.games.terragon.computer.board import Board, board_of, moves_of
from game.games.terragon.computer.captures import capturing_line
from game.games.terragon.computer.survival import surviving_line
from game.rules.core import FACES, Event, Roll, State
from game.rules.terragon import Terragon, TerragonOptions
from tools.puzzles.grading import OBVIOUS, TRIES, Found

GAMES = 700
LONGEST_CAPTURE = 4  # tiles: beyond this, a child cannot tell that a line is the best
MOST_QUIET_TURNS = 2  # so that a standstill plays no part

Taste = Callable[[Board, Bits, Bits], float]  # for a space, and what it captures


def _snug(board: Board, space: Bits) -> int:
    return (ring(space) & board.tiles).bit_count()


def _closing(board: Board, space: Bits, captured: Bits) -> float:
    tiles = board.tiles ^ space
    near = touching(tiles)
    gaps = (gap for gap in range(1, 6) if ring(space) & tiles & near[6 - gap] & ~near[7 - gap])
    return 10 * captured.bit_count() - next(gaps, 6)


PLAYERS: dict[str, Taste] = {
    "guesser": lambda board, space, _: _snug(board, space) > 1,
    OBVIOUS: lambda _, __, captured: captured.bit_count(),
    "snug": lambda board, space, captured: 10 * captured.bit_count() + _snug(board, space),
    "closer": _closing,
}


def find(seed: int) -> Iterator[Found]:
    games = (_in_one_game(n, Random(f"{seed} terragon {n}")) for n in range(GAMES))
    return distinct(chain.from_iterable(games))


def distinct(found: Iterable[Found]) -> Iterator[Found]:
    """Many games begin alike, so only the first with each shape and roll is kept."""
    seen = set()
    for each in found:
        state = reduce(State.apply, each.events, each.options.opening())
        assert isinstance(state, Terragon)
        if (shape := (frozenset(state.table), state.to_place)) not in seen:
            seen.add(shape)
            yield each


def _in_one_game(number: int, rng: Random) -> Iterator[Found]:
    options = TerragonOptions(refills=False, first=rng.choice((1, 2)))
    events: list[Event] = [rng.choice(options.starts)]
    state = options.opening().apply(events[0])
    while not state.outcome:
        events.append(Roll((rng.choice(FACES),)))
        state = state.apply(events[-1])
        is_wanted = state.turn == 1 and state.quiet_turns <= MOST_QUIET_TURNS
        if is_wanted and (question := _question(state)):
            goal, end, idea = question
            solution, rates = list(moves_of(state, end.line)), solve_rates(state, goal, rng)
            if rates["guesser"] < 0.7:
                yield Found(number, options, tuple(events), goal, solution, idea, rates)
        taste = PLAYERS[rng.choice(("guesser", "snug", "closer"))]
        for move in list(moves_of(state, _played(board_of(state), taste, rng).line)):
            events.append(move)
            state = state.apply(move)


def _question(state: Terragon) -> tuple[dict[str, int], Board, str] | None:
    """The goal, a line that reaches it, and an idea that is true of every such line."""
    board = board_of(state)
    if state.captures_needed:
        end = finish(surviving_line(board))
        return ({"survive": True}, end, "surviving") if end else None
    most, end = 0, None
    while state.to_place <= LONGEST_CAPTURE and (more := finish(capturing_line(board, most + 1))):
        most, end = most + 1, more
    if end is None:
        return None
    if most == 1:
        return {"capture": most}, end, "ring"
    singly = finish(capturing_line(board, most, at_once=1))
    return {"capture": most}, singly or end, "chain" if singly else "double"


def _played(board: Board, taste: Taste, rng: Random) -> Board:
    while board.counts.to_place and board.counts.held:
        options = board.placements(~board.blocked)
        space, captured = max(options, key=lambda option: (taste(board, *option), rng.random()))
        board = board.placed(rng.choice(board.fitting(space)), space, captured)
    return board


def solve_rates(state: Terragon, goal: Mapping[str, int], rng: Random) -> dict[str, float]:
    board = board_of(state)

    def solves(taste: Taste) -> bool:
        end = _played(board, taste, rng)
        return end.counts.held > 0 and end.barred.bit_count() >= goal.get("capture", 0)

    return {name: sum(solves(PLAYERS[name]) for _ in range(TRIES)) / TRIES for name in PLAYERS}
