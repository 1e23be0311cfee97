"""Dice Duel between simulated players: whether guessing pays, and how quick each rival is."""

import argparse
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias

from game.engine.computer import RIVALS, Level
from game.players.topics import Topic, topic_to_text
from game.rules.cards import cards_from_text
from game.rules.core import Player
from game.rules.sums import SumKind
from game.solo.duel.rivals import rivals_pick
from game.solo.duel.rules import DICE, PLAYERS, Duel, Side

STEP = 0.2  # seconds, so that a player who picks at every step picks five times a second
STEADY_SECONDS = 6
Picker: TypeAlias = Callable[[Duel, Player], list[int]]


def guesser(rng: Random) -> Picker:
    return lambda _duel, _player: [rng.randrange(DICE)]


def steady(seconds: float) -> Picker:
    """Right every so many seconds."""

    def pick(duel: Duel, player: Player) -> list[int]:
        is_due = duel.now >= seconds * (duel.side(player).pulls + 1)
        return duel.deal(player).still_to_pick(()) if is_due else []

    return pick


def as_picker(rival: Level) -> Picker:
    def pick(duel: Duel, player: Player) -> list[int]:
        place = rivals_pick(duel, player, rival)
        return [] if place is None else [place]

    return pick


def played(duel: Duel, *pickers: Picker) -> Duel:
    while not duel.is_over:
        for player, pick in zip(PLAYERS, pickers, strict=True):
            for place in pick(duel, player) if duel.may_pick(player) else ():
                duel = duel.picking(player, place)
        duel = duel.after(STEP)
    return duel


def guessers_losses(topic: Topic, games: int) -> float:
    """The share of its games. A draw is no loss."""
    duels = (Duel(seed, (Side(topic), Side(topic))) for seed in range(games))
    ends = (played(duel, guesser(Random(duel.seed)), steady(STEADY_SECONDS)) for duel in duels)
    return sum(end.winner == 2 for end in ends) / games


def seconds_a_pull(rival: Level, topic: Topic, games: int) -> float:
    """With its slips, its freezes and the throws."""
    duels = (Duel(seed, (Side(topic), Side(topic))) for seed in range(games))
    ends = [played(duel, as_picker(rival), as_picker(rival)) for duel in duels]
    pulls = sum(side.pulls for end in ends for side in end.sides)
    return len(PLAYERS) * sum(end.now for end in ends) / pulls


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.duel", description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each kind of sum")
    games = parser.parse_args().games
    print(f"| Sums | The guesser loses | {' | '.join(f'{rival}, s' for rival in RIVALS)} |")
    print("|---" * (2 + len(RIVALS)) + "|")
    for topic in (*SumKind, cards_from_text("x7")):
        paces = map(partial(seconds_a_pull, topic=topic, games=max(1, games // 40)), RIVALS)
        cells = (
            topic_to_text(topic),
            f"{guessers_losses(topic, games):.1%}",
            *(f"{pace:.1f}" for pace in paces),
        )
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
