"""Make the game's sounds: python -m tools.assets.sounds

Each is a few struck bars, tuned to C major's five-note scale so that any two agree, or a voice.
"""

import struct
import wave
from collections.abc import Sequence
from pathlib import Path

from game import assets_folder
from tools.assets.synthesis import (
    BELL,
    BLOCK,
    FELT,
    FULL_SCALE,
    HORN,
    MARIMBA,
    RATE,
    Strike,
    Timbre,
    faded_out,
    struck,
    without_rumble,
)
from tools.assets.voices import PHRASES, VOICES, babble

VOICE_PEAK = 0.26
C3, G3, C4, E4, G4, A4 = 130.81, 196.0, 261.63, 329.63, 392.0, 440.0
C5, D5, E5, G5, A5, C6, D6, E6 = 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5, 1174.66, 1318.51
G6 = 1567.98


def run(
    pitches: Sequence[float], gap: float, decay: float, at: float = 0, timbre: Timbre = MARIMBA
) -> list[Strike]:
    """Notes one after another. The last is the loudest, and rings on."""
    *early, last = pitches
    strikes = [
        Strike(at + n * gap, pitch, decay * 0.6, 0.75, timbre) for n, pitch in enumerate(early)
    ]
    return [*strikes, Strike(at + len(early) * gap, last, decay, 1, timbre)]


def chord(pitches: Sequence[float], at: float, decay: float, timbre: Timbre) -> list[Strike]:
    return [Strike(at, pitch, decay, 0.5, timbre) for pitch in pitches]


def thud(at: float, force: float) -> list[Strike]:
    """Something solid on the table. The knock is for small speakers, which lack the bass."""
    return [Strike(at, G3, 0.04, force), Strike(at, G4, 0.014, force * 0.7, BLOCK)]


def knock(pitch: float) -> list[Strike]:
    """A die on wood: its own click, and the hollow of the table."""
    return [Strike(0, pitch, 0.007, 1, BLOCK), Strike(0, pitch / 3.3, 0.016, 0.6, BLOCK)]


def rattle() -> list[Strike]:
    """Dice in a hand, before they fly."""
    clicks = ((0, D6), (0.021, A5), (0.058, E6), (0.074, C6), (0.113, D6), (0.131, E6))
    return [Strike(at, pitch * 1.5, 0.005, 1 - 3 * at, BLOCK) for at, pitch in clicks]


# Each sound's peak, as a share of full scale, and its strikes. The more often, the softer.
EFFECTS: dict[str, tuple[float, list[Strike]]] = {
    "click": (0.22, [Strike(0, G5, 0.011, 1, BLOCK)]),
    "pick": (0.28, [Strike(0, E5, 0.035)]),
    "roll": (0.26, rattle()),
    "bounce1": (0.34, knock(A5)),
    "bounce2": (0.3, knock(C6)),
    "bounce3": (0.32, knock(G5)),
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
    "block": (0.5, [*thud(0, 0.8), *thud(0.11, 1), *chord([C4, G4], 0.11, 0.07, FELT)]),
    "lead": (0.42, [*run([G4, C5, E5], 0.085, 0.1, 0, HORN), Strike(0.17, E6, 0.1, 0.3, BELL)]),
    # Over the sound of what happened, when the table shakes.
    "shout": (
        0.5,
        [
            *thud(0, 1.4),
            *chord([C4, G4, C5, E5], 0, 0.13, HORN),
            *run([C6, E6, G6], 0.05, 0.1, 0.08, BELL),
        ],
    ),
    "count": (0.2, [Strike(0, C6, 0.02), Strike(0, G5, 0.006, 0.5, BLOCK)]),
    "crown": (0.42, [*run([G5, A5, C6, D6, E6, G6], 0.04, 0.17, 0, BELL), Strike(0.2, C5, 0.15)]),
    # It comes home to the major chord: the game is over, and nothing is wrong.
    "lose": (
        0.3,
        [*run([E5, D5, C5], 0.18, 0.16, 0, FELT), *chord([C4, E4, G4], 0.36, 0.16, FELT)],
    ),
    # It ends going up, as a question does.
    "not-yet": (0.24, run([E5, C5, D5], 0.12, 0.09, 0, FELT)),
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
            *run([G4, C5, E5, G5], 0.1, 0.12, 0, HORN),
            *run([E5, G5], 0.13, 0.22, 0.54, HORN),
            *chord([G3, E4], 0.3, 0.12, FELT),
            *chord([C4, E4, C5, E5], 0.67, 0.22, HORN),
            *run([C6, E6, G6], 0.06, 0.16, 0.67, BELL),
        ],
    ),
}
BABBLES = {f"{rival}-{mood}": (rival, mood) for rival in VOICES for mood in PHRASES}
SOUNDS = (*EFFECTS, *BABBLES)


def render(name: str) -> list[int]:
    if name in BABBLES:
        peak, mix = VOICE_PEAK, babble(*BABBLES[name])
    else:
        peak, strikes = EFFECTS[name]
        mix = struck(strikes)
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
