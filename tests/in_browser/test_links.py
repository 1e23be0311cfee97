import json

from game.links.wrapping import wrapped
from tests.links.samples import MADE_BY_RELEASE_2
from tools.drive.robot import way_to

SNAKE = "#" + wrapped(["snake", "seats.person"])
PUZZLE = "#" + wrapped(["terragon", "puzzle.f7dab1462b"])
WAITING = "open in another tab"
GAME = "(match().seed, list(map(str, match().events)))"
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"  # as a suspended tab is
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def follow(tab, fragment):
    """As pasting it into the address bar does."""
    tab.page.evaluate("(fragment) => { location.hash = fragment; }", fragment)


def test_a_copied_link_opens_the_table_on_another_device_and_outlasts_a_reload(new_device):
    teacher = new_device(permissions=["clipboard-read"]).open("?from=bookmark")
    teacher.tap(*way_to(("snake", 1)), ("table", "times"))
    options = teacher.ask("app.stack.top.options.to_json()")
    teacher.tap("more", "copy link")
    link = teacher.page.evaluate("navigator.clipboard.readText()")
    teacher.page.close()
    device = new_device()
    assert link.startswith(f"{device.address}#v1/snake/code.")
    pupil = device.open(link.removeprefix(device.address) + ").")
    assert pupil.ask("match().setup.options.to_json()") == options
    pupil.tap("roll")
    begun = pupil.ask(GAME)
    assert pupil.page.url == device.address
    pupil.reload().tap("continue")
    assert pupil.ask(GAME) == begun


def test_the_links_of_release_2_open_the_same_tables(tab):
    tab.run("import json")
    for made in MADE_BY_RELEASE_2:
        tab.run("earlier = match()")
        follow(tab, made["link"])
        tab.wait_until("match() is not earlier")
        assert json.loads(tab.ask("json.dumps(match().setup.options.to_json())")) == made["options"]
        assert tab.ask("[seat.level for seat in match().setup.seats]") == made["levels"]


def test_links_in_an_open_tab(tab):
    follow(tab, '#<img src=x onerror="document.title=1">')
    tab.wait_for_words("Cannot open this link")
    assert tab.page.locator("img[src=x]").count() == 0
    follow(tab, SNAKE + "x" * 1_000_000)
    tab.wait_for_words("far longer")
    follow(tab, PUZZLE)
    tab.wait_until("scene() == 'PuzzleAttempt'")
    assert tab.reload().scene == "PuzzleAttempt"
    tab.tap("menu", "back")
    assert "#" not in tab.page.url


def test_a_link_in_a_new_tab_takes_over_and_the_game_comes_with_it(device):
    first = device.open(SNAKE)
    first.tap("roll")
    begun = first.ask(GAME)
    waiting = device.visit()
    waiting.page.get_by_text(WAITING).wait_for()
    newest = device.open(SNAKE)
    newest.tap("continue")
    assert newest.ask(GAME) == begun
    first.page.get_by_text(WAITING).wait_for()


def test_a_tab_with_an_unsaved_board_does_not_make_way(device, tab):
    tab.tap(*way_to(("snake", 1)), "more", "own")
    tab.press("7", "Space")
    tab.page.evaluate(SET_HIDDEN, True)
    waiting = device.visit(PUZZLE)
    waiting.page.get_by_text(WAITING).wait_for()
    assert tab.scene == "BoardEditor"
    tab.page.close()
    assert waiting.wait_for_game().scene == "PuzzleAttempt"


def put_out_of_sight(tab, is_hidden):
    """Playwright keeps every page in sight. An iPad hides a tab, and then suspends it."""
    tools = tab.tools()
    if not is_hidden:
        tools.send("Page.setWebLifecycleState", {"state": "active"})
    tab.page.evaluate(SET_HIDDEN, is_hidden)
    if is_hidden:
        tools.send("Page.setWebLifecycleState", {"state": "frozen"})


def test_a_link_takes_over_from_a_suspended_tab_which_then_overwrites_nothing(device):
    device.prepare(DEAF)
    first = device.open(SNAKE)
    first.touch("roll")
    begun = first.ask(GAME)
    put_out_of_sight(first, True)
    newest = device.open(SNAKE)
    newest.tap("continue")
    assert newest.ask(GAME) == begun
    newest.move_by_touch()
    played = newest.ask(GAME)

    put_out_of_sight(first, False)
    first.page.get_by_text(WAITING).wait_for()
    with first.page.expect_event("load"):
        put_out_of_sight(newest, True)
    first.wait_for_game().tap("continue")
    assert first.ask(GAME) == played


def test_a_tab_that_comes_back_into_sight_plays_on_and_saves(device):
    tab = device.open(SNAKE)
    put_out_of_sight(tab, True)
    put_out_of_sight(tab, False)
    tab.tap("roll")
    begun = tab.ask(GAME)
    tab.wait_until("not services.store.has_unsaved")
    tab.reload().tap("continue")
    assert tab.ask(GAME) == begun
