"""The page as the game's window. Its size and its icon are the browser's business."""

from game.platform.browser.host import Host
from game.platform.browser.input import read_inputs
from game.platform.browser.painter import Painter
from game.platform.input import Input, WindowChange
from game.platform.interface import Fonts, Placement
from game.platform.strokes import Area, Stroke


class Window:
    placement = Placement(None, is_maximised=False)

    def __init__(self, host: Host, fonts: Fonts) -> None:
        self._screen, self._inputs, self._typing = host.screen, host.inputs, host.typing
        self._painter = Painter(host.painter, fonts)
        self._field: Area | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self._screen.width, self._screen.height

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

    def inputs(self) -> list[Input]:
        inputs = read_inputs(self._inputs.take())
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
