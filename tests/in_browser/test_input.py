"""On-screen keyboards, input methods, gamepads and fingers."""

import pytest

NAME = "app.page.words(app.page.find('name').state)"
FIELD_HAS_FOCUS = "document.activeElement.matches('input')"
GAMEPAD = """
const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
globalThis.pad = { index: 1, mapping: "standard", axes: [0, 0], buttons };
navigator.getGamepads = () => [null, pad];
"""
TWO_GAMEPADS = """
const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
const pad = (index) => ({ index, mapping: "standard", axes: [], buttons: buttons() });
globalThis.pads = [pad(0), pad(1)];
navigator.getGamepads = () => pads;
"""
A, B, RIGHT_SHOULDER, DOWN = 0, 1, 5, 13


def compose(tab, *drafts):
    tools = tab.tools()
    for draft in drafts:
        caret = {"selectionStart": len(draft), "selectionEnd": len(draft)}
        tools.send("Input.imeSetComposition", {"text": draft, **caret})
    tab.settle()


def test_a_name_is_typed_with_no_keys_as_on_a_tablet(tab):
    assert not tab.page.evaluate(FIELD_HAS_FOCUS)
    tab.tap("player", "new player")
    assert tab.page.evaluate(FIELD_HAS_FOCUS)  # which brings up the keyboard
    tab.page.get_by_role("textbox", name="Your name").wait_for()

    compose(tab, "l", "li")
    assert "li" in tab.words.split(" | ")
    for text in ("李", "x", "y"):
        tab.page.keyboard.insert_text(text)
    for _ in range(2):
        tab.page.evaluate("document.execCommand('delete')")
    tab.settle()
    assert tab.ask(NAME) == "李"

    tab.page.evaluate("document.activeElement.blur()")  # the keyboard is put away
    tab.tap("name")
    assert tab.page.evaluate(FIELD_HAS_FOCUS)
    compose(tab, "Z", "Zo", "Zoë")  # and Android leaves the last word unsettled
    tab.tap("done")
    assert tab.ask("services.player.name") == "李Zoë"
    assert not tab.page.evaluate(FIELD_HAS_FOCUS)


def test_a_real_keyboard_types_each_letter_once_and_pastes_into_a_name(device, tab):
    device.context.grant_permissions(["clipboard-write"])
    tab.page.evaluate("navigator.clipboard.writeText('Олена')")
    tab.tap("player", "new player")
    tab.page.keyboard.type("Emma-Léax")
    tab.press("Backspace", "Space", "Control+v")
    assert tab.ask(NAME) == "Emma-Léa Олена"
    assert not tab.ask("services.store.settings.muted")  # M is a shortcut elsewhere


def test_a_gamepad_moves_the_focus_chooses_goes_back_and_wakes_the_sound(device):
    device.prepare(GAMEPAD)
    tab = device.open()

    def hold(control, on, off):
        """For many frames, and it must count once."""
        for value in (on, off):
            tab.page.evaluate(f"pad.{control} = {value}")
            tab.settle()
        return tab.ask("app.page.attention.focused")

    def press(button):
        return hold(f"buttons[{button}].pressed", "true", "false")

    tab.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    assert tab.ask("services.platform.sounds._sound.isAwake")
    order = tab.ask("[target.id for target in app.page.targets if target.focusable]")
    first, second = press(RIGHT_SHOULDER), press(RIGHT_SHOULDER)
    assert order.index(second) == order.index(first) + 1
    assert hold("axes[1]", 0.4, 0) == second
    below = press(DOWN)
    assert below != second
    assert hold("axes[1]", -1, 0) != below

    for _ in order:
        if press(RIGHT_SHOULDER) == "settings":
            break
    press(A)
    assert tab.scene == "SettingsScene"
    press(B)
    assert tab.scene == "MenuScene"


@pytest.mark.parametrize(
    ("rest", "down", "up"),
    [
        ([0, 0, -1, 0, 0, -1, 0, 0], (7, 1), (7, -1)),
        ([0, 0, 0, 0, 0, 0], (5, 1), (5, -1)),
        ([0] * 9 + [9 / 7], (9, 1 / 7), (9, -1)),
        ([0, 0, 0, 0, -1, -1], (1, 1), (1, -1)),
    ],
    ids=["axes 6 and 7", "axes 4 and 5", "one axis", "triggers at rest"],
)
def test_the_cross_of_an_unknown_gamepad_moves_the_focus(device, rest, down, up):
    device.prepare(f"{GAMEPAD} Object.assign(pad, {{ mapping: '', axes: {rest} }});")
    tab = device.open()
    assert not tab.ask("app.page.attention.by_keys")

    def push(axis, lean):
        for value in (lean, rest[axis]):
            tab.page.evaluate(f"pad.axes[{axis}] = {value}")
            tab.settle()
        return tab.ask("place_of(app.page.attention.focused)")[1]

    first, below = push(*down), push(*down)
    assert first < below > push(*up)


def test_every_finger_works_beside_a_resting_thumb(tab):
    tools = tab.tools()

    def touch(kind, *fingers):
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def finger(number, id):
        x, y = tab.ask(f"place_of({id!r})")
        return {"id": number, "x": x, "y": y}

    thumb = finger(0, "journey")  # so that lifting it must not count as a tap either
    touch("touchStart", thumb)
    tab.page.wait_for_timeout(500)
    for id, scene in (("settings", "SettingsScene"), ("done", "MenuScene")):
        tapping = finger(1, id)
        touch("touchStart", thumb, tapping)
        touch("touchMove", thumb | {"x": thumb["x"] + 3}, tapping)
        touch("touchEnd", tapping)
        tab.settle()
        assert tab.scene == scene
    touch("touchEnd")
    tab.settle()
    assert tab.scene == "MenuScene"


def test_each_of_two_gamepads_plays_only_its_own_seat(device):
    device.prepare(TWO_GAMEPADS)
    tab = device.open()

    def rolls(pad):
        for is_pressed in ("true", "false"):
            tab.page.evaluate(f"pads[{pad}].buttons[{A}].pressed = {is_pressed}")
            tab.settle()
        return tab.ask("bool(services.last_played.state.dice)")

    tab.tap(("territory", 2), "more", ("first", 1), "done", "start")
    assert rolls(0)
    tab.tap("pass")
    assert not rolls(0)
    tab.page.evaluate("pads[1] = null")
    assert rolls(0)
