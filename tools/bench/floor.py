"""The least that a pygame-ce program can do, as the yardstick for the game's size and speed."""

import os
import sys
from pathlib import Path

import pygame

ROOT = Path(getattr(sys, "_MEIPASS", Path(__file__).resolve().parents[2]))
FONT = ROOT / "assets" / "fonts" / "Nunito-ExtraBold.ttf"


def main() -> None:
    pygame.display.init()
    if pygame.display.get_driver() == "x11":  # as the game does, or this would be no floor
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    screen = pygame.display.set_mode(tuple(map(int, sys.argv[1:])) or (1280, 720))
    screen.fill("#171a3a")
    screen.blit(pygame.Font(FONT, 48).render("Floor", True, "white"), (40, 40))
    pygame.display.flip()
    clock = pygame.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        clock.tick(60)


if __name__ == "__main__":
    main()
