"""Seeded games of Expert against itself. The browser's benchmark runs this in Pyodide too."""

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tasks import finish
from game.games import GAMES
from game.rules.core import Expects
from game.rules.grid import board_rows
from game.rules.tables import TABLES

TIMES: dict[str, object] = {
    "board": board_rows(TABLES["times"].numbers(5)),
    "sums": [TABLES["times"].sums.value] * 2,
}
# Each has a game, its options, and how many games make a round.
WORKLOADS: dict[str, tuple[str, dict[str, object], int]] = {
    "Territory": ("territory", {}, 1),
    "Territory, Times": ("territory", TIMES, 1),
    "Terragon": ("terragon", {}, 2),
    "Snake": ("snake", {}, 2),
}


def play(workload: str, round: int) -> str:
    """Gives every event, so that two runs can be seen to have done the same work."""
    name, options, count = WORKLOADS[workload]
    game, events = GAMES[name], []
    for seed in range(round * count, (round + 1) * count):
        match = Match(Setup(game.options.from_json(options | {"first": 1})), seed=seed)
        while not match.state.outcome:
            if match.state.expects is Expects.ROLL:
                match.play(match.next_dice())
            else:
                thinking = game.kit.computer.choose(
                    match.state, Level.EXPERT, match.thinking_random()
                )
                match.play(finish(thinking).move)
        events += match.events
    return str(events)
