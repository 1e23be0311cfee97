"""Struck bars, blocks and bells, as samples."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

RATE = 22_050
FULL_SCALE = 32_767
FADE_SECONDS = 0.03
RUMBLE_HERTZ = 30  # anything slower is filtered out, and with it any offset
RING_LENGTH = 5  # in decay times, by when a strike is 43 dB down


@dataclass(frozen=True)
class Timbre:
    attack: float  # seconds; the softer the mallet, the longer
    partials: tuple[tuple[float, float, float], ...]  # pitch, loudness and decay, as ratios


MARIMBA = Timbre(0.003, ((1, 1, 1), (2, 0.08, 0.6), (4, 0.22, 0.25), (9.9, 0.04, 0.08)))
FELT = Timbre(0.012, ((1, 1, 1), (2, 0.18, 0.6), (4, 0.04, 0.3)))
BLOCK = Timbre(0.001, ((1, 1, 1), (1.58, 0.5, 0.7), (2.41, 0.3, 0.5), (3.73, 0.12, 0.3)))
BELL = Timbre(0.002, ((1, 1, 1), (2.76, 0.3, 0.45), (5.4, 0.12, 0.2)))
HORN = Timbre(0.018, tuple((n, 1 / n**1.2, 1.1 - n / 10) for n in range(1, 8)))


@dataclass(frozen=True)
class Strike:
    at: float  # seconds
    pitch: float  # hertz
    decay: float  # seconds to fall to about a third
    force: float = 1
    timbre: Timbre = MARIMBA


def ring(strike: Strike) -> list[float]:
    timbre = strike.timbre
    # A partial above half the rate would fold back as a false note.
    partials = [partial for partial in timbre.partials if partial[0] * strike.pitch < RATE * 0.45]
    samples = []
    for index in range(round(RING_LENGTH * strike.decay * RATE)):
        time = index / RATE
        tone = sum(
            loudness
            * math.exp(-time / (strike.decay * decay))
            * math.sin(math.tau * strike.pitch * pitch * time)
            for pitch, loudness, decay in partials
        )
        samples.append(strike.force * eased(time / timbre.attack) * tone)
    return faded_out(samples)


def eased(share: float) -> float:
    return math.sin(min(share, 1) * math.pi / 2) ** 2


def faded_out(samples: list[float]) -> list[float]:
    last = len(samples) - 1
    return [value * eased((last - n) / (FADE_SECONDS * RATE)) for n, value in enumerate(samples)]


def without_rumble(samples: list[float]) -> list[float]:
    drift, filtered = 0.0, []
    for value in samples:
        drift += (value - drift) * math.tau * RUMBLE_HERTZ / RATE
        filtered.append(value - drift)
    return filtered


def struck(strikes: Iterable[Strike]) -> list[float]:
    mix: list[float] = []
    for strike in strikes:
        start, samples = round(strike.at * RATE), ring(strike)
        mix += [0.0] * (start + len(samples) - len(mix))
        for index, value in enumerate(samples, start):
            mix[index] += value
    return mix
