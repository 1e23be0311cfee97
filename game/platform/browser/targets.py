"""Keeps the page's unseen buttons, which a screen reader reads, in step with the game's targets."""

import json
import time
from collections.abc import Callable, Hashable

from game.platform.browser import host
from game.platform.interface import ReaderTarget

REFRESH_SECONDS = 0.2  # describing a whole board in every frame of a motion would slow it


class Targets:
    def __init__(self, buttons: host.Targets, typing: host.Typing) -> None:
        self._buttons, self._typing = buttons, typing
        self._waiting: tuple[Callable[[], list[ReaderTarget]], str] | None = None
        self._shown: tuple[list[ReaderTarget], str] = ([], "")
        self._due = 0.0

    def offer(self, targets_for_readers: Callable[[], list[ReaderTarget]], language: str) -> None:
        self._waiting = targets_for_readers, language

    def refresh(self) -> None:
        if not self._waiting or time.monotonic() < self._due:
            return
        (describe, language), self._waiting = self._waiting, None
        self._due = time.monotonic() + REFRESH_SECONDS
        targets_for_readers = describe()
        if (targets_for_readers, language) != self._shown:
            self._shown = targets_for_readers, language
            buttons = {
                repr(each.id): (repr(each.id), each.name, each.area) for each in targets_for_readers
            }
            self._buttons.show(json.dumps(list(buttons.values())), language)
            self._typing.setName(
                next((each.name for each in targets_for_readers if each.takes_text), "")
            )

    def id_of(self, key: str) -> Hashable:
        return next((each.id for each in self._shown[0] if repr(each.id) == key), None)
