"""The page as the game's window. Its size and its icon are the browser's business."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from game.platform.browser import host
from game.platform.browser.files import Files
from game.platform.browser.host import Host
from game.platform.browser.input import HOME_PLACES, input_for
from game.platform.browser.painter import Painter
from game.platform.browser.targets import Targets
from game.platform.input import HOME_KEYS, Chosen, Followed, Input, WindowChange, home_key_label
from game.platform.interface import Fonts, Placement, ReaderTarget
from game.platform.strokes import Area, Drawing, Stroke


class Address:
    def __init__(self, address: host.Address) -> None:
        self._address = address
        self._shown: tuple[str, bool] | None = None

    def link_to(self, fragment: str) -> str:
        return f"{self._address.page}#{fragment}"

    def show(self, fragment: str, can_go_back: bool) -> None:
        if (fragment, can_go_back) != self._shown:
            self._shown = fragment, can_go_back
            self._address.show(fragment, can_go_back)

    def followed(self, fragment: str) -> Followed:
        self._shown = None
        return Followed(fragment)


class Window:
    placement = Placement(None, is_maximised=False)

    def __init__(self, host: Host, fonts: Fonts, files: Files, address: Address) -> None:
        self._screen, self._inputs, self._typing = host.screen, host.inputs, host.typing
        self._painter = Painter(host.painter, fonts)
        self._files, self._targets = files, Targets(host.targets, host.typing)
        self._address = address
        self._field: Area | None = None
        self.home_keys = list(HOME_KEYS.upper())  # until the page knows better

    @property
    def size(self) -> tuple[int, int]:
        return self._screen.width, self._screen.height

    @property
    def languages(self) -> list[str]:
        return list(self._screen.languages)

    @property
    def can_be_fullscreen(self) -> bool:
        return self._screen.canFill

    @property
    def is_fullscreen(self) -> bool:
        return self._screen.isFull

    def show(self, placement: Placement) -> None:
        """The page shows already."""

    def set_fullscreen(self, wanted: bool) -> None:
        self._screen.setFull(wanted)

    def set_icon(self, shapes: str) -> None:
        """The page names its own."""

    def paint(self, strokes: list[Stroke], drop: int) -> None:
        self._painter.paint(self.size, strokes, drop)

    def paint_ahead(self, drawings: Sequence[Drawing]) -> Iterator[None]:
        return self._painter.paint_ahead(drawings)

    def inputs(self) -> list[Input]:
        inputs = list(filter(None, map(self._input_for, json.loads(self._inputs.take()))))
        self._targets.refresh()
        if WindowChange.SHOWN in inputs or WindowChange.RESIZED in inputs:
            self._painter.forget_frame()
        return inputs

    def type_into(self, field: Area | None) -> None:
        if field != self._field:
            self._field = field
            if field:
                self._typing.start(*field)
            else:
                self._typing.stop()

    def start_gamepads(self) -> None:
        """The page looks for them from the start."""

    def offer_signposts(
        self, targets_for_readers: Callable[[], list[ReaderTarget]], language: str
    ) -> None:
        self._targets.offer(targets_for_readers, language)

    def _input_for(self, happening: list[Any]) -> Input | None:
        match happening:
            case ["file", path]:
                return self._files.received(path)
            case ["link", fragment]:
                return self._address.followed(fragment)
            case ["target", key]:
                return Chosen(self._targets.id_of(key))
            case ["layout", place, typed]:
                if place in HOME_PLACES:
                    home = HOME_PLACES.index(place)
                    self.home_keys[home] = home_key_label(home, typed)
                return None
        return input_for(happening)
