"""Plays the game in Chromium, with real touches and keys."""

import re
from ast import literal_eval
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pygame

from tools.drive.playtest import keys

PATIENCE = 120  # seconds for any one thing, on however busy a machine
EYES = Path(__file__).with_name("eyes.py").read_text(encoding="utf-8")
SHORTCUTS = Path(keys.__file__).read_text(encoding="utf-8")
FROM_XDOTOOL = {
    **{"space": "Space", "Return": "Enter", "BackSpace": "Backspace", "Right": "ArrowRight"},
    **{"KP_Add": "NumpadAdd", "KP_Subtract": "NumpadSubtract"},
}
DEEPEST = 6  # screens from the menu
RUN_PYTHON = "(code) => rollAndClaim.pyodide.runPython(code)"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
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

    def go_back(self):
        """As the browser's own button."""
        self.page.evaluate("history.back()")

    def tools(self):
        """Chromium's own, for what Playwright cannot do."""
        return self.page.context.new_cdp_session(self.page)

    # Eyes

    def picture(self):
        return pygame.image.load(BytesIO(self.page.screenshot()))

    def painting(self):
        """The canvas's own pixels, before the browser fits them to the screen."""
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return pygame.image.load(BytesIO(b64decode(address.partition(",")[2])))

    def run(self, code):
        return self.page.evaluate(RUN_PYTHON, code)

    def ask(self, expression):
        """Python, with the names in `eyes.py`. Its value must be plain."""
        return literal_eval(self.run(f"repr(plain({expression}))"))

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

    def settle_once_laid_out(self):
        """The page tells the game of a new size or a curtain only at the browser's next frame."""
        self.page.evaluate(TWO_FRAMES)
        self.settle()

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

    def turn(self, size):
        self.page.set_viewport_size(size)
        self.wait_until(f"services.window.size == ({size['width']}, {size['height']})")
        self.settle_once_laid_out()

    def play_upright(self):
        self.page.get_by_role("button", name="Play like this").tap()
        self.settle_once_laid_out()

    def spread_fingers(self):
        tools = self.tools()
        for step, gap in enumerate(range(20, 220, 20)):
            fingers = [{"id": side + 1, "x": 500 + side * gap, "y": 20} for side in (-1, 1)]
            kind = "touchMove" if step else "touchStart"
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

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

    def go_home(self):
        for _ in range(DEEPEST):
            self.tap("home") if "home" in self.ids else self.press("Escape")
            if self.scene == "MenuScene":
                return
        raise TimeoutError(f"Esc does not lead to the menu: {self.words}")

    def pass_gate(self):
        [(one, other)] = re.findall(r"(\d+) × (\d+) =", self.words)
        self.tap(*(("digit", digit) for digit in str(int(one) * int(other))))

    # Playing

    @property
    def events(self):
        return self.ask("[str(event) for event in match().events]")

    def move_by_touch(self):
        self.tap(*self.ask("next_steps()"))
        if self.scene == "Dialog":  # a poor move is questioned
            self.tap("confirm")

    def move_by_keys(self):
        if not self.ask("'keys_for' in globals()"):
            self.run(SHORTCUTS)
        self.press(*(FROM_XDOTOOL.get(key, key) for key in self.ask("keys_for(match().state)")))

    def play_to_results(self, move):
        while self.scene != "ResultsScene":
            before = self.ask("len(match().events)")
            move()
            assert self.ask("len(match().events)") > before, f"No move was made: {self.words}"
        self.wait_until("not app.stack.top.motion.busy")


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

    def prepare(self, script):
        """JavaScript that runs in each of the game's pages, before the page's own."""
        self.context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")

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
