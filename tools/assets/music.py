"""Make the game's music: python -m tools.assets.music

On Debian or Ubuntu, first: apt-get install fluidsynth fluid-soundfont-gm sox vorbis-tools

FluidSynth plays each part alone, and the parts are mixed by their measured loudness, since no two
instruments of a sound font are equally loud. What still rings at a piece's end is laid over its
beginning, so that it loops.
"""

import math
import struct
import subprocess
from array import array
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game import assets_folder
from tools.assets.arranging import PIECES, Part, Piece
from tools.assets.synthesis import FULL_SCALE, RATE

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")  # its licence is in assets/music
PLAY = (
    "fluidsynth --no-midi-in --no-shell --quiet --chorus 0 --sample-rate 44100 "
    "--audio-file-format float -o synth.dynamic-sample-loading=1 -o synth.reverb.room-size=0.45"
)
TO_MONO = f"-t f32 - remix 1,2 highpass 60 rate {RATE}"
ENCODE = f"oggenc --quiet --raw --raw-chan 1 --raw-rate {RATE} --quality 0 --serial 1 -"
DECODE = "oggdec --quiet --raw --output - -"
LARGEST_STEP = 60  # from the last sample to the first: 55 dB below full scale
LOUDNESS, HIGHEST_PEAK = -29, 0.22  # decibels below full scale, and a share of it
RINGING_SECONDS = 3
DRUM_CHANNEL = 9
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, REVERB = 0x80, 0x90, 0xB0, 0xC0, 91
END_OF_TRACK = b"\xff\x2f\x00"


def midi_of(part: Part, seconds: float) -> bytes:
    """A file of one track. With 500 ticks to the usual beat, a tick is a millisecond."""
    channel = DRUM_CHANNEL if part.instrument is None else 0
    events = [
        (0.0, bytes([PROGRAM | channel, part.instrument or 0])),
        (0.0, bytes([CONTROL | channel, REVERB, 50])),
        (seconds + RINGING_SECONDS, END_OF_TRACK),
    ]
    for start, end, key, force in part.notes:
        events.append((start, bytes([NOTE_ON | channel, key, force])))
        events.append((end, bytes([NOTE_OFF | channel, key, 0])))
    track, now = b"", 0
    for time, event in sorted(events, key=lambda timed: timed[0]):
        wait = round(1000 * time) - now
        track += bytes([0x80 | wait >> 14, 0x80 | wait >> 7 & 0x7F, wait & 0x7F]) + event
        now += wait
    return struct.pack(">4sI3H4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def played(part: Part, seconds: float) -> Sequence[float]:
    with TemporaryDirectory() as folder:
        score, sound = Path(folder, "part.mid"), Path(folder, "part.wav")
        score.write_bytes(midi_of(part, seconds))
        subprocess.run([*PLAY.split(), "--fast-render", sound, SOUND_FONT, score], check=True)
        return array("f", subprocess.check_output(["sox", "-V1", sound, *TO_MONO.split()]))


def strength(samples: Sequence[float]) -> float:
    return math.sqrt(sum(value * value for value in samples) / len(samples))


def render(piece: Piece) -> list[int]:
    mix = [0.0] * round(piece.seconds * RATE)
    for part in piece.parts():
        samples = played(part, piece.seconds)
        while_playing = samples[
            round(part.notes[0].start * RATE) : round(part.notes[-1].end * RATE)
        ]
        gain = 10 ** (part.level / 20) / strength(while_playing)
        for index, value in enumerate(samples):
            mix[index % len(mix)] += gain * value
    gain = min(10 ** (LOUDNESS / 20) / strength(mix), HIGHEST_PEAK / max(map(abs, mix)))
    return [round(value * gain * FULL_SCALE) for value in mix]


def encoded(samples: list[int]) -> bytes:
    """It begins just before its first note, where the decoded ends meet with no click."""
    joints = sorted(range(-RATE // 20, -20, 8), key=lambda n: strength(samples[n - 8 : n + 8]))
    for joint in joints:
        loop = array("h", samples[joint:] + samples[:joint]).tobytes()
        data = subprocess.check_output(ENCODE.split(), input=loop)
        heard = array("h", subprocess.check_output(DECODE.split(), input=data))
        if abs(heard[0] - heard[-1]) < LARGEST_STEP:
            return data
    raise ValueError("Its ends never meet.")


def write_music(folder: Path) -> None:
    if not SOUND_FONT.exists():  # FluidSynth would play silence
        raise SystemExit(__doc__)
    folder.mkdir(exist_ok=True)
    for name, piece in PIECES.items():
        (folder / f"{name}.ogg").write_bytes(encoded(render(piece)))


if __name__ == "__main__":
    write_music(assets_folder() / "music")
