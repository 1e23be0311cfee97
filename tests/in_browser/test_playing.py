import pytest

from game.games import GAMES
from game.rules.sums import Sum
from tools.drive.robot import way_to

MOST_TAPS = 60


@pytest.mark.parametrize("game", [game for game in GAMES if game != "territory"])
def test_a_game_is_played_to_its_results_by_touch_and_then_by_keys(tab, game):
    """Territory is played in the next two."""
    tab.tap(*way_to((game, 1)), "start")
    tab.play_to_results(tab.move_by_touch)
    assert tab.ask("match().state.outcome is not None")

    tab.press("Escape")
    tab.choose_by_keys(*way_to((game, 1)), "start")
    assert tab.ask("match().state.outcome is None")
    tab.play_to_results(tab.move_by_keys)
    assert tab.ask("match().state.outcome is not None")
    look_back(tab)


def test_a_match_of_rounds_is_played_on_maps_in_arabic(new_device):
    tab = new_device(locale="ar-EG").open()
    assert tab.ask("services.language.code") == "ar"
    tab.tap(("territory", 2), ("table", "first-sums"), "lands", "start")
    maps = []
    while True:
        maps.append(tab.ask("match().setup.options.map.rows"))
        tab.play_to_results(tab.move_by_touch)
        if tab.ask("match().rounds_now.is_over"):
            break
        tab.tap("rematch")
    assert all(maps)
    assert len(set(maps)) == len(maps) > 1
    assert tab.ask("app.stack.top.ceremony.has_cup")


def test_a_game_with_a_card_is_played_by_keys(tab):
    tab.tap(("territory", 1), ("table", "cards"), ("card", "x7"), "more", ("size", 4), "done")
    tab.tap("start")
    assert "84" in tab.words.split(" | ")
    tab.play_to_results(tab.move_by_keys)
    assert tab.ask("str(match().setup.options.card)") == "x7"
    assert tab.ask("len(match().state.held[0])") > 0
    look_back(tab)


def test_the_computer_moves_with_nobody_hurrying_it(tab):
    tab.tap(("territory", 1), "more", ("first", 2), "done")
    tab.touch("start")
    tab.wait_until("scene() == 'OrdinaryGame' and match().state.turn == 1")
    assert len(tab.events) == 2


def test_each_other_way_to_play_opens_and_takes_a_move(tab):
    tab.tap("journey", ("table", "first-sums"), "farm-1", "skip", "go")
    solve_puzzle(tab)
    assert tab.ask("services.progress.stars") == 3
    tab.go_home()

    tab.tap(*way_to("puzzles"), "daily")
    solve_puzzle(tab)
    assert "go on" in tab.ids
    tab.go_home()

    tab.tap(*way_to("rush"), "rolls")
    tab.run("from game.sums.taps import taps_to_make; rush = app.stack.top")
    number = tab.ask("min(rush.rush.numbers)")
    tab.tap(*tab.ask(f"taps_to_make(rush.desk.draft, {number})"))
    squares = tab.ask(f"[at for at, shown in enumerate(rush.board) if shown == {number}]")
    tab.tap(("square", squares[0]))
    assert tab.ask("sorted(rush.rush.found)") == squares  # a number may be on the board twice
    tab.tap("menu", "finish")
    tab.go_home()

    tab.tap(*way_to("practice"))
    asked = Sum(tab.ask("app.stack.top.sum.terms"))
    tab.tap(("square", asked.total - 1))
    assert tab.ask("app.stack.top.sum.terms") != asked.terms


def test_a_tutorial_is_won_by_following_the_hand(tab):
    tab.tap("tutorials", "terragon")
    for _ in range(MOST_TAPS):
        if tab.scene == "Lesson":
            tab.tap(tab.ask("app.page.pointed.id"))
    assert tab.scene == "TutorialAward"


def look_back(tab):
    tab.wait_until("not app.stack.top.tasks.busy")  # the review, which the page's own loop runs
    tab.choose_by_keys("look back")
    assert tab.scene == "ReplayScene"


def solve_puzzle(tab):
    tab.run("table = app.stack.top; moves = table.activity.puzzle.moves")
    for move in range(tab.ask("len(moves)")):
        tab.tap(*tab.ask(f"table.area.taps_for(moves[{move}])"))
