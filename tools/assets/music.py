"""Make the game's music: python -m tools.assets.music. It needs oggenc, from vorbis-tools.

Each piece is a loop for the instruments of the sound effects, and its tune keeps to their scale,
so that any effect agrees with it. What still rings at its end is laid over its beginning.
"""

import struct
import subprocess
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from game import assets_folder
from tools.assets.synthesis import FELT, FULL_SCALE, MARIMBA, RATE, Strike, ring

PEAK = 0.2  # of full scale: a third of the loudest effect
STEPS_A_BAR = 8
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9}
CHORDS = {"C": "C3 G3 E4", "Am": "A2 E3 C4", "F": "F3 A3 C4", "G": "G2 G3 D4", "Dm": "D3 A3 F4"}


@dataclass(frozen=True)
class Piece:
    """A bar of the tune has eight steps, each a note or a dot for none, and one chord."""

    steps_a_minute: int
    strum: str  # which of the chord's three notes sounds at each step
    bars: tuple[tuple[str, str], ...]

    @property
    def length(self) -> int:
        return round(len(self.bars) * STEPS_A_BAR * 60 / self.steps_a_minute * RATE)


PIECES = {
    "menu": Piece(
        176,
        "0 . 1 . 2 . 1 .",
        (
            ("C", "E5 . G5 . E5 D5 C5 ."),
            ("Am", "A4 . C5 . E5 . . ."),
            ("F", "A4 C5 D5 . C5 . A4 ."),
            ("G", "G4 . . . D5 . . ."),
            ("C", "E5 . G5 . E5 D5 C5 ."),
            ("Am", "A4 . C5 . A5 . G5 ."),
            ("F", "A5 . G5 E5 D5 . C5 ."),
            ("G", "D5 . . . . . . ."),
            ("F", "C5 . A4 . C5 D5 . ."),
            ("C", "E5 . C5 . G4 . . ."),
            ("Dm", "A4 . D5 . E5 D5 A4 ."),
            ("G", "G4 . D5 . G5 . . ."),
            ("Am", "A5 . G5 . E5 . C5 ."),
            ("F", "D5 . C5 . A4 . C5 ."),
            ("G", "D5 . G4 . E5 . D5 ."),
            ("C", "C5 . . . . . . ."),
        ),
    ),
    "map": Piece(
        208,
        "0 . . 2 1 . 2 .",
        (
            ("C", "G4 . C5 D5 E5 . . C5"),
            ("G", "D5 . . G4 D5 . . ."),
            ("Am", "A4 . C5 D5 E5 . A5 ."),
            ("C", "G5 . . . E5 . . ."),
            ("F", "A5 . . G5 A5 . C6 ."),
            ("C", "G5 . E5 . C5 . . ."),
            ("Dm", "D5 . E5 D5 A4 . C5 ."),
            ("G", "D5 . . . . . . ."),
            ("C", "G4 . C5 D5 E5 . . C5"),
            ("G", "D5 . . G4 D5 . G5 ."),
            ("Am", "E5 . . D5 C5 . A4 ."),
            ("F", "C5 . . . A4 . . ."),
            ("C", "G4 . E5 . G5 . E5 ."),
            ("F", "A5 . . G5 E5 . C5 ."),
            ("G", "D5 . . E5 D5 . G4 ."),
            ("C", "C5 . . . . . . ."),
        ),
    ),
    "rush": Piece(
        252,
        "0 . 2 1 0 . 2 .",
        (
            ("Am", "A4 . A4 C5 . E5 . ."),
            ("Am", "D5 . C5 . A4 . . ."),
            ("F", "A4 . A4 C5 . D5 . ."),
            ("G", "D5 . E5 . G4 . . ."),
            ("Am", "A4 . A4 C5 . E5 . ."),
            ("C", "G5 . E5 . C5 . . ."),
            ("F", "A5 . G5 . E5 D5 C5 ."),
            ("G", "D5 . . . G4 . . ."),
            ("C", "C5 . C5 E5 . G5 . ."),
            ("G", "G5 . D5 . G4 . . ."),
            ("F", "C5 . C5 D5 . A5 . ."),
            ("C", "G5 . E5 . C5 . . ."),
            ("Dm", "D5 . D5 E5 . A5 . ."),
            ("Am", "E5 . C5 . A4 . . ."),
            ("G", "G4 . D5 . E5 . D5 ."),
            ("Am", "A4 . . . . . . ."),
        ),
    ),
}


def hertz(note: str) -> float:
    return float(440 * 2 ** ((SEMITONES[note[0]] - 9) / 12 + int(note[1]) - 4))


def strikes_of(piece: Piece) -> list[Strike]:
    strikes = []
    for bar, (chord, tune) in enumerate(piece.bars):
        for step, (note, voice) in enumerate(zip(tune.split(), piece.strum.split(), strict=True)):
            at = (bar * STEPS_A_BAR + step) * 60 / piece.steps_a_minute
            if note != ".":
                strikes.append(Strike(at, hertz(note), 0.26, 0.8 if step % 4 else 1, MARIMBA))
            if voice != ".":
                pitch = hertz(CHORDS[chord].split()[int(voice)])
                strikes.append(Strike(at, pitch, 0.4, 0.6 if voice == "0" else 0.36, FELT))
    return strikes


def render(piece: Piece) -> list[int]:
    mix, ringing = [0.0] * piece.length, cache(ring)
    for strike in strikes_of(piece):
        for index, value in enumerate(ringing(replace(strike, at=0)), round(strike.at * RATE)):
            mix[index % len(mix)] += value
    # It begins just before its first note, where it is quietest, so that the joint cannot click.
    lead = RATE // 20
    gain = PEAK * FULL_SCALE / max(map(abs, mix))
    return [round(value * gain) for value in mix[-lead:] + mix[:-lead]]


def write_music(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, piece in PIECES.items():
        samples = render(piece)
        command = f"oggenc --quiet --raw --raw-chan 1 --raw-rate {RATE} --quality 2 --serial 1 - -o"
        data = struct.pack(f"<{len(samples)}h", *samples)
        subprocess.run([*command.split(), folder / f"{name}.ogg"], input=data, check=True)


if __name__ == "__main__":
    write_music(assets_folder() / "music")
