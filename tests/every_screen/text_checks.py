"""Whether a page's text fits and can be read, judged from its painted pixels."""

import sys
from collections import Counter
from functools import cache
from itertools import combinations

import pygame

from game.platform.desktop.images import Images
from game.platform.desktop.painter import Painter
from game.platform.strokes import Lettering

LEAST_CONTRAST = 4.5
STRAY_SHARE = 0.02  # of a line's pixels, as where a tail touches an edge
MARKER, NEARLY = "#ff00ff", (70, 70, 70)
# What is left of the screen inside the browser of a Chromebook, and of a tablet.
BROWSER_SIZES = ((1366, 657), (1080, 695))


def luminance(colour):
    levels = [level / 255 for level in pygame.Color(colour)[:3]]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_boxes(label, images):
    lines = ((area, images.of(line)) for area, line, _ in label.strokes)
    boxes = (image.get_bounding_rect(128).move(area[:2]) for area, image in lines)
    return [box for box in boxes if box]


painter_for, images_for = cache(lambda _: Painter()), cache(Images)  # one for each size


def painted(size, strokes):
    surface, painter = pygame.Surface(size), painter_for(size)
    painter.forget_frame()
    painter.paint(surface, strokes)
    return surface


def inked_lines(page):
    images = images_for(page.size)
    images.prepare_for(page.strokes)
    return [(label, box) for label in page.labels for box in ink_boxes(label, images)]


def misfits(page):
    """Each label that is cut or overlaps another, with its fault."""
    inked, window = inked_lines(page), pygame.Rect((0, 0), page.size)
    for label, box in inked:
        if label.is_cut or not window.contains(box):
            yield label, "does not fit"
    for (one, first), (other, second) in combinations(inked, 2):
        if one is not other and first.inflate(-2, -2).colliderect(second):
            yield one, f"runs into {other.text!r}"


def faint_text(page, least=LEAST_CONTRAST):
    """Each pixel of a letter is compared with the one that it covers, whatever has painted that."""
    lettering = {id(stroke) for label in page.labels for stroke in label.strokes}
    behind = painted(page.size, [stroke for stroke in page.strokes if id(stroke) not in lettering])
    # In a colour of their own, letters are found even where they match what lies behind them.
    marked = painted(page.size, [_marked(s) if id(s) in lettering else s for s in page.strokes])
    images = images_for(page.size)
    images.prepare_for(page.strokes)
    for label in page.labels:
        for whole, line, _ in label.strokes:
            if area := behind.get_rect().clip(whole):
                own = images.of(line), (whole[0] - area.x, whole[1] - area.y)
                pixels = _covered(behind.subsurface(area), marked.subsurface(area), *own)
                ratios = {pixel: _contrast(label.colour, pixel) for pixel in pixels}
                faint = sum(count for pixel, count in pixels.items() if ratios[pixel] < least)
                if faint > STRAY_SHARE * pixels.total():
                    yield f"{label.text!r} is too faint: {min(ratios.values()):.1f} to 1"


def _marked(stroke):
    area, line, opacity = stroke
    return area, line._replace(colour=MARKER) if isinstance(line, Lettering) else line, opacity


def _covered(behind, marked, line, place):
    """How many pixels of each colour lie under a line's letters, and not a neighbour's tails."""
    ink = pygame.mask.from_threshold(marked, MARKER, NEARLY)
    ink = ink.overlap_mask(pygame.mask.from_surface(line, 0), place)
    ink.erase(pygame.mask.from_threshold(behind, MARKER, NEARLY), (0, 0))
    covered = ink.to_surface(setsurface=behind.convert_alpha(), unsetcolor=(0, 0, 0, 0))
    pixels = Counter(memoryview(pygame.image.tobytes(covered, "RGBA")).cast("I"))
    del pixels[0]
    return pixels


@cache
def _contrast(colour, pixel):
    return contrast(colour, tuple(pixel.to_bytes(4, sys.byteorder)))


def text_faults(page):
    yield from (f"{label.text!r} {fault}" for label, fault in misfits(page))
    yield from faint_text(page)


def at_browser_sizes(robot):
    """The same screen, laid out at each of them. The window then has its own size again."""
    window = robot.app.services.window
    before = window.size
    for size in (*BROWSER_SIZES, before):
        window.resize(size)
        robot.frame(pygame.Event(pygame.WINDOWEXPOSED), elapsed=0)
        assert robot.app.page.size == size
        if size != before:
            yield robot.app.page
