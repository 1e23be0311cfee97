from dataclasses import replace
from random import Random

import pytest

from game.engine.tasks import finish
from game.games.snake.setup import FAIR_CHANCE, SUITS_ALL, chance_to_win
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.snake import SnakeOptions
from game.rules.sums import SumKind
from game.rules.tables import TABLES, table_of


@pytest.mark.parametrize("people", [1, 2])
def test_the_usual_game_is_people_only_with_three_dice_on_a_published_board(robot, people):
    robot.set_up("snake", people)
    assert not robot.app.page.find("suitable table")
    robot.click("start")
    setup = robot.match.setup
    assert [seat.is_computer for seat in setup.seats] == [False] * people
    assert (setup.options.dice, setup.options.board) == ((3,) * people, PUBLISHED_BOARDS[0])


def test_sums_that_do_not_suit_the_board_are_offered_a_table_that_does(robot):
    robot.open(("snake", 1), ("seat", 1))
    while robot.app.stack.scenes[-2].options.sums != (SumKind.SUBTRACT,):
        robot.click(("sums", "next"))
    robot.click("done")
    assert "You will usually lose." in robot.words
    robot.click("suitable table")
    assert "You will usually lose." not in robot.words
    robot.click("start")
    options = robot.match.setup.options
    assert (table_of(options.board), options.sums) == (SUITS_ALL, (SumKind.SUBTRACT,))


def test_a_board_that_cannot_be_crossed_does_not_start(robot):
    robot.open(("snake", 1))
    robot.scene.change(board=(18,) * 16, sums=(SumKind.TWO,))
    robot.settle()
    assert "the snake can never cross this board" in robot.words
    assert not robot.app.page.find("start")
    robot.click("suitable table", "start")


@pytest.mark.parametrize("kind", SumKind)
def test_the_table_on_offer_suits_every_kind_of_sum(kind):
    board = tuple(Random(kind.value).sample(SUITS_ALL.numbers(), SUITS_ALL.side**2))
    assert finish(chance_to_win(SnakeOptions(board=board, sums=(kind,)))) > FAIR_CHANCE


def test_it_opens_as_it_was_last_played_by_a_team_of_any_size(launch):
    robot = launch()
    robot.open(("snake", 1), "start", "menu", "home")
    robot.open(("snake", 1), "add", ("table", "times"), "start")
    pair = robot.match.setup
    robot = launch()
    robot.open(("snake", 1))
    assert robot.scene.setup == pair
    robot.click(("seat", 2), "remove", "start", "menu", "home")
    robot.open(("snake", 1))
    assert len(robot.scene.setup.seats) == 1


def test_solo_and_together_play_at_once_at_the_last_table(robot):
    robot.open(("snake", 1), "add", ("table", "times"), "start", "menu", "home")
    for people in (1, 2):
        robot.click("more games", ("play", "snake", people))
        setup = robot.match.setup
        assert (len(setup.people), table_of(setup.options.board)) == (people, TABLES["times"])
        robot.click("menu", "home")


def test_they_stop_at_the_setup_if_it_has_a_warning(robot):
    store = robot.app.services.store
    store.player = mia = store.players.add("Mia")
    robot.open(("snake", 1), ("table", "classic"), "start", "menu", "home")
    store.players.change(mia.id, sums=SumKind.ADD_TWO)
    robot.click("more games", ("play", "snake", 1))
    assert robot.activity is None and robot.target("suitable table")


def test_a_shared_computer_first_asks_who_they_are(robot):
    store = robot.app.services.store
    mia, leo = store.players.add_all(["Mia", "Leo"])
    store.settings = replace(store.settings, shared=True)
    robot.click("more games", ("play", "snake", 2), ("player", mia.id), ("player", leo.id), "start")
    assert robot.match.setup.names == ("Mia", "Leo")
