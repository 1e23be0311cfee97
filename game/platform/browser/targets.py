"""Keeps the page's unseen buttons, which a screen reader reads, in step with the game's targets."""

import json
import time
from collections.abc import Callable, Hashable

from game.platform.browser import host
from game.platform.interface import Signpost

REFRESH_SECONDS = 0.2  # describing a whole board in every frame of a motion would slow it


class Targets:
    def __init__(self, buttons: host.Targets, typing: host.Typing) -> None:
        self._buttons, self._typing = buttons, typing
        self._waiting: tuple[Callable[[], list[Signpost]], str] | None = None
        self._shown: tuple[list[Signpost], str] = ([], "")
        self._due = 0.0

    def offer(self, signposts: Callable[[], list[Signpost]], language: str) -> None:
        self._waiting = signposts, language

    def refresh(self) -> None:
        if not self._waiting or time.monotonic() < self._due:
            return
        (describe, language), self._waiting = self._waiting, None
        self._due = time.monotonic() + REFRESH_SECONDS
        signposts = describe()
        if (signposts, language) != self._shown:
            self._shown = signposts, language
            buttons = {repr(each.id): (repr(each.id), each.name, each.area) for each in signposts}
            self._buttons.show(json.dumps(list(buttons.values())), language)
            self._typing.setName(next((each.name for each in signposts if each.takes_text), ""))

    def id_of(self, key: str) -> Hashable:
        return next((each.id for each in self._shown[0] if repr(each.id) == key), None)
