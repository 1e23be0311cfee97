"""The game in WebKit, which is Safari's engine. It runs only when named: see docs/browser.md."""

from tests.in_browser.webkit import webkit_at


def test_a_game_outlasts_a_reload_and_is_played_to_its_results(address, tmp_path):
    with webkit_at(address, tmp_path) as tab:
        tab.tap(("territory", 2), "more", ("first", 1), "done", "start")
        for _ in range(3):
            tab.move_by_keys()
        events = tab.events
        assert len(events) == 3

        tab.reload().tap("continue")
        assert tab.events == events
        tab.play_to_results(tab.move_by_touch)
        assert tab.ask("match().state.outcome is not None")
        assert tab.ask("services.platform.storage.is_behind") is False
