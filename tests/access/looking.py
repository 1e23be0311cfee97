"""Changing the settings for low vision, and measuring what they do."""

from dataclasses import replace

import pygame

HIGH_CONTRAST = 7


def change(robot, **values):
    store = robot.app.services.store
    store.settings = replace(store.settings, **values)
    robot.frame(pygame.Event(pygame.WINDOWEXPOSED))


def type_sizes(page):
    """Of each piece of text with a word in it, on the stage of 1280 by 720."""
    worded = (label for label in page.labels if any(map(str.isalpha, label.text)))
    return [label.pixels / page.scale for label in worded]
