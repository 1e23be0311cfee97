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
# A storage that is away refuses to open, or never answers.
AWAY = """
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...given) {
  const fault = sessionStorage.getItem("away");
  if (!fault) return open.apply(this, given);
  if (fault.endsWith("once")) sessionStorage.removeItem("away");
  const request = {};
  if (fault.startsWith("refuses")) setTimeout(() => request.onerror());
  return request;
};
"""
WATCH_CONNECTION = """
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
  globalThis.connection = this;
  return transaction.apply(this, given);
};
"""
DEATHS = {  # none of them sends a `close` event
    "refuses": "connection.close()",
    "hangs": """void (connection.transaction = () =>
      ({ objectStore: () => ({ put() {}, delete() {} }), commit() {} }))""",
}
NAMES = "sorted(each.name for each in services.store.players.roster.profiles)"
SAVED = "not services.store.has_unsaved"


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


def test_on_plain_http_a_page_that_is_left_lets_go_and_does_not_come_back_stale(device):
    """Playwright's Chromium keeps no page for the Back button, so only the events are sent."""
    device.prepare(AS_ON_PLAIN_HTTP)
    send = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    first = device.open()
    begin_a_game(first)
    first.page.evaluate(send, "pagehide")
    second = device.open()
    second.tap("continue")
    events = roll_with_no_wait(second)
    first.page.evaluate(send, "pageshow")
    first.page.get_by_text(WAITING).wait_for()
    with first.page.expect_event("load"):
        second.page.close()
    first.wait_for_game().tap("continue")
    assert first.events == events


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
    assert "not for good" in tab.words
    tab.tap("numerals")
    tab.wait_until("services.platform.storage.is_lasting")
    tab.tap("done", "settings")
    assert "Games are kept in this browser." in tab.words


def test_an_app_on_apples_home_screen_counts_as_lasting(device):
    device.prepare("navigator.standalone = true")
    assert device.open().ask("services.platform.storage.is_lasting") is True


def played_and_reloaded(device, fault):
    """A tab whose storage is away, and the events of the game that is stored there."""
    device.prepare(AWAY)
    tab = device.open()
    tab.run("services.store.players.add('Mia'); None")
    begin_a_game(tab)
    events = tab.events
    tab.page.evaluate("(fault) => sessionStorage.setItem('away', fault)", fault)
    return tab.reload(), events


@pytest.mark.parametrize(
    ("script", "fault"),
    [("", "refuses once"), ("", "hangs once"), (AS_ON_PLAIN_HTTP, "refuses once")],
    ids=["refuses", "hangs", "http"],
)
def test_a_first_open_that_fails_is_tried_again_and_other_tabs_wait(device, script, fault):
    device.prepare(script)
    tab, events = played_and_reloaded(device, fault)
    tab.tap("continue")
    assert tab.events == events
    device.visit().page.get_by_text(WAITING).wait_for()


def test_storage_that_opens_late_shows_on_the_menu_and_is_merged_with_what_was_played(device):
    tab, events = played_and_reloaded(device, "refuses")
    tab.run("services.store.players.add('Leo'); None")
    assert "Not saved!" in tab.words
    assert "continue" not in tab.ids

    tab.page.evaluate("sessionStorage.removeItem('away')")
    tab.wait_until(f"'continue' in ids() and {SAVED}")
    assert tab.reload().ask(NAMES) == ["Leo", "Mia"]
    tab.tap("continue")
    assert tab.events == events


@pytest.mark.parametrize("death", DEATHS)
def test_a_connection_that_dies_unannounced_is_replaced(device, death):
    device.prepare(WATCH_CONNECTION)
    tab = device.open()
    begin_a_game(tab)
    tab.page.evaluate(f"globalThis.dead = connection, {DEATHS[death]}")
    events = roll_with_no_wait(tab)
    tab.wait_for_script("connection !== dead")
    tab.wait_until(SAVED)
    tab.reload().tap("continue")
    assert tab.events == events


def test_storage_that_is_cleared_under_an_open_tab_is_filled_again(device):
    device.prepare(WATCH_CONNECTION)
    tab = device.open()
    begin_a_game(tab)
    events = tab.events
    tab.page.evaluate("void (globalThis.dead = connection)")
    cleared = {"origin": tab.page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    tab.tools().send("Storage.clearDataForOrigin", cleared)
    tab.wait_for_script("connection !== dead")
    tab.wait_until(SAVED)
    tab.reload().tap("continue")
    assert tab.events == events
