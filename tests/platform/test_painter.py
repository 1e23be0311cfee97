import weakref

import pygame
import pytest

from game.platform.desktop import images
from game.platform.desktop.packing import Packed
from game.platform.desktop.painter import Painter
from game.platform.strokes import Drawing, Zoomed


def test_a_stroke_drawn_a_second_time_is_painted(window):
    haze = Drawing('<rect width="4" height="4" fill="white"/>', (0, 0, 4, 4), (4, 4))
    stroke, painter, surface = ((0, 0, 4, 4), haze, 100), Painter(), pygame.Surface((40, 40))
    painter.paint(surface, [stroke])
    once = surface.get_at((1, 1))
    painter.paint(surface, [stroke, stroke, ((30, 30, 4, 4), "red", 255)])
    assert surface.get_at((1, 1)).r > once.r


def test_the_last_screens_images_go_before_the_next_ones_are_made(window, monkeypatch):
    size, made, held = (1000, 1000), [], []

    def render(shapes, view, size, is_solid=False):
        held.append(sum(image() is not None for image in made))
        made.append(weakref.ref(image := pygame.Surface(size)))
        return image

    monkeypatch.setattr(images, "render_svg", render)
    painter, surface = Painter(), pygame.Surface(size)
    for shapes in ("a land", "the menu", "another land", "a game"):
        painter.paint(surface, [((0, 0, *size), Drawing(shapes, (0, 0, 1, 1), size), 255)])
    assert held == [0, 0, 0, 0]


def test_small_images_are_kept_for_their_next_showing(window, monkeypatch):
    made, sides = [], (4, 5, 6, 4)
    monkeypatch.setattr(
        images,
        "render_svg",
        lambda shapes, _, size, is_solid=False: made.append(shapes) or pygame.Surface(size),
    )
    painter, surface = Painter(), pygame.Surface((40, 40))
    for side in sides:
        drawing = Drawing(str(side), (0, 0, 1, 1), (side, side))
        painter.paint(surface, [((0, 0, side, side), drawing, 255)])
    assert made == list(map(str, sides[:-1]))


def test_a_long_zoom_crowds_no_image_out(window, monkeypatch):
    made = []
    monkeypatch.setattr(
        images,
        "render_svg",
        lambda shapes, _, size, is_solid=False: made.append(shapes) or pygame.Surface(size),
    )
    die, shout = Drawing("die", (0, 0, 1, 1), (4, 4)), Drawing("shout", (0, 0, 1, 1), (9, 9))
    painter, surface = Painter(), pygame.Surface((40, 40))
    for picture in (die, *(Zoomed(shout, (side, side)) for side in range(500, 510)), die):
        painter.paint(surface, [((0, 0, *picture.size), picture, 255)])
    assert made == ["die", "shout"]


@pytest.mark.parametrize(("ground", "is_solid"), [("green", True), ("none", False)])
def test_a_land_painted_ahead_looks_the_same_and_is_not_made_again(
    window, monkeypatch, ground, is_solid
):
    size = (900, 700)
    shapes = f'<path d="M0 0h90v70H0z" fill="{ground}"/><circle cx="40" cy="30" r="25" fill="red"/>'
    land = Drawing(shapes, (0, 0, 90, 70), size, is_solid)
    at_once, later, painter = pygame.Surface(size), pygame.Surface(size), Painter()
    Painter().paint(at_once, [((0, 0, *size), land, 255)])
    painter.paint(later, [])
    assert len(list(painter.paint_ahead([land]))) > 3
    monkeypatch.setattr(images, "render_svg", None)
    painter.paint(later, [((0, 0, *size), land, 255)])
    alike = pygame.mask.from_threshold(later, "black", (24, 24, 24), at_once)
    assert alike.count() == size[0] * size[1]


HAZE = '<circle cx="40" cy="30" r="25" fill="red" opacity=".4"/>'


@pytest.mark.parametrize("is_solid", [True, False])
def test_a_drawing_that_has_been_shown_comes_back_exactly_without_being_rendered(
    window, monkeypatch, is_solid
):
    size, ground = (1100, 900), '<path d="M0 0h99v81H0z" fill="green"/>' * is_solid
    first, second = (Drawing(ground + HAZE * n, (0, 0, 99, 81), size, is_solid) for n in (1, 2))
    painter, surface = Painter(), pygame.Surface(size)
    painter.paint(surface, [((0, 0, *size), first, 255 if is_solid else 200)])
    before = pygame.image.tobytes(surface, "RGB")
    list(painter.paint_ahead([]))
    painter.paint(surface, [((0, 0, *size), second, 255)])
    assert pygame.image.tobytes(surface, "RGB") != before
    monkeypatch.setattr(images, "render_svg", None)
    painter.paint(surface, [((0, 0, *size), first, 255 if is_solid else 200)])
    assert pygame.image.tobytes(surface, "RGB") == before


def test_packing_goes_on_from_where_it_was_left_and_half_a_drawing_is_never_offered(window):
    packed, land = Packed(10**6), Drawing(HAZE, (0, 0, 90, 70), (900, 700))
    steps = len(list(Packed(10**6).pack(land, None)))
    next(packed.pack(land, None))
    assert land not in packed
    assert len(list(packed.pack(land, None))) == steps - 1
    assert land in packed


def test_the_packed_drawings_longest_unwanted_go(window):
    packed = Packed(2000)
    kept, *others = (Drawing(f"{HAZE}<g id='{n}'/>", (0, 0, 90, 70), (45, 35)) for n in range(20))
    for other in others:
        for drawing in (kept, other):
            list(packed.pack(drawing, None))
    assert [drawing in packed for drawing in (kept, others[0], others[-1])] == [True, False, True]
