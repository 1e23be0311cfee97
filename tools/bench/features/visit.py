"""One walk through the features, the same in a window and in a page, where Pyodide runs it.

It imports little, so that each feature pays for its own code. Whoever runs it holds the clock.
"""

import math
import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any, Literal, TypeAlias

from game.app import App
from game.platform.input import Input, Pointer, Touch

# None is a frame's end. The others ask for a file to be dropped, or start or stop a row's clock.
Walk: TypeAlias = Iterator[tuple[Literal["drop", "start", "stop"], str] | None]

LONG_FRAME = 0.25  # seconds, so that motion takes few frames
PATIENCE = 2000  # frames
GAMES = {"territory": "Territory", "terragon": "Terragon"}
SCREENS: dict[str, tuple[Hashable, ...]] = {
    "Open a setup": (("territory", 1),),
    "Open Settings": ("settings",),
    "Open the Journey": ("journey",),
    "Open Puzzles": ("more games", "puzzles"),
    "Open Practice": ("more games", "practice"),
    "Open Dice Rush": ("more games", "rush"),
    "Open Dice Duel": ("more games", "duel"),
    "Open the players": ("player",),
    "Open Past games": ("player", "past games"),
    "Open Grown-ups": ("grown-ups",),
}


class Visitor:
    def __init__(self, app: App, is_large: bool) -> None:
        self._app, self._is_large = app, is_large
        self._taps: list[Input] = []
        window: Any = app.services.window
        own_inputs = window.inputs
        window.inputs = lambda: [*own_inputs(), *self._take_taps()]

    def walk(self) -> Walk:
        for row, (*way, last) in SCREENS.items():
            yield from self._from_menu(*way)
            yield from self._timed(row, self._tap(last))
        for game, title in GAMES.items():
            yield from self._play(game, title)
        yield from self._from_menu("grown-ups", "print", *["puzzles"] * self._is_large)
        yield from self._timed("Printing", self._tap("make", lambda: self._app.page.find("ok")))
        yield from self._past_gate("class list")
        yield from self._click("back")
        yield from self._timed("The report", self._tap("report"))
        yield from self._click("back", "class list")
        name = "class.xlsx" if self._is_large else "class.csv"
        yield from self._timed("A class list", self._drop(name))

    @property
    def _scene(self) -> Any:
        return self._app.stack.top

    def _play(self, game: str, title: str) -> Walk:
        yield from self._from_menu()
        yield from self._timed(f"Open a game: {title}", self._drop(f"hint-{game}.json"))
        yield from self._look()
        yield from self._timed(
            f"A hint: {title}", self._tap("hint", lambda: self._scene.turns.hint)
        )
        yield from self._from_menu()
        yield from self._drop(f"rival-{game}.json", is_thinking=False)
        match = self._scene.turns.match
        yield from self._timed(f"Dragon's turn: {title}", self._run(lambda: match.state.turn != 2))
        yield from self._from_menu()
        yield from self._drop(f"ended-{game}.json", is_thinking=False)
        yield from self._timed(f"A review: {title}", self._run(lambda: not self._scene.tasks.busy))

    def _timed(self, row: str, doing: Walk) -> Walk:
        yield "start", row
        yield from doing
        yield "stop", row

    def _from_menu(self, *ids: Hashable) -> Walk:
        self._app.stack.go_home()
        yield from self._look()
        yield from self._click(*ids)

    def _past_gate(self, id: Hashable) -> Walk:
        yield from self._from_menu("grown-ups", id)
        words = " ".join(label.text for label in self._app.page.labels)
        [(one, other)] = re.findall(r"(\d+) × (\d+) =", words)
        yield from self._click(*(("digit", digit) for digit in str(int(one) * int(other))))

    def _click(self, *ids: Hashable) -> Walk:
        for id in ids:
            yield from self._tap(id)
            yield from self._look()

    def _look(self) -> Walk:
        """As long as a player takes, in which the game loads and paints ahead."""
        for _ in range(3):
            self._app.frame(LONG_FRAME)
            self._app.work(until=math.inf)
            yield None
        yield from self._run(lambda: not self._scene.motion.busy)

    def _tap(self, id: Hashable, is_done: Callable[[], object] = lambda: True) -> Walk:
        page = self._app.page
        if not (target := page.find(id)):
            raise LookupError(f"There is no {id!r} among {[each.id for each in page.targets]}")
        x, y, width, height = page.area_of(target.box)
        self._taps = [Pointer(t, (x + width // 2, y + height // 2)) for t in (Touch.DOWN, Touch.UP)]
        yield from self._run(is_done)

    def _take_taps(self) -> list[Input]:
        taps, self._taps = self._taps, []
        return taps

    def _drop(self, name: str, is_thinking: bool = True) -> Walk:
        scene, targets = self._scene, len(self._app.page.targets)
        yield "drop", name
        yield from self._run(
            lambda: self._scene is not scene or len(self._app.page.targets) != targets, is_thinking
        )

    def _run(self, is_done: Callable[[], object], is_thinking: bool = True) -> Walk:
        """Until the screen is drawn whole, with no work left but what waits for game time."""
        app = self._app
        for _ in range(PATIENCE):
            app.frame(LONG_FRAME)
            yield None
            if is_thinking and self._scene.tasks.computing:
                app.work(until=math.inf)
            elif not (app.page.drop or app.page.is_unfinished) and is_done():
                return
        raise TimeoutError(f"Still waiting at {[label.text for label in app.page.labels]}")
