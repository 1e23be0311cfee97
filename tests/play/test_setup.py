"""Who plays, and at which table."""

import pytest

from game.engine.computer import Level
from game.engine.setup import SumHelp
from game.games import GAMES
from game.rules.core import Expects
from game.rules.sums import SumKind
from game.rules.tables import TABLES, table_of
from game.rules.territory import TerritoryOptions
from game.scene.base import FIRST_GAMES, GAMES_FINISHED
from game.sums.board_codes import code_of


def give_sums(robot, player, kind):
    robot.click(("seat", player), *[("sums", "next")] * (1 + list(SumKind).index(kind)), "done")


def started(robot):
    robot.click("start")
    robot.match.setup.options.check()
    return robot.match.setup


@pytest.mark.parametrize("game", GAMES)
def test_the_published_game_is_the_default_and_a_roll_is_three_clicks_away(robot, game):
    robot.open((game, 1))
    assert sum(target.focusable for target in robot.app.page.targets) <= 14
    robot.click("start")
    assert robot.match.setup.options == GAMES[game].options().with_players(
        robot.match.setup.options.players
    )
    assert robot.scene.turns.person_must(Expects.START, Expects.ROLL)


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_table_sets_the_board_the_sums_and_the_scoring(robot, table):
    robot.click(("territory", 1), ("table", "times"), ("table", table.key))
    options = started(robot).options
    assert (table_of(options.board), options.grid.side) == (table, table.side)
    assert (options.sums, options.scoring) == ((table.sums,) * 2, table.scoring)
    assert options == TerritoryOptions() or code_of(options.board)


def test_a_players_own_sums_outlast_a_change_of_table_and_of_company(launch):
    robot = launch()
    robot.click(("territory", 2), "add", "add")
    assert robot.app.page.find("add") is None
    give_sums(robot, 3, SumKind.ADD)
    robot.click(("seat", 3), ("dice", 5), ("who", True), ("rival", Level.CHICK), "done")
    robot.click(("table", "up-to-12"), ("seat", 1), "remove", "more", ("size", 6), "done")
    setup = started(robot)
    assert (setup.options.sums, setup.options.dice) == (("two", "add", "two"), (4, 5, 4))
    assert [seat.level for seat in setup.seats] == [None, Level.CHICK, None]
    assert setup.options.grid.side == 6
    robot = launch()
    robot.click(("territory", 2), ("table", "classic"))
    assert started(robot).options.sums == ("published", "add", "published")


def test_squares_that_nobody_can_make_are_named(robot):
    robot.click(("territory", 2))
    for player in (1, 2):
        give_sums(robot, player, SumKind.TWO)
    assert "Nobody’s sums can make 13, 14, 15, 16, 17 or 18." in robot.words


def test_a_board_for_times_cannot_start_with_no_player_for_it(robot):
    robot.click(("territory", 2), ("table", "times"))
    for player in (1, 2):
        give_sums(robot, player, SumKind.ADD_TWO)
    assert robot.app.page.find("start") is None
    robot.click("times")
    assert started(robot).options.sums == ("times", "times")


def test_a_very_uneven_match_is_pointed_out_with_what_evens_it(robot):
    robot.click(("territory", 2), ("table", "up-to-12"), "more", "code")
    robot.write("06362113")  # on a few boards, no dice would even it
    robot.press("enter")
    assert "0636-2113" in robot.words and "uneven" not in robot.words
    give_sums(robot, 1, SumKind.ADD_TWO)
    give_sums(robot, 2, SumKind.THREE)
    assert "very uneven: Player 2 will" in robot.words
    robot.click("even dice")
    assert "uneven" not in robot.words
    one, two = started(robot).options.dice
    assert one > two


def test_choosing_expert_switches_no_refills_on_and_it_can_be_switched_off(robot):
    robot.click(
        ("terragon", 1), ("seat", 2), "choose", ("rival", Level.DRAGON), ("tiles", 9), "done"
    )
    assert "“No refills” is on" in robot.words
    assert not robot.scene.options.refills
    robot.click("refills", ("seat", 2), "done")
    options = started(robot).options
    assert (options.refills, options.tiles) == (True, (12, 9))


@pytest.mark.parametrize("game", ["territory", "terragon"])
def test_a_tap_on_a_games_picture_sets_it_up_for_one(robot, game):
    robot.click(("cover", game), "start")
    assert robot.match.setup.options.game == game
    assert [seat.is_computer for seat in robot.match.setup.seats] == [False, True]


@pytest.mark.parametrize("game", ["territory", "snake"])
def test_a_guest_brings_the_sums_that_they_like_until_they_set_up_others(robot, game):
    robot.open("practice", ("table", "first-sums"), "menu", "tutorials", game)
    assert robot.match.setup.options.sums[0] is SumKind.ADD_TWO
    robot.click("skip", "back")
    robot.open((game, 1))
    assert robot.scene.table is TABLES["first-sums"]
    robot.click(("table", "classic"), "start", "menu", "home")
    robot.open((game, 1))
    assert robot.scene.table is TABLES["classic"]


def test_each_seat_shows_its_help_and_its_handicap(robot):
    robot.click(("territory", 2), ("seat", 2), ("dice", 5), (("sum help", 2), SumHelp.QUICK))
    robot.click(("sums", "next"), "done")
    assert "Player 1 | Show the total | 4 dice" in robot.words
    assert f"{next(iter(SumKind)).label} | Player 2 | Quick | 5 dice" in robot.words


def test_terragon_says_its_goal_and_has_two_rules_to_choose_from(robot):
    robot.click(("terragon", 2))
    assert "Capture tiles, and don’t run out!" in robot.words
    assert "chosen" in str(robot.target("refills").description)
    robot.click("no refills")
    assert not started(robot).options.refills


def test_people_may_choose_one_game_in_place_of_rounds(robot):
    robot.click(("territory", 1), "more")
    assert not robot.app.page.find(("one game", True))
    robot.click("done", "back", ("territory", 2), "more")
    assert "First to 2 crowns" in robot.words
    robot.click("done", "add", "more")
    assert "3 rounds" in robot.words
    robot.click(("one game", True), "done")
    assert not started(robot).has_rounds


def test_a_newcomer_can_be_read_to_and_is_not_asked_after_their_first_games(robot):
    robot.click(("terragon", 1), "read to me")
    assert "Capture tiles" in robot.ears.take()
    robot.click("read to me")
    assert not robot.scene.settings.read_aloud
    for _ in range(FIRST_GAMES):
        robot.app.services.store.players.count(None, GAMES_FINISHED)
    robot.click("back", ("terragon", 1))
    assert not (robot.app.page.find("tutorial") or robot.app.page.find("read to me"))
