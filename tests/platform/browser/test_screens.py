"""What the screens offer and say on the browser's platform."""

from dataclasses import replace

import pytest

from game.saves.transfer.bundles import EXPORT_ENDING


def test_a_game_goes_on_after_a_reload_and_no_screen_offers_quit(tab, open_tab):
    assert "Quit" not in tab.buttons
    tab.press("More games", "Set up Snake", "Start", "Menu")
    assert "Main menu" in tab.words
    assert "Quit" not in tab.buttons
    again = open_tab()
    again.press("Continue")
    assert again.app.services.last_played.setup == tab.app.services.last_played.setup


def test_a_write_that_the_browser_refuses_later_shows_as_not_saved(tab, database):
    database.isBehind = True
    tab.frames()
    assert "Not saved!" in tab.words
    database.isBehind = False
    tab.frames()
    assert "Not saved!" not in tab.words


@pytest.mark.parametrize(
    ("state", "told"),
    [({}, "not for good"), ({"isLasting": True}, "browser."), ({"isBehind": True}, "full")],
)
def test_settings_say_how_safe_the_games_are(tab, database, state, told):
    vars(database).update(state)
    tab.press("Settings")
    assert told in tab.words


def test_nothing_speaks_of_a_data_folder(open_tab, database):
    for number in range(5):
        database.put(f"snake-20260517-093000-{number}.json", b"{", 1, 1)
    tab = open_tab()
    notices = list(map(str, tab.app.services.store.notices))
    assert notices[0].endswith("was damaged, so it was set aside.")
    assert notices[-1] == "More files did not open. None of them was deleted."
    assert sum(name.endswith(".damaged") for name in database.files) == 5
    tab.press("Grown-ups", "Other computers")
    tab.pass_gate()
    assert "Open one or several exported files" in tab.words
    assert "folder" not in tab.words


def test_full_screen_is_offered_only_where_the_browser_has_it(tab):
    tab.press("Settings", "Full screen")
    tab.host.screen.setFull.assert_called_with(True)
    tab.host.screen.canFill = False
    tab.frames(("window", "SHOWN"))
    assert "Full screen" not in tab.words


def test_pasting_waits_for_the_browser_and_an_export_is_a_download(tab):
    tab.press("Grown-ups", "Class list")
    tab.pass_gate()
    before, tab.host.clipboard.read.return_value = tab.words, None
    tab.press("Paste")
    assert tab.words == before
    tab.host.clipboard.read.return_value = "Mia\nLeo"
    tab.frames(("named key", "ctrl+v"))
    tab.press("Next", "Add 2 players", "OK", "Other computers", "Open a file", "Export everybody")
    tab.host.files.choose.assert_called_once()
    name, _, _ = tab.host.files.save.call_args[0]
    assert name.endswith(EXPORT_ENDING)
    assert f"It is in your downloads, as “{name}”." in tab.words


def test_printing_says_so_when_its_files_cannot_be_fetched(tab):
    tab.host.files.fetchPack.return_value = "failed"
    tab.press("Grown-ups", "Print", "Make the PDF")
    assert "Printing needs the internet" in tab.words
    tab.host.files.save.assert_not_called()


def test_a_forgotten_pin_is_not_downloaded(tab):
    store = tab.app.services.store
    store.settings = replace(store.settings, pin="2468")
    tab.press("Grown-ups", "Report", "Forgotten")
    tab.host.files.save.assert_not_called()
    tab.press("Start the wait")
    assert "Come back in 24 hours" in tab.words


def test_a_name_is_drawn_once_its_font_has_come(tab):
    store, tab.host.fonts.isLoaded.return_value = tab.app.services.store, False
    store.players.add_all(["ليلى"], "")
    [store.player] = store.players.roster.profiles

    def is_drawn():
        tab.frames()
        return any("ليلى" in getattr(source, "text", "") for _, source, _ in tab.app.page.strokes)

    tab.frames(("window", "SHOWN"))
    assert not is_drawn()
    tab.host.fonts.isLoaded.return_value = True
    assert is_drawn()


def test_a_button_that_has_gone_does_nothing(tab):
    settings = tab.buttons["Settings"]
    tab.press("More games")
    scene = tab.app.stack.top
    tab.frames(("target", settings))
    assert tab.app.stack.top is scene
