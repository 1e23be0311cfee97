"""The game in a frame, as on a school's site."""

import pytest

from tests.in_browser.driver import Tab
from tests.in_browser.test_loading import ENGLISH

SCHOOL = """<!doctype html><body style="margin: 0">
<iframe src="index.html" {} style="border: 0; width: 1000px; height: 560px"></iframe>
<a href="#" id="after">Homework</a>"""
PLAYS = "allow-scripts allow-same-origin"
FOCUSED = "document.activeElement.id || document.activeElement.localName"


class Framed(Tab):
    """`page` is the frame, which lies at the corner of the school's page."""

    def __init__(self, school):
        self.school = school
        super().__init__(school.locator("iframe").element_handle().content_frame())

    def touch(self, id):
        self.school.touchscreen.tap(*self.ask(f"place_of({id!r})"))

    def ask_for_own_tab(self):
        self.page.get_by_role("button", name=ENGLISH["ownTab"]).click()


@pytest.fixture
def frame_with(new_device, host, files):
    def visit(sandbox=None):
        school = SCHOOL.format(f'sandbox="{sandbox}"' if sandbox else "").encode()
        device = new_device(host.put(files | {"school.html": school}))
        return Framed(device.visit("school.html").page)

    return visit


def test_tab_leads_in_and_out_and_the_arrows_and_enter_play(frame_with):
    tab = frame_with().wait_for_game()
    keys = tab.school.keyboard
    for stop in ("ownTab", "canvas"):
        keys.press("Tab")
        assert tab.page.evaluate(FOCUSED) == stop
    tab.settle()
    for key in ("ArrowDown", "Enter"):
        keys.press(key)
        tab.settle()
    assert tab.scene != "MenuScene"
    keys.press("Tab")
    assert tab.school.evaluate(FOCUSED) == "after"


@pytest.mark.parametrize("sandbox", [None, PLAYS])
def test_a_download_is_promised_and_counts_as_a_backup_only_where_it_is_sure(frame_with, sandbox):
    tab = frame_with(sandbox).wait_for_game()
    tab.run("services.store.players.add('Mia'); None")
    tab.tap("settings", "done", "grown-ups", "backup")
    tab.pass_gate()
    tab.wait_for_words("your downloads")
    assert ("It is in your downloads" in tab.words) == (sandbox is None)
    assert ("may have barred it" in tab.words) == (sandbox is not None)
    tab.tap("ok")
    assert ("Nothing new to save" in tab.words) == (sandbox is None)


def test_with_only_scripts_it_blames_the_site_and_gives_its_address(frame_with):
    tab = frame_with("allow-scripts")
    tab.page.get_by_text(ENGLISH["barred"]).wait_for()
    tab.ask_for_own_tab()
    tab.page.get_by_text(f"{ENGLISH['copyAddress']} {tab.page.url}").wait_for()


@pytest.mark.parametrize("escapes", [True, False])
def test_its_own_tab_plays_unless_the_sandbox_goes_with_it(frame_with, escapes):
    tab = frame_with("allow-scripts allow-popups" + " allow-popups-to-escape-sandbox" * escapes)
    with tab.school.context.expect_page() as opened:
        tab.ask_for_own_tab()
    if escapes:
        assert Tab(opened.value).wait_for_game().scene == "MenuScene"
        assert not opened.value.get_by_text(ENGLISH["ownTab"]).is_visible()
    else:
        opened.value.get_by_text(ENGLISH["copyAddress"]).wait_for()
