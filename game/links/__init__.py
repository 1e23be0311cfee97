"""Lessons as links: a table, a board or a puzzle in a web address. Loaded when one is first met."""

from game.screens.base import Services
from game.screens.descriptor import Linked, Links


def _copy(services: Services, linked: Linked) -> None:
    from game.links.copying import copy_link

    copy_link(services, linked)


def _follow(services: Services, fragment: str) -> None:
    from game.links.following import follow_link

    follow_link(services, fragment)


LINKS = Links(_copy, _follow)
