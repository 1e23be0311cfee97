"""The bundled music, measured as the game's own mixer decodes it."""

import math
from array import array

import pygame
import pytest

from game import assets_folder
from game.engine.computer import RIVALS
from tests.tools.test_sounds import peak, samples_of
from tools.assets.arranging import PIECES
from tools.assets.synthesis import FULL_SCALE, RATE

FOLDER = assets_folder() / "music"


@pytest.fixture(scope="module", params=PIECES)
def piece(request):
    pygame.mixer.init(frequency=RATE, channels=1, allowedchanges=0)
    return request.param, array("h", pygame.Sound(FOLDER / f"{request.param}.ogg").get_raw())


def loudness(samples, seconds=0.1):
    """Of each stretch of that length, in decibels below full scale."""
    step = round(RATE * seconds)
    stretches = (samples[n : n + step] for n in range(0, len(samples) - step + 1, step))
    return [20 * math.log10(math.hypot(*each) / step**0.5 / FULL_SCALE) for each in stretches]


def test_every_land_has_a_theme_and_its_tense_form_and_all_fit_the_download():
    files = list(FOLDER.glob("*.ogg"))
    lands = {f"{land}{form}" for land in RIVALS for form in ("", "-tense")}
    assert lands < {path.stem for path in files} == set(PIECES)
    assert sum(path.stat().st_size for path in files) < 2_400_000


def test_it_ends_on_its_last_beat(piece):
    name, samples = piece
    assert len(samples) == round(PIECES[name].seconds * RATE)


def test_it_is_far_from_clipping_and_softer_than_a_claim(piece):
    _, samples = piece
    assert 0.1 < peak(samples) < 0.25
    assert max(loudness(samples)) < max(loudness(samples_of("claim"))) - 3


def test_it_is_as_loud_as_the_others_all_the_way_through(piece):
    _, samples = piece
    levels = loudness(samples, seconds=5)
    assert -34 < min(levels) <= max(levels) < -26


def test_its_end_joins_its_beginning_with_no_click_and_no_silence(piece):
    _, samples = piece
    assert abs(samples[0] - samples[-1]) / FULL_SCALE < 10 ** (-50 / 20)
    assert peak(samples[-200:]) > 0.002 < peak(samples[:200])
