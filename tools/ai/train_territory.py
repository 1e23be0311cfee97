"""Fit Territory's network by self-play, and write its weights into the game. Needs numpy."""

import argparse
from collections.abc import Iterator
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.neural import UNITS, write_weights
from game.engine.tasks import finish
from game.games.territory.computer.features import FLAG_SIZES, PLANES_A_SIDE, Features
from game.games.territory.computer.network import (
    INPUTS,
    LANES,
    WEIGHT_SCALE,
    WEIGHTS,
    Network,
    wire,
)
from game.games.territory.computer.quick_rules import OPENS, Position, QuickRules, quick_rules_for
from game.rules.grid import SQUARES
from game.rules.territory import TerritoryOptions
from tools.ai.bouts import pick_board, positive

Floats: TypeAlias = NDArray[np.float32]

GAMES_A_BOARD = 6
BLUNDER_RATES = (0.02, 0.05, 0.1, 0.4)  # searches and reviews meet badly played positions too
WHIM = 0.02
TRACE = 0.7  # how much of a later surprise is blamed on the position before: TD's lambda
SETTLED = 0.01
EXAMPLES_A_ROUND = 30_000
MOST_KEPT = 700_000
BATCH = 512
RATE = 0.0015
STEPS_A_ROUND = 2_000
LAST_STEPS = 40_000
SIGNS = np.repeat([1, -1], UNITS // 2).astype(np.float32)


def random_options(rng: Random) -> TerritoryOptions:
    kind = rng.choices(("published", "shuffled", "any"), (9, 8, 3))[0]
    return TerritoryOptions(
        first=1,
        board=pick_board(kind, rng.randrange(4), rng),
        scoring=rng.choices((1, 2), (2, 1))[0],
        dice=rng.choices(((4, 4), (4, 3), (3, 4), (3, 3)), (7, 1, 1, 1))[0],
    )


def self_play(rules: QuickRules, network: Network, rng: Random) -> Iterator[tuple[Position, float]]:
    """The positions of one game, last first, each with a better guess at its chance."""
    position: Position = (0, 0, OPENS)
    line = []
    blunder_rates = rng.choices(BLUNDER_RATES, k=2)
    while rules.certain_result(position) is None:
        odds, following = rules.odds[position[2]], rules.successors(position)
        chances = {}
        for move, after in following.items():
            certain = rules.certain_result(after)
            chances[move] = 1 - (network.chance(after) if certain is None else certain[0])
        roll = 1 << rng.randrange(odds.roll_count)
        allowed = [move for move in following if odds.allowing[move] & roll]
        blunders = rng.random() < blunder_rates[position[2] == OPENS]
        whim = 1 if blunders else WHIM
        move = max(allowed, key=lambda move: chances[move] + rng.gauss(0, whim))
        mean = odds.mean_of_best(chances)
        line.append((position, mean, chances[move], 0 if blunders else TRACE))
        position = following[move]
        if min(mean, 1 - mean) < SETTLED and rng.random() < 0.3:
            break
    later = None
    for position, mean, expected, trace in reversed(line):
        later = mean if later is None else mean + trace * (1 - later - expected)
        yield position, later


def inputs_of(rules: QuickRules, positions: list[Position]) -> Floats:
    """One row for each position, in the order of the network's weights."""
    features = Features(rules)
    planes, flags = map(np.array, zip(*map(features.of, positions), strict=True))
    bits = ((planes[..., None] >> np.array(SQUARES)) & 1).astype(np.float32)
    sides = np.array([[phase != OPENS, phase == OPENS] for *_, phase in positions], dtype=int)
    traits = np.array([features.traits(0), features.traits(1)], np.float32)[sides]
    sums = bits.reshape(len(positions), 2, PLANES_A_SIDE, -1) @ traits
    raised = [np.eye(size, dtype=np.float32)[flags[:, i]] for i, size in enumerate(FLAG_SIZES)]
    return np.hstack([sums.reshape(len(positions), -1), *raised])


def examples(weights: Floats, count: int, rng: Random) -> Floats:
    """At least `count` rows of inputs, each followed by the chance to learn."""
    packed = [LANES.pack(row) for row in whole(weights)]
    blocks = []
    while count > 0:
        rules = finish(quick_rules_for(random_options(rng).opening()))
        network = finish(wire(rules, packed))
        seen = [pair for _ in range(GAMES_A_BOARD) for pair in self_play(rules, network, rng)]
        chances = np.array([[chance] for _, chance in seen], np.float32)
        blocks.append(np.hstack([inputs_of(rules, [position for position, _ in seen]), chances]))
        count -= len(seen)
    return np.vstack(blocks)


def errors_and_slope(weights: Floats, rows: Floats) -> tuple[Floats, Floats]:
    """How far off each guess is, and the gradient of the cross-entropy."""
    inputs, chances = rows[:, :-1], rows[:, -1]
    sums = inputs @ weights
    errors = (1 + np.tanh(np.maximum(sums, 0) @ SIGNS / 2)) / 2 - chances
    return errors, inputs.T @ (errors[:, None] * SIGNS * (sums > 0)) / len(rows)


def fit(weights: Floats, rows: Floats, steps: int, rng: np.random.Generator) -> None:
    """Adam, at a rate that falls to nothing."""
    drift, spread = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, steps + 1):
        _, slope = errors_and_slope(weights, rows[rng.integers(len(rows), size=BATCH)])
        drift += 0.1 * (slope - drift)
        spread += max(0.002, 1 / step) * (slope * slope - spread)
        weights -= RATE * (1 - step / steps) * drift / (np.sqrt(spread) + 1e-6)


def whole(weights: Floats) -> list[list[int]]:
    rows: list[list[int]] = np.rint(weights * WEIGHT_SCALE).astype(int).tolist()
    return rows


def train(rounds: int, seed: int) -> Floats:
    rng, numbers = Random(seed), np.random.default_rng(seed)
    weights = numbers.normal(0, 0.01, (INPUTS, UNITS)).astype(np.float32)
    rows = np.empty((0, INPUTS + 1), np.float32)
    for done in range(1, rounds + 1):
        # Early rounds are short, and the older half is forgotten, because its play was worse.
        fresh = examples(weights, min(done * EXAMPLES_A_ROUND // 10, EXAMPLES_A_ROUND), rng)
        rows = np.vstack([fresh, rows])[: min(len(rows) + len(fresh) // 2, MOST_KEPT)]
        errors, _ = errors_and_slope(weights, fresh)
        print(f"round {done} of {rounds}: typical error {errors.std():.4f}", flush=True)
        fit(weights, rows, min(len(rows) // 50, STEPS_A_ROUND), numbers)
    fit(weights, rows, min(len(rows) // 10, LAST_STEPS), numbers)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=positive, default=56)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    write_weights(WEIGHTS, whole(train(given.rounds, given.seed)))


if __name__ == "__main__":
    main()
