"""The browser's own Back."""

from tests.in_browser.test_links import PUZZLE, follow
from tests.in_browser.webdriver import go_back_screen_by_screen

ELSEWHERE = "LICENCES.txt"
COUNT_ENTRIES = """
const push = history.pushState;
globalThis.pushes = 0;
history.pushState = (...given) => { pushes++; push.apply(history, given); };
"""


def opened_from_elsewhere(device, ending=""):
    tab = device.visit(ELSEWHERE)
    tab.page.goto(device.address + ending)
    return tab.wait_for_game()


def back_to(tab, scene):
    place = tab.page.evaluate("history.state")
    tab.go_back()
    tab.wait_until(f"scene() == {scene!r}")
    tab.wait_for_script(f"history.state === {place}")
    tab.settle()


def leave(tab):
    tab.go_back()
    tab.page.wait_for_url(f"**/{ELSEWHERE}")


def test_it_closes_one_screen_at_a_time_and_leaves_from_the_menu(device):
    device.prepare(COUNT_ENTRIES)
    tab = opened_from_elsewhere(device)
    go_back_screen_by_screen(tab)
    assert tab.page.evaluate("pushes") == 1  # Chromium's button skips a page that adds more
    leave(tab)


def test_it_pauses_a_game_and_after_a_reload_leaves_at_one_press(device):
    tab = opened_from_elsewhere(device)
    tab.tap(("territory", 2), "more", ("first", 1), "done", "start", "roll")
    back_to(tab, "PauseScene")
    leave(tab.reload())


def test_it_does_not_follow_an_old_link_again(device):
    tab = opened_from_elsewhere(device, PUZZLE)
    follow(tab, "#nonsense")
    tab.wait_for_words("Cannot open this link")
    for _ in range(tab.ask("len(app.stack.scenes)") - 1):
        depth = tab.ask("len(app.stack.scenes)")
        tab.settle()
        tab.go_back()
        tab.wait_until(f"len(app.stack.scenes) == {depth - 1}")
        tab.wait_for_script("history.state === 2")
    assert tab.page.url == device.address
    leave(tab)
