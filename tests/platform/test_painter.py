import pygame

from game.platform.desktop.painter import Painter


def test_a_stroke_drawn_a_second_time_is_painted():
    haze = pygame.Surface((4, 4), pygame.SRCALPHA)
    haze.fill((255, 255, 255, 100))
    stroke, painter, surface = ((0, 0, 4, 4), haze, 255), Painter(), pygame.Surface((40, 40))
    painter.paint(surface, [stroke])
    once = surface.get_at((1, 1))
    painter.paint(surface, [stroke, stroke, ((30, 30, 4, 4), "red", 0)])
    assert surface.get_at((1, 1)).r > once.r
