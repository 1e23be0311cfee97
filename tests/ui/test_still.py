"""A part that is taken from the last frame must look as if it had been drawn."""

import pygame
import pytest

from game.language.languages import LANGUAGES
from game.language.messages import ENGLISH, msg
from game.platform.desktop import fonts
from game.ui.colours import PANEL
from game.ui.geometry import Box
from game.ui.low_vision.pages import page_kind
from game.ui.mirroring import AS_WRITTEN, MIRRORED
from game.ui.page import Focus

BOX = Box(40, 40, 300, 80)


@pytest.fixture(autouse=True)
def started_fonts():
    pygame.font.init()


def draw_part(page, box):
    page.rounded(box, PANEL, 12)
    page.text(msg("Settings"), box, 20)


def frame(
    previous=None,
    draw=draw_part,
    *,
    box=BOX,
    size=(1280, 720),
    catalogue=ENGLISH,
    mirroring=AS_WRITTEN,
    high_contrast=False,
    larger_text=False,
):
    page = page_kind(high_contrast, larger_text)(size, fonts, Focus(), previous)
    page.catalogue = catalogue
    with page.turned(mirroring):
        page.still(draw, box)
    page.finish()
    return page


def test_it_is_drawn_once_for_many_frames():
    boxes = []

    def counted(page, box):
        boxes.append(box)
        draw_part(page, box)

    first = frame(None, counted)
    third = frame(frame(first, counted), counted)
    assert boxes == [BOX]
    assert (third.strokes, third.labels) == (first.strokes, first.labels)


@pytest.mark.parametrize(
    "change",
    [
        {"box": BOX.move(5, 0)},
        {"size": (1024, 600)},
        {"catalogue": LANGUAGES["de"]},
        {"mirroring": MIRRORED},
        {"high_contrast": True},
        {"larger_text": True},
    ],
    ids=lambda change: next(iter(change)),
)
def test_it_follows_each_change(change):
    before, fresh = frame(), frame(**change)
    changed = frame(before, **change)
    assert changed.strokes == frame(changed, **change).strokes == fresh.strokes != before.strokes
