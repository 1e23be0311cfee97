"""The game in WebKit, which is Safari's engine. It runs only when named.

See docs/developers/web-build.md.
"""

from tests.in_browser.webdriver import go_back_screen_by_screen, play_a_game_across_a_reload
from tests.in_browser.webkit import webkit_at

ANOTHER_PAGE = "icon-192.png"
SAVED = "not services.store.has_unsaved"
# At once, before the page can have its lock again. Only a page from the cache runs this.
ROLL_ON_RETURN = """addEventListener("pageshow", () => {
  globalThis.isOldPage = true;
  const count = () => rollAndClaim.pyodide.runPython("has_settled(); len(match().events)");
  const before = count();
  dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space" }));
  sessionStorage.setItem("rolled", count() > before);
})"""
HAS_ROLLED = "sessionStorage.getItem('rolled') == 'true'"


def begin_and_leave(tab, address):
    """The page goes into the back/forward cache."""
    tab.tap(("territory", 2), "more", ("first", 1), "done", "start")
    tab.move_by_keys()
    tab.move_by_keys()
    tab.evaluate(ROLL_ON_RETURN)
    tab.go_to(address + ANOTHER_PAGE)


def test_a_page_that_comes_back_does_not_write_over_what_another_tab_played(address, tmp_path):
    with webkit_at(address, tmp_path) as tab:
        begin_and_leave(tab, address)
        with tab.second_tab(address):
            tab.wait_for_game().tap("continue")
            for _ in range(4):
                tab.move_by_keys()
            events = tab.events
            tab.wait_until(SAVED)

        tab.go_back()
        tab.wait_for_script(f"{HAS_ROLLED} && !globalThis.isOldPage")
        tab.wait_for_game().tap("continue")
        assert tab.events == events


def test_a_page_that_comes_back_to_its_own_saves_plays_on_and_holds_the_lock(address, tmp_path):
    with webkit_at(address, tmp_path) as tab:
        begin_and_leave(tab, address)
        tab.go_back()
        tab.wait_for_script(HAS_ROLLED)
        events = tab.events
        tab.wait_until(SAVED)
        with tab.second_tab(address):
            tab.wait_for_script("document.querySelector('.otherTab')")

        tab.reload().tap("continue")
        assert tab.events == events


def test_a_game_outlasts_a_reload_and_is_played_to_its_results(address, tmp_path):
    with webkit_at(address, tmp_path) as tab:
        play_a_game_across_a_reload(tab)


def test_back_closes_one_screen(address, tmp_path):
    with webkit_at(address, tmp_path) as tab:
        go_back_screen_by_screen(tab)
