"""The review teaches: where it opens, how it steps and plays, and trying a turn again."""

from functools import cache

import pytest

from game.engine import review_words
from game.engine.computer import Level
from game.engine.review import Review
from game.engine.setup import Seat
from game.engine.tasks import finish
from game.games import GAMES
from game.play.ordinary_game import OrdinaryGame
from game.play.review.replay import ReplayScene
from game.play.review.retry import RetryAttempt
from game.rules.snake import SnakeOptions
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from tests.play.positions import COMPUTER, MIA, played
from tools.drive.screens.games import (
    CARELESS_TERRAGON,
    GREEDY_TERRITORY,
    game_of,
    hungry_move,
    sensible_move,
)

TERRITORY, TERRAGON = TerritoryOptions(first=1), TerragonOptions(first=1)


@cache
def review_of(options, events):
    match = game_of(options, events, (MIA,) * options.players)
    review = Review(match.states, match.events, GAMES[options.game].kit.computer)
    finish(review.run())
    return review


def look_back(robot, options, events, seats=(MIA, COMPUTER)):
    match = game_of(options, events, seats)
    robot.app.stack.push(ReplayScene(robot.app.services, match, review_of(options, events)))
    robot.settle()
    return match


def make(robot, *moves):
    for move in moves:
        robot.click(*robot.steps_for(robot.match.setup.options.parse_event(move)))


def go_to_turn(robot, number):
    robot.press("home", *["right"] * number)
    assert f"Turn {number} of" in robot.words


def test_it_opens_on_the_persons_turning_point_and_not_the_computers(robot):
    review = review_of(TERRITORY, GREEDY_TERRITORY)
    for person, seats in ((1, (MIA, COMPUTER)), (2, (COMPUTER, MIA))):
        look_back(robot, TERRITORY, GREEDY_TERRITORY, seats)
        own = review_words.own_turning_point(review, [person])
        assert own.player == person
        assert f"Turn {review.turns.index(own) + 1} of 4" in robot.words
        is_the_games_too = own is review_words.turning_point(review)
        assert ("Turning point: Mia" if is_the_games_too else "Mia’s turning point") in robot.words
        assert "could have" not in robot.words  # which would spoil the try


def test_a_past_game_goes_to_the_turning_point_once_it_is_found_unless_the_player_has_moved(robot):
    match = game_of(TERRITORY, GREEDY_TERRITORY[:2])
    for clicks, is_found in [((), True), (("next", "first"), False)]:
        robot.app.stack.push(ReplayScene(robot.app.services, match))
        robot.frame(elapsed=1)
        assert "Looking for the turning point" in robot.words
        robot.click(*clicks)
        robot.wait_for_review()
        assert ("Turning point: Mia" in robot.words) is is_found


def test_a_terragon_turn_and_its_better_line_go_a_tile_at_a_time(robot):
    look_back(robot, TERRAGON, CARELESS_TERRAGON)
    captions = [f"Tile {n} of 4" for n in range(1, 5)]
    captions += [f"Better: tile {n} of 6" for n in range(1, 7)]
    for caption in captions:
        assert robot.words.startswith(caption)
        assert ("It keeps you in the game." in robot.words) is caption.startswith("Better")
        robot.click("next")
    assert robot.words.startswith("After the better turn")
    assert not robot.app.page.find("next")


def test_it_plays_itself_to_the_end_and_pauses_where_it_stands(robot):
    look_back(robot, TERRAGON, CARELESS_TERRAGON)
    robot.tap("play")
    robot.wait_until(lambda: "Tile 3 of 4" in robot.words)
    robot.tap("play")
    robot.wait(5)
    assert "Tile 3 of 4" in robot.words
    robot.strike("p")
    robot.wait_until(lambda: str(robot.target("play").label) != "Pause")
    assert "After the better turn" in robot.words
    robot.tap("play")
    assert "The start" in robot.words


