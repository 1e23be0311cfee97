"""Plays the game in Chromium, with real touches and keys."""

from ast import literal_eval
from pathlib import Path

PATIENCE = 120  # seconds for any one thing, on however busy a machine
EYES = Path(__file__).with_name("eyes.py").read_text(encoding="utf-8")
RUN_PYTHON = "(code) => rollAndClaim.pyodide.runPython(code)"
TABLET = {"viewport": {"width": 1024, "height": 600}, "has_touch": True, "locale": "en-GB"}


class Tab:
    """`page` is Playwright's, for all that is outside the canvas."""

    def __init__(self, page):
        self.page = page

    def wait_for_game(self):
        """After each load of the page."""
        self.wait_for_script("globalThis.rollAndClaim")
        self.run(f"{EYES}\nfix_luck()")
        self.settle()
        return self

    def reload(self):
        self.page.reload()
        return self.wait_for_game()

    # Eyes

    def run(self, code):
        return self.page.evaluate(RUN_PYTHON, code)

    def ask(self, expression):
        """Python, with the names in `eyes.py`. Its value must be plain."""
        return literal_eval(self.run(f"repr({expression})"))

    @property
    def scene(self):
        return self.ask("scene()")

    @property
    def words(self):
        return self.ask("words()")

    @property
    def ids(self):
        return self.ask("ids()")

    # Time

    def settle(self):
        if not self.ask("has_settled()"):
            self.wait_until("has_settled()")

    def wait_for_script(self, expression):
        self.page.wait_for_function(f"() => Boolean({expression})", polling=50)

    def wait_until(self, expression):
        """In real time, while the page's own loop runs."""
        self.page.wait_for_function(RUN_PYTHON, arg=f"bool({expression})", polling=50)

    def wait_for_words(self, words):
        self.wait_until(f"{words!r} in words()")

    # Hands

    def touch(self, id):
        """A tap, with no wait after it."""
        self.page.touchscreen.tap(*self.ask(f"place_of({id!r})"))

    def tap(self, *ids):
        for id in ids:
            self.touch(id)
            self.settle()

    def press(self, *keys):
        """By Playwright's names, such as "Enter" and "Control+v"."""
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def choose_by_keys(self, *ids):
        for id in ids:
            while (key := self.ask(f"key_towards({id!r})")) != "Enter":
                self.page.keyboard.press(key)
            self.press("Enter")


class Device:
    """A browser profile, with storage of its own. It notes all that must never happen."""

    def __init__(self, browser, address, **options):
        self.address = address
        self.faults = []
        self.context = browser.new_context(**TABLET | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("weberror", lambda event: self.faults.append(str(event.error.stack)))
        self.context.on("console", self._check_message)
        self.context.on("request", self._check_request)

    def visit(self, ending=""):
        """A new tab, which may still be loading."""
        page = self.context.new_page()
        page.goto(self.address + ending, wait_until="commit")
        return Tab(page)

    def open(self, ending=""):
        return self.visit(ending).wait_for_game()

    def _check_message(self, message):
        if "Traceback" in message.text:  # which the game has logged, and recovered from
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.faults.append(f"A request outside the game's folder: {request.url}")
