import wave
from array import array

import pytest

from game import assets_folder
from tools.assets.sounds import SOUNDS, write_sounds
from tools.assets.synthesis import FULL_SCALE, RATE

FOLDER = assets_folder() / "sounds"

every_sound = pytest.mark.parametrize("name", SOUNDS)


def samples_of(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def peak(samples):
    return max(map(abs, samples)) / FULL_SCALE


@pytest.mark.slow
def test_the_bundled_sounds_are_the_ones_that_the_command_makes(tmp_path):
    write_sounds(tmp_path)
    assert {path.stem for path in FOLDER.glob("*.wav")} == set(SOUNDS)
    for name in SOUNDS:
        pairs = zip(samples_of(name), samples_of(name, tmp_path), strict=True)
        assert max(abs(old - new) for old, new in pairs) <= 1  # platforms round sines differently


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 25_000 * len(SOUNDS)


@every_sound
def test_a_sound_is_audible_far_from_clipping_and_has_no_offset(name):
    samples = samples_of(name)
    assert 0.05 < peak(samples) < 0.7
    assert abs(sum(samples) / len(samples)) < 0.0005 * FULL_SCALE


@every_sound
def test_a_sound_starts_at_once_and_neither_starts_nor_ends_with_a_click(name):
    samples = samples_of(name)
    assert samples[0] == samples[-1] == 0
    assert peak(samples[:3]) < 0.01
    assert peak(samples[: RATE // 50]) > 0.03
    assert peak(samples[-RATE // 200 :]) < 0.001