def test_a_lost_turn_is_tried_until_it_is_survived_and_only_playing_on_saves(robot, data_folder):
    lost = look_back(robot, TERRAGON, CARELESS_TERRAGON)
    robot.click("try again")
    assert "Your goal: do not lose this turn" in robot.words
    assert not robot.app.page.find("undo")
    make(robot, "place red 1,-1")
    robot.click("undo")
    make(robot, *CARELESS_TERRAGON[-4:])
    assert "Not yet. That loses" in robot.words and not robot.app.page.find("play on")
    robot.tap("better")
    assert "Better: tile 1 of 6" in robot.words and "It keeps you in the game." in robot.words
    robot.settle()
    assert "After the better turn" in robot.words
    robot.click("once more")
    while isinstance(robot.activity, RetryAttempt):
        tried = robot.match
        make(robot, str(hungry_move(tried)))
    assert "You did it!" in robot.words
    assert not list(data_folder.glob("terragon*.json"))
    robot.tap("play on")
    assert isinstance(robot.activity, OrdinaryGame) and robot.match is tried
    assert played(lost) == list(CARELESS_TERRAGON)


@pytest.mark.parametrize(
    ("move", "answer"),
    [
        ("claim a2", "Not yet. That is what you did before."),
        ("pass", "Not yet. There is a stronger move."),
        ("claim c3", "You did it! That is the best move"),
    ],
)
def test_a_mistake_is_tried_again_and_a_move_that_costs_points_is_explained(robot, move, answer):
    look_back(robot, TERRITORY, GREEDY_TERRITORY)
    go_to_turn(robot, 3)
    robot.click("try again")
    assert "Your goal: find a stronger move" in robot.words
    make(robot, move)
    assert answer in robot.words
    if move != "claim c3":
        assert "points less" not in robot.words
        robot.click("better")
    cost = 10 if move == "pass" else 20
    assert f"It scores {cost} points less for now" in robot.words
    assert "join it up later" in robot.words
    robot.tap("play on")
    assert played(robot.match) == [*GREEDY_TERRITORY[:5], move]
    assert str(robot.match.next_dice()) == GREEDY_TERRITORY[6]


def test_a_good_turn_tried_again_badly_is_told_so(robot):
    look_back(robot, TERRITORY, GREEDY_TERRITORY, (COMPUTER, MIA))
    go_to_turn(robot, 4)
    robot.click("try again")
    assert "Your goal: make the most of this roll" in robot.words
    make(robot, "claim a5")
    assert "Not yet" in robot.words
    robot.click("once more")
    make(robot, "claim c3")
    assert "You did it!" in robot.words
    robot.click("back")
    assert "Turn 4 of 4" in robot.words


def test_a_turn_that_nothing_could_save_is_not_praised(robot):
    events = (
        *("start 0,0 1,0 2,0", "roll 6", "place red 3,0", "place orange 4,0", "place red 5,0"),
        *("place orange 6,0", "place yellow 7,0", "place pink 8,0", "roll 1", "place green 9,0"),
        *("roll 1", "place pink 10,0", "roll 1", "place green 11,0", "roll 6", "place yellow 12,0"),
    )
    look_back(robot, TerragonOptions(first=1, tiles=(8, 12)), events)
    go_to_turn(robot, 5)
    robot.click("try again")
    make(robot, "place yellow -1,0")
    assert "I see no way out with this roll" in robot.words


def test_a_turn_can_be_tried_before_the_review_has_reached_it(robot):
    match = game_of(SnakeOptions(players=1), ("roll 1 2 3", "claim c3"), (MIA,))
    robot.app.stack.push(ReplayScene(robot.app.services, match))
    robot.frame(elapsed=1)
    robot.tap("try again")
    robot.wait_for_review()
    assert "Your goal" in robot.words
    make(robot, str(sensible_move(robot.match)))
    assert "You did it!" in robot.words


def test_a_game_between_computers_has_no_turn_to_try_but_can_be_played_on(robot):
    look_back(robot, TERRITORY, GREEDY_TERRITORY, (COMPUTER, Seat(level=Level.EASY)))
    go_to_turn(robot, 2)
    robot.tap("play on")
    assert played(robot.match) == list(GREEDY_TERRITORY[:3])


def test_a_try_at_a_table_of_four_ends_with_the_persons_move(robot):
    options = TerritoryOptions.from_json({"players": 4, "first": 1})
    look_back(robot, options, GREEDY_TERRITORY[:2], (MIA, *[COMPUTER] * 3))
    robot.click("try again")
    tried = robot.match
    make(robot, "claim c3")
    assert robot.app.page.find("once more")
    assert played(tried) == [GREEDY_TERRITORY[0], "claim c3"]
