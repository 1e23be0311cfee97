"""Watches the service worker, which keeps a copy of the site."""

from base64 import b64encode
from hashlib import sha256
from urllib.parse import unquote

from tests.in_browser.driver import PATIENCE
from tools.drive.robot import way_to

GAME = "(match().seed, list(map(str, match().events)))"
IN_THE_WORKER = ("index.html", "service-worker.js")
WATCH = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  globalThis.arriving = registration.installing;
  registration.onupdatefound = () => { globalThis.arriving = registration.installing };
}"""
KEYS = """async (folder) => {
  const cache = await caches.open(`roll-and-claim ${folder}`);
  return (await cache.keys()).map((key) => key.url);
}"""


def open_and_keep(device, ending=""):
    """The menu, once the worker of its own folder has all of the game."""
    tab = device.open(ending)
    tab.wait_for_script("navigator.serviceWorker.controller?.state == 'activated'")
    script = "new URL('service-worker.js', location).href"
    tab.wait_for_script(f"navigator.serviceWorker.controller.scriptURL == {script}")
    return tab


def lose_and_find_network(tab):
    tab.page.context.set_offline(True)
    tab.wait_for_script("!navigator.onLine")
    tab.page.context.set_offline(False)


def watch_for_worker(tab):
    tab.page.evaluate(WATCH)


def reconnect(tab):
    """The page looks for a version, as it does at each visit. Tells whether it was taken."""
    watch_for_worker(tab)
    for _ in _looks(tab):  # a look that is under way swallows another
        if tab.page.evaluate("Boolean(arriving)"):
            break
        lose_and_find_network(tab)
    tab.wait_for_script("arriving.state != 'installing'")
    return tab.page.evaluate("arriving.state") != "redundant"


def wait_for_change_of_worker(tab):
    """A browser stops an idle worker after half a minute, but not while Playwright watches it."""
    versions = []
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.on("ServiceWorker.workerVersionUpdated", lambda news: versions.extend(news["versions"]))
    tools.send("ServiceWorker.enable")
    script = tab.page.evaluate("arriving.scriptURL")
    for _ in _looks(tab):
        active = {each["versionId"] for each in versions if each["status"] == "activated"}
        own = {each["versionId"] for each in versions if each["scriptURL"] == script}
        state = tab.page.evaluate("arriving.state")
        if state == "activated":
            return
        if state == "installed":  # only the old one: the new one breaks if stopped as it activates
            for id in active & own - {max(own, key=int, default=None)}:
                tools.send("ServiceWorker.stopWorker", {"versionId": id})


def wait_for_copy(tab, files):
    """Until the cache of the tab's folder has each of these, and nothing more."""
    wanted = {
        b64encode(sha256(data).digest()).decode()
        for name, data in files.items()
        if name not in IN_THE_WORKER
    }
    wanted |= {name.partition("/")[0] for name in files if "/" in name}  # the list of checksums
    for _ in _looks(tab):
        keys = tab.page.evaluate(KEYS, tab.page.url)
        if {unquote(key).partition("?")[2].removeprefix("sha256-") for key in keys} == wanted:
            return


def begin_a_game(tab):
    tab.tap(*way_to(("snake", 1)), "start", "roll")
    return tab.ask(GAME)


def continued_game(tab):
    tab.tap("continue")
    return tab.ask(GAME)


def _looks(tab):
    for _ in range(PATIENCE * 5):
        yield
        tab.page.wait_for_timeout(200)
    raise TimeoutError("The service worker did not get there.")
