"""Frames a second in a slowed Chromium, while the page's own loop shows the busiest motions."""

import json
import statistics
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page

from game.engine.match import Match
from game.games import GAMES
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.saves.records import record_bytes
from tools.bench import Figure, positions

WIDTH, HEIGHT = 1366, 657  # what a school's Chromebook leaves for the page
SLOWING = 4
LEAST_RATE = 55
PATIENCE = 120_000  # milliseconds
STARTING, LOOKING = 3000, 700  # milliseconds for the sounds to load, and before a player's tap
IN_PAGE = Path(__file__).with_name("in_page.py")
RUN_PYTHON = "(code) => rollAndClaim.pyodide.runPython(code)"
# Counted in frames, so that the page is not disturbed from outside while it is being timed.
UNTIL_STILL = """async () => {
  const isMoving = rollAndClaim.pyodide.globals.get("is_moving");
  do for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame);
  while (isMoving());
}"""


def cases() -> dict[str, tuple[Match, Sequence[Hashable]]]:
    """The last tap of each starts its motion. An ending needs none."""
    return {
        "a throw": (positions.before_throw(), ["roll"]),
        "a join in Territory": positions.before_join(),
        "a large moment, a double capture": positions.before_double_capture(),
        "Territory's ending": (positions.won(TerritoryOptions()), []),
        "Terragon's ending": (positions.won(TerragonOptions()), []),
    }


class Player:
    def __init__(self, page: Page, address: str) -> None:
        self._page, self._tools = page, page.context.new_cdp_session(page)
        page.goto(address, wait_until="commit")
        page.wait_for_function("() => Boolean(globalThis.rollAndClaim)", polling=100)
        self.run(IN_PAGE.read_text(encoding="utf-8"))
        page.keyboard.press("Shift")  # a page may make no sound before a key or a tap
        page.wait_for_timeout(STARTING)

    def run(self, code: str) -> str:
        return str(self._page.evaluate(RUN_PYTHON, code))

    def slow_down(self, times: float) -> None:
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def gaps_through(self, match: Match, taps: Sequence[Hashable]) -> list[float]:
        """In seconds, between the frames of the last motion."""
        self.run(f"moving_at.clear(); open_game({record_bytes(match, GAMES).decode()!r})")
        self._page.evaluate(UNTIL_STILL)
        for id in taps:
            self._page.wait_for_timeout(LOOKING)
            place = self.run(f"moving_at.clear(); place_of({repr(id)!r})")
            self._page.mouse.click(*json.loads(place))
            self._page.evaluate(UNTIL_STILL)
        return list(json.loads(self.run("gaps()")))


def measure(browser: Browser, address: str) -> Iterator[Figure]:
    with browser.new_context(
        viewport={"width": WIDTH, "height": HEIGHT}, service_workers="block"
    ) as context:
        context.set_default_timeout(PATIENCE)
        player = Player(context.new_page(), address)
        player.slow_down(SLOWING)
        for name, (match, taps) in cases().items():
            for which in ("the first time", "again"):
                rate = 1 / statistics.fmean(player.gaps_through(match, taps))
                label = f"Slowed {SLOWING} times: {name}, {which}"
                yield Figure(label, rate, "frames a second", least=LEAST_RATE)
