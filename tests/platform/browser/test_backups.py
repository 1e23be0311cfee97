"""What grown-ups are told and offered where the browser may clear its storage."""

import pytest

from game.rules.grid import PUBLISHED_BOARDS
from game.saves.transfer.bundles import EXPORT_ENDING

WARNING, BACK_UP = "seven days", "Save a backup"


def test_grown_ups_are_told_and_led_to_install_only_where_storage_is_not_lasting(tab, database):
    assert WARNING not in tab.words
    tab.press("Grown-ups")
    assert WARNING in tab.words
    tab.press("Keep them safe")
    assert "Add to Home Screen" in tab.words
    assert "may start empty" in tab.words
    database.isLasting = True
    tab.press("Done")
    assert WARNING not in tab.words


def test_a_backup_is_behind_the_gate_and_is_offered_only_for_new_work(tab, open_tab):
    tab.press("Grown-ups")
    assert BACK_UP not in tab.buttons
    tab.press(
        "Back", "More games", "Set up Snake", "Start", "Menu", "Main menu", "Grown-ups", BACK_UP
    )
    tab.host.files.save.assert_not_called()
    tab.pass_gate()
    name, _, data = tab.host.files.save.call_args[0]
    assert name.endswith(EXPORT_ENDING)
    assert b"snake" in data
    tab.press("OK")
    assert BACK_UP not in tab.buttons

    again = open_tab()
    again.press("Settings", "Numerals", "Done", "Grown-ups")
    assert BACK_UP not in again.buttons
    again.press("Back", "Continue", "Roll", "Menu", "Main menu", "Grown-ups")
    assert BACK_UP in again.buttons


@pytest.mark.parametrize(
    ("way", "is_still_due"),
    [(("Other computers", "Export everybody"), False), (("Players", "Mia: Open", "Export"), True)],
)
def test_only_an_export_of_everybody_counts_as_a_backup(tab, way, is_still_due):
    tab.app.services.store.players.add_all(["Mia", "Leo"])
    tab.press("Grown-ups", way[0])
    tab.pass_gate()
    tab.press(*way[1:])
    tab.host.files.save.assert_called_once()
    tab.app.stack.go_home()
    tab.frames()
    tab.press("Grown-ups")
    assert (BACK_UP in tab.buttons) is is_still_due


def test_a_saved_board_alone_is_worth_a_backup(tab):
    tab.app.services.store.save_board("Ours", PUBLISHED_BOARDS[0])
    tab.press("Grown-ups", BACK_UP)
    tab.pass_gate()
    assert b"Ours" in tab.host.files.save.call_args[0][2]
    tab.press("OK")
    assert BACK_UP not in tab.buttons
