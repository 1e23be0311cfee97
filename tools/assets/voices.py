"""The rivals' small voices: a few sung syllables, each a buzz shaped by the mouth into a vowel."""

import math
from dataclasses import dataclass
from itertools import pairwise

from game.engine.computer import Level
from tools.assets.synthesis import RATE, eased

# Where a mouth rings for each vowel, in hertz. "m" is a closed mouth.
VOWELS = {
    "a": (800, 1250),
    "e": (520, 1900),
    "i": (320, 2500),
    "o": (480, 850),
    "u": (330, 720),
    "m": (260, 1000),
}
RING_WIDTH = 160  # hertz
HIGHEST_OVERTONE = 4500


@dataclass(frozen=True)
class Voice:
    pitch: float  # hertz
    syllable: str  # the mouth moves through these vowels
    seconds: float  # of a short syllable
    mouth: float = 1  # a smaller creature's rings higher
    slide: float = 0  # semitones, within each syllable
    dullness: float = 1  # how fast its overtones fall away
    flutter: tuple[float, float] = (0, 0)  # hertz and depth: a croak, a bubble or a growl


VOICES = {
    Level.CHICK: Voice(1318.5, "ii", 0.055, mouth=1.2, slide=4, dullness=3),
    Level.FROG: Voice(196.0, "uei", 0.085, slide=2, dullness=0.6, flutter=(42, 0.85)),
    Level.RABBIT: Voice(784.0, "mie", 0.05, mouth=1.4, slide=1, dullness=1.6),
    Level.CAT: Voice(523.3, "miau", 0.12, mouth=1.35, slide=-1.5, dullness=0.9),
    Level.FOX: Voice(440.0, "iea", 0.065, mouth=1.25, slide=3, dullness=0.8),
    Level.OCTOPUS: Voice(293.7, "muo", 0.08, slide=7, dullness=1.8, flutter=(19, 0.6)),
    Level.OWL: Voice(392.0, "uu", 0.115, slide=-0.7, dullness=3),
    Level.DRAGON: Voice(130.8, "oao", 0.115, mouth=0.9, dullness=0.5, flutter=(27, 0.45)),
}
# Each syllable's length, and the semitones through which it moves.
PHRASES = {
    "glad": ((1, (0, 0)), (1, (2, 2)), (1.7, (5, 7))),
    "startled": ((0.8, (0, -1)), (1.6, (2, 10))),
    "sad": ((1.2, (2, 1)), (2.6, (0, -2, -5))),
}


def along(values: tuple[float, ...], share: float) -> float:
    """A straight path through the values, from share 0 to just under 1."""
    leg, part = divmod(share * (len(values) - 1), 1)
    start, end = list(pairwise(values))[int(leg)]
    return start + (end - start) * part


def syllable(voice: Voice, length: float, tune: tuple[float, ...]) -> list[float]:
    count = round(length * voice.seconds * RATE)
    paths = list(zip(*(VOWELS[vowel] for vowel in voice.syllable), strict=True))
    flutter_hertz, flutter_depth = voice.flutter
    samples, turn = [], 0.0
    for index in range(count):
        share, time = index / count, index / RATE
        semitones = along(tune, share) + voice.slide * (share - 0.5) / length
        pitch = voice.pitch * 2 ** (semitones / 12)
        turn += math.tau * pitch / RATE
        rings = [voice.mouth * along(path, share) for path in paths]
        tone = sum(
            (0.15 + sum(1 / (1 + ((n * pitch - ring) / RING_WIDTH) ** 2) for ring in rings))
            * math.sin(n * turn)
            / n**voice.dullness
            for n in range(1, int(HIGHEST_OVERTONE / voice.pitch) + 1)
        )
        flutter = 1 - flutter_depth * math.sin(math.pi * flutter_hertz * time) ** 2
        samples.append(tone * flutter * eased(time / 0.012) * eased((1 - share) / 0.4))
    return samples


def babble(rival: Level, mood: str) -> list[float]:
    voice, samples = VOICES[rival], []
    for length, tune in PHRASES[mood]:
        sung = syllable(voice, length, tune)
        loudest = max(map(abs, sung))
        samples += [value / loudest for value in sung] + [0.0] * round(0.02 * RATE)
    return samples
