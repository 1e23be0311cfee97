import pytest

WAITING = "The game is open in another tab or window."
NO_STORAGE = "storage is full or switched off"
BAR_STORAGE = """
for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}
navigator.locks.request = () => Promise.reject(new DOMException("", "SecurityError"));
"""
AS_ON_PLAIN_HTTP = """
for (const name of ["locks", "storage", "clipboard", "serviceWorker"]) {
  delete Navigator.prototype[name];
}
"""


def begin_a_game(tab):
    tab.tap(("territory", 2), "more", ("first", 1), "done", "start")
    tab.move_by_touch()
    tab.move_by_touch()


def roll_with_no_wait(tab):
    before = tab.events
    tab.touch("roll")
    assert tab.events != before
    return tab.events


def test_a_reload_or_a_closed_tab_straight_after_a_roll_loses_nothing(device, tab):
    begin_a_game(tab)
    events = roll_with_no_wait(tab)
    tab.reload().tap("continue")
    assert tab.events == events

    tab.move_by_touch()
    events = roll_with_no_wait(tab)
    tab.page.close()
    tab = device.open()
    tab.tap("continue")
    assert tab.events == events


@pytest.mark.parametrize("script", ["", AS_ON_PLAIN_HTTP], ids=["https", "http"])
def test_a_second_tab_waits_and_then_has_all_that_the_first_played(device, script):
    device.prepare(script)
    first, second = device.open(), device.visit()
    curtain = second.page.get_by_text(WAITING)
    curtain.wait_for()
    first.page.bring_to_front()
    begin_a_game(first)
    events = first.events
    assert curtain.is_visible()

    first.page.close()
    second.wait_for_game().tap("continue")
    assert second.events == events
    assert not curtain.is_visible()


def test_full_storage_is_told_and_the_game_is_saved_once_there_is_room(device):
    tab = device.visit()
    tools = tab.tools()
    origin = {"origin": tab.page.evaluate("location.origin")}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    tab.wait_for_game()
    begin_a_game(tab)
    tab.wait_for_words("Not saved!")
    events = tab.events
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    asked.value.dismiss()

    tools.send("Storage.overrideQuotaForOrigin", origin)
    tab.wait_until("'Not saved!' not in words()")
    tab.reload().tap("continue")
    assert tab.events == events


def test_with_no_storage_the_game_says_so_from_the_start_and_plays(device):
    device.prepare(BAR_STORAGE)
    tab = device.open()
    tab.tap("settings")
    assert NO_STORAGE in tab.words
    tab.tap("done")
    begin_a_game(tab)
    assert len(tab.events) == 2
    assert "Not saved!" in tab.words


def test_lasting_storage_is_asked_for_once_there_is_something_to_keep(device):
    device.prepare("navigator.storage.persist = async () => true")
    tab = device.open()
    tab.tap("settings")
    assert "it may clear them" in tab.words
    tab.tap("numerals")
    tab.wait_until("services.platform.storage.is_lasting")
    tab.tap("done", "settings")
    assert "Games are kept in this browser." in tab.words
