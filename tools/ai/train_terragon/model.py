"""The network as arrays, fitted by Adam."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from game.engine.neural import UNITS
from game.games.terragon.computer.features import FEATURES
from game.games.terragon.computer.network import SCALE
from tools.ai.train_terragon.selfplay import Lesson

Array: TypeAlias = Any

LEVELS = 20  # the values of a feature that are told apart
RAREST = 1 / 3000  # larger values that are seen less often than this share one row
BATCH = 512
RATE = 0.01
DECAY = 0.05
VOTES = np.repeat(np.array([0.1, -0.1], np.float32), UNITS // 2)


class Model:
    """An input is "this feature is at least n", so that near values share what they learn."""

    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._weights = self._rng.normal(0, 0.05, (FEATURES * LEVELS, UNITS)).astype(np.float32)
        self._momentum, self._spread = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._seen = np.ones(FEATURES * LEVELS)  # how often each input is on

    def fit(self, lessons: Sequence[Lesson], steps: int) -> None:
        features = np.frombuffer(b"".join(lesson.features for lesson in lessons), np.uint8)
        features = features.reshape(len(lessons), FEATURES)
        chances = np.array([lesson.chance for lesson in lessons], np.float32)
        self._seen = _inputs(features[-20_000:]).mean(axis=0)
        # Learning is far quicker with inputs centred on zero. Input 0 is always on: the bias.
        centre = self._seen.copy()
        centre[0] = 0
        for step in range(steps):
            batch = self._rng.integers(len(lessons), size=BATCH)
            inputs = _inputs(features[batch])
            slopes = self._slopes(inputs, chances[batch])
            gradient = inputs.T @ slopes - np.outer(centre, slopes.sum(axis=0))
            self._momentum += 0.1 * (gradient - self._momentum)
            self._spread += 0.01 * (gradient**2 - self._spread)
            direction = self._momentum / (np.sqrt(self._spread) + 1e-5) + DECAY * self._weights
            change = RATE * (1 - step / steps) * direction
            self._weights -= change
            self._weights[0] += centre @ change

    def _slopes(self, inputs: Array, chances: Array) -> Array:
        """Of the mean cross-entropy, by lesson and hidden unit."""
        sums = inputs @ self._weights
        errors = (1 + np.tanh(np.maximum(sums, 0) @ VOTES / 2)) / 2 - chances
        return np.outer(errors, VOTES) * (sums > 0) / len(chances)

    def rows(self) -> list[list[list[int]]]:
        """The weights as the game reads them: by feature, by value and by unit."""
        steps = (self._weights * np.abs(VOTES) * SCALE).reshape(-1, LEVELS, UNITS)
        rows = steps.cumsum(axis=1).round().astype(int)
        common = (self._seen >= RAREST).reshape(-1, LEVELS).sum(axis=1)
        return [feature[:count].tolist() for feature, count in zip(rows, common, strict=True)]


def _inputs(features: Array) -> Array:
    at_least = features[:, :, None] >= np.arange(LEVELS, dtype=np.uint8)
    return at_least.reshape(len(features), -1).astype(np.float32)
