def test_the_menu_answers_touches_and_keys_and_offers_no_quit(tab):
    assert "quit" not in tab.ids
    tab.tap("settings")
    assert tab.scene == "SettingsScene"
    tab.press("Escape")
    tab.choose_by_keys("rules")
    assert tab.scene == "RulesScene"
