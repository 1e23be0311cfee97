"""A theme as the parts of a small band. Tense, it is faster, and a pulse and drums join in."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tools.assets.themes import THEMES, Instrument, Theme

TIGHTENING = 1.14  # how much faster
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
# General MIDI's keys: kick, rim, hi-hat, shaker, and a low and a high wood block, conga and tom.
DRUMS = {"k": 36, "r": 37, "h": 42, "s": 70, "w": 77, "W": 76, "l": 64, "c": 63, "t": 41, "T": 45}
# By the number of steps in a bar.
TENSE_PULSE = {8: "0 0 2 0 0 2 0 2", 6: "0 0 2 0 0 2"}
TENSE_DRUMS = {8: "kt h rh h k th rh Th", 6: "kt h h rh h Th"}
# In decibels, beside the tune.
CHORDS_LEVEL, BASS_LEVEL, DRUMS_LEVEL, PULSE_LEVEL, TENSE_DRUMS_LEVEL = -7, -6, -18, -7, -10


class Note(NamedTuple):
    start: float  # seconds
    end: float
    key: int  # middle C is 60
    force: int  # up to 127


class Part(NamedTuple):
    instrument: Instrument | None  # None for drums
    level: float
    notes: list[Note]


class Piece(NamedTuple):
    theme: Theme
    is_tense: bool

    @property
    def bars(self) -> list[tuple[str, list[str]]]:
        """Each one's chord, and the tune's steps."""
        bars = map(str.split, re.split(r"[|\n]", self.theme.tune.strip()))
        return [(chord, steps) for chord, *steps in bars]

    @property
    def step_seconds(self) -> float:
        return 60 / self.theme.steps_a_minute / (TIGHTENING if self.is_tense else 1)

    @property
    def seconds(self) -> float:
        return self.step_seconds * sum(len(steps) for _, steps in self.bars)

    def parts(self) -> Iterator[Part]:
        theme, half, metre = self.theme, len(self.bars) // 2, len(self.bars[0][1])
        for singer, bars in zip(theme.singers, (range(half), range(half, 2 * half)), strict=True):
            notes = (
                self._notes(bar, self.bars[bar][1], lambda note: [key_of(note)]) for bar in bars
            )
            yield Part(singer, 0, [note for bar in notes for note in bar])
        yield self._accompaniment(*theme.chords, CHORDS_LEVEL, "G3", from_root=False)
        yield self._accompaniment(*theme.bass, BASS_LEVEL, "F2", from_root=True)
        if self.is_tense:
            pulse = TENSE_PULSE[metre]
            yield self._accompaniment(
                Instrument.PIZZICATO, pulse, PULSE_LEVEL, "F3", from_root=True
            )
            yield self._drums(TENSE_DRUMS[metre], TENSE_DRUMS_LEVEL)
        elif theme.drums:
            yield self._drums(theme.drums, DRUMS_LEVEL)

    def _accompaniment(
        self, instrument: Instrument, pattern: str, level: float, lowest: str, *, from_root: bool
    ) -> Part:
        notes: list[Note] = []
        for bar, (chord, _) in enumerate(self.bars):
            keys = keys_of(chord, key_of(lowest), from_root)
            notes += self._notes(bar, pattern.split(), _by_digits(keys))
        return Part(instrument, level, notes)

    def _drums(self, pattern: str, level: float) -> Part:
        notes: list[Note] = []
        for bar in range(len(self.bars)):
            notes += self._notes(bar, pattern.split(), lambda step: [DRUMS[each] for each in step])
        return Part(None, level, notes)

    def _notes(
        self, bar: int, steps: list[str], keys_in: Callable[[str], Iterable[int]]
    ) -> Iterator[Note]:
        """Each is let go a little early, and is stronger on a beat, as a player's would be."""
        first = bar * len(steps)
        for place, step in enumerate(steps):
            if step not in "-.":
                after = next(
                    (n for n in range(place + 1, len(steps)) if steps[n] != "-"), len(steps)
                )
                start, end = self._time_of(first + place), self._time_of(first + after) - 0.03
                force = 84 if place == 0 else 68 if place % 2 else 76
                yield from (Note(start, end, key, force) for key in keys_in(step))

    def _time_of(self, step: int) -> float:
        return (step + self.theme.swing * (step % 2)) * self.step_seconds


def key_of(note: str) -> int:
    return SEMITONES[note[0]] + 12 * (int(note[1]) + 1)


def keys_of(chord: str, lowest: int, from_root: bool) -> list[int]:
    """Upwards. Chords that begin at whichever note is lowest follow each other by small steps."""
    root, intervals = SEMITONES[chord[0]], CHORDS[chord[1:]]
    start = lowest + (root - lowest) % 12 if from_root else lowest
    return [key for key in range(start, start + 24) if (key - root) % 12 in intervals]


def _by_digits(keys: list[int]) -> Callable[[str], list[int]]:
    return lambda step: [keys[int(digit)] for digit in step]


PIECES = {
    f"{name}{'-tense' if is_tense else ''}": Piece(theme, is_tense)
    for name, theme in THEMES.items()
    for is_tense in (False, True)
    if not (is_tense and name == "menu")
}
