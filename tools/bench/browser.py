"""Measure the browser build in Chromium, beside Pyodide alone and beside the desktop."""

import argparse
import gzip
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools.bench import Figure, answers, expert, frame_rate
from tools.web import downloads, site
from tools.web.chromium import launch_options
from tools.web.server import address_of, server_for

PARTS = ("sizes", "frames", "launch", "expert", "answers")
LAUNCHES = 7
ROUNDS = 2  # of Expert's games
PATIENCE = 120_000  # milliseconds
MEGABYTE = 1_000_000
LARGEST_SITE, MOST_BEFORE_THE_MENU = 16, 9  # megabytes, gzipped
START_BUDGET, EXPERT_BUDGET = 2, 3  # times the floor
FLOOR = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
globalThis.started = await loadPyodide({ indexURL: location.href, createPyodideModule });
</script>"""
# The game's loop stops after its first frame, so that what follows the menu is not counted.
ONE_FRAME = """
const nextFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = () => 0;
const set = (value) => nextFrame(() => setTimeout(() => { window.result = value }));
for (const name of ["started", "rollAndClaim"]) Object.defineProperty(window, name, { set });
"""
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"
RUN_PYTHON = "(code) => result.pyodide.runPython(code)"
A_CHILD = """import js
players = js.result.loop.program.services.store.players
child = child_with(players, {rounds})"""
# The page has a turn after each answer, in which it hands the file to IndexedDB.
ANSWER = """async () => {
  for (const _ of result.pyodide.runPython("answering(players, child)")) {
    await new Promise((go) => setTimeout(go));
  }
}"""


class Chromium:
    def __init__(self, browser: Browser, address: str) -> None:
        self._browser = browser
        self._tools = browser.new_browser_cdp_session()
        self.address = address

    @contextmanager
    def first_visit(self, folder: str) -> Iterator[tuple[Page, float]]:
        """The page once it has started, and the milliseconds of processor time that it took."""
        with self._browser.new_context(service_workers="block") as context:
            context.set_default_timeout(PATIENCE)
            context.add_init_script(ONE_FRAME)
            page = context.new_page()
            page.goto(f"{self.address}blank.html")
            page.wait_for_timeout(500)  # for the work of opening a tab to end
            before = self.clocks()
            page.goto(self.address + folder, wait_until="commit")
            page.wait_for_function("window.result !== undefined", polling=50)
            yield page, self.milliseconds_since(before)

    def clocks(self) -> dict[int, float]:
        processes = self._tools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    def milliseconds_since(self, clocks: dict[int, float]) -> float:
        return 1000 * sum(now - clocks.get(id, 0) for id, now in self.clocks().items())


def _floors(version: site.Files) -> site.Files:
    """Pyodide with the site's own trimmed and compiled library, and as its makers ship it."""
    own = {Path(name).name: data for name, data in version.items() if name.startswith("pyodide/")}
    own["index.html"] = FLOOR.encode()
    stock = own | {"python_stdlib.zip": (downloads.pyodide() / "python_stdlib.zip").read_bytes()}
    return _inside("floor", own) | _inside("stock", stock)


def _inside(folder: str, files: site.Files) -> site.Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _sizes(chromium: Chromium, files: site.Files) -> Iterator[Figure]:
    sizes = {name: len(gzip.compress(data, 6)) / MEGABYTE for name, data in files.items()}
    with chromium.first_visit("game/") as (page, _):
        fetched = {name.removeprefix(page.url) for name in page.evaluate(FETCHED)}
    early = (fetched | {"index.html"}) & sizes.keys()
    late = [name for name in early if "/music/" in name or "/Noto" in name]
    yield Figure("The whole site, gzipped", sum(sizes.values()), "MB", LARGEST_SITE)
    yield Figure(
        "Fetched before the menu", sum(map(sizes.__getitem__, early)), "MB", MOST_BEFORE_THE_MENU
    )
    yield Figure("Music and other scripts in that", sum(map(sizes.__getitem__, late)), "MB", 0)


def _starting(chromium: Chromium) -> Iterator[Figure]:
    def milliseconds(folder: str) -> float:
        with chromium.first_visit(folder) as (_, taken):
            return taken

    runs = [[*map(milliseconds, ("game/", "floor/", "stock/"))] for _ in range(LAUNCHES)]
    game, floor, stock = map(statistics.median, zip(*runs, strict=True))
    yield Figure("Processor time to the menu", game, "ms", START_BUDGET * floor, floor)
    yield Figure("The same, beside Pyodide as it is shipped", game, "ms", floor=stock)


def _thinking(chromium: Chromium) -> Iterator[Figure]:
    with chromium.first_visit("game/") as (page, _):
        page.evaluate(RUN_PYTHON, Path(expert.__file__).read_text(encoding="utf-8"))
        for workload in expert.WORKLOADS:
            browser = desktop = 0.0
            for round in range(ROUNDS):
                clocks = chromium.clocks()
                events = page.evaluate(RUN_PYTHON, f"play({workload!r}, {round})")
                browser += chromium.milliseconds_since(clocks)
                began = time.process_time()
                if expert.play(workload, round) != events:
                    sys.exit(f"{workload}: Expert chose other moves in the browser.")
                desktop += 1000 * (time.process_time() - began)
            yield Figure(f"Expert: {workload}", browser, "ms", EXPERT_BUDGET * desktop, desktop)


def _answering(chromium: Chromium) -> Iterator[Figure]:
    for history in answers.HISTORIES:
        with chromium.first_visit("game/") as (page, _):
            page.evaluate(RUN_PYTHON, Path(answers.__file__).read_text(encoding="utf-8"))
            page.evaluate(RUN_PYTHON, A_CHILD.format(rounds=history))
            page.wait_for_timeout(1000)  # for their history to be stored
            clocks = chromium.clocks()
            page.evaluate(ANSWER)
            each = chromium.milliseconds_since(clocks) / answers.ANSWERS
            yield Figure(f"An answer in Practice, after {history:,} rounds", each, "ms")


@contextmanager
def serving(files: site.Files, others: site.Files | None = None) -> Iterator[tuple[Browser, str]]:
    """Chromium, and an address that has the site in `game/`."""
    with (
        tempfile.TemporaryDirectory() as folder,
        server_for(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        site.write(_inside("game", files) | (others or {}) | {"blank.html": b""}, Path(folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield playwright.chromium.launch(**launch_options()), address_of(server)
        server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.browser", description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    wanted = parser.parse_args().only
    version = site.version_files()
    files = site.site_files(version)
    with serving(files, _floors(version)) as (browser, address):
        chromium = Chromium(browser, address)
        parts = {
            "sizes": _sizes(chromium, files),
            "frames": frame_rate.measure(browser, f"{chromium.address}game/"),
            "launch": _starting(chromium),
            "expert": _thinking(chromium),
            "answers": _answering(chromium),
        }
        print("| | Game | Floor | Ratio | Target |\n|---|---|---|---|---|")
        for part in wanted:
            for figure in parts[part]:
                print(figure, flush=True)


if __name__ == "__main__":
    main()
