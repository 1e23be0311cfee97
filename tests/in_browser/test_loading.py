"""What the page says before the menu, or in place of it."""

import gzip
import tarfile

import pytest

from tests.in_browser.keeping import begin_a_game, continued_game
from tools.bench.browser import LARGEST_SITE, MEGABYTE
from tools.web.site import IN_THE_PROGRESS_BAR
from tools.web.words import page_words

WORDS = page_words()
ENGLISH = WORDS["en"]


def wait_for_news(tab, words):
    tab.page.get_by_role("alert").get_by_text(words, exact=True).wait_for()


def test_the_site_keeps_to_its_size_and_has_no_sources(site, files):
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) < LARGEST_SITE * MEGABYTE
    with tarfile.open(next(site.glob("*/game.pack"))) as pack:
        endings = {name.rpartition(".")[2] for name in [*files, *pack.getnames()]}
    assert endings & {"po", "mo", "py", "pyc"} == {"mo", "pyc"}


def test_the_bar_shows_the_bytes_that_have_come_in_the_browsers_language(new_device, host, files):
    host.troubles[".wasm"] = "held"
    tab = new_device(host.put(files), locale="uk-UA").visit()
    wait_for_news(tab, WORDS["uk"]["loading"])
    sizes = {name: len(data) for name, data in files.items() if name.endswith(IN_THE_PROGRESS_BAR)}
    held = sum(size - size // 2 for name, size in sizes.items() if name.endswith(".wasm"))
    tab.wait_for_script(f"document.querySelector('progress').value == {sum(sizes.values()) - held}")
    assert 0.5 < tab.page.get_by_role("progressbar").evaluate("bar => bar.position") < 0.8
    host.let_go.set()
    assert tab.wait_for_game().scene == "MenuScene"
    assert tab.page.get_by_role("progressbar").count() == 0


def test_the_menu_waits_for_no_sound_music_printing_or_other_script(new_device, host, files):
    late = (".wav", ".ogg", "printing.pack", "encodings.pack", "workbooks.pack")
    host.troubles = {name: "held" for name in files if name.endswith(late) or "Noto" in name}
    assert new_device(host.put(files)).open().scene == "MenuScene"


@pytest.mark.parametrize(
    ("file", "trouble"),
    [
        ("boot.js", "missing"),
        ("host/storage.js", "cut"),
        ("pyodide.asm.js", "missing"),
        ("pyodide.asm.wasm", "cut"),
        ("python_stdlib.zip", "missing"),
        ("game.pack", "swapped"),
        ("Nunito-SemiBold.ttf", "cut"),
        ("Nunito-ExtraBold.ttf", "swapped"),
    ],
)
def test_a_failed_download_is_told_and_can_be_tried_again(new_device, host, files, file, trouble):
    host.troubles[file] = trouble
    tab = new_device(host.put(files), service_workers="block").visit()
    wait_for_news(tab, ENGLISH["notFetched"])
    assert not tab.page.get_by_role("progressbar").is_visible()
    host.troubles.clear()
    tab.page.get_by_role("button", name=ENGLISH["retry"]).tap()
    assert tab.wait_for_game().scene == "MenuScene"


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.WebAssembly",
        "WebAssembly.validate = () => false",
        "delete window.DecompressionStream",
        "delete Path2D.prototype.roundRect",
    ],
)
def test_an_old_browser_is_told_so_and_downloads_nothing(new_device, host, files, ageing):
    device = new_device(host.put(files), locale="de-AT")
    device.context.add_init_script(ageing)
    tab = device.visit()
    wait_for_news(tab, WORDS["de"]["tooOld"])
    assert tab.page.get_by_role("button").count() == 0
    assert not any("version-" in path for path in host.asked)


def test_a_browser_that_cannot_start_python_says_so(new_device):
    device = new_device()
    device.context.add_init_script("WebAssembly.Memory = function () { throw new RangeError() }")
    with device.context.expect_event("weberror"):  # Pyodide does not catch all that follows
        tab = device.visit()
    wait_for_news(tab, ENGLISH["notStarted"])
    [fault] = device.faults
    assert "pyodide.asm.js" in fault
    device.faults.clear()


def test_if_python_stops_it_says_so_and_starts_again_with_the_saved_game(device):
    tab = device.open()
    game = begin_a_game(tab)
    tab.wait_until("not services.store.has_unsaved")
    tab.run("import os; app.frame = lambda elapsed: os.abort()")
    wait_for_news(tab, ENGLISH["stopped"])
    with tab.page.expect_navigation():
        tab.page.keyboard.press("Enter")
    assert continued_game(tab.wait_for_game()) == game


def test_with_no_javascript_it_says_so_in_every_language(new_device):
    page = new_device(java_script_enabled=False).visit().page
    page.wait_for_load_state()
    shown = page.locator("body").inner_text()
    assert all(words["noScript"] in shown for words in WORDS.values())
    assert not page.locator("progress").is_visible()


def test_opened_as_a_file_it_asks_for_a_host(new_device, site):
    tab = new_device(f"{site.resolve().as_uri()}/").visit("index.html")
    wait_for_news(tab, ENGLISH["notServed"])
