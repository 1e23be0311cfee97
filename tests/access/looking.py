"""What a screen must be like for low vision, judged from its painted pixels."""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache

import pygame

from tests.every_screen.test_every_screen import contrast, painted

HIGH_CONTRAST = 7
STRAY_SHARE = 0.02  # of its pixels, as where a tail touches a line


def change(robot, **values):
    store = robot.app.services.store
    store.settings = replace(store.settings, **values)
    robot.frame(pygame.Event(pygame.WINDOWEXPOSED))


def type_sizes(page):
    """Of each piece of text with a word in it, on the stage of 1280 by 720."""
    worded = (label for label in page.labels if any(map(str.isalpha, label.text)))
    return [label.pixels / page.scale for label in worded]


def faint_text(page):
    """Each label with more than a stray pixel under 7 to 1 against the pixel that it covers."""
    lettering = {id(stroke) for label in page.labels for stroke in label.strokes}
    behind = painted(page.size, [stroke for stroke in page.strokes if id(stroke) not in lettering])
    whole = painted(page.size, page.strokes)
    for label in page.labels:
        for area, _, _ in label.strokes:
            area = whole.get_rect().clip(area)
            ink = pygame.mask.from_threshold(whole.subsurface(area), label.colour, (2, 2, 2))
            same = pygame.mask.from_threshold(behind.subsurface(area), label.colour, (2, 2, 2))
            ink.erase(same, (0, 0))
            under = behind.subsurface(area).convert_alpha()
            covered = ink.to_surface(setsurface=under, unsetcolor=(0, 0, 0, 0))
            pixels = Counter(memoryview(pygame.image.tobytes(covered, "RGBA")).cast("I"))
            del pixels[0]
            ratios = {pixel: _contrast(label.colour, pixel) for pixel in pixels}
            faint = sum(pixels[pixel] for pixel in pixels if ratios[pixel] < HIGH_CONTRAST)
            if faint > STRAY_SHARE * pixels.total():
                yield f"{label.text!r} has {min(ratios.values()):.1f} to 1"


@cache
def _contrast(colour, pixel):
    return contrast(colour, tuple(pixel.to_bytes(4, sys.byteorder)))
