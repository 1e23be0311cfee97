"""Dice Duel, with two fingers at once and on other keyboards."""

from itertools import zip_longest

from tools.drive.robot import way_to

DUEL = "app.stack.top.duel"
FRENCH = (
    "navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q'], ['Semicolon', 'm']])"
)


def start(tab, way):
    tab.tap(*way_to("duel"), ("table", "classic"), way)


def right_dice(tab, player):
    places = tab.ask(f"{DUEL}.deal({player}).still_to_pick(())")
    return [tab.ask(f"place_of(('die', {player}, {place}))") for place in places]


def pull_together(tab, *players):
    """Their fingers come down in one event, and are lifted in one."""
    tools = tab.tools()
    tab.wait_until(f"all(map({DUEL}.may_pick, {players}))")
    for places in zip_longest(*(right_dice(tab, player) for player in players)):
        fingers = [{"id": n, "x": at[0], "y": at[1]} for n, at in enumerate(places) if at]
        tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def wait_for_pulls(tab, *pulls):
    tab.wait_until(f"tuple(side.pulls for side in {DUEL}.sides) == {pulls}")


def test_two_fingers_at_once_play_a_duel_to_its_crown(tab):
    start(tab, "together")
    assert not tab.ask(f"{DUEL}.takes_turns")
    pull_together(tab, 1, 2)
    tab.wait_until("not app.stack.top.is_warming_up")
    for pulls in (1, 2):
        pull_together(tab, 1, 2)
        wait_for_pulls(tab, pulls, pulls)
    for pulls in (3, 4, 5, 6):
        pull_together(tab, 2)
        wait_for_pulls(tab, 2, pulls)
    tab.wait_for_words("Player 2 wins!")
    assert tab.ask(f"[side.goes for side in {DUEL}.sides]") == [2, 6]  # and no touch was a slip


def test_keys_go_by_their_place_and_show_what_the_layout_has_there(device):
    device.prepare(FRENCH)
    tab = device.open()
    start(tab, "together")
    assert {"Q", "S", "M"} <= set(tab.words.split(" | "))
    tab.wait_until(f"{DUEL}.may_pick(1)")
    for code, key in (("KeyA", "q"), ("Semicolon", "Dead"), ("KeyK", "t")):
        event = f"new KeyboardEvent('keydown', {{ code: '{code}', key: '{key}' }})"
        tab.page.evaluate(f"dispatchEvent({event})")
    tab.wait_until(f"all(side.picks or side.goes for side in {DUEL}.sides)")
    tab.wait_for_words("| T |")  # as a browser that does not tell its layout must learn it


def test_a_screen_readers_press_makes_the_sides_take_turns(tab):
    tab.tap(*way_to("duel"), ("table", "classic"))
    tab.page.get_by_role("button", name="Back").dispatch_event("click")
    tab.settle()
    tab.tap(*way_to("duel"), "solo")
    assert tab.ask(f"{DUEL}.takes_turns")


def test_the_clock_stops_while_the_tablet_is_upright(new_device):
    tab = new_device(is_mobile=True).open()
    start(tab, "solo")
    size = tab.page.viewport_size
    tab.turn({"width": size["height"], "height": size["width"]})
    assert tab.page.get_by_role("alert").is_visible()
    before = tab.ask(f"{DUEL}.now")
    tab.page.wait_for_timeout(500)
    assert tab.ask(f"{DUEL}.now") == before
    tab.turn(size)
    tab.wait_until(f"{DUEL}.now > {before}")
