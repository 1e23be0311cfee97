"""The languages that the system's user prefers."""

import os

import pygame

# In gettext's order. SDL passes over LC_ALL, and ranks LANG above LANGUAGE.
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def preferred_languages() -> list[str]:
    if chosen := next(filter(None, map(os.environ.get, VARIABLES)), ""):
        return chosen.split(":")
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
