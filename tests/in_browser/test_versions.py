"""A new version arrives whole, never in mid-game, and keeps all data."""

import pytest

from tests.in_browser.keeping import (
    begin_a_game,
    continued_game,
    open_and_keep,
    reconnect,
    wait_for_change_of_worker,
    wait_for_copy,
    watch_for_worker,
)
from tools.web.site import site_files

CHANGED = {"service-worker.js", "loop.js", "rush.ogg"}
MARK = "globalThis.isNewer = true;"
FETCH_TUNE = """async () => {
  const response = await fetch(`${site.folder}/music/rush.ogg`);
  return (await response.blob()).size;
}"""
SAVES = """async () => {
  const request = indexedDB.open("roll-and-claim");
  await new Promise((done) => { request.onsuccess = done });
  const store = request.result.transaction("files").objectStore("files");
  const [names, files] = [store.getAllKeys(), store.getAll()];
  await new Promise((done) => { files.onsuccess = done });
  request.result.close();
  const saves = files.result.filter((_, place) => names.result[place].endsWith(".json"));
  return saves.map((file) => new TextDecoder().decode(file.data));
}"""


def edited(files, script):
    """The site as it is built when its scripts begin with this one, and a tune has changed."""
    version = {
        name.partition("/")[2]: data for name, data in files.items() if name.startswith("version-")
    }
    version["host/loop.js"] = script.encode() + version["host/loop.js"]
    version["music/rush.ogg"] += script.encode()
    return site_files(version)


@pytest.fixture(scope="module")
def newer(files):
    return edited(files, MARK)


@pytest.fixture
def device(new_device, host, files):
    host.caching = "no-store"  # or the browser's own cache could pass the tests
    return new_device(host.put(files))


@pytest.fixture
def tab(device):
    return open_and_keep(device)


def is_newer(tab):
    return tab.page.evaluate("'isNewer' in globalThis")


def take_in(tab):
    assert reconnect(tab)
    wait_for_change_of_worker(tab)


def test_it_leaves_the_game_in_hand_alone_and_comes_with_the_next_load(tab, host, newer):
    tab.tap("player", "new player")
    tab.page.keyboard.type("Mia")
    tab.tap("done")
    game = begin_a_game(tab)
    saves = tab.page.evaluate(SAVES)
    assert any("Mia" in text for text in saves)
    host.put(newer)
    host.asked.clear()
    take_in(tab)
    assert {path.rpartition("/")[2] for path in host.asked} == CHANGED

    # The host has lost the old version's files, and the game in hand can still fetch them.
    tab.run("printing = services.platform.outbox.fetch_for_printing()")
    tab.wait_until("next(printing, None) is None")
    assert (tab.scene, is_newer(tab)) == ("OrdinaryGame", False)

    host.is_down = True
    assert is_newer(tab.reload())
    assert tab.page.evaluate(SAVES) == saves
    assert continued_game(tab) == game
    wait_for_copy(tab, newer)


def test_one_visit_fetches_it_and_the_next_plays_it(device, tab, host, newer):
    tab.page.close()
    host.put(newer)
    host.troubles["rush.ogg"] = "held"
    tab = device.open()
    assert not is_newer(tab)
    watch_for_worker(tab)
    tab.wait_for_script("arriving")
    host.let_go.set()
    wait_for_change_of_worker(tab)
    tab.page.close()
    assert is_newer(device.open())


def test_a_second_tab_has_it_and_takes_nothing_from_the_first(device, tab, host, newer):
    game = begin_a_game(tab)
    host.put(newer)
    take_in(tab)
    second = device.visit()
    second.page.get_by_text("open in another tab").wait_for()
    assert tab.page.evaluate(FETCH_TUNE) + len(MARK) == second.page.evaluate(FETCH_TUNE)
    tab.page.close()
    assert is_newer(second.wait_for_game())
    assert continued_game(second) == game


@pytest.mark.parametrize("trouble", ["missing", "cut", "swapped"])
def test_one_with_a_bad_file_is_not_used_until_it_is_mended(tab, host, newer, trouble):
    host.caching = "max-age=86400"  # so that the bad answer is kept
    host.troubles["rush.ogg"] = trouble
    host.put(newer)
    assert not reconnect(tab)
    assert not is_newer(tab.reload())
    host.troubles.clear()
    assert reconnect(tab) or reconnect(tab)  # the first may have begun during the trouble
    wait_for_change_of_worker(tab)
    assert is_newer(tab.reload())


def test_a_worker_that_is_half_uploaded_is_refused_wherever_it_stops(tab, host, newer):
    lines = newer["service-worker.js"].splitlines(keepends=True)
    update = "async () => (await navigator.serviceWorker.ready).update().then(() => '', String)"
    for count in range(1, len(lines)):
        host.put(newer | {"service-worker.js": b"".join(lines[:count])})
        assert "script evaluation failed" in tab.page.evaluate(update), lines[count - 1][:80]


def test_a_worker_that_is_still_empty_does_not_hold_up_the_game(tab, host, newer):
    host.put(newer | {"service-worker.js": b""})
    assert reconnect(tab)
    assert not is_newer(tab.reload())
    host.put(newer)
    take_in(tab)
    assert is_newer(tab.reload())


def test_a_version_that_cannot_start_is_replaced_by_one_that_can(new_device, host, files, newer):
    broken = edited(files, "globalThis.DecompressionStream = undefined;")
    tab = new_device(host.put(broken)).visit()
    tab.wait_for_script("navigator.serviceWorker.controller")
    host.put(newer)
    take_in(tab)
    tab.page.get_by_role("button", name="Try it again").tap()
    assert is_newer(tab.wait_for_game())


@pytest.mark.parametrize("other", ["old/", "dice/old/"], ids=["beside", "inside"])
def test_two_copies_on_a_host_keep_their_own_versions(new_device, host, files, newer, other):
    host.caching = "no-store"
    root = host.put(files).removesuffix("dice/")
    host.put(files, other)
    device = new_device(root)
    open_and_keep(device, "dice/").page.close()
    open_and_keep(device, other).page.close()
    tab = device.open("dice/")
    host.put(newer)
    host.put(files, other)
    take_in(tab)
    wait_for_copy(tab.reload(), newer)
    game = begin_a_game(tab)
    tab.page.close()

    host.is_down = True
    tab = device.open(other)
    assert not is_newer(tab)
    assert continued_game(tab) == game  # the saves belong to the host
    tab.page.close()
    assert is_newer(device.open("dice/"))
