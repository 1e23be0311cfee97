"""The page as a window: its size, its pixels, and what touches do to it."""

import pygame
import pytest

from game.language.scripts.letters import GAP
from tests.in_browser.driver import TABLET
from tools.drive.robot import way_to
from tools.drive.screens.names import UNDRAWABLE

TURN = "Turn the screen sideways to play."
SIDEWAYS = TABLET["viewport"]
UPRIGHT = {"width": SIDEWAYS["height"], "height": SIDEWAYS["width"]}
VIEW = "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]"
MOST_UNLIKE = 0.03  # of the pixels, since the two draw the edges of letters differently


def test_the_menu_answers_touches_and_keys_and_offers_no_quit(tab):
    assert "quit" not in tab.ids
    tab.tap("settings")
    assert tab.scene == "SettingsScene"
    tab.press("Escape")
    tab.choose_by_keys(*way_to("rules"))
    assert tab.scene == "RulesScene"


@pytest.mark.parametrize("density", [2, 3])
def test_each_of_the_screens_own_pixels_is_painted(new_device, density):
    tab = new_device(device_scale_factor=density).open()
    tab.tap("settings")
    assert tab.ask("services.window.size") == (1024 * density, 600 * density)
    assert share_unlike(tab.picture(), tab.painting(), by=1) == 0
    assert tab.ask("app.page.scale") == pytest.approx(1024 * density / 1280)


@pytest.mark.parametrize("game", ["territory", "terragon"])
def test_painting_only_the_changes_gives_the_whole_picture(tab, game):
    tab.tap((game, 2), "start")
    for _ in range(6):
        tab.move_by_touch()
    tab.run("app.frame = lambda elapsed: None")  # so that nobody blinks between the pictures
    patched = tab.painting()
    tab.run("for drop in (1, 0): services.window.paint(app.page.strokes, drop)")  # a glide is whole
    # Where a patch cuts through a curve, the browser smooths its edge a little differently.
    assert share_unlike(patched, tab.painting(), by=64) == 0


@pytest.mark.parametrize(("locale", "code"), [("en-GB", "en"), ("ar-EG", "ar"), ("zh-CN", "zh")])
def test_screens_in_the_browsers_language_look_as_on_the_desktop(
    new_device, robot, window, locale, code
):
    tab = new_device(locale=locale).open()
    assert tab.ask("services.language.code") == code
    robot.click("language", ("language", code))
    for steps in (way_to("rules"), ["back", "back", "journey", ("table", "first-sums")]):
        tab.tap(*steps)
        robot.click(*steps)
        tab.wait_until("services.platform.fonts.is_loaded(words())")
        tab.settle()
        assert tab.words == robot.words
        assert share_unlike(tab.picture(), window.surface, by=64) < MOST_UNLIKE
    assert tab.page.evaluate("document.documentElement.lang") == code


def test_a_name_is_in_a_font_of_the_system_or_else_its_face_stands_for_it(tab):
    tamil = "தமிழ்"  # in the Noto fonts that CI installs, and not in the game's
    tab.run(f"services.store.players.add_all({[tamil, UNDRAWABLE]!r}) and None")
    tab.tap("player")
    lines = tab.ask("{each.text: each.strokes[0][1].text for each in app.page.labels}")
    assert (lines[tamil], lines[UNDRAWABLE]) == (tamil, GAP)
    assert tab.ask(f"services.platform.fonts.measure({GAP!r}, 40, True)")[0] == 40


def plain(picture):
    return pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), picture.size, "RGB")


def share_unlike(one, other, by):
    assert one.get_size() == other.get_size()
    alike = pygame.mask.from_threshold(plain(one), 0, (by, by, by, 255), plain(other))
    return 1 - alike.count() / (one.width * one.height)


def test_fingers_and_the_wheel_neither_scroll_nor_zoom(new_device):
    tab = new_device(is_mobile=True).open()
    tools, place = tab.tools(), {"x": 12, "y": 300, "gestureSourceType": "touch"}
    tools.send("Input.synthesizeTapGesture", place | {"tapCount": 2})
    tools.send("Input.synthesizeScrollGesture", place | {"xDistance": 200, "yDistance": -200})
    tab.spread_fingers()
    tab.page.keyboard.down("Control")
    tab.page.mouse.wheel(0, -300)
    tab.settle()
    assert tab.page.evaluate(VIEW) == [1, 0, 0]

    tab.page.evaluate("document.querySelector('canvas').remove()")
    tab.spread_fingers()  # which does zoom a page that allows it
    tab.wait_for_script("visualViewport.scale > 1")


def test_held_upright_it_asks_to_be_turned_and_may_be_played_anyway(new_device):
    tab = new_device(viewport=UPRIGHT, is_mobile=True).open()
    asking = tab.page.get_by_text(TURN)
    assert asking.is_visible()
    tab.tap("settings")
    tab.press("F1")
    assert tab.scene == "MenuScene"

    tab.turn(SIDEWAYS)
    assert not asking.is_visible()
    tab.tap("settings")

    tab.turn(UPRIGHT)
    tab.play_upright()
    tab.tap("done")
    assert tab.scene == "MenuScene"


def test_the_clock_of_dice_rush_stops_while_it_asks_to_be_turned(new_device):
    tab = new_device(is_mobile=True).open()
    tab.tap(*way_to("rush"), ("table", "classic"), "clock")

    def seconds_lost():
        before = tab.ask("app.stack.top.seconds_left")
        tab.page.wait_for_timeout(500)
        return before - tab.ask("app.stack.top.seconds_left")

    assert seconds_lost() > 0
    for leave in (lambda: tab.turn(SIDEWAYS), tab.play_upright):
        tab.turn(UPRIGHT)
        assert seconds_lost() == 0
        leave()
        assert seconds_lost() > 0


def test_a_narrow_window_with_a_mouse_is_not_asked_to_turn(new_device):
    tab = new_device(viewport=UPRIGHT, has_touch=False).open()
    tab.page.mouse.click(*tab.ask("place_of('settings')"))
    tab.settle()
    assert tab.scene == "SettingsScene"


def test_the_switch_for_full_screen_follows_the_browser_and_is_offered_only_if_it_works(tab):
    def wait_for_switch(state):
        tab.wait_until(f"name_of('fullscreen').startswith('Full screen, {state}')")
        assert tab.page.evaluate("Boolean(document.fullscreenElement)") == (state == "on")

    tab.tap("settings", "fullscreen")
    wait_for_switch("on")
    tab.page.evaluate("document.exitFullscreen()")  # as the browser's own Esc does
    wait_for_switch("off")
    for state in ("on", "off"):
        tab.press("F11")
        wait_for_switch(state)

    tab.page.evaluate("delete Document.prototype.fullscreenEnabled")  # as on an iPhone
    tab.tap("done", "settings")
    assert "fullscreen" not in tab.ids
