"""One visit is enough: the game can then be installed, and played with no network."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from game.language.scripts.typefaces import TYPEFACES
from tests.in_browser.driver import Device
from tests.in_browser.keeping import (
    begin_a_game,
    continued_game,
    lose_and_find_network,
    open_and_keep,
    wait_for_copy,
)
from tests.in_browser.web_host import PLAIN_NAME
from tools.web.chromium import launch_options

NOTE_MUSIC = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  if (this.loop) globalThis.musicSeconds = this.buffer.duration;
  start.call(this);
};
"""
NOTE_FIRST_WORKER = """
const workers = navigator.serviceWorker ?? {}; // a blank tab has none
const { register } = workers;
workers.register = async function (script) {
  const registration = await register.call(this, script);
  globalThis.first ??= registration.installing;
  return registration;
};
"""
EVERY_SCRIPT = "Ωلדरน明"
EMPTY_ALL_CACHES = (
    "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
)


@pytest.fixture
def launch(chromium, tmp_path):
    """Starts Chromium anew, on a profile that is on the disk as a person's is."""

    def new_context(**options):
        options |= launch_options()
        return chromium.browser_type.launch_persistent_context(tmp_path / "profile", **options)

    @contextmanager
    def launched(address):
        device = Device(SimpleNamespace(new_context=new_context), address)
        with device.context:
            yield device
        assert device.faults == []

    return launched


def objections_to_installing(tab):
    tools = tab.page.context.new_cdp_session(tab.page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    return [error["errorId"] for error in errors]


def test_after_one_visit_music_other_scripts_and_printing_need_no_network(launch, host, files):
    host.caching = "no-store"  # or the browser's own cache could pass the test
    address = host.put(files, "school/year-2/dice/")
    with launch(address) as device:
        game = begin_a_game(open_and_keep(device))
    host.is_down = True

    with launch(address) as device:
        device.context.add_init_script(NOTE_MUSIC)
        tab = device.open("index.html?from=bookmark")
        tab.tap("player", "new player")
        tab.wait_for_script("globalThis.musicSeconds > 10")
        tab.page.keyboard.insert_text(EVERY_SCRIPT)
        tab.wait_for_script(f"document.fonts.size == {len(set().union(*TYPEFACES))}")
        tab.reload().tap("grown-ups", "print")
        with tab.page.expect_download() as download:
            tab.tap("make")
        assert download.value.path().read_bytes().startswith(b"%PDF")
        assert continued_game(tab.reload()) == game


def test_it_can_be_installed_as_the_app_of_its_own_folder(launch, host, files):
    address = host.put(files)
    with launch(address) as device:
        tab = open_and_keep(device)
        assert objections_to_installing(tab) == []
        answer = device.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert answer["errors"] == []
    assert {answer["manifest"][key] for key in ("id", "scope", "startUrl")} == {address}


def test_chromium_would_object_if_the_icons_were_missing(launch, host, files):
    host.troubles[".png"] = "missing"
    with launch(host.put(files)) as device:
        assert "no-acceptable-icon" in objections_to_installing(device.open())


def test_a_copy_that_was_cut_short_is_finished_when_the_network_is_back(new_device, host, files):
    host.caching = "no-store"
    host.troubles["rush.ogg"] = "cut"
    device = new_device(host.put(files))
    device.context.add_init_script(NOTE_FIRST_WORKER)
    tab = device.open()
    tab.wait_for_script("globalThis.first?.state == 'redundant'")
    host.troubles.clear()
    host.asked.clear()
    lose_and_find_network(tab)
    tab.wait_for_script("navigator.serviceWorker.controller")
    wait_for_copy(tab, files)
    assert not any("NotoSansCJK" in path for path in host.asked)


def test_caches_that_another_site_of_the_host_has_emptied_are_filled_again(new_device, host, files):
    host.caching = "no-store"
    tab = open_and_keep(new_device(host.put(files)))
    tab.page.evaluate(EMPTY_ALL_CACHES)
    tab.reload()
    wait_for_copy(tab, files)
    host.is_down = True
    assert tab.reload().scene == "MenuScene"


def test_plain_http_plays_but_keeps_no_copy(new_device, host, files):
    assert new_device(host.put(files, name=PLAIN_NAME)).open().scene == "MenuScene"
    assert "dice/service-worker.js" not in host.asked
