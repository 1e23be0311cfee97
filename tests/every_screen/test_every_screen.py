"""What must hold on every screen, checked along the tours that make the pictures."""

from collections import Counter
from functools import cache
from itertools import combinations

import pygame
import pytest

from game.platform.desktop.images import Images
from game.platform.desktop.painter import Painter
from game.shell.common_controls import SMALL_MUTE, UNDER_MUTE
from game.shell.notices import STRIP
from game.ui.focus import next_focus
from tools.drive.screens.tours import TOURS

LEAST_CONTRAST = 4.5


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


def text_faults(page, size):
    yield from (f"{label.text!r} {fault}" for label, fault in misfits(page))
    lettering = {id(stroke) for label in page.labels for stroke in label.strokes}
    behind = painted(size, [stroke for stroke in page.strokes if id(stroke) not in lettering])
    for label, box in inked_lines(page):
        if contrast(label.colour, pygame.transform.average_color(behind, box)) < LEAST_CONTRAST:
            yield f"{label.text!r} is too faint"


def out_of_arrows_reach(page):
    reached = [next_focus(page.targets, None, "tab")]
    for target in reached:
        for key in ("left", "right", "up", "down"):
            if (near := next_focus(page.targets, target, key)) not in reached:
                reached.append(near)
    return [target.id for target in page.targets if target.focusable and target not in reached]


def read_alike(page):
    """A player who cannot see has only the words to tell two targets apart."""
    heard = Counter(page.words(target.description) for target in page.targets if target.focusable)
    return [words for words, count in heard.items() if count > 1 or not words]


def under_notices(page):
    others = (target for target in page.targets if target.id != "notice")
    return [target.id for target in others if target.box.bottom > STRIP.top]


def under_reading_buttons(page):
    others = (target for target in page.targets if target.id not in ("mute", "say again"))
    corner = pygame.FRect(*page.mirroring.seen_box(SMALL_MUTE.union(UNDER_MUTE)))
    return [target.id for target in others if corner.colliderect(*target.box)]


@pytest.mark.parametrize("tour", TOURS)
def test_text_is_readable_and_everything_is_within_reach(robot, tour):
    faults = []
    for name in tour(robot):
        page = robot.app.page
        faults += [f"{name}: {fault}" for fault in text_faults(page, page.size)]
        faults += [f"{name}: no arrow reaches {target}" for target in out_of_arrows_reach(page)]
        faults += [f"{name}: a notice would hide {thing}" for thing in under_notices(page)]
        faults += [f"{name}: {words!r} names no one thing" for words in read_alike(page)]
        faults += [f"{name}: no room beside {thing}" for thing in under_reading_buttons(page)]
        assert page.find("mute"), name
        assert page.lines, f"{name} has nothing to read aloud"
    assert faults == []
