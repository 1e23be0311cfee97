"""Make the game's sounds: python -m tools.assets.sounds

Each is a few struck wooden bars, tuned to C major's five-note scale so that any two agree.
"""

import math
import struct
import wave
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game import assets_folder

RATE = 22_050
FULL_SCALE = 32_767
FADE_SECONDS = 0.03
RUMBLE_HERTZ = 30  # anything slower is filtered out, and with it any offset
RING_LENGTH = 5  # in decay times, by when a strike is 43 dB down

C3, G3, C4, E4, G4, A4 = 130.81, 196.0, 261.63, 329.63, 392.0, 440.0
C5, D5, E5, G5, A5, C6, D6, E6 = 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5, 1174.66, 1318.51


@dataclass(frozen=True)
class Timbre:
    attack: float  # seconds; the softer the mallet, the longer
    partials: tuple[tuple[float, float, float], ...]  # pitch, loudness and decay, as ratios


MARIMBA = Timbre(0.003, ((1, 1, 1), (2, 0.08, 0.6), (4, 0.22, 0.25), (9.9, 0.04, 0.08)))
FELT = Timbre(0.012, ((1, 1, 1), (2, 0.18, 0.6), (4, 0.04, 0.3)))
BLOCK = Timbre(0.001, ((1, 1, 1), (1.58, 0.5, 0.7), (2.41, 0.3, 0.5), (3.73, 0.12, 0.3)))


@dataclass(frozen=True)
class Strike:
    at: float  # seconds
    pitch: float  # hertz
    decay: float  # seconds to fall to about a third
    force: float = 1
    timbre: Timbre = MARIMBA


def run(pitches: Sequence[float], gap: float, decay: float, at: float = 0) -> list[Strike]:
    """Notes one after another. The last is the loudest, and rings on."""
    *early, last = pitches
    strikes = [Strike(at + n * gap, pitch, decay * 0.6, 0.75) for n, pitch in enumerate(early)]
    return [*strikes, Strike(at + len(early) * gap, last, decay)]


def thud(at: float, force: float) -> list[Strike]:
    """Something solid on the table. The knock is for small speakers, which lack the bass."""
    return [Strike(at, G3, 0.04, force), Strike(at, G4, 0.014, force * 0.7, BLOCK)]


def tumbling_dice() -> list[Strike]:
    """Four dice, each bouncing lower and sooner until it lies still."""
    rng = Random(4)
    strikes = []
    for die, pitch in enumerate((G5, C6, A5, D6)):
        at, gap, force = die * 0.037, 0.15 + 0.012 * die, 1.0
        while gap > 0.028:
            strikes.append(Strike(at, pitch * (0.9 + 0.2 * rng.random()), 0.007, force, BLOCK))
            strikes.append(Strike(at, C4, 0.014, force * 0.4, BLOCK))
            at += gap * (0.8 + 0.4 * rng.random())
            gap *= 0.76
            force *= 0.82
    return strikes


# Each sound's peak, as a share of full scale, and its strikes. The more often, the softer.
SOUNDS: dict[str, tuple[float, list[Strike]]] = {
    "click": (0.22, [Strike(0, G5, 0.011, 1, BLOCK)]),
    "pick": (0.28, [Strike(0, E5, 0.035)]),
    "roll": (0.5, tumbling_dice()),
    "claim": (0.42, [*run([C5, G5], 0.075, 0.08), Strike(0, C4, 0.06, 0.5)]),
    "join": (0.5, [*run([C5, E5, G5, C6], 0.07, 0.11), Strike(0.21, C4, 0.11, 0.6, FELT)]),
    "place": (0.5, [*thud(0, 1), Strike(0, C3, 0.045, 0.6), Strike(0.05, G4, 0.01, 0.2, BLOCK)]),
    "capture": (0.45, run([G4, D5, A5], 0.06, 0.085)),
    "double": (
        0.58,
        [
            *thud(0, 0.8),
            *run([G4, D5, A5], 0.055, 0.06),
            *run([C5, G5, E6], 0.055, 0.12, at=0.19),
            Strike(0.3, C4, 0.12, 0.8, FELT),
        ],
    ),
    # For each success in a row, the next note up.
    **{
        f"note{step}": (0.3, [Strike(0, pitch, 0.04)])
        for step, pitch in enumerate((C5, D5, E5, G5, A5, C6, D6, E6), start=1)
    },
    "refuse": (0.26, [Strike(0, E4, 0.04, 1, FELT), Strike(0.11, C4, 0.055, 0.85, FELT)]),
    "pass": (0.24, [Strike(0, A4, 0.05, 0.8, FELT), Strike(0.08, G4, 0.07, 1, FELT)]),
    "turn": (0.1, [Strike(0, C5, 0.06, 1, FELT)]),
    "win": (
        0.62,
        [
            *run([G4, C5, E5, G5], 0.1, 0.12),
            *run([E5, G5, C6], 0.1, 0.17, at=0.47),
            Strike(0.3, G3, 0.12, 0.6, FELT),
            *(Strike(0.67, pitch, 0.17, 0.5, FELT) for pitch in (C4, G4, E5)),
        ],
    ),
}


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


def render(name: str) -> list[int]:
    peak, strikes = SOUNDS[name]
    mix: list[float] = []
    for strike in strikes:
        start, samples = round(strike.at * RATE), ring(strike)
        mix += [0.0] * (start + len(samples) - len(mix))
        for index, value in enumerate(samples, start):
            mix[index] += value
    mix = faded_out(without_rumble(mix))
    gain = peak * FULL_SCALE / max(map(abs, mix))
    return [round(value * gain) for value in mix]


def write_sounds(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name in SOUNDS:
        samples = render(name)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    write_sounds(assets_folder() / "sounds")
