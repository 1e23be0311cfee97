"""Fit the network of Terragon's Expert by self-play, from nothing, and write its weights."""

import argparse
from itertools import chain
from random import Random

from game.engine.neural import write_weights
from game.games.terragon.computer.network import Network, pack, weights_for
from tools.ai.bouts import positive
from tools.ai.train_terragon.model import Model
from tools.ai.train_terragon.selfplay import Lesson, SelfPlay

GAMES_PER_ROUND = 200
STEPS_PER_ROUND = 500
LAST_STEPS = 15_000


def train(refills: bool, rounds: int, seed: int) -> Model:
    rng, model = Random(seed), Model(seed)
    batches: list[list[Lesson]] = []
    for done in range(rounds):
        # Narrow searches are quick, and good enough while the network knows little.
        width = 1 + 4 * done // rounds
        games = SelfPlay(Network([pack(rows) for rows in model.rows()]), refills, width, rng)
        batches.append([lesson for _ in range(GAMES_PER_ROUND) for lesson in games.lessons()])
        recent = list(chain.from_iterable(batches[done * 2 // 5 :]))
        model.fit(recent, STEPS_PER_ROUND if done + 1 < rounds else LAST_STEPS)
        print(f"round {done + 1} of {rounds}: fitted to {len(recent):,} positions", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.ai.train_terragon", description=__doc__)
    parser.add_argument("--no-refills", action="store_true", help="each rule has its own network")
    parser.add_argument("--rounds", type=positive, default=50)
    parser.add_argument("--seed", type=positive, default=1)
    given = parser.parse_args()
    model = train(not given.no_refills, given.rounds, given.seed)
    write_weights(weights_for(not given.no_refills), model.rows())


if __name__ == "__main__":
    main()
