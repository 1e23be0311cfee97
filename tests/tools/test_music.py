"""The bundled music, measured as the game's own mixer decodes it."""

import math
from array import array

import pygame
import pytest

from game import assets_folder
from tests.tools.test_sounds import peak, samples_of
from tools.assets.music import PIECES
from tools.assets.synthesis import FULL_SCALE, RATE

FOLDER = assets_folder() / "music"


@pytest.fixture(scope="module", params=PIECES)
def piece(request):
    pygame.mixer.init(frequency=RATE, channels=1, allowedchanges=0)
    return request.param, array("h", pygame.Sound(FOLDER / f"{request.param}.ogg").get_raw())


def loudness(samples):
    """Of the loudest tenth of a second, in decibels below full scale."""
    step = RATE // 10
    power = max(sum(v * v for v in samples[n : n + step]) for n in range(0, len(samples), step))
    return 10 * math.log10(power / step / FULL_SCALE**2)


def test_it_ends_on_its_last_beat(piece):
    name, samples = piece
    assert len(samples) == PIECES[name].length


def test_it_is_far_from_clipping_and_softer_than_a_claim(piece):
    _, samples = piece
    assert 0.1 < peak(samples) < 0.25
    assert loudness(samples) < loudness(samples_of("claim")) - 3


def test_its_end_joins_its_beginning_with_no_click_and_no_silence(piece):
    _, samples = piece
    assert abs(samples[0] - samples[-1]) / FULL_SCALE < 10 ** (-50 / 20)
    assert peak(samples[-200:]) > 0.002 < peak(samples[:200])
