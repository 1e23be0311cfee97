"""The game in Firefox, with a real speech server. It runs only when named.

See docs/developers/web-build.md.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.in_browser.firefox import firefox_at
from tests.in_browser.webdriver import go_back_screen_by_screen, play_a_game_across_a_reload
from tests.speech.server import Server

COUNT_ASKING = """void (window.asked = 0, navigator.storage.persist = async () => {
  window.asked++;
  return true;
})"""


@pytest.fixture
def server():
    with TemporaryDirectory() as folder:  # pytest's own would be too long for a socket's name
        server = Server(Path(folder))
        server.start()
        yield server
        server.kill()


@pytest.fixture
def tab(address, tmp_path, server):
    with firefox_at(address, tmp_path, server.environment) as tab:
        yield tab


def test_a_game_outlasts_a_reload_and_is_played_to_its_results(tab):
    play_a_game_across_a_reload(tab)


def test_back_closes_one_screen_and_storage_is_asked_for_only_under_grown_ups(tab):
    go_back_screen_by_screen(tab)
    tab.evaluate(COUNT_ASKING)
    tab.tap("settings", "numerals", "done", "grown-ups")
    assert tab.evaluate("window.asked") == 0
    tab.tap("install")
    tab.wait_until("services.platform.storage.is_lasting")


def test_it_reads_aloud_and_the_speech_server_hears_no_name(tab, server):
    tab.run("services.store.players.add('Mia'); None")
    tab.tap("settings", "access", "read_aloud", "done", "done")
    tab.wait_until("services.platform.speech.has_voice('en')")
    tab.tap("player")
    tab.tap(tab.ask("next(id for id in ids() if 'Mia' in name_of(id))"))
    tab.tap(("territory", 2), "more", ("first", 1), "done", "start", "roll", "say again")
    assert "Mia, pick" in tab.words
    assert server.voice_that_says("pick two or three dice") == "English (America)"
    assert [words for words, _ in server.said() if "Mia" in words] == []


def test_a_tab_out_of_sight_lets_another_play_and_then_has_what_that_played(tab, address):
    tab.tap(("territory", 2), "more", ("first", 1), "done", "start", "roll")
    first = tab.open_tab(address)
    tab.wait_for_game().tap("continue")
    tab.move_by_touch()
    events = tab.events
    tab.driver.switch_to_window(first)
    tab.wait_for_script("globalThis.rollAndClaim?.loop.program.stack.scenes.length === 1")
    tab.wait_for_game().tap("continue")
    assert tab.events == events
