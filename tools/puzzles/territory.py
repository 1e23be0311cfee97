"""Finds Territory's puzzles, in games between two careless players."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from random import Random

from game.engine.tasks import finish
from game.games.territory.computer.exact import Solver
from game.games.territory.computer.quick_rules import move_of, position_of, quick_rules_for
from game.rules.core import FACES, Event, Roll
from game.rules.grid import Square
from game.rules.sums import FEWEST_DICE, chance_to_make, simplest_sum
from game.rules.tables import Table
from game.rules.territory import Claim, Pass, Territory, TerritoryOptions
from tools.puzzles.grading import OBVIOUS, TRIES, Found

GAMES = 2400
SCORE_GAMES = 120  # puzzles about the score are so common that these give plenty
ROLLS = 8  # that are tried in each ending
MARGIN = 0.205  # a little over the 20 points, so that no rounding matters
SUBTLE_IDEAS, FIRST_SUBTLE_TIER = ("rarity", "reaching", "waiting"), 4
LEAST_CHANCE = 0.4  # the right move should not feel like a loss


def find(table: Table, seed: int) -> Iterator[Found]:
    for number in range(GAMES):
        found = _in_one_game(table, number, Random(f"{seed} {table.key} {number}"))
        yield from filter(suits_its_tier, found)


def suits_its_tier(found: Found) -> bool:
    return found.tier >= FIRST_SUBTLE_TIER or found.idea not in SUBTLE_IDEAS


def _in_one_game(table: Table, number: int, rng: Random) -> Iterator[Found]:
    board = tuple(rng.sample(table.numbers(), table.side**2))
    options = TerritoryOptions(
        board=board, sums=(table.sums,), scoring=table.scoring, first=rng.choice((1, 2, 2))
    )
    state, events, most_free = options.opening(), list[Event](), rng.choice((4, 5, 5, 6, 6, 7))
    solver = Solver(finish(quick_rules_for(state)))
    while not state.outcome:
        rolls = [Roll(tuple(rng.choices(FACES, k=4))) for _ in range(ROLLS)]
        questions = []
        if state.turn == 1 and 2 <= len(state.free) <= most_free:
            chances = finish(solver.chances(position_of(state)))
            questions += [(roll, _best_question(state.apply(roll), chances)) for roll in rolls]
        if state.turn == 1 and number < SCORE_GAMES and len(state.held[0]) > 2:
            questions.append((rolls[0], _score_question(state.apply(rolls[0]))))
        for roll, question in questions:
            if question:
                (goal, move), rolled = question, state.apply(roll)
                if idea := idea_of(rolled, goal, move):
                    rates = solve_rates(rolled, move, rng)
                    yield Found(number, options, (*events, roll), goal, (move,), idea, rates)
        state = state.apply(rolls[0])
        events += [rolls[0], _careless(state, rng)]
        state = state.apply(events[-1])


def _careless(state: Territory, rng: Random) -> Event:
    """It leaves strays and gaps, and now and then misses a square, as a child does."""
    if not state.claimable or rng.random() < (0.25 if len(state.free) < 8 else 0.03):
        return Pass()
    if rng.random() < 0.3:
        return state.options.claim(rng.choice(state.claimable))
    return state.options.claim(max(state.claimable, key=lambda s: (state.gain(s), rng.random())))


def _score_question(state: Territory) -> tuple[dict[str, int], Event] | None:
    if len(state.claimable) < 3:
        return None
    *_, second, best = sorted(state.claimable, key=state.gain)
    score = state.points[0] + state.gain(best)
    if state.gain(best) <= max(0, state.gain(second)) or score <= 0:
        return None
    return {"score": score}, state.options.claim(best)


def _best_question(
    state: Territory, chances: Mapping[int, tuple[float, ...]]
) -> tuple[dict[str, int], Event] | None:
    if len(state.claimable) < 2:
        return None
    chance = {move: chances[move_of(move)][0] for move in state.legal_moves()}
    *_, second, best = sorted(chance, key=chance.__getitem__)
    is_clear = chance[best] >= max(LEAST_CHANCE, chance[second] + MARGIN)
    return ({"best": True}, best) if is_clear else None


def idea_of(state: Territory, goal: Mapping[str, int], move: Event) -> str | None:
    """None where no one idea is plainly true of the move."""
    if not isinstance(move, Claim):
        if state.pass_ends_game:
            return "passing" if state.ahead == 1 else None
        return "waiting" if all(state.gain(square) < 0 for square in state.claimable) else None
    square, board, land = move.square, state.options.board, state.scores[0].territory
    near, others = state.options.grid.neighbours, [s for s in state.claimable if s != square]
    if state.groups_joined(square) > 1 and state.gain(square) > 0:
        return "joining"
    if "score" in goal:
        is_tempted = any(board[s] > board[square] and state.gain(s) < 0 for s in others)
        return None if not near[square] & land else "strays" if is_tempted else "growing"
    theirs = replace(state, turn=2).gain
    if theirs(square) > max(0, *map(theirs, others)) and near[square] & state.held[1]:
        return "blocking"
    if not near[square] & land:
        is_one_away = any(near[s] & land for s in near[square] if s in state.free)
        return "reaching" if is_one_away else None
    ease = {s: chance_to_make(board[s], 4, state.sum_kind) for s in state.claimable}
    easy = [s for s in others if state.gain(s) > 0]
    return "rarity" if easy and all(ease[s] > ease[square] + 0.15 for s in easy) else None


def solve_rates(state: Territory, answer: Event, rng: Random) -> dict[str, float]:
    """How often each simple player finds the move. Each gives a worth to every square."""
    board, theirs = state.options.board, replace(state, turn=2).gain
    gain = {square: state.gain(square) for square in state.claimable}
    threat = {square: max(0, theirs(square)) for square in gain}
    touches = {square: state.groups_joined(square) > 0 for square in gain}
    short = {
        square: len(simplest_sum(state.dice, board[square], state.sum_kind).faces) == FEWEST_DICE
        for square in gain
    }
    can_win = state.pass_ends_game and state.ahead == 1
    players: dict[str, Callable[[Square], float]] = {
        "grabber": lambda s: board[s] + 1000 * touches[s],
        "spotter": lambda s: gain[s] if rng.random() < (0.85 if short[s] else 0.4) else -1,
        OBVIOUS: gain.__getitem__,
        "careful": lambda s: gain[s] + threat[s] * rng.uniform(0, 1.5),
    }

    def choice(name: str) -> Event:
        if name == "guesser":
            return rng.choice(state.legal_moves())
        if can_win and name in ("spotter", "careful"):
            return Pass()
        worth, _, square = max((players[name](s), rng.random(), s) for s in gain)
        return state.options.claim(square) if worth > 0 else Pass()

    names = ("guesser", *players)
    return {name: sum(choice(name) == answer for _ in range(TRIES)) / TRIES for name in names}
