"""The walk in a slowed Chromium, by the clock of the page's own thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools.bench.browser import ONE_FRAME, PATIENCE, RUN_PYTHON
from tools.bench.features import Times, visit
from tools.bench.frame_rate import HEIGHT, SLOWING, WIDTH

KEPT_FOR_OFFLINE = "navigator.serviceWorker.ready.then(() => true)"
STORE = """(files) => {
  const storage = result.loop.program.services.platform.storage;
  const encode = result.pyodide.runPython("str.encode");
  for (const [name, text] of Object.entries(files)) storage.write(name, encode(text));
}"""
# To the game these files are newcomers, which it reads once.
INDEX = "import js; list(js.result.loop.program.services.store.past_games().scan()); None"
IS_STORED = "!result.loop.program.services.platform.storage.is_behind"
WALK = "import js; walk = Visitor(js.result.loop.program, {is_large}).walk()"
# The page has a turn after each frame, in which it fetches and stores.
NEXT_CUE = """async () => {
  for (;;) {
    const cue = result.pyodide.runPython("' '.join(next(walk, ['end', '']) or [])");
    if (cue) return cue;
    await new Promise((go) => setTimeout(go));
  }
}"""


class Tab:
    def __init__(self, page: Page) -> None:
        self._page, self._tools = page, page.context.new_cdp_session(page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.times: Times = {}

    def visit(self, address: str, row: str) -> None:
        self._page.goto(f"{address}blank.html")
        with self._timing(row):
            self._page.goto(f"{address}game/", wait_until="commit")
            self._page.wait_for_function("() => window.result !== undefined", polling=50)

    def store(self, data: Path) -> None:
        self._page.evaluate(KEPT_FOR_OFFLINE)
        self._page.evaluate(STORE, {path.name: path.read_text("utf-8") for path in data.iterdir()})
        self._page.evaluate(RUN_PYTHON, INDEX)
        self._page.wait_for_function(f"() => {IS_STORED}", polling=50)

    def walk(self, folder: Path) -> None:
        self._page.evaluate(RUN_PYTHON, Path(visit.__file__).read_text(encoding="utf-8"))
        self._page.evaluate(RUN_PYTHON, WALK.format(is_large=folder.name == "large"))
        while row := self._until_next_row(folder):
            with self._timing(row):
                self._until_next_row(folder)

    def _until_next_row(self, folder: Path) -> str:
        """Or until the end of this one."""
        while True:
            what, name = self._page.evaluate(NEXT_CUE).split(" ", 1)
            if what != "drop":
                return str(name)
            data = {"items": [], "files": [str(folder / name)], "dragOperationsMask": 1}
            for step in ("dragEnter", "dragOver", "drop"):
                event = {"type": step, "x": 300, "y": 300, "data": data}
                self._tools.send("Input.dispatchDragEvent", event)

    @contextmanager
    def _timing(self, row: str) -> Iterator[None]:
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
        began = self._seconds()
        yield
        self.times[row] = 1000 * (self._seconds() - began)
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def _seconds(self) -> float:
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def measure(browser: Browser, address: str, folder: Path) -> Times:
    with browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}) as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(ONE_FRAME)
        tab = Tab(context.new_page())
        tab.visit(address, "A first visit")
        tab.store(folder / "data")
        tab.visit(address, "Start")
        tab.walk(folder)
        return tab.times
