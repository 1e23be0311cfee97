import pygame

from game.platform.desktop.painter import Painter
from game.platform.strokes import Drawing


def test_a_stroke_drawn_a_second_time_is_painted(window):
    haze = Drawing('<rect width="4" height="4" fill="white"/>', (0, 0, 4, 4), (4, 4))
    stroke, painter, surface = ((0, 0, 4, 4), haze, 100), Painter(), pygame.Surface((40, 40))
    painter.paint(surface, [stroke])
    once = surface.get_at((1, 1))
    painter.paint(surface, [stroke, stroke, ((30, 30, 4, 4), "red", 255)])
    assert surface.get_at((1, 1)).r > once.r
