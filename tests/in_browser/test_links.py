from game.links.wrapping import wrapped
from tools.drive.robot import way_to

SNAKE = "#" + wrapped(["snake", "seats.person"])
PUZZLE = "#" + wrapped(["terragon", "puzzle.f7dab1462b"])
WAITING = "open in another tab"
GAME = "(match().seed, list(map(str, match().events)))"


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
    waiting = device.visit(PUZZLE)
    waiting.page.get_by_text(WAITING).wait_for()
    assert tab.scene == "BoardEditor"
    tab.page.close()
    assert waiting.wait_for_game().scene == "PuzzleAttempt"
